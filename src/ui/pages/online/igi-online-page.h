/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways into an online game, and the switch that hosts for a class. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"
#include "app/igi-online.h"

#define IGI_TYPE_ONLINE_PAGE (igi_online_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiOnlinePage, igi_online_page, IGI, ONLINE_PAGE, AdwNavigationPage)

AdwNavigationPage *
igi_online_page_new (IgiOnline *online, GSettings *settings, IgiLearners *learners);

/* Invites a friend to an ordinary game, under the name on the page. */
void igi_online_page_invite (IgiOnlinePage *self, const IgiPosition *first);

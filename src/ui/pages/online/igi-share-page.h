/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a link, large and as a QR code, with the ways to pass it on. */

#pragma once

#include <adwaita.h>

#include "app/igi-online.h"

#define IGI_TYPE_SHARE_PAGE (igi_share_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiSharePage, igi_share_page, IGI, SHARE_PAGE, AdwNavigationPage)

/* For the game of @online, which waits for an invited friend. */
AdwNavigationPage *igi_share_page_new_invitation (IgiOnline *online);

/* For the host itself, at which phones invite and find one another. */
AdwNavigationPage *igi_share_page_new_address (IgiOnline *online);

/* The link at which anyone can watch a game. A NULL @server is the app's host. */
AdwNavigationPage *
igi_share_page_new_watching (IgiOnline *online, const char *server, const IgiCode *code);

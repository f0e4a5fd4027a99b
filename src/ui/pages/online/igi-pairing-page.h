/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shown while Find a Player waits for someone. */

#pragma once

#include <adwaita.h>

#include "app/igi-online.h"

#define IGI_TYPE_PAIRING_PAGE (igi_pairing_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiPairingPage, igi_pairing_page, IGI, PAIRING_PAGE, AdwNavigationPage)

/* For the game of @online, which waits for a stranger. */
AdwNavigationPage *igi_pairing_page_new (IgiOnline *online);

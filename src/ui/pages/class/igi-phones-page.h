/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tournament's QR code, as large as the window allows, and the players who have a phone. It
 * closes when the phones are turned off. */

#pragma once

#include <adwaita.h>

#include "app/igi-phones.h"

#define IGI_TYPE_PHONES_PAGE (igi_phones_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiPhonesPage, igi_phones_page, IGI, PHONES_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_phones_page_new (IgiPhones *phones);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The switch for a tournament's phones, and the way to their QR code and seats. */

#pragma once

#include <adwaita.h>

#include "app/igi-phones.h"

#define IGI_TYPE_PHONES_GROUP (igi_phones_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiPhonesGroup, igi_phones_group, IGI, PHONES_GROUP, AdwPreferencesGroup)

GtkWidget *igi_phones_group_new (IgiPhones *phones);

/* "3 players have a phone". */
char *igi_phones_describe_claimed (IgiPhones *phones);

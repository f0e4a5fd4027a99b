/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Rows with a radio button each. The uint property "value" is that of the chosen row. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_RADIO_GROUP (igi_radio_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiRadioGroup, igi_radio_group, IGI, RADIO_GROUP, AdwPreferencesGroup)

void igi_radio_group_add (IgiRadioGroup *self, guint value, const char *title);

/* Adds a row for each IgiSide. */
void igi_radio_group_add_sides (IgiRadioGroup *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A line of buttons, of which one is down. The int property "value" is that button's. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_CHOICE_GROUP (igi_choice_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiChoiceGroup, igi_choice_group, IGI, CHOICE_GROUP, AdwPreferencesGroup)

/* @name, unless NULL, says in full what a short @label means, as a tooltip and in speech. */
void igi_choice_group_add (IgiChoiceGroup *self, int value, const char *label, const char *name);

int igi_choice_group_get_value (IgiChoiceGroup *self);
void igi_choice_group_set_value (IgiChoiceGroup *self, int value);

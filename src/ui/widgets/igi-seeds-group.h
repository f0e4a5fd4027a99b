/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the seeds that a new game starts with, as far as the rules leave a choice. */

#pragma once

#include "rules/igi-position.h"
#include "ui/widgets/igi-rules-group.h"

#define IGI_TYPE_SEEDS_GROUP (igi_seeds_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiSeedsGroup, igi_seeds_group, IGI, SEEDS_GROUP, AdwPreferencesGroup)

/* Call once. Both groups start from the choices that @settings remember. */
void igi_seeds_group_set_up (IgiSeedsGroup *self, IgiRulesGroup *rules_group, GSettings *settings);

/* Adds the switch for arranging seeds by hand, and returns it. */
AdwSwitchRow *igi_seeds_group_offer_setup (IgiSeedsGroup *self, const char *explanation);
gboolean igi_seeds_group_wants_setup (IgiSeedsGroup *self);

/* Remembers the chosen rules, and returns their first position. */
IgiPosition igi_seeds_group_confirm (IgiSeedsGroup *self);

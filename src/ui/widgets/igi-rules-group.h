/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses a preset or a custom mix of options, and explains each. The uint property "rules" holds
 * the choice, which never has a direction. */

#pragma once

#include <adwaita.h>

#include "rules/igi-rules.h"

#define IGI_TYPE_RULES_GROUP (igi_rules_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiRulesGroup, igi_rules_group, IGI, RULES_GROUP, AdwPreferencesGroup)

IgiRules igi_rules_group_get_rules (IgiRulesGroup *self);
void igi_rules_group_set_rules (IgiRulesGroup *self, IgiRules rules);

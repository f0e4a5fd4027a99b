/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses Standard, Traditional, a custom mix or Tsoro, and explains each. Emits "changed". */

#pragma once

#include <adwaita.h>

#include "rules/igi-rules.h"

G_BEGIN_DECLS

#define IGI_TYPE_RULES_GROUP (igi_rules_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiRulesGroup, igi_rules_group, IGI, RULES_GROUP, AdwPreferencesGroup)

/* Tsoro comes without a direction, and one that is set is ignored. */
IgiRules igi_rules_group_get_rules (IgiRulesGroup *self);
void igi_rules_group_set_rules (IgiRulesGroup *self, IgiRules rules);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for the rules and terms of an online game, and remembers them.
 * Emits "chosen" (const IgiPosition *first, const IgiTerms *terms). */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_ONLINE_RULES_DIALOG (igi_online_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiOnlineRulesDialog, igi_online_rules_dialog, IGI, ONLINE_RULES_DIALOG, AdwDialog)

/* Only a friend is offered a handicap. */
AdwDialog *igi_online_rules_dialog_new (GSettings *settings, gboolean for_friend);

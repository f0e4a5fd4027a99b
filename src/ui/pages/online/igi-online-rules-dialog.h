/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks for the rules of an online game, and remembers them.
 * Emits "chosen" (const IgiPosition *first, gboolean needs_setup). */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_ONLINE_RULES_DIALOG (igi_online_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiOnlineRulesDialog, igi_online_rules_dialog, IGI, ONLINE_RULES_DIALOG, AdwDialog)

/* Strangers are paired by their first position, so only a friend is offered arranged seeds. */
AdwDialog *igi_online_rules_dialog_new (GSettings *settings, gboolean for_friend);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A button for each answer to a choice in a move. They activate "table.choose". */

#pragma once

#include <gtk/gtk.h>

#include "rules/igi-turn.h"

G_BEGIN_DECLS

#define IGI_TYPE_CHOICE_BAR (igi_choice_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiChoiceBar, igi_choice_bar, IGI, CHOICE_BAR, GtkBox)

/* Labels the buttons for the choice that @turn offers, and focuses the default answer. Returns the
 * question in words. */
const char *igi_choice_bar_ask (IgiChoiceBar *self, const IgiTurn *turn, gboolean shows_captures);

G_END_DECLS

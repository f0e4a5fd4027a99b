/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says how a game ended, and offers what can follow. The property "narrow" fits it to a phone. */

#pragma once

#include <adwaita.h>

#include "game/igi-match-score.h"
#include "game/igi-match.h"

#define IGI_TYPE_RESULT_BAR (igi_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiResultBar, igi_result_bar, IGI, RESULT_BAR, GtkBox)

/* Shows and announces the result of the match's game, which @score includes. */
void igi_result_bar_reveal (IgiResultBar *self, IgiMatch *match, IgiMatchScore score);
/* Offers @level in place of @current, until the next result. */
void igi_result_bar_suggest_level (IgiResultBar *self, int current, int level);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A legal move as a person enters it, in the current language: a pit, and then buttons. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

/* The label of the button that takes a choice, such as "Reverse", or that declines it. */
const char *igi_word_choice_button (IgiChoiceKind kind, gboolean departs);

/* A sentence that says which buttons to press; NULL if the move meets no choice. */
char *igi_word_choices (const IgiPosition *position, const IgiMove *move);

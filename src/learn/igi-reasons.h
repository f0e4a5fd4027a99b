/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why an answer is right, in one sentence that names no pit. */

#pragma once

#include "learn/igi-feedback.h"

/* @answer is the right one at the attempt's present step. */
void igi_say_reason (IgiFeedback *feedback, const IgiAnswer *answer);

/* For a set of pits or any move: the rule that decides it, whatever the position. */
const char *igi_word_plain_rule (IgiGoalKind kind, IgiRules rules);

/* Where the next seed of a sowing by hand goes. */
void igi_say_sowing_rule (IgiFeedback *feedback);

/* How the answer to a question about a quantity comes about. */
void igi_say_how_to_count (IgiFeedback *feedback);

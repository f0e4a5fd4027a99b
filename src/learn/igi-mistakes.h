/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains a wrong answer by the rules. */

#pragma once

#include "learn/igi-feedback.h"

/* The attempt's last answer must have been wrong. */
void igi_say_mistake (IgiFeedback *feedback);

/* Sentences that name no pit, shared with igi-nameless.h. */
void igi_say_wrong_step (IgiFeedback *feedback, IgiPit from, int direction, IgiPit chosen);
void igi_say_how_far_off (IgiFeedback *feedback);
void igi_say_small_capture (IgiFeedback *feedback, const IgiGoal *aim, int seeds);
void igi_say_game_over (IgiFeedback *feedback, IgiResult result); /* lost or drawn */

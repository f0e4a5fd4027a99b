/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words of an exercise's hints. */

#pragma once

#include "learn/igi-feedback.h"

/* In the order in which they are given. */
typedef enum
{
  IGI_HINT_AUTHORS, /* the lesson's own <hint> */
  IGI_HINT_RULE,
  IGI_HINT_CLUE,
  IGI_HINT_ANSWER,
} IgiHint;

/* Only the last two hints read @answer. Each points toward it, and then says why it is right. */
void igi_say_hint (IgiFeedback *feedback, IgiHint hint, const IgiAnswer *answer);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The text that a runner shows, and the pits that it highlights. It is built afresh from the
 * attempt whenever it is wanted, so it follows the language. Hints and the explanations of mistakes
 * are in igi-hints.h and igi-mistakes.h. */

#pragma once

#include "learn/igi-attempt.h"
#include "rules/igi-notation.h"

typedef struct
{
  const IgiAttempt *attempt;
  const IgiExercise *exercise; /* the attempt's */
  IgiRules rules;              /* the exercise's */
  GString *text;
  IgiPitSet pits;   /* those that the text speaks of */
  IgiPitSet danger; /* those that it says can be captured next */
} IgiFeedback;

/* Each of these adds one or two sentences. */
void igi_say (IgiFeedback *feedback, const char *format, ...) G_GNUC_PRINTF (2, 3);
void igi_say_captured (IgiFeedback *feedback, int seeds);
void igi_say_lost (IgiFeedback *feedback, guint ply); /* what the other player captured then */
void igi_say_task (IgiFeedback *feedback);
void igi_say_praise (IgiFeedback *feedback);

/* Between the seeds of a sowing by hand, or the moves of a longer exercise. */
void igi_say_progress (IgiFeedback *feedback);

/* FALSE if the exercise has no such text. */
gboolean igi_say_text (IgiFeedback *feedback, IgiTextRole role);

/* Returns the pit's name, and highlights it. */
IgiPitName igi_mention (IgiFeedback *feedback, IgiPit pit);

/* Likewise a list of names, which the caller frees. */
char *igi_mention_all (IgiFeedback *feedback, IgiPitSet pits);

/* Highlights the pits that the exercise shows, or else the pit of its move. */
void igi_mention_subject (IgiFeedback *feedback);

/* Highlights the two pits that @pit faces. */
void igi_mention_facing (IgiFeedback *feedback, IgiPit pit);

/* Both return the letter of the pit's column, and highlight two pits in it: those on the side of
 * @pit, or those that it faces. */
char igi_mention_column (IgiFeedback *feedback, IgiPit pit);
char igi_mention_facing_column (IgiFeedback *feedback, IgiPit pit);

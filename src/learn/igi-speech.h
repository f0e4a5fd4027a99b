/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that a runner says. Words are made afresh from the attempt whenever they are wanted, so they
 * follow the language. Each call below adds one or two sentences. */

#pragma once

#include "learn/igi-attempt.h"
#include "rules/igi-notation.h"

G_BEGIN_DECLS

typedef struct
{
  const IgiAttempt *attempt;
  GString *text;
  IgiPitSet pits; /* those that the text speaks of */
} IgiSpeech;

typedef enum
{
  IGI_HINT_AUTHORS,
  IGI_HINT_RULE,
  IGI_HINT_CLUE,
  IGI_HINT_ANSWER,
} IgiHint;

void igi_say_task (IgiSpeech *speech, gboolean with_intro);

/* Between the seeds of a sowing by hand, or the moves of a longer exercise. */
void igi_say_progress (IgiSpeech *speech);

void igi_say_hint (IgiSpeech *speech, IgiHint hint, const IgiAnswer *answer);
void igi_say_mistake (IgiSpeech *speech);
void igi_say_praise (IgiSpeech *speech);

/* For the files that hold the words. */

void igi_say (IgiSpeech *speech, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The task of a move that has no written one. */
void igi_say_aim (IgiSpeech *speech);

void igi_say_missed_reverse (IgiSpeech *speech);
void igi_say_worse_move (IgiSpeech *speech);

/* Names the button that takes the choices of @move, if it has any. */
void igi_say_way (IgiSpeech *speech, const IgiMove *move);

/* If the move at @ply began in a right pit and failed by a choice, says which and returns TRUE. */
gboolean igi_say_wrong_choice (IgiSpeech *speech, guint ply);

/* FALSE if the exercise has no such text. */
gboolean igi_say_text (IgiSpeech *speech, IgiTextRole role);

/* Names a pit, and adds it to those spoken of. */
IgiPitName igi_mention (IgiSpeech *speech, IgiPit pit);

/* The letter of the pit's column; adds that side's two pits in it to those spoken of. */
char igi_mention_column (IgiSpeech *speech, IgiPit pit);

G_END_DECLS

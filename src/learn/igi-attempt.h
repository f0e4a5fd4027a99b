/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One try at an exercise, as far as it has got. A runner keeps it; feedback is worded from it. */

#pragma once

#include "coach/igi-laps.h"
#include "game/igi-game.h"
#include "learn/igi-exercise.h"
#include "search/igi-proofs.h"

typedef struct
{
  IgiExercise *exercise;
  IgiGame *game;
  guint drops; /* seeds sown by hand */
  IgiPitSet chosen;
  int number;
} IgiAttempt;

/* The field that suits the exercise's input is set. */
typedef struct
{
  IgiPitSet pits; /* one for IGI_INPUT_PIT and IGI_INPUT_SOW, all for IGI_INPUT_PITS */
  int number;
  IgiMove move;
} IgiAnswer;

/* Where a sowing by hand stands. */
typedef struct
{
  IgiLap lap;
  IgiLap previous; /* has no seeds during lap 1 */
  int in_hand;     /* 0 once the move is over */
  IgiPit at;
  IgiPit next;
} IgiHand;

/* The side to move if the learner plays moves; otherwise South, whoever's move is shown. */
IgiSide igi_attempt_get_side (const IgiAttempt *self);

IgiHand igi_attempt_get_hand (const IgiAttempt *self);

/* What is left of the exercise's aim when @ply moves have been played. */
IgiGoal igi_attempt_get_aim (const IgiAttempt *self, guint ply);

/* The ply of the learner's last move, of which there must be one. */
guint igi_attempt_get_last_ply (const IgiAttempt *self);

/* What the game's move at @ply did. */
IgiMoveReport igi_attempt_report (const IgiAttempt *self, guint ply);

/* FALSE if no move reaches the aim, which is a mistake in the exercise. */
gboolean igi_attempt_find_answer (const IgiAttempt *self, IgiAnswer *answer);

/* What is proved of the position now; nothing unless the exercise follows the proof. */
IgiProofVerdict igi_attempt_consult_proof (const IgiAttempt *self);

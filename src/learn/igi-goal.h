/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an exercise asks for: a set of pits, a quantity or an aim. docs/lessons.md lists them. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

typedef enum
{
  IGI_GOAL_NONE,

  IGI_GOAL_PITS,
  IGI_GOAL_OWN,
  IGI_GOAL_INNER,
  IGI_GOAL_OUTER,
  IGI_GOAL_OPPONENT,
  IGI_GOAL_NEXT,
  IGI_GOAL_FACING,
  IGI_GOAL_PLAYABLE,
  IGI_GOAL_LANDING,
  IGI_GOAL_CAPTURABLE,
  IGI_GOAL_DANGER,
  IGI_GOAL_REVERSE_PITS,

  IGI_GOAL_SEEDS,
  IGI_GOAL_OWN_SEEDS,
  IGI_GOAL_ALL_SEEDS,
  IGI_GOAL_CAPTURED,
  IGI_GOAL_LAP_COUNT,

  IGI_GOAL_ANY,
  IGI_GOAL_LAND,
  IGI_GOAL_STOP,
  IGI_GOAL_LAPS,
  IGI_GOAL_SINGLE_LAP,
  IGI_GOAL_CAPTURE,
  IGI_GOAL_CAPTURE_MOST,
  IGI_GOAL_CAPTURES,
  IGI_GOAL_REVERSE,
  IGI_GOAL_SAFE,
  IGI_GOAL_TRAP,
  IGI_GOAL_WIN,
  IGI_GOAL_BEAT,
  IGI_GOAL_BETTER, /* a second try's; it has no written form */
} IgiGoalKind;

typedef enum
{
  IGI_FAMILY_SET,
  IGI_FAMILY_QUANTITY,
  IGI_FAMILY_AIM,
} IgiGoalFamily;

typedef struct
{
  IgiGoalKind kind;
  IgiPitSet pits; /* those written after its name */
  int number;     /* likewise; 0 if there is none */
  GArray *moves;  /* IGI_GOAL_BETTER: the good IgiMoves, best first; the exercise owns them */
} IgiGoal;

/* Their errors are for a lesson's author, in the domain G_MARKUP_ERROR. */
gboolean igi_goal_parse (
    const char *text, IgiGoalFamily family, IgiRules rules, IgiGoal *goal, GError **error);
gboolean igi_parse_pits (const char *text, IgiRules rules, IgiPitSet *pits, GError **error);

/* @text without white space at its ends, and with one space for each run of it. */
char *igi_normalize_space (const char *text);

/* Whether the calls below read their @move; otherwise it may be NULL. */
gboolean igi_goal_needs_move (const IgiGoal *goal);

/* For a set. Empty for the landing of a lap that @move does not have. */
IgiPitSet
igi_goal_find_pits (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move);

/* For a quantity: the pits whose seeds it counts, and its value. */
IgiPitSet igi_goal_find_counted (const IgiGoal *goal, const IgiPosition *position);
int igi_goal_count (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move);

/* For an aim: whether the legal @move reaches it, or keeps it sure to be reached.
 * A game to be won is judged only at its end, so there every move does. */
gboolean igi_goal_accepts (const IgiGoal *goal, const IgiPosition *position, const IgiMove *move);

/* For an aim: the accepted move that is easiest to follow, if there is one. */
gboolean igi_goal_find_move (const IgiGoal *goal, const IgiPosition *position, IgiMove *move);

/* For an aim that depends on a reply to the legal @move: the one that tests it hardest. */
gboolean igi_goal_find_reply (const IgiGoal *goal,
                              const IgiPosition *position,
                              const IgiMove *move,
                              IgiMove *reply);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How good one played move was, and what was wrong with it. */

#pragma once

#include <glib.h>

#include "search/igi-search.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_GRADE_UNKNOWN, /* not judged yet */
  IGI_GRADE_GOOD,
  IGI_GRADE_INACCURACY,
  IGI_GRADE_MISTAKE,
  IGI_GRADE_BLUNDER,
} IgiGrade;

/* The most telling first. Each says what the flaw's @count is. */
typedef enum
{
  IGI_FLAW_MISSED_WIN,      /* the moves in which the better move wins */
  IGI_FLAW_ALLOWED_WIN,     /* the moves in which the other side wins */
  IGI_FLAW_MISSED_CAPTURE,  /* the seeds that the better move eats */
  IGI_FLAW_ALLOWED_CAPTURE, /* the seeds that a reply eats */
  IGI_FLAW_ALLOWED_TRAP,    /* the seeds that the best reply is sure to eat next */
  IGI_FLAW_MISSED_TRAP,     /* the seeds that the better move is sure to eat next */
  IGI_FLAW_WEAKER,
} IgiFlawKind;

typedef struct
{
  IgiFlawKind kind;
  int count;
  int better_risk; /* the most seeds that a reply to the better move eats */
} IgiFlaw;

enum
{
  IGI_MAX_GOOD_MOVES = 64, /* bounds the memory that a long game's verdicts take */
};

typedef struct
{
  double chances; /* the mover's before the move, with the best play */
  double loss;
  IgiGrade grade;
  GArray *good_moves; /* IgiMove, the best first */
  IgiFlaw flaw;       /* if the grade is not good */
} IgiMoveVerdict;

/* @ranked is from igi_thinking_rank_moves(), and holds @played. */
IgiMoveVerdict *
igi_verdict_new (const IgiPosition *position, const IgiMove *played, const GArray *ranked);
void igi_verdict_free (IgiMoveVerdict *verdict);

/* For a grade that is not good, in the current language. A NULL @name is the user. */
char *
igi_verdict_word (const IgiMoveVerdict *verdict, const IgiPosition *position, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiMoveVerdict, igi_verdict_free)

G_END_DECLS

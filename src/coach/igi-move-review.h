/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How good one played move was, and what was wrong with it. */

#pragma once

#include <glib.h>

#include "search/igi-search.h"

typedef enum
{
  IGI_GRADE_UNKNOWN, /* not judged yet */
  IGI_GRADE_GOOD,
  IGI_GRADE_INACCURACY,
  IGI_GRADE_MISTAKE,
  IGI_GRADE_BLUNDER,
} IgiGrade;

/* What made a move bad; the first that is true is given. Each says what its @count is. */
typedef enum
{
  IGI_MISTAKE_MISSED_WIN,      /* the moves in which the better move wins */
  IGI_MISTAKE_ALLOWED_WIN,     /* the moves in which the other side wins */
  IGI_MISTAKE_MISSED_CAPTURE,  /* the seeds that the better move captures */
  IGI_MISTAKE_ALLOWED_CAPTURE, /* the seeds that a reply captures */
  IGI_MISTAKE_ALLOWED_TRAP,    /* the seeds that the best reply is sure to capture next */
  IGI_MISTAKE_MISSED_TRAP,     /* the seeds that the better move is sure to capture next */
  IGI_MISTAKE_WEAKER,
} IgiMistakeKind;

typedef struct
{
  IgiMistakeKind kind;
  int count;
  /* Shows it, against the best defence: from the played move if that allowed something, and from
   * the better one if it was missed. Empty for IGI_MISTAKE_WEAKER. */
  IgiLine line;
} IgiMistake;

enum
{
  IGI_MAX_GOOD_MOVES = 64, /* bounds the memory that the review of a long game takes */
};

typedef struct
{
  double chances; /* the mover's before the move, with the best play */
  double loss;    /* of chances, by the move played */
  IgiGrade grade;
  int biggest_capture; /* of any move in the position */
  GArray *good_moves;  /* IgiMove, the best first */
  IgiLine best_line;
  IgiMistake mistake; /* if the grade is not good */
} IgiMoveReview;

/* @ranked is from igi_rank_moves(), and holds @played. */
IgiMoveReview *
igi_move_review_new (const IgiPosition *position, const IgiMove *played, const GArray *ranked);
void igi_move_review_free (IgiMoveReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiMoveReview, igi_move_review_free)

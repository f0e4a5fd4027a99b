/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A moment of a game that is worth seeing again: what a move did, or what could have been done, as
 * facts and as the moves that show them. */

#pragma once

#include "coach/igi-move-review.h"
#include "game/igi-game.h"

enum
{
  IGI_MAX_MOMENTS = 3,
};

typedef enum
{
  IGI_MOMENT_MISTAKE,
  IGI_MOMENT_CAPTURE, /* a good move, and no move captured more */
  IGI_MOMENT_WIN,     /* the move that won the game */
} IgiMomentKind;

typedef struct
{
  IgiMomentKind kind;
  guint ply;          /* the move was played from here */
  IgiMistake mistake; /* for IGI_MOMENT_MISTAKE */
} IgiMoment;

/* Chooses the moments of @game from the IgiMoveReview of each of its moves: the user's own in the
 * order of play, and then chances that the computer gave them. Returns how many. */
guint igi_moments_choose (IgiGame *game, const GPtrArray *reviews, IgiMoment *moments);

/* Whether the move at @ply is the user's: any move but the computer's against a person. */
gboolean igi_is_own_move (IgiGame *game, guint ply);

/* The moves that show the moment, from its ply on, and how many of the first were really played. */
IgiLine igi_moment_get_line (const IgiMoment *moment, IgiGame *game, int *n_played);

/* In the current language, with no pit names. @names are by side, and NULL is "you". */
char *igi_moment_word (const IgiMoment *moment, IgiGame *game, const char *const names[2]);

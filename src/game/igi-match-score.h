/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The score of a match. A small value. Each game keeps, in a tag, the score with which it began. */

#pragma once

#include "game/igi-game.h"

typedef struct
{
  guint wins[2]; /* by the seat that each player has now */
  guint target;  /* the wins that end the match; 0 for a match without end */
} IgiMatchScore;

IgiMatchScore igi_match_score_add (IgiMatchScore score, IgiResult result);
/* Whether a player has reached the target. @winner may be NULL. */
gboolean igi_match_score_is_won (IgiMatchScore score, IgiSide *winner);
/* Whether there is a target, which nobody has reached. */
gboolean igi_match_score_is_open (IgiMatchScore score);

IgiMatchScore igi_game_get_score_before (IgiGame *game);
void igi_game_set_score_before (IgiGame *game, const guint wins[2]);
/* With the game's own result, if it has one. */
IgiMatchScore igi_game_get_score (IgiGame *game);

/* Whether @game is more than one ordinary game: it has terms, or follows another. */
gboolean igi_game_is_in_match (IgiGame *game);
/* Whether there is more to play: the game is unfinished, or is in a match that nobody has won.
 * Never for a study. */
gboolean igi_game_can_continue (IgiGame *game);
/* The same, but not for a finished game of a match without end. */
gboolean igi_game_is_undecided (IgiGame *game);

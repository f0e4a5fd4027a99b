/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Words for the players of a game and for how it ended, in the current language. */

#pragma once

#include "game/igi-match-score.h"
#include "game/igi-rules-words.h"
#include "ui/board/igi-board-view.h"

const char *igi_players_get_level_name (int level);

/* "Level 3: Skilled" */
char *igi_players_describe_level (int level);

/* The computer's level in those words, or the adaptive opponent's name. NULL between people. */
char *igi_players_describe_computer (IgiGame *game);

/* NULL for someone without a name who plays the computer, and is addressed as "you". */
const char *igi_players_get_name (IgiGame *game, IgiSide side);

/* A new reference to @game, or a copy of it, in which nobody is addressed as "you": for onlookers.
 */
IgiGame *igi_players_name_everyone (IgiGame *game);

/* Gives the view the players' names, and turns the home side nearest. */
void igi_players_seat (IgiBoardView *view, IgiGame *game);

/* Puts the games won on the view's seats, if there is a score to speak of. */
void igi_players_show_score (IgiBoardView *view, IgiMatchScore score);

/* Who plays whom. */
char *igi_players_describe (IgiGame *game);

/* All that two people agree on for an online game: the rules, the terms and any handicap. */
char *igi_players_describe_terms (IgiGame *game);

/* "Keza gives 4 seeds". A NULL @giver is "you". */
char *igi_players_word_handicap (const char *giver, int seeds);

/* The match's length and the handicap, as far as there are any. May be empty. */
char *igi_players_describe_match (IgiGame *game);

/* A sentence that says who leads the match of @game, or how it ended. */
char *igi_players_word_score (IgiGame *game, IgiMatchScore score);

/* For a finished game: who won, and why. */
char *igi_players_word_result (IgiGame *game);
char *igi_players_word_ending (IgiGame *game);

/* The same two, with how the match stands at @score. */
char *igi_players_word_headline (IgiGame *game, IgiMatchScore score);
char *igi_players_word_reason (IgiGame *game, IgiMatchScore score);

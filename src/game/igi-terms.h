/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What players agree on beside the rules: how each game opens, how long the match is, and the
 * clock. All zero is the ordinary game: in turns, without end and without a clock. A game keeps its
 * terms in tags. */

#pragma once

#include "game/igi-game.h"

enum
{
  IGI_TIME_MIN_SECONDS = 10,
  IGI_TIME_MAX_SECONDS = 3 * 60 * 60,
  IGI_TIME_MAX_INCREMENT = 3 * 60,
  IGI_MATCH_MAX_WINS = 7,
};

typedef struct
{
  guint seconds;   /* for each player; 0 for no clock */
  guint increment; /* seconds added after each move */
} IgiTimeControl;

typedef struct
{
  gboolean arranges; /* kugereka: each player sets out their own seeds */
  gboolean kuvuna;   /* each then sows two moves unseen */
  guint wins;        /* that end the match; 0 for a match without end */
  IgiTimeControl time;
} IgiTerms;

gboolean igi_time_control_is_valid (IgiTimeControl time);
/* 1, 2, 3, 5 or 7, or 0. */
gboolean igi_terms_allows_wins (guint wins);

gboolean igi_terms_equal (const IgiTerms *a, const IgiTerms *b);
gboolean igi_terms_are_ordinary (const IgiTerms *terms);
/* Whether the players have something to do before the first move. */
gboolean igi_terms_need_setup (const IgiTerms *terms);

/* Whether a game under @rules opens with kuvuna unless the players choose otherwise. */
gboolean igi_rules_open_with_kuvuna (IgiRules rules);

/* A tag that cannot be understood counts as absent, as does a set-up that the variant lacks. */
IgiTerms igi_game_get_terms (IgiGame *game);
void igi_game_set_terms (IgiGame *game, const IgiTerms *terms);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games of a network against itself, turned into examples to learn from. It has a plain search of
 * its own, so that tuning the engine's does not change what a seed trains. */

#pragma once

#include <glib.h>

#include "search/igi-network.h"

typedef struct
{
  IgiNode node;
  float chance; /* the mover's, a draw being half a win */
} IgiExample;

/* Plays one game, looking @depth plies ahead, and appends an IgiExample for each move. */
void
igi_self_play (const IgiNetwork *network, IgiRules rules, int depth, GRand *rand, GArray *examples);

enum
{
  IGI_SELF_PLAY_MAX_DEPTH = 8
};

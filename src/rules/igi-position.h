/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position is a small value: copy it freely. */

#pragma once

#include "rules/igi-pit.h"

typedef struct
{
  uint8_t seeds[IGI_N_PITS]; /* indexed by IgiPit */
  IgiRules rules;
  IgiSide side; /* to move */
  int clock;    /* moves counted toward the draw */
} IgiPosition;

typedef enum
{
  IGI_RESULT_NONE,
  IGI_RESULT_SOUTH_WINS,
  IGI_RESULT_NORTH_WINS,
  IGI_RESULT_DRAW,
} IgiResult;

static inline IgiResult
igi_result_win_for (IgiSide side)
{
  return side == IGI_SOUTH ? IGI_RESULT_SOUTH_WINS : IGI_RESULT_NORTH_WINS;
}

enum
{
  IGI_TSORO_USUAL_SEEDS = 3, /* in each pit */
};

/* The usual first position. */
IgiPosition igi_position_start (IgiRules rules);

/* @seeds_per_pit must be in the variant's range. */
IgiPosition igi_position_start_with_seeds (IgiRules rules, int seeds_per_pit);

IgiPosition igi_position_start_igisoro (IgiRules options);
IgiPosition igi_position_start_tsoro (int seeds_per_pit);

/* Why a game cannot be played from a position made outside the rules, if it cannot. */
IgiFault igi_position_check (const IgiPosition *position);

bool igi_position_equal (const IgiPosition *a, const IgiPosition *b);
int igi_position_count_seeds (const IgiPosition *position, IgiSide side);
IgiResult igi_position_result (const IgiPosition *position);

/* Why the side to move cannot start from @pit, if it cannot. */
IgiFault igi_position_check_pit (const IgiPosition *position, IgiPit pit);

/* Whether the side to move has no pit to sow, in a game where they then move single seeds. */
bool igi_position_moves_single_seeds (const IgiPosition *position);

/* Empty once the game is over. */
IgiPitSet igi_position_playable_pits (const IgiPosition *position);

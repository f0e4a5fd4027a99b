/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rule sets, the two sides, and the reasons for which the rules refuse something. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "rules/igi-variant.h"

typedef enum
{
  IGI_SOUTH,
  IGI_NORTH,
} IgiSide;

typedef enum
{
  IGI_FAULT_NONE,

  /* In a position */
  IGI_FAULT_UNKNOWN_RULES,
  IGI_FAULT_BAD_ROWS,
  IGI_FAULT_BAD_SIDE,
  IGI_FAULT_BAD_CLOCK,
  IGI_FAULT_TRAILING_TEXT,
  IGI_FAULT_TOO_MANY_SEEDS,
  IGI_FAULT_EMPTY_BOARD,
  IGI_FAULT_CLOCK_PAST_DRAW,
  IGI_FAULT_NO_DIRECTION,
  IGI_FAULT_WAITING_SIDE_EMPTY,

  /* In a move */
  IGI_FAULT_NOT_A_MOVE,
  IGI_FAULT_GAME_OVER,
  IGI_FAULT_OPPONENTS_PIT,
  IGI_FAULT_EMPTY_PIT,
  IGI_FAULT_SINGLE_SEED,
  IGI_FAULT_CHOICE_NOT_OFFERED,
  IGI_FAULT_LARGER_PIT_FIRST,  /* a single seed, while another pit can be sown */
  IGI_FAULT_NEXT_PIT_OCCUPIED, /* a single seed, with no empty pit to move to */
} IgiFault;

enum
{
  IGI_ROWS = 4,
  IGI_MAX_COLUMNS = 8,
  IGI_MAX_LAPS = 1000,
};

static inline IgiSide
igi_side_other (IgiSide side)
{
  return side == IGI_SOUTH ? IGI_NORTH : IGI_SOUTH;
}

/* These two are for rules/ and search/. Other code asks igi_rules_get_variant(). */
static inline bool
igi_rules_is_tsoro (IgiRules rules)
{
  return (rules & IGI_RULES_TSORO) != 0;
}

static inline bool
igi_rules_is_fuva (IgiRules rules)
{
  return (rules & IGI_RULES_FUVA) != 0;
}

static inline int
igi_rules_columns (IgiRules rules)
{
  return igi_rules_get_variant (rules)->columns;
}

static inline int
igi_rules_max_seeds (IgiRules rules)
{
  return igi_rules_get_variant (rules)->max_seeds;
}

/* The value of a position's clock at which the game is drawn. */
static inline int
igi_rules_draw_clock (IgiRules rules)
{
  return igi_rules_get_variant (rules)->draw_clock;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ready-made ways to set out one side's seeds. Each gives a position whose other side is empty. */

#pragma once

#include <glib.h>

#include "rules/igi-position.h"

typedef enum
{
  IGI_PATTERN_USUAL,
  IGI_PATTERN_OUTER_ROW,
  IGI_PATTERN_ZIGZAG,
  IGI_PATTERN_HEAP,
  IGI_PATTERN_EVEN,
  IGI_N_PATTERNS,
} IgiPattern;

/* A half, as in igi-opening.h: @side is to move. */
IgiPosition igi_pattern_lay_out (IgiPattern pattern, IgiRules rules, IgiSide side, int seeds);

/* The computer's choice, for 16 seeds or more. Its outer row stays empty, so the first move
 * can capture nothing of it, whatever the rules and the other side's set-up. */
IgiPosition igi_pattern_invent (GRand *rand, IgiRules rules, IgiSide side, int seeds);

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-variant.h"

const IgiVariant igi_variants[IGI_N_VARIANTS] = {
  {
      .id = "igisoro",
      .name = "Igisoro",
      .rules = IGI_RULES_STANDARD,
      .options = IGI_RULES_TRADITIONAL,
      .columns = 8,
      .max_seeds = 64,
      .start = { .inner_row = true, .seeds = 4, .min_seeds = 4, .max_seeds = 4 },
      .min_to_sow = 2,
      .capture = IGI_CAPTURE_FROM_OCCUPIED_PIT,
      .capture_needs_outer = true,
      .captured = IGI_CAPTURED_SOWN_FROM_START,
      .win = IGI_WIN_BY_NO_MOVE,
      .draw_clock = 100,
      .capture_restarts_clock = true,
      .offers_setup = true,
      .offers_review = true,
  },
  {
      .id = "tsoro",
      .name = "Tsoro",
      .rules = IGI_RULES_TSORO,
      .columns = 7,
      .max_seeds = 252,
      .start = { .inner_row = true,
                 .outer_row = true,
                 .seeds = 3,
                 .min_seeds = 1,
                 .max_seeds = 9,
                 .winning_seeds = 6 },
      .chooses_direction = true,
      .min_to_sow = 1,
      .capture = IGI_CAPTURE_FROM_ANY_PIT,
      .captured = IGI_CAPTURED_SOWN_FROM_LANDING,
      .win = IGI_WIN_BY_NO_SEEDS,
      .draw_clock = 200,
  },
};

const IgiPreset igi_presets[IGI_N_PRESETS] = {
  { "standard", IGI_RULES_STANDARD },
  { "traditional", IGI_RULES_TRADITIONAL },
  { "tsoro", IGI_RULES_TSORO },
};

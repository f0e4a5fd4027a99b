/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The games that can be played on the board, each described by one row of a table.
 *
 * Code outside rules/ and search/ asks the description for the fact that it needs, and never which
 * game this is. A sentence that states a rule is chosen by the fact that it states. See also
 * igi_position_start() and igi_variant_from_prefix(). */

#pragma once

#include <stdbool.h>

/* Flags: a variant, with its options or its direction. */
typedef enum
{
  IGI_RULES_STANDARD = 0,
  IGI_RULES_REVERSE = 1 << 0,
  IGI_RULES_PASS = 1 << 1,
  IGI_RULES_LAP = 1 << 2,
  IGI_RULES_TRADITIONAL = IGI_RULES_REVERSE | IGI_RULES_PASS | IGI_RULES_LAP,
  IGI_RULES_TSORO = 1 << 3,
  IGI_RULES_ANTICLOCKWISE = 1 << 4,
  IGI_RULES_CLOCKWISE = 1 << 5,
  IGI_RULES_FUVA = 1 << 6,
} IgiRules;

/* Where a lap must end to capture the pits that it faces. */
typedef enum
{
  IGI_CAPTURE_FROM_OCCUPIED_PIT, /* in an inner pit that held seeds; if it cannot, it relays */
  IGI_CAPTURE_FROM_ANY_PIT,      /* in any inner pit; if it cannot, the turn ends */
  IGI_CAPTURE_FROM_EMPTY_PIT,    /* in an inner pit that was empty; the turn ends either way */
} IgiCaptureRule;

/* Where captured seeds go. */
typedef enum
{
  IGI_CAPTURED_SOWN_FROM_START,   /* the turn's first pit, or with IGI_RULES_LAP the lap's */
  IGI_CAPTURED_SOWN_FROM_LANDING, /* the pit that captured */
  IGI_CAPTURED_LEAVE_BOARD,
} IgiCapturedRule;

typedef enum
{
  IGI_WIN_BY_NO_MOVE,          /* the opponent has no pit that can be sown */
  IGI_WIN_BY_NO_SEEDS,         /* the opponent has no seeds */
  IGI_WIN_BY_NO_SEEDS_OR_MOVE, /* the opponent has no seeds, or exactly one in every pit */
} IgiWinRule;

typedef struct
{
  const char *id;   /* the first word of a position's text: "igisoro" */
  const char *name; /* untranslated, as for a file's name: "Igisoro" */
  IgiRules rules;   /* with no option and no direction */
  IgiRules options; /* the flags that players may add before a game */
  int columns;
  int max_seeds; /* on the whole board */

  struct
  {
    bool inner_row; /* the rows that start with seeds */
    bool outer_row;
    int seeds; /* the usual number in each pit of those rows */
    int min_seeds;
    int max_seeds;
    int winning_seeds; /* a number with which the first move can win, or 0 */
  } start;

  bool chooses_direction; /* the first move chooses it for the whole game; otherwise a clockwise
                           * lap is a reverse */
  int min_to_sow;         /* the fewest seeds that can be lifted from a pit */

  IgiCaptureRule capture;
  bool capture_needs_outer; /* a column is exposed only if both of its pits hold seeds; otherwise
                             * its inner pit is enough */
  IgiCapturedRule captured;

  IgiWinRule win;
  int draw_clock;              /* the game is drawn when a position's clock reaches this */
  bool capture_restarts_clock; /* otherwise the clock counts all the moves of the game */

  bool offers_setup;  /* players may arrange their own seeds, or take a handicap */
  bool offers_review; /* true of every variant; kept for programs written against version 1.0 */

  bool moves_single_seeds; /* a player with no pit of @min_to_sow moves one seed to the next pit,
                            * which must be empty */
  int format; /* the first version of the saved game, and of the protocol, that can hold it */
} IgiVariant;

/* Rules that are offered by name. */
typedef struct
{
  const char *id; /* as the server lists it: "traditional" */
  IgiRules rules;
} IgiPreset;

enum
{
  IGI_N_VARIANTS = 3,
  IGI_N_PRESETS = 4,
  IGI_MIN_DRAW_CLOCK = 100, /* of any variant */
};

/* Both in the order in which they are offered, the default first. */
extern const IgiVariant igi_variants[IGI_N_VARIANTS];
extern const IgiPreset igi_presets[IGI_N_PRESETS];

/* A row of igi_variants. */
static inline const IgiVariant *
igi_rules_get_variant (IgiRules rules)
{
  return &igi_variants[rules & IGI_RULES_TSORO ? 1 : rules & IGI_RULES_FUVA ? 2 : 0];
}

/* Whether the next move will choose the direction, so that there is none to show yet. */
static inline bool
igi_rules_awaits_direction (IgiRules rules)
{
  return igi_rules_get_variant (rules)->chooses_direction &&
         !(rules & (IGI_RULES_ANTICLOCKWISE | IGI_RULES_CLOCKWISE));
}

/* The variant and its options: what players choose before a game. */
static inline IgiRules
igi_rules_without_direction (IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);

  return variant->rules | (rules & variant->options);
}

static inline bool
igi_variant_chooses_seeds (const IgiVariant *variant)
{
  return variant->start.min_seeds < variant->start.max_seeds;
}

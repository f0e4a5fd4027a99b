/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Free set-up (kugereka): each player arranges their own seeds, unseen by the other, South first.
 * The computer arranges its own at once.
 *
 * A call that does not fit the stage does nothing, since a doubled press can make one.
 *
 * Properties, read-only:
 *   "stage"     IgiSetupStage, as a uint; the side and the arrangement change with it
 *   "handicap"  the seeds that one side gives to the other */

#pragma once

#include "game/igi-arrangement.h"
#include "game/igi-game.h"

typedef enum
{
  IGI_PATTERN_USUAL,
  IGI_PATTERN_OUTER_ROW,
  IGI_PATTERN_ZIGZAG,
  IGI_PATTERN_HEAP,
  IGI_PATTERN_EVEN,
  IGI_N_PATTERNS,
} IgiPattern;

typedef enum
{
  IGI_SETUP_ARRANGING,
  IGI_SETUP_PASSING, /* the screen goes from one person to the other */
  IGI_SETUP_DONE,
} IgiSetupStage;

typedef enum
{
  IGI_SETUP_PROBLEM_NONE,
  IGI_SETUP_PROBLEM_SEEDS_IN_HAND,
  IGI_SETUP_PROBLEM_CANNOT_MOVE,
  IGI_SETUP_PROBLEM_LOSES_AT_ONCE, /* to the game's first move, which is allowed */
} IgiSetupProblem;

enum
{
  IGI_SETUP_MAX_HANDICAP = 16,
};

#define IGI_TYPE_SETUP (igi_setup_get_type ())
G_DECLARE_FINAL_TYPE (IgiSetup, igi_setup, IGI, SETUP, GObject)

/* @game has no moves, and its variant offers a set-up. Its first position is replaced when
 * the set-up is done. @seed decides the computer's arrangement. */
IgiSetup *igi_setup_new (IgiGame *game, guint32 seed);

IgiGame *igi_setup_get_game (IgiSetup *self);
IgiSetupStage igi_setup_get_stage (IgiSetup *self);

/* Of the person who is arranging, or to whom the screen is passed. */
IgiSide igi_setup_get_side (IgiSetup *self);
IgiArrangement *igi_setup_get_arrangement (IgiSetup *self);

void igi_setup_use_pattern (IgiSetup *self, IgiPattern pattern);
void igi_setup_clear (IgiSetup *self);

/* Whether leaving now would lose something that a player has done. */
gboolean igi_setup_is_modified (IgiSetup *self);

/* All of a side's seeds, on the board or in hand. */
int igi_setup_get_total (IgiSetup *self, IgiSide side);

/* The handicap is settled once a person is ready. */
gboolean igi_setup_can_set_handicap (IgiSetup *self);
void igi_setup_set_handicap (IgiSetup *self, IgiSide giver, int seeds);
int igi_setup_get_handicap (IgiSetup *self);

/* With no handicap, the side that is likely to give one: North if the computer plays it. */
IgiSide igi_setup_get_giver (IgiSetup *self);

IgiSetupProblem igi_setup_check (IgiSetup *self);

/* The person who is arranging is ready. They must have no seeds in hand, and be able to move. */
void igi_setup_confirm (IgiSetup *self);

/* The second person has the screen, and begins to arrange. */
void igi_setup_take_screen (IgiSetup *self);

/* These two give a position whose other side is empty. */
IgiPosition igi_pattern_lay_out (IgiPattern pattern, IgiRules rules, IgiSide side, int seeds);

/* The computer's choice, for 16 seeds or more. Its outer row stays empty, so the first move
 * can capture nothing of it, whatever the rules and the other side's set-up. */
IgiPosition igi_pattern_invent (GRand *rand, IgiRules rules, IgiSide side, int seeds);

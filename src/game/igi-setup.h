/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Free set-up (kugereka): each player arranges their own seeds, unseen by the other, South first.
 * The computer arranges its own at once. Emits "changed" after every change, of the seeds too. */

#pragma once

#include "game/igi-arrangement.h"
#include "game/igi-game.h"
#include "game/igi-setup-patterns.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_SETUP_ARRANGING,
  IGI_SETUP_PASSING, /* the screen goes from one person to the other */
  IGI_SETUP_DONE,
} IgiSetupStage;

typedef enum
{
  IGI_VERDICT_SOUND,
  IGI_VERDICT_SEEDS_IN_HAND,
  IGI_VERDICT_CANNOT_MOVE,
  IGI_VERDICT_LOSES_AT_ONCE, /* to the game's first move, which is allowed */
} IgiSetupVerdict;

enum
{
  IGI_SETUP_MAX_HANDICAP = 16,
};

#define IGI_TYPE_SETUP (igi_setup_get_type ())
G_DECLARE_FINAL_TYPE (IgiSetup, igi_setup, IGI, SETUP, GObject)

/* @game is a game of Igisoro without moves. Its first position is replaced when the set-up is
 * done. @seed decides the computer's arrangement. */
IgiSetup *igi_setup_new (IgiGame *game, guint32 seed);

IgiGame *igi_setup_get_game (IgiSetup *self);
IgiSetupStage igi_setup_get_stage (IgiSetup *self);

/* Of the person who is arranging, or to whom the screen is passed. */
IgiSide igi_setup_get_side (IgiSetup *self);
IgiArrangement *igi_setup_get_arrangement (IgiSetup *self);

void igi_setup_use_pattern (IgiSetup *self, IgiPattern pattern);

/* All of a side's seeds, on the board or in hand. */
int igi_setup_get_total (IgiSetup *self, IgiSide side);

/* The handicap is settled once a person is ready. */
gboolean igi_setup_can_hand_over (IgiSetup *self);

/* Replaces the handicap; 0 seeds is none. */
void igi_setup_hand_over (IgiSetup *self, IgiSide giver, int seeds);

IgiSetupVerdict igi_setup_judge (IgiSetup *self);

/* Goes to the next stage. An arrangement must have no seeds in hand, and be able to move. */
void igi_setup_advance (IgiSetup *self);

G_END_DECLS

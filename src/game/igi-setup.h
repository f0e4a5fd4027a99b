/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What comes before a game's first move. As its terms say, each player arranges their seeds
 * (kugereka), sows kuvuna, or does both, unseen by the other. At one screen South goes first.
 *
 * A call that does not fit the stage does nothing, since a doubled press can make one.
 *
 * Property "stage", read-only: IgiSetupStage, as a uint. The side changes with it. */

#pragma once

#include "game/igi-arrangement.h"
#include "game/igi-opening.h"
#include "game/igi-pattern.h"
#include "game/igi-terms.h"

typedef enum
{
  IGI_SETUP_ARRANGING,
  IGI_SETUP_SOWING,
  IGI_SETUP_PASSING,   /* the screen goes from one person to the other */
  IGI_SETUP_WAITING,   /* for the other seat of an online game */
  IGI_SETUP_REVEALING, /* both halves are final; only with kuvuna */
  IGI_SETUP_DONE,
} IgiSetupStage;

/* Found in the player's own half alone, so none tells anything of the other. */
typedef enum
{
  IGI_SETUP_PROBLEM_NONE,
  IGI_SETUP_PROBLEM_SEEDS_IN_HAND,
  IGI_SETUP_PROBLEM_CANNOT_MOVE, /* as arranged */
  IGI_SETUP_PROBLEM_MOVES_LEFT,  /* of kuvuna */

  /* These two are allowed. */
  IGI_SETUP_PROBLEM_STRANDED,   /* kuvuna has left no move, which loses the game */
  IGI_SETUP_PROBLEM_ONE_COLUMN, /* one capture, by the game's first move, would leave no move */
} IgiSetupProblem;

#define IGI_TYPE_SETUP (igi_setup_get_type ())
G_DECLARE_FINAL_TYPE (IgiSetup, igi_setup, IGI, SETUP, GObject)

/* @game has no moves and a person, and its terms need a set-up. Each side starts from its seeds in
 * the first position, and keeps their number. @game is given the opening once both halves are
 * final. @seed decides the lot and the computer's half, for which its skill must already be set. */
IgiSetup *igi_setup_new (IgiGame *game, guint32 seed);

/* After kuvuna @winner moves first, and no lot is drawn. */
void igi_setup_set_last_winner (IgiSetup *self, IgiSide winner);

/* For the person at @side of an online game. @game is only read. When the stage becomes
 * IGI_SETUP_WAITING, that side of igi_setup_get_opening() is to be sent. */
IgiSetup *igi_setup_new_for_seat (IgiGame *game, IgiSide side);

/* For a seat that has sent its side of @sent before: goes straight to waiting. */
void igi_setup_wait (IgiSetup *self, const IgiOpening *sent);

/* For a seat, once both halves are in. */
void igi_setup_reveal (IgiSetup *self, const IgiOpening *opening);

IgiGame *igi_setup_get_game (IgiSetup *self);
IgiSetupStage igi_setup_get_stage (IgiSetup *self);

/* Whether two people take turns at this screen. */
gboolean igi_setup_is_shared (IgiSetup *self);

/* Of the person who is at work or waiting, or to whom the screen is passed. */
IgiSide igi_setup_get_side (IgiSetup *self);
IgiArrangement *igi_setup_get_arrangement (IgiSetup *self);

/* Until both halves are final, it holds only that person's seeds and moves. */
IgiOpening igi_setup_get_opening (IgiSetup *self);

/* All of a side's seeds, on the board or in hand. */
int igi_setup_get_total (IgiSetup *self, IgiSide side);

/* Whether a player has done anything yet. */
gboolean igi_setup_is_modified (IgiSetup *self);

/* While arranging */
void igi_setup_use_pattern (IgiSetup *self, IgiPattern pattern);
void igi_setup_clear (IgiSetup *self);

/* While sowing. Taking back goes one move back, and from before the first to the arranging. */
gboolean igi_setup_sow (IgiSetup *self, IgiPit pit);
gboolean igi_setup_can_take_back (IgiSetup *self);
void igi_setup_take_back (IgiSetup *self);

IgiSetupProblem igi_setup_check (IgiSetup *self);

/* Ends the person's arranging or sowing, unless it has a problem that is not allowed. */
void igi_setup_confirm (IgiSetup *self);

/* The second person has the screen, and begins. */
void igi_setup_take_screen (IgiSetup *self);

/* The opening has been shown, or skipped. */
void igi_setup_finish (IgiSetup *self);

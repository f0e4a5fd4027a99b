/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A match runs a game: pages submit moves to it and ask it what is allowed.
 *
 * Signals:
 *   "changed" ()        the game, what is allowed, or the course of the clocks has changed
 *   "draw-declined" ()  the opponent plays on */

#pragma once

#include "game/igi-clock.h"
#include "game/igi-game.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_MATCH_MOVE,
  IGI_MATCH_UNDO,
  IGI_MATCH_REDO,
  IGI_MATCH_RESIGN,
  IGI_MATCH_OFFER_DRAW,
  IGI_MATCH_REMATCH,
  IGI_MATCH_COACH, /* hints, marked dangers, review and analysis */
} IgiMatchAction;

#define IGI_TYPE_MATCH (igi_match_get_type ())
G_DECLARE_INTERFACE (IgiMatch, igi_match, IGI, MATCH, GObject)

struct _IgiMatchInterface
{
  GTypeInterface parent_iface;

  IgiGame *(*get_game) (IgiMatch *self);
  gboolean (*is_played_here) (IgiMatch *self, IgiSide side);
  guint (*get_wins) (IgiMatch *self, IgiSide side);
  gboolean (*allows) (IgiMatch *self, IgiMatchAction action);
  gboolean (*submit) (IgiMatch *self, const IgiMove *move, GError **error);
  void (*perform) (IgiMatch *self, IgiMatchAction action);

  /* Optional. */
  gboolean (*read_clocks) (IgiMatch *self, IgiClockReading *reading);
};

/* Owned by the match. A rematch replaces it with a new game in which, unless it opens with
 * kuvuna, the seats are swapped. */
IgiGame *igi_match_get_game (IgiMatch *self);

/* Whether a person at this screen enters the moves of @side. */
gboolean igi_match_is_played_here (IgiMatch *self, IgiSide side);

/* How many earlier games of this match the player now seated at @side has won. */
guint igi_match_get_wins (IgiMatch *self, IgiSide side);

gboolean igi_match_allows (IgiMatch *self, IgiMatchAction action);
gboolean igi_match_submit (IgiMatch *self, const IgiMove *move, GError **error);

/* Any allowed action but IGI_MATCH_MOVE and IGI_MATCH_COACH. With two people here, the side to move
 * resigns, and an offered draw is agreed: the page has asked them both. */
void igi_match_perform (IgiMatch *self, IgiMatchAction action);

/* The players' clocks at this moment. FALSE in a game without them. */
gboolean igi_match_read_clocks (IgiMatch *self, IgiClockReading *reading);

G_END_DECLS

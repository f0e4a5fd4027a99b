/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that a player needs to take up an online game again, even after a restart with no network.
 * Its text holds the token, so it belongs in a private file and never in the game's own. */

#pragma once

#include "game/igi-opening.h"
#include "protocol/igi-code.h"

/* What a player can ask of the server, besides a move. */
typedef enum
{
  IGI_PENDING_RESIGN = 1 << 0,
  IGI_PENDING_DRAW = 1 << 1, /* offer one, or accept the other's offer */
  IGI_PENDING_DECLINE_DRAW = 1 << 2,
  IGI_PENDING_CLAIM = 1 << 3,
  IGI_PENDING_REMATCH = 1 << 4,
  IGI_PENDING_OPENING = 1 << 5,
  IGI_PENDING_ANY_DRAW = IGI_PENDING_DRAW | IGI_PENDING_DECLINE_DRAW,
} IgiPendingActions;

typedef struct
{
  char *server; /* of a hosted game, set it anew once the app's host listens again */
  IgiCode code;
  char *token;
  IgiSide seat;
  gboolean hosted;  /* the server is this app's own */
  gboolean nearby;  /* it is another's on the local network, and is sought by @code if it moves */
  gboolean pairing; /* the game came from Find a player */
  gboolean waiting; /* the other seat is still empty */

  IgiGame *game;  /* as far as the server has confirmed it, with its terms */
  gint64 version; /* of the state that confirmed it */
  guint wins[2];  /* in the earlier games of the match, by side */

  /* Until both openings are in, the game's first position is the seeds before the set-up. */
  gboolean setting_up;
  gboolean has_opening; /* this seat is ready, with its half of @opening */
  IgiOpening opening;

  /* Not yet answered by the server. */
  gboolean has_move;
  IgiMove move;
  IgiPendingActions pending;
} IgiTicket;

/* The copy shares the game. */
IgiTicket *igi_ticket_copy (const IgiTicket *self);
void igi_ticket_free (IgiTicket *self);

char *igi_ticket_format (const IgiTicket *self);

/* Takes any bytes; @length is -1 for a terminated text. Fails in IGI_NET_ERROR. */
IgiTicket *igi_ticket_parse (const char *text, gssize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiTicket, igi_ticket_free)

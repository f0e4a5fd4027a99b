/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a server says of a game to one of its players. Reading checks only its form: nothing in it
 * is believed until igi_state_check() has replayed it. */

#pragma once

#include "client/igi-reply.h"
#include "client/igi-ticket.h"
#include "game/igi-clock.h"

typedef struct
{
  IgiCode code;
  gint64 version;
  IgiSide seat;
  gboolean waiting;
  char *names[2]; /* one short line each, perhaps empty */
  guint wins[2];
  IgiTerms terms;

  gboolean setting_up;  /* an opening is still missing */
  gboolean has_opening; /* this seat's is in */
  IgiOpening opening;   /* as far as it is told; otherwise just @first */

  IgiPosition first;
  IgiPosition position;
  guint from;
  GArray *moves; /* IgiMove, from ply @from on */
  IgiOutcome outcome;
  IgiClockReading clocks; /* of a timed game */

  gboolean present[2];
  int claim_in; /* seconds, or -1 */
  gboolean offers_draw[2];
  gboolean offers_rematch[2];
  gboolean has_next;
  IgiCode next;
} IgiState;

/* Fails with IGI_NET_ERROR_BAD_REPLY. */
IgiState *igi_state_read (JsonObject *reply, GError **error);
void igi_state_free (IgiState *self);

/* Whether the state follows by the rules from what @ticket holds. */
gboolean igi_state_check (const IgiState *self, const IgiTicket *ticket, GError **error);

/* Brings @ticket and its game up to a state that passed the check. */
void igi_state_apply (const IgiState *self, IgiTicket *ticket);

/* Checks that the state holds the whole of the game @code, and makes a ticket for it. */
IgiTicket *igi_state_make_ticket (const IgiState *self,
                                  const char *server,
                                  const IgiCode *code,
                                  const char *token,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiState, igi_state_free)

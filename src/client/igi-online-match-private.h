/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The online match is split by job: the link hears the server, the outbox speaks to it, and the
 * wait lasts until there is a guest. Their callbacks hold no reference to the match, so each first
 * looks whether it was cancelled. */

#pragma once

#include "client/igi-chore.h"
#include "client/igi-online-match.h"
#include "client/igi-request.h"
#include "client/igi-state.h"

G_BEGIN_DECLS

struct _IgiOnlineMatch
{
  GObject parent_instance;

  IgiTicket *ticket;
  IgiTimeouts timeouts;
  SoupSession *session;

  /* As the server last told it */
  gboolean offers_draw[2];
  gboolean offers_rematch[2];
  gboolean is_opponent_present;
  gint64 claim_time; /* monotonic, or 0 */
  guint claim_timer;
  gboolean has_next;
  IgiCode next;

  /* What the signals have yet to tell, or last told */
  GError *refusal;
  char *ticket_text;
  gboolean was_offering;
  int offer_ply; /* of our latest draw offer, or -1 */

  IgiChore link;
  IgiLinkState link_state;
  IgiNetError link_fault;
  gint64 opened_time;
  gboolean is_following; /* the stream is the next game's */
  gboolean is_overtaken; /* a reply has been ahead of this stream */

  IgiChore outbox;
  IgiWishes sent_wish; /* none for a move */
  guint sent_ply;

  IgiChore wait;
  IgiCode rival; /* the game of another player who waits nearby */
  guint n_sightings;
  gboolean is_leaving;   /* the game is being deleted, to cancel it or to move over */
  GSList *cancellations; /* GTask, put off until then */
};

static inline gboolean
igi_is_cancellation (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Emits the signals. A handler may drop the last reference, so this comes last. */
void igi_online_match_announce (IgiOnlineMatch *self);

/* None of the rest announces. This one changes the game, whose own handlers run: hold a reference.
 */
gboolean igi_online_match_take_state (IgiOnlineMatch *self, const IgiState *state, GError **error);
void igi_online_match_take_presence (IgiOnlineMatch *self, const IgiState *state);

/* Goes on in another game. Takes @ticket. */
void igi_online_match_take_ticket (IgiOnlineMatch *self, IgiTicket *ticket);
void igi_online_match_refuse_move (IgiOnlineMatch *self, IgiNetError reason);
void igi_online_match_give_up (IgiOnlineMatch *self, IgiNetError reason);

/* Each of these starts its chore anew, if there is anything to do. */
void igi_online_match_open_link (IgiOnlineMatch *self);
void igi_online_match_send (IgiOnlineMatch *self);
void igi_online_match_look_around (IgiOnlineMatch *self);

/* Opens the link to the next game soon, if there is one. */
void igi_online_match_follow_next (IgiOnlineMatch *self);

/* Drops from the ticket what @state, which passed its check and is about to be applied, answers. */
void igi_online_match_settle (IgiOnlineMatch *self, const IgiState *state);

G_END_DECLS

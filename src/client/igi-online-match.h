/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A match against a player elsewhere. Its game holds only what the server has confirmed, and it
 * keeps itself connected until it is disposed.
 *
 * igi_match_submit() leaves the move pending: no other is allowed, and it is sent until the server
 * answers. Then either the game gains it, or "move-refused" is emitted and a page that has already
 * shown the move must show the game's position again. Resigning, draws, claims and rematches are
 * likewise sent until they are answered.
 *
 * A game with a set-up allows no move while its ticket is setting up. When both openings are in,
 * the same game gains its opening and its true first position.
 *
 * The clocks are the server's: they count down from its last word, and only it ends a game on time.
 *
 * igi_match_get_game() gives a new game after a rematch, and when a waiting player is paired into
 * another game; the seat and the code change with it, and perhaps the server.
 *
 * Signals, besides those of IgiMatch, whose "changed" covers every getter here:
 *   "ticket-changed" ()        the ticket should be stored again
 *   "move-refused" (GError *)  the pending move or opening was dropped; "changed" follows */

#pragma once

#include <gio/gio.h>

#include "client/igi-net-error.h"
#include "client/igi-ticket.h"
#include "client/igi-timeouts.h"
#include "game/igi-match.h"

typedef enum
{
  IGI_CONNECTION_CONNECTING,
  IGI_CONNECTION_CONNECTED,
  IGI_CONNECTION_RECONNECTING,
  IGI_CONNECTION_GONE, /* for good: the ticket is of no more use */
} IgiConnectionState;

typedef enum
{
  IGI_OFFER_NONE,
  IGI_OFFER_OURS, /* perhaps still on its way */
  IGI_OFFER_THEIRS,
} IgiOffer;

#define IGI_TYPE_ONLINE_MATCH (igi_online_match_get_type ())
G_DECLARE_FINAL_TYPE (IgiOnlineMatch, igi_online_match, IGI, ONLINE_MATCH, GObject)

/* Copies @ticket, and plays on in its game. While a hosted ticket waits for a pairing, the match
 * also looks for a waiting player on the local network, and may move over to that player's host. */
IgiOnlineMatch *igi_online_match_new (const IgiTicket *ticket, const IgiTimeouts *timeouts);

/* The code, the seat, whether a guest is awaited, the pending move. Valid until the next signal. */
const IgiTicket *igi_online_match_get_ticket (IgiOnlineMatch *self);

/* Whether both players have come, and the game goes on but still lacks an opening. */
gboolean igi_online_match_is_setting_up (IgiOnlineMatch *self);

/* Sends this seat's finished half of @opening. Does nothing unless one is wanted. */
void igi_online_match_send_opening (IgiOnlineMatch *self, const IgiOpening *opening);

IgiConnectionState igi_online_match_get_connection_state (IgiOnlineMatch *self);

/* Why the connection is reconnecting or gone, for igi_net_error_message(). */
IgiNetError igi_online_match_get_connection_error (IgiOnlineMatch *self);

/* NULL, or a new address that claims the game but has not proved that it knows the seat. It gets
 * the token only if the user trusts it. */
const char *igi_online_match_get_unproved_host (IgiOnlineMatch *self);

/* Answers for that address, if there still is one. A machine that is not trusted is left out from
 * then on, unless it gives the proof. */
void igi_online_match_trust_host (IgiOnlineMatch *self, gboolean trust);

/* Whether a machine that has been left out so still claims the game; and the way to be asked again.
 */
gboolean igi_online_match_has_distrusted_host (IgiOnlineMatch *self);
void igi_online_match_reconsider_hosts (IgiOnlineMatch *self);

/* FALSE too while not connected. */
gboolean igi_online_match_is_opponent_present (IgiOnlineMatch *self);

/* Seconds until the game can be claimed from an absent opponent, 0 when it can, or else -1.
 * "changed" is emitted when it reaches 0, and not for each second. */
int igi_online_match_get_claim_wait (IgiOnlineMatch *self);

/* Does nothing unless the wait is 0. */
void igi_online_match_claim (IgiOnlineMatch *self);

IgiOffer igi_online_match_get_draw_offer (IgiOnlineMatch *self);

/* Does nothing unless their offer still stands. */
void igi_online_match_answer_draw (IgiOnlineMatch *self, gboolean agree);

/* IGI_MATCH_REMATCH both asks for one and accepts theirs. */
IgiOffer igi_online_match_get_rematch_offer (IgiOnlineMatch *self);

/* Withdraws a game that waits for its guest, and the connection is gone with
 * IGI_NET_ERROR_CANCELLED. It tries once. After IGI_NET_ERROR_STARTED, or any other failure, the
 * match goes on. */
void igi_online_match_cancel_async (IgiOnlineMatch *self,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
gboolean
igi_online_match_cancel_finish (IgiOnlineMatch *self, GAsyncResult *result, GError **error);

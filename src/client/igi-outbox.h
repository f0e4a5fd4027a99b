/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sends a ticket's pending opening, move and actions, one at a time, and removes each from the
 * ticket once it is answered. The server recognises a repeated request, so nothing happens twice.
 */

#pragma once

#include "client/igi-request.h"
#include "client/igi-state.h"

typedef struct _IgiOutbox IgiOutbox;

/* A request has ended. @state, unless NULL, is checked and settled, and must now be applied to the
 * ticket. With no @error, call igi_outbox_send() after that. With one, the outbox tries again by
 * itself, except after IGI_NET_ERROR_CONTRADICTION. The outbox may be freed during the call. */
typedef void (*IgiOutboxFunc) (const IgiState *state, const GError *error, gpointer user_data);

/* Borrows all its arguments, and sends nothing yet. */
IgiOutbox *igi_outbox_new (SoupSession *session,
                           const IgiTimeouts *timeouts,
                           IgiTicket *ticket,
                           IgiOutboxFunc func,
                           gpointer user_data);
void igi_outbox_free (IgiOutbox *self);

/* Sends what is pending without a pause, unless a request is already under way. */
void igi_outbox_send (IgiOutbox *self);

/* Abandons the request under way. What is pending stays in the ticket. */
void igi_outbox_stop (IgiOutbox *self);

/* Stops, and drops all that is pending. A move counts as refused for @reason. */
void igi_outbox_clear (IgiOutbox *self, IgiNetError reason);

/* Drops what a checked @state answers. Call before it is applied to the ticket. */
void igi_outbox_settle (IgiOutbox *self, const IgiState *state);

/* Why a pending move or opening was dropped since the last call, or NULL. */
GError *igi_outbox_steal_refusal (IgiOutbox *self);

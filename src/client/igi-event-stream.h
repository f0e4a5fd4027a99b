/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a game's event stream open: it reconnects after a pause, searches for a nearby host whose
 * address has changed, and moves on to the next game. It reports only states that it has checked.
 */

#pragma once

#include "client/igi-request.h"
#include "client/igi-state.h"

typedef struct _IgiEventStream IgiEventStream;

/* The stream may be freed during @state and @failed. */
typedef struct
{
  /* The next game has begun. Takes @ticket, whose contents must replace the stream's ticket. */
  void (*next_game) (IgiTicket *ticket, gpointer user_data);

  /* With @is_stale, a reply has already brought a newer state, and only the presence is news. */
  void (*state) (const IgiState *state, gboolean is_stale, gpointer user_data);

  /* The ticket's host has proved that it is now at @server. @failed follows. */
  void (*host_moved) (const char *server, gpointer user_data);

  /* After each other search: the servers that claim the game without proof. @failed follows. */
  void (*host_claimed) (const char *const *servers, gpointer user_data);

  void (*failed) (IgiNetError reason, gboolean will_retry, gpointer user_data);
} IgiEventStreamFuncs;

/* Borrows all its arguments, and starts closed. */
IgiEventStream *igi_event_stream_new (SoupSession *session,
                                      const IgiTimeouts *timeouts,
                                      const IgiTicket *ticket,
                                      const IgiEventStreamFuncs *funcs,
                                      gpointer user_data);
void igi_event_stream_free (IgiEventStream *self);

/* Drops any connection and makes a new one. With @forget_failures, the next pause is short. */
void igi_event_stream_open (IgiEventStream *self, gboolean forget_failures);
void igi_event_stream_close (IgiEventStream *self);

/* Switches to the game @next after a short pause, unless it is already doing so. */
void igi_event_stream_follow (IgiEventStream *self, const IgiCode *next);

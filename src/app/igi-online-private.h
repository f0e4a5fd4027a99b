/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "app/igi-online.h"
#include "client/igi-lobby.h"

G_BEGIN_DECLS

typedef struct _IgiOnlineRequest IgiOnlineRequest;

struct _IgiOnline
{
  GObject parent_instance;

  IgiStore *store;
  GSettings *settings;
  IgiHosting *hosting;
  char *host_folder;
  IgiLobby *lobby; /* made for the first request */
  IgiOnlineRequest *request;

  IgiOnlineMatch *match;
  IgiTicket *paused; /* in place of the match */
  gboolean resuming;
  gboolean has_unread_ticket; /* on the disk, where the next one must not replace it */
  gboolean was_waiting;
  IgiGame *game;   /* the match's, as last seen */
  char *game_name; /* for the store; NULL once the game has been added */

  guint n_leaving; /* games hosted here whose resignation or withdrawal is on its way */
  gboolean sharing;
  guint next_census;
};

/* igi-online.c */
void igi_online_take_seat (IgiOnline *self, const IgiTicket *ticket);
void igi_online_pause (IgiOnline *self);

/* igi-online-hosting.c. Stops a host that is not needed, and emits "changed". */
void igi_online_settle (IgiOnline *self);

/* igi-online-requests.c */
gboolean igi_online_request_needs_host (IgiOnline *self);

/* igi-online-leaving.c. Keeps @match until its server has heard. @game_name may be NULL. */
void igi_online_see_off (IgiOnline *online, IgiOnlineMatch *match, const char *game_name);

G_END_DECLS

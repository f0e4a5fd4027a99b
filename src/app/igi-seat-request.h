/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's request for a seat in an online game, and the choice of the server that is asked. */

#pragma once

#include "app/igi-hosting.h"
#include "client/igi-lobby.h"

typedef enum
{
  IGI_SEAT_INVITE,
  IGI_SEAT_FIND_PLAYER,
  IGI_SEAT_JOIN,
} IgiSeatRequestKind;

typedef struct
{
  IgiSeatRequestKind kind;
  IgiPosition first; /* except to join */
  IgiTerms terms;    /* likewise */
  IgiCode code;      /* to join */
  char *server;      /* to join by a link, or else NULL */
} IgiSeatRequest;

/* Whether it starts the app's host. @address is the server's in the preferences, perhaps empty. */
gboolean igi_seat_request_is_hosted (const IgiSeatRequest *self, const char *address);

/* A code without a link is tried at @address, and then on the local network. */
void igi_seat_request_send_async (const IgiSeatRequest *self,
                                  const char *name,
                                  const char *address,
                                  IgiLobby *lobby,
                                  IgiHosting *hosting,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
IgiTicket *igi_seat_request_send_finish (GAsyncResult *result, GError **error);

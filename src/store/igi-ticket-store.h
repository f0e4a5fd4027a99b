/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of online games: the ticket of the present one, and those of games that were left. It
 * does not read a ticket's text. */

#pragma once

#include "store/igi-store.h"

#define IGI_TYPE_TICKET_STORE (igi_ticket_store_get_type ())
G_DECLARE_FINAL_TYPE (IgiTicketStore, igi_ticket_store, IGI, TICKET_STORE, GObject)

IgiTicketStore *igi_ticket_store_new (IgiStore *store);

/* As igi_store_add_game(), for the game that takes the place of a ticket or a departure. */
void igi_ticket_store_add_game (IgiTicketStore *self, const char *name, IgiGame *game);

/* What is kept of the online game, in a file that only the user can read. */
typedef struct
{
  char *text;
  char *game_name; /* under which the game will be added; NULL once it has been */
  gboolean paused; /* the user stopped hosting it */
} IgiKeptTicket;

void igi_kept_ticket_free (IgiKeptTicket *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiKeptTicket, igi_kept_ticket_free)

/* NULL removes it, once a game or a departure that was saved before has been written. */
void igi_ticket_store_keep (IgiTicketStore *self, const IgiKeptTicket *ticket);

/* Moves the ticket's file among the damaged ones. */
void igi_ticket_store_set_aside (IgiTicketStore *self);

void igi_ticket_store_load_async (IgiTicketStore *self,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* NULL without an error if there is none. A damaged file fails in G_KEY_FILE_ERROR. */
IgiKeptTicket *
igi_ticket_store_load_finish (IgiTicketStore *self, GAsyncResult *result, GError **error);

/* A departure is the ticket of an online game that the user has left, kept until its server has
 * heard so. @name names its file, which only the user can read. A NULL @text removes it. */
void igi_ticket_store_keep_departure (IgiTicketStore *self, const char *name, const char *text);

void igi_ticket_store_load_departures_async (IgiTicketStore *self,
                                             GAsyncReadyCallback callback,
                                             gpointer user_data);

/* Their texts by name, less those that cannot be read. */
GHashTable *igi_ticket_store_load_departures_finish (IgiTicketStore *self, GAsyncResult *result);

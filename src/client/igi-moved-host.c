/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-moved-host.h"

#include "client/igi-host-search.h"
#include "protocol/igi-host-proof.h"
#include "protocol/igi-seat-text.h"
#include "protocol/igi-secret.h"

enum
{
  MAX_SERVERS = 8,
};

typedef struct
{
  SoupSession *session;
  IgiTimeouts timeouts;
  IgiTicket *ticket;

  /* Of servers. Each ends with NULL, for which it has room. */
  char *asked[MAX_SERVERS + 1];
  const char *unproved[MAX_SERVERS + 1];
  guint n_asked, n_unproved;
  char *expected; /* from the one that was asked last */
} Lookup;

static void
lookup_free (gpointer data)
{
  Lookup *self = data;

  for (guint i = 0; i < self->n_asked; i++)
    g_free (self->asked[i]);
  g_free (self->expected);
  igi_ticket_free (self->ticket);
  g_object_unref (self->session);
  g_free (self);
}

static void
give_up (GTask *task)
{
  Lookup *self = g_task_get_task_data (task);

  igi_net_fail_task (task, self->n_asked > 0 ? IGI_NET_ERROR_UNREACHABLE : IGI_NET_ERROR_NO_HOST);
}

static void search (GTask *task);

static void
on_reply (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Lookup *self = g_task_get_task_data (task);
  const char *server = self->asked[self->n_asked - 1];
  const char *seat = igi_seat_text (self->ticket->seat);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) reply = igi_request_send_finish (result, &error);

  if (g_task_return_error_if_cancelled (task))
    return;
  if (reply != NULL && g_strcmp0 (igi_reply_get_text (reply, seat), self->expected) == 0)
    {
      g_task_return_pointer (task, g_strdup (server), g_free);
      return;
    }

  /* One that is out of reach or busy may yet give the proof. */
  if (reply != NULL || !igi_net_error_is_temporary (error->code))
    self->unproved[self->n_unproved++] = server;
  if (self->n_asked < MAX_SERVERS)
    search (task);
  else
    give_up (task);
}

static void
ask_for_proof (GTask *task, const char *server)
{
  Lookup *self = g_task_get_task_data (task);
  const IgiTicket *ticket = self->ticket;
  IgiSecret nonce = igi_secret_random ();
  g_autofree char *tail = g_strconcat ("/proof?nonce=", nonce.text, NULL);
  g_autoptr (SoupMessage) message =
      igi_request_new_for_game ("GET", server, &ticket->code, tail, NULL, NULL);

  self->asked[self->n_asked++] = g_strdup (server);
  g_free (self->expected);
  self->expected = igi_host_proof_compute (igi_token_hash (ticket->token).text, &ticket->code,
                                           server, nonce.text);
  igi_request_send_async (self->session, message, &self->timeouts, g_task_get_cancellable (task),
                          on_reply, g_object_ref (task));
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Lookup *self = g_task_get_task_data (task);
  g_autofree char *server = igi_host_search_finish (result, NULL, NULL);

  if (g_task_return_error_if_cancelled (task))
    return;
  if (server == NULL || g_str_equal (server, self->ticket->server))
    give_up (task);
  else
    ask_for_proof (task, server);
}

/* Those that have been asked are left out, so that a quick stranger cannot hide the host. */
static void
search (GTask *task)
{
  Lookup *self = g_task_get_task_data (task);
  IgiDiscoveryQuestion question = { .kind = IGI_DISCOVERY_GAME, .code = self->ticket->code };

  igi_host_search_async (&question, NULL, (const char *const *) self->asked, IGI_HOST_SEARCH_TRIES,
                         self->timeouts.search, g_task_get_cancellable (task), on_searched,
                         g_object_ref (task));
}

void
igi_moved_host_find_async (SoupSession *session,
                           const IgiTimeouts *timeouts,
                           const IgiTicket *ticket,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Lookup *self = g_new0 (Lookup, 1);

  self->session = g_object_ref (session);
  self->timeouts = *timeouts;
  self->ticket = igi_ticket_copy (ticket);
  g_task_set_task_data (task, self, lookup_free);
  search (task);
}

char *
igi_moved_host_find_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *const *
igi_moved_host_get_unproved (GAsyncResult *result)
{
  return ((Lookup *) g_task_get_task_data (G_TASK (result)))->unproved;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-gate.h"

#include <sys/resource.h>

#define ACCEPT_RETRY_SECONDS 0.1

enum
{
  BACKLOG = 4096,
  ACCEPTS_IN_A_TURN = 16,
  MAX_TURNED_AWAY = 32,    /* connections that stay open only to hear why */
  SPARE_DESCRIPTORS = 128, /* for those, the database, and the rest of the program */
};

typedef struct
{
  GSocketAddress *peer;
  IgiOrigin origin; /* empty until admitted */
  gboolean turned_away;
} Visitor;

struct _IgiGate
{
  IgiConnectionOwner owner;
  IgiServeFunc serve;
  gpointer serve_data;

  GSocket *listener;
  IgiWatch watch;
  IgiAlarm retry;

  guint capacity;
  guint n_turned_away;
  GHashTable *visitors; /* by IgiConnection */
  GHashTable *counts;   /* by the text of an origin */
};

static void
visitor_free (gpointer data)
{
  Visitor *visitor = data;

  g_object_unref (visitor->peer);
  g_free (visitor);
}

static int
count_connections (IgiGate *self, const IgiOrigin *origin)
{
  int *count = g_hash_table_lookup (self->counts, origin->text);

  return count != NULL ? *count : 0;
}

static void
add_to_count (IgiGate *self, const IgiOrigin *origin, int change)
{
  int count = count_connections (self, origin) + change;

  if (count > 0)
    g_hash_table_insert (self->counts, g_strdup (origin->text), g_memdup2 (&count, sizeof count));
  else
    g_hash_table_remove (self->counts, origin->text);
}

static void
turn_away (IgiGate *self, IgiConnection *connection, IgiRefusal refusal, const char *message)
{
  Visitor *visitor = g_hash_table_lookup (self->visitors, connection);

  visitor->turned_away = TRUE;
  self->n_turned_away++;
  igi_connection_refuse (connection, refusal, message);
}

gboolean
igi_gate_admit (IgiGate *self, IgiConnection *connection, const IgiOrigin *origin)
{
  Visitor *visitor = g_hash_table_lookup (self->visitors, connection);

  if (g_str_equal (visitor->origin.text, origin->text))
    return TRUE;
  if (count_connections (self, origin) >= self->owner.limits->connections_per_address)
    {
      turn_away (self, connection, IGI_REFUSAL_TOO_MANY,
                 "This address has too many open connections.");
      return FALSE;
    }
  add_to_count (self, &visitor->origin, -1);
  add_to_count (self, origin, +1);
  visitor->origin = *origin;
  return TRUE;
}

static void
on_serve (IgiConnection *connection, GIOStream *loan, gpointer data)
{
  IgiGate *self = data;
  Visitor *visitor = g_hash_table_lookup (self->visitors, connection);

  self->serve (loan, visitor->peer, self->serve_data);
}

static void
on_closed (IgiConnection *connection, gpointer data)
{
  IgiGate *self = data;
  Visitor *visitor = g_hash_table_lookup (self->visitors, connection);

  add_to_count (self, &visitor->origin, -1);
  self->n_turned_away -= visitor->turned_away;
  g_hash_table_remove (self->visitors, connection);
}

static void
welcome (IgiGate *self, GSocket *socket)
{
  GSocketAddress *peer = g_socket_get_remote_address (socket, NULL);
  IgiConnection *connection;
  Visitor *visitor;
  IgiOrigin origin;

  if (peer == NULL)
    return;
  origin = igi_origin_of (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  connection = igi_connection_new (socket, &self->owner);
  visitor = g_new0 (Visitor, 1);
  visitor->peer = peer;
  g_hash_table_insert (self->visitors, connection, visitor);

  /* Behind a proxy only a request tells whose the connection is. */
  if (g_hash_table_size (self->visitors) - self->n_turned_away > self->capacity)
    turn_away (self, connection, IGI_REFUSAL_UNAVAILABLE, "The server has too many connections.");
  else if (!self->owner.limits->trust_forwarded)
    igi_gate_admit (self, connection, &origin);

  if (visitor->turned_away && self->n_turned_away > MAX_TURNED_AWAY)
    igi_connection_free (connection);
}

static void
accept_some (gpointer data)
{
  IgiGate *self = data;

  for (int i = 0; i < ACCEPTS_IN_A_TURN; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GSocket) socket = g_socket_accept (self->listener, NULL, &error);

      if (socket == NULL)
        {
          /* Such as a lack of descriptors, whose end nothing announces. */
          if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            igi_reactor_set_alarm (self->owner.reactor, &self->retry, ACCEPT_RETRY_SECONDS);
          return;
        }
      welcome (self, socket);
    }
  igi_reactor_set_alarm (self->owner.reactor, &self->retry, 0);
}

static guint
find_capacity (const IgiLimits *limits)
{
  struct rlimit files;

  if (getrlimit (RLIMIT_NOFILE, &files) != 0)
    return limits->connections;
  return MIN ((rlim_t) limits->connections,
              files.rlim_cur - MIN (SPARE_DESCRIPTORS, files.rlim_cur / 2));
}

IgiGate *
igi_gate_new (IgiReactor *reactor, const IgiLimits *limits, IgiServeFunc serve, gpointer data)
{
  IgiGate *self = g_new0 (IgiGate, 1);

  self->owner = (IgiConnectionOwner){ reactor, limits, on_serve, on_closed, self };
  self->serve = serve;
  self->serve_data = data;
  self->watch = (IgiWatch){ accept_some, self };
  self->retry = (IgiAlarm){ .func = accept_some, .data = self };
  self->capacity = find_capacity (limits);
  self->visitors = g_hash_table_new_full (NULL, NULL, NULL, visitor_free);
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
igi_gate_free (IgiGate *self)
{
  g_list_free_full (g_hash_table_get_keys (self->visitors), (GDestroyNotify) igi_connection_free);
  if (self->listener != NULL)
    igi_reactor_unwatch (self->owner.reactor, self->listener);
  igi_alarm_cancel (&self->retry);
  g_clear_object (&self->listener);
  g_hash_table_unref (self->visitors);
  g_hash_table_unref (self->counts);
  g_free (self);
}

guint16
igi_gate_listen (IgiGate *self, GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, port);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GSocket) socket = NULL;

  g_return_val_if_fail (self->listener == NULL, 0);

  socket = g_socket_new (g_inet_address_get_family (address), G_SOCKET_TYPE_STREAM,
                         G_SOCKET_PROTOCOL_TCP, error);
  if (socket == NULL)
    return 0;
  g_socket_set_blocking (socket, FALSE);
  g_socket_set_listen_backlog (socket, BACKLOG);
  if (!g_socket_bind (socket, wanted, TRUE, error) || !g_socket_listen (socket, error) ||
      (bound = g_socket_get_local_address (socket, error)) == NULL)
    return 0;
  if (!igi_reactor_watch (self->owner.reactor, socket, &self->watch))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Cannot watch the socket");
      return 0;
    }
  self->listener = g_steal_pointer (&socket);
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-host-search.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "client/igi-net-error.h"

typedef struct
{
  IgiDiscoveryQuestion question;
  int own_port;
  const char *const *ignored;
  guint n_tries; /* still to make */
  GSocket *socket;
  GSource *listener;
  guint timer;
  GPtrArray *own_addresses; /* GInetAddress */
  IgiCode code;
} Search;

static void
search_free (gpointer data)
{
  Search *self = data;

  g_clear_pointer (&self->listener, g_source_unref);
  g_clear_object (&self->socket);
  g_ptr_array_unref (self->own_addresses);
  g_free (self);
}

/* Takes @task, and @server, which is NULL if nobody answered. */
static void
finish (GTask *task, char *server)
{
  Search *self = g_task_get_task_data (task);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->listener != NULL)
    g_source_destroy (self->listener);
  if (server != NULL)
    g_task_return_pointer (task, server, g_free);
  else
    igi_net_fail_task (task, IGI_NET_ERROR_NO_HOST);
  g_object_unref (task);
}

static GInetAddress *
make_address (in_addr_t address)
{
  return g_inet_address_new_from_bytes ((const guint8 *) &address, G_SOCKET_FAMILY_IPV4);
}

/* A failure concerns one interface only, and the others may still find the host. */
static void
send_question (Search *self, in_addr_t to)
{
  g_autofree char *line = igi_discovery_format_question (&self->question);
  g_autoptr (GInetAddress) address = make_address (to);
  g_autoptr (GSocketAddress) target = g_inet_socket_address_new (address, IGI_DISCOVERY_PORT);

  g_socket_send_to (self->socket, target, line, strlen (line), NULL, NULL);
}

/* 255.255.255.255 would leave by the default route alone, and a classroom may have none. */
static void
broadcast (Search *self)
{
  struct ifaddrs *interfaces;

  self->n_tries--;
  send_question (self, g_htonl (INADDR_LOOPBACK));
  if (getifaddrs (&interfaces) != 0)
    return;

  g_ptr_array_set_size (self->own_addresses, 0);
  for (struct ifaddrs *at = interfaces; at != NULL; at = at->ifa_next)
    if (at->ifa_addr != NULL && at->ifa_addr->sa_family == AF_INET && at->ifa_netmask != NULL)
      {
        in_addr_t address = ((struct sockaddr_in *) at->ifa_addr)->sin_addr.s_addr;
        in_addr_t mask = ((struct sockaddr_in *) at->ifa_netmask)->sin_addr.s_addr;

        g_ptr_array_add (self->own_addresses, make_address (address));
        if ((at->ifa_flags & IFF_UP) && (at->ifa_flags & (IFF_BROADCAST | IFF_LOOPBACK)))
          send_question (self, address | ~mask);
      }
  freeifaddrs (interfaces);
}

static gboolean
on_tick (gpointer user_data)
{
  Search *self = g_task_get_task_data (user_data);

  if (self->n_tries == 0)
    finish (user_data, NULL);
  else
    broadcast (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
is_wanted (Search *self, GInetAddress *address, guint16 port)
{
  if (self->question.kind == IGI_DISCOVERY_GAME &&
      !g_str_equal (self->code.text, self->question.code.text))
    return FALSE;
  return port != self->own_port ||
         !g_ptr_array_find_with_equal_func (self->own_addresses, address,
                                            (GEqualFunc) g_inet_address_equal, NULL);
}

static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  GTask *task = user_data;
  Search *self = g_task_get_task_data (task);
  g_autoptr (GSocketAddress) sender = NULL;
  char line[IGI_DISCOVERY_MAX_BYTES + 1];
  gssize length = g_socket_receive_from (socket, &sender, line, sizeof line, NULL, NULL);
  guint16 port;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    finish (task, NULL);
  else if (length > 0 && igi_discovery_read_answer (line, length, &port, &self->code))
    {
      GInetAddress *address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (sender));
      g_autofree char *host = g_inet_address_to_string (address);
      g_autofree char *server = g_strdup_printf ("http://%s:%u", host, port);

      if (is_wanted (self, address, port) &&
          (self->ignored == NULL || !g_strv_contains (self->ignored, server)))
        finish (task, g_steal_pointer (&server));
    }
  return G_SOURCE_CONTINUE;
}

void
igi_host_search_async (const IgiDiscoveryQuestion *question,
                       const char *own_server,
                       const char *const *ignored,
                       guint n_tries,
                       guint milliseconds,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task;
  Search *self;

  g_return_if_fail (question != NULL && n_tries > 0);

  task = g_task_new (NULL, cancellable, callback, user_data);
  self = g_new0 (Search, 1);
  self->question = *question;
  self->ignored = ignored;
  self->n_tries = n_tries;
  self->own_addresses = g_ptr_array_new_with_free_func (g_object_unref);
  if (own_server != NULL)
    g_uri_split_network (own_server, G_URI_FLAGS_NONE, NULL, NULL, &self->own_port, NULL);
  g_task_set_task_data (task, self, search_free);

  self->socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, NULL);
  if (self->socket == NULL)
    {
      finish (task, NULL);
      return;
    }
  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_broadcast (self->socket, TRUE);
  broadcast (self);

  self->listener = g_socket_create_source (self->socket, G_IO_IN, cancellable);
  g_source_set_callback (self->listener, G_SOURCE_FUNC (on_readable), task, NULL);
  g_source_attach (self->listener, NULL);
  self->timer = g_timeout_add (milliseconds / n_tries, on_tick, task);
}

char *
igi_host_search_finish (GAsyncResult *result, IgiCode *code, GError **error)
{
  Search *self = g_task_get_task_data (G_TASK (result));

  if (code != NULL)
    *code = self->code;
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-server.h"

#include "protocol/igi-discovery.h"
#include "server/igi-routes.h"

struct _IgiServer
{
  GObject parent_instance;

  IgiServerLimits limits;
  IgiReactor *reactor;
  IgiRoutes routes;
  IgiListener *listener;
  guint16 port;

  GSource *discovery;

  /* Counted apart from the routes' wrong codes, since most questions are meant for another host. */
  IgiRateLimiter *discovery_misses;
};

G_DEFINE_FINAL_TYPE (IgiServer, igi_server, G_TYPE_OBJECT)

static void
igi_server_finalize (GObject *object)
{
  IgiServer *self = IGI_SERVER (object);

  if (self->discovery != NULL)
    g_source_destroy (self->discovery);
  g_clear_pointer (&self->discovery, g_source_unref);
  g_clear_pointer (&self->discovery_misses, igi_rate_limiter_free);
  g_clear_pointer (&self->listener, igi_listener_free);
  g_clear_pointer (&self->routes.files, igi_guest_files_free);
  g_clear_pointer (&self->routes.misses, igi_rate_limiter_free);
  g_clear_pointer (&self->routes.computer_seats, igi_computer_seats_free);
  g_clear_pointer (&self->routes.tournament, igi_tournament_routes_free);
  g_clear_pointer (&self->routes.rooms, igi_rooms_free);
  g_clear_pointer (&self->reactor, igi_reactor_free);

  G_OBJECT_CLASS (igi_server_parent_class)->finalize (object);
}

static void
igi_server_class_init (IgiServerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_server_finalize;
}

static void
igi_server_init (IgiServer *self)
{
}

IgiServer *
igi_server_new (const char *folder, const IgiServerLimits *limits, GError **error)
{
  g_autoptr (IgiServer) self = NULL;

  g_return_val_if_fail (folder != NULL && limits != NULL, NULL);

  self = g_object_new (IGI_TYPE_SERVER, NULL);
  self->limits = *limits;
  self->reactor = igi_reactor_new (error);
  if (self->reactor == NULL)
    return NULL;
  self->routes.rooms = igi_rooms_new (folder, self->reactor, &self->limits, error);
  if (self->routes.rooms == NULL)
    return NULL;
  self->routes.files = igi_guest_files_new ();
  self->routes.computer_seats =
      igi_computer_seats_new (self->routes.rooms, self->reactor, &self->limits, error);
  if (self->routes.computer_seats == NULL)
    return NULL;
  self->routes.misses = igi_rate_limiter_new_for_misses (&self->limits);
  self->listener =
      igi_listener_new (self->reactor, &self->limits, igi_routes_handle, &self->routes);
  return g_steal_pointer (&self);
}

IgiRooms *
igi_server_get_rooms (IgiServer *self)
{
  g_return_val_if_fail (IGI_IS_SERVER (self), NULL);

  return self->routes.rooms;
}

IgiHostedTournament *
igi_server_host_tournament (IgiServer *self, IgiTournamentReportFunc report, gpointer data)
{
  g_return_val_if_fail (IGI_IS_SERVER (self) && self->routes.tournament == NULL, NULL);

  self->routes.tournament =
      igi_tournament_routes_new (self->routes.rooms, self->reactor, &self->limits, report, data);
  return igi_tournament_routes_get_hosted (self->routes.tournament);
}

guint16
igi_server_listen (IgiServer *self, GInetAddress *address, guint16 port, GError **error)
{
  g_return_val_if_fail (IGI_IS_SERVER (self) && G_IS_INET_ADDRESS (address), 0);

  self->port = igi_listener_listen (self->listener, address, port, error);
  return self->port;
}

static IgiRoom *
find_game (IgiServer *self, const IgiCode *code, GSocketAddress *sender)
{
  IgiClientAddress client = igi_client_address_from_peer (sender);
  IgiRoom *room;

  if (!igi_rate_limiter_permits (self->discovery_misses, &client, igi_now ()))
    return NULL;
  room = igi_rooms_find (self->routes.rooms, code, NULL);
  if (room == NULL)
    igi_rate_limiter_count (self->discovery_misses, &client, code, igi_now ());
  return room;
}

static gboolean
on_datagram (GSocket *socket, GIOCondition condition, gpointer data)
{
  IgiServer *self = data;
  char bytes[IGI_DISCOVERY_MAX_BYTES + 1];
  g_autoptr (GSocketAddress) sender = NULL;
  gssize length = g_socket_receive_from (socket, &sender, bytes, sizeof bytes, NULL, NULL);
  g_autofree char *answer = NULL;
  IgiDiscoveryQuestion question;
  IgiRoom *room;

  if (length <= 0 || !igi_discovery_read_question (bytes, length, &question))
    return G_SOURCE_CONTINUE;
  room = question.kind == IGI_DISCOVERY_GAME
             ? find_game (self, &question.code, sender)
             : igi_rooms_find_waiting (self->routes.rooms, &question.first, &question.terms);
  if (room == NULL)
    return G_SOURCE_CONTINUE;

  /* A failure is ignored, since the client asks again. */
  answer = igi_discovery_format_answer (self->port, &igi_room_get_record (room)->code);
  g_socket_send_to (socket, sender, answer, strlen (answer), NULL, NULL);
  return G_SOURCE_CONTINUE;
}

gboolean
igi_server_answer_discovery (IgiServer *self, GError **error)
{
  g_autoptr (GInetAddress) any = g_inet_address_new_any (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (any, IGI_DISCOVERY_PORT);
  g_autoptr (GSocket) socket = NULL;

  g_return_val_if_fail (IGI_IS_SERVER (self) && self->port != 0 && self->discovery == NULL, FALSE);

  /* The port is shared, so that every host on this machine hears each broadcast. */
  socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, error);
  if (socket == NULL || !g_socket_bind (socket, address, TRUE, error))
    return FALSE;
  g_socket_set_blocking (socket, FALSE);

  self->discovery_misses = igi_rate_limiter_new_for_misses (&self->limits);
  self->discovery = g_socket_create_source (socket, G_IO_IN, NULL);
  g_source_set_callback (self->discovery, G_SOURCE_FUNC (on_datagram), self, NULL);
  g_source_attach (self->discovery, g_main_context_get_thread_default ());
  return TRUE;
}

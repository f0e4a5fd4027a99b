/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-beacon.h"

#include "protocol/igi-discovery.h"
#include "server/igi-allowance.h"

struct _IgiBeacon
{
  IgiHall *hall;
  IgiPairing *pairing;
  guint16 http_port;
  GSocket *socket;
  GSource *source;

  /* Apart from the routes' own, since most questions are meant for another host. */
  IgiAllowance *misses;
};

static IgiRoom *
find_game (IgiBeacon *self, const IgiCode *code, GSocketAddress *sender)
{
  IgiOrigin origin =
      igi_origin_of (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (sender)));
  IgiRoom *room;

  if (!igi_allowance_permits (self->misses, &origin, igi_now ()))
    return NULL;
  room = igi_hall_find (self->hall, code, NULL);
  if (room == NULL)
    igi_allowance_spend (self->misses, &origin, code, igi_now ());
  return room;
}

static gboolean
on_datagram (GSocket *socket, GIOCondition condition, gpointer data)
{
  IgiBeacon *self = data;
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
             : igi_pairing_find_waiting (self->pairing, &question.first);
  if (room == NULL)
    return G_SOURCE_CONTINUE;

  /* The asker asks again if this is lost. */
  answer = igi_discovery_format_answer (self->http_port, &room->record.code);
  g_socket_send_to (socket, sender, answer, strlen (answer), NULL, NULL);
  return G_SOURCE_CONTINUE;
}

IgiBeacon *
igi_beacon_new (
    IgiHall *hall, IgiPairing *pairing, const IgiLimits *limits, guint16 http_port, GError **error)
{
  g_autoptr (GInetAddress) any = g_inet_address_new_any (G_SOCKET_FAMILY_IPV4);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (any, IGI_DISCOVERY_PORT);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_DATAGRAM, G_SOCKET_PROTOCOL_UDP, error);
  IgiBeacon *self;

  /* Every host on this machine that shares the port hears each broadcast. */
  if (socket == NULL || !g_socket_bind (socket, address, TRUE, error))
    return NULL;
  g_socket_set_blocking (socket, FALSE);

  self = g_new (IgiBeacon, 1);
  *self = (IgiBeacon){
    .hall = hall,
    .pairing = pairing,
    .http_port = http_port,
    .socket = g_object_ref (socket),
    .source = g_socket_create_source (socket, G_IO_IN, NULL),
    .misses = igi_allowance_new_for_misses (limits),
  };
  g_source_set_callback (self->source, G_SOURCE_FUNC (on_datagram), self, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
  return self;
}

void
igi_beacon_free (IgiBeacon *self)
{
  g_source_destroy (self->source);
  g_source_unref (self->source);
  g_object_unref (self->socket);
  igi_allowance_free (self->misses);
  g_free (self);
}

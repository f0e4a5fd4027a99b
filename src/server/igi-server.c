/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-server.h"

#include "server/igi-beacon.h"
#include "server/igi-routes.h"

struct _IgiServer
{
  GObject parent_instance;

  IgiLimits limits;
  IgiReactor *reactor;
  IgiRoutes routes;
  IgiHttp *http;
  IgiBeacon *beacon;
};

G_DEFINE_FINAL_TYPE (IgiServer, igi_server, G_TYPE_OBJECT)

static void
igi_server_finalize (GObject *object)
{
  IgiServer *self = IGI_SERVER (object);

  g_clear_pointer (&self->beacon, igi_beacon_free);
  g_clear_pointer (&self->http, igi_http_free);
  g_clear_pointer (&self->routes.misses, igi_allowance_free);
  g_clear_pointer (&self->routes.pairing, igi_pairing_free);
  g_clear_pointer (&self->routes.hall, igi_hall_free);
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
igi_server_new (const char *folder, const IgiLimits *limits, GError **error)
{
  g_autoptr (IgiServer) self = NULL;

  g_return_val_if_fail (folder != NULL && limits != NULL, NULL);

  self = g_object_new (IGI_TYPE_SERVER, NULL);
  self->limits = *limits;
  self->reactor = igi_reactor_new (error);
  if (self->reactor == NULL)
    return NULL;
  self->routes.hall = igi_hall_new (folder, self->reactor, &self->limits, error);
  if (self->routes.hall == NULL)
    return NULL;
  self->routes.pairing = igi_pairing_new (self->routes.hall);
  self->routes.misses = igi_allowance_new_for_misses (&self->limits);
  self->http = igi_http_new (self->reactor, &self->limits, igi_routes_handle, &self->routes);
  return g_steal_pointer (&self);
}

guint16
igi_server_listen (IgiServer *self, GInetAddress *address, guint16 port, GError **error)
{
  g_return_val_if_fail (IGI_IS_SERVER (self) && G_IS_INET_ADDRESS (address), 0);

  return igi_http_listen (self->http, address, port, error);
}

gboolean
igi_server_answer_discovery (IgiServer *self, guint16 http_port, GError **error)
{
  g_return_val_if_fail (IGI_IS_SERVER (self) && self->beacon == NULL, FALSE);

  self->beacon =
      igi_beacon_new (self->routes.hall, self->routes.pairing, &self->limits, http_port, error);
  return self->beacon != NULL;
}

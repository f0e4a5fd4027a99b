/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/igi-hosting.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"
#include "server/igi-active-games.h"
#include "store/igi-files.h"

enum
{
  ADDRESS_POLL_SECONDS = 2,
  GAMES_POLL_SECONDS = 10,
};

struct _IgiHosting
{
  GObject parent_instance;

  char *folder;
  guint16 port; /* the host's, or the one to ask for */
  IgiHost *host;
  gboolean busy; /* starting or stopping */
  GQueue starts; /* of GTask, waiting for the host to be on */

  guint n_followers;
  guint n_holds;
  gboolean sharing;
  IgiCode own_game;
  guint games_poll;

  char *address;
  guint address_poll;
};

G_DEFINE_FINAL_TYPE (IgiHosting, igi_hosting, G_TYPE_OBJECT)

enum
{
  PROP_ON = 1,
  PROP_SHARING,
  PROP_ADDRESS,
};

static char *
format_server (IgiHosting *self, const char *ip_address)
{
  if (self->host == NULL || ip_address == NULL)
    return NULL;
  return g_strdup_printf ("http://%s:%u", ip_address, self->port);
}

/* Polled, because GNetworkMonitor is silent about a network with no route to the internet. */
static gboolean
update_address (gpointer user_data)
{
  IgiHosting *self = user_data;
  g_auto (GStrv) ip_addresses = igi_host_list_addresses ();
  g_autofree char *address = format_server (self, ip_addresses[0]);

  if (g_set_str (&self->address, address))
    g_object_notify (G_OBJECT (self), "address");
  return G_SOURCE_CONTINUE;
}

static void
notify_on (IgiHosting *self)
{
  g_clear_handle_id (&self->address_poll, g_source_remove);
  if (self->host != NULL)
    self->address_poll = g_timeout_add_seconds (ADDRESS_POLL_SECONDS, update_address, self);
  update_address (self);
  g_object_notify (G_OBJECT (self), "on");
}

static gboolean
runs_only_for_others (IgiHosting *self)
{
  return self->host != NULL && self->n_holds == 0 && !self->sharing;
}

static void stop_if_unused (gpointer user_data);

static void
others_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiHosting) self = user_data;
  gboolean others_play = igi_active_games_find_finish (result);

  if (!runs_only_for_others (self))
    return;
  if (!others_play)
    igi_hosting_stop (self);
  else if (self->games_poll == 0)
    self->games_poll = g_timeout_add_seconds_once (GAMES_POLL_SECONDS, stop_if_unused, self);
}

static void
stop_if_unused (gpointer user_data)
{
  IgiHosting *self = user_data;

  g_clear_handle_id (&self->games_poll, g_source_remove);
  if (runs_only_for_others (self))
    igi_hosting_find_others_async (self, others_found_cb, g_object_ref (self));
}

void
igi_hosting_find_others_async (IgiHosting *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (IGI_IS_HOSTING (self));

  igi_active_games_find_async (self->folder, &self->own_game, callback, user_data);
}

void
igi_hosting_set_own_game (IgiHosting *self, const IgiCode *code)
{
  g_return_if_fail (IGI_IS_HOSTING (self));

  self->own_game = code != NULL ? *code : (IgiCode){ 0 };
}

void
igi_hosting_hold (IgiHosting *self)
{
  g_return_if_fail (IGI_IS_HOSTING (self));

  self->n_holds++;
}

void
igi_hosting_release (IgiHosting *self)
{
  g_return_if_fail (IGI_IS_HOSTING (self) && self->n_holds > 0);

  self->n_holds--;
  stop_if_unused (self);
}

void
igi_hosting_follow_games (IgiHosting *self)
{
  g_return_if_fail (IGI_IS_HOSTING (self));

  if (self->n_followers++ == 0 && self->host != NULL)
    igi_host_follow_games (self->host);
}

void
igi_hosting_unfollow_games (IgiHosting *self)
{
  g_return_if_fail (IGI_IS_HOSTING (self) && self->n_followers > 0);

  if (--self->n_followers == 0 && self->host != NULL)
    igi_host_unfollow_games (self->host);
}

static void
game_changed_cb (IgiHost *host, IgiHostedGame *game, IgiHosting *self)
{
  /* A host that is stopping may still report its games. */
  if (host == self->host)
    g_signal_emit_by_name (self, "game-changed", game);
}

static void
finish_starts (IgiHosting *self, const GError *error)
{
  GQueue tasks = self->starts;

  g_queue_init (&self->starts);
  for (GList *link = tasks.head; link != NULL; link = link->next)
    if (error == NULL)
      g_task_return_pointer (link->data, igi_hosting_dup_own_server (self), g_free);
    else
      g_task_return_new_error (link->data, error->domain, error->code,
                               /* Translators: %s is the cause, a sentence. */
                               _ ("This computer could not start hosting. %s"), error->message);
  g_queue_clear_full (&tasks, g_object_unref);
}

static void
started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiHosting) self = user_data;
  g_autoptr (GError) error = NULL;

  self->busy = FALSE;
  self->host = igi_host_start_finish (result, &error);
  if (self->host != NULL)
    {
      const char *set_aside = igi_host_get_set_aside (self->host);

      self->port = igi_host_get_port (self->host);
      g_signal_connect_object (self->host, "game-changed", G_CALLBACK (game_changed_cb), self,
                               G_CONNECT_DEFAULT);
      if (self->n_followers > 0)
        igi_host_follow_games (self->host);
      if (set_aside != NULL)
        g_signal_emit_by_name (self, "database-set-aside", set_aside);
      notify_on (self);
    }
  else if (g_error_matches (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT))
    g_set_str (&error->message, _ ("Its games were saved by a newer version of Igisoro."));
  else
    igi_files_reword (error);
  finish_starts (self, error);
  stop_if_unused (self);
}

static void
start_if_asked (IgiHosting *self)
{
  if (self->busy || g_queue_is_empty (&self->starts))
    return;
  if (self->host != NULL)
    {
      finish_starts (self, NULL);
      return;
    }
  self->busy = TRUE;
  igi_host_start_async (self->folder, self->port, NULL, started_cb, g_object_ref (self));
}

void
igi_hosting_start_async (IgiHosting *self,
                         const char *earlier,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GUri) uri = earlier != NULL ? g_uri_parse (earlier, G_URI_FLAGS_NONE, NULL) : NULL;

  g_return_if_fail (IGI_IS_HOSTING (self));

  if (self->host == NULL && uri != NULL && g_uri_get_port (uri) > 0)
    self->port = g_uri_get_port (uri);
  g_queue_push_tail (&self->starts, g_task_new (self, cancellable, callback, user_data));
  start_if_asked (self);
}

char *
igi_hosting_start_finish (IgiHosting *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
stopped_cb (GObject *host, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiHosting) self = user_data;

  igi_host_stop_finish (IGI_HOST (host), result);
  self->busy = FALSE;
  start_if_asked (self);
}

void
igi_hosting_stop (IgiHosting *self)
{
  g_autoptr (IgiHost) host = NULL;

  g_return_if_fail (IGI_IS_HOSTING (self));

  host = g_steal_pointer (&self->host);
  if (host != NULL)
    {
      self->busy = TRUE;
      igi_host_stop_async (host, stopped_cb, g_object_ref (self));
      notify_on (self);
    }
  igi_hosting_set_sharing (self, FALSE);
}

static void
sharing_started_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiHosting *self = IGI_HOSTING (source);
  g_autoptr (GError) error = NULL;

  g_free (igi_hosting_start_finish (self, result, &error));
  if (error == NULL)
    return;
  igi_hosting_set_sharing (self, FALSE);
  g_signal_emit_by_name (self, "sharing-failed", error);
}

void
igi_hosting_set_sharing (IgiHosting *self, gboolean sharing)
{
  g_return_if_fail (IGI_IS_HOSTING (self));

  if (sharing == self->sharing)
    return;
  self->sharing = sharing;
  if (sharing)
    igi_hosting_start_async (self, NULL, NULL, sharing_started_cb, NULL);
  stop_if_unused (self);
  g_object_notify (G_OBJECT (self), "sharing");
}

gboolean
igi_hosting_is_sharing (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), FALSE);

  return self->sharing;
}

gboolean
igi_hosting_is_on (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), FALSE);

  return self->host != NULL;
}

IgiHost *
igi_hosting_get_host (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), NULL);

  return self->host;
}

guint16
igi_hosting_get_port (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), 0);

  return self->port;
}

char *
igi_hosting_dup_own_server (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), NULL);

  return format_server (self, "127.0.0.1");
}

const char *
igi_hosting_get_address (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), NULL);

  return self->address;
}

static void
igi_hosting_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiHosting *self = IGI_HOSTING (object);

  if (id == PROP_ADDRESS)
    g_value_set_string (value, self->address);
  else
    g_value_set_boolean (value, id == PROP_ON ? self->host != NULL : self->sharing);
}

static void
igi_hosting_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  igi_hosting_set_sharing (IGI_HOSTING (object), g_value_get_boolean (value));
}

static void
igi_hosting_finalize (GObject *object)
{
  IgiHosting *self = IGI_HOSTING (object);

  g_clear_handle_id (&self->games_poll, g_source_remove);
  g_clear_handle_id (&self->address_poll, g_source_remove);
  g_clear_object (&self->host);
  g_free (self->address);
  g_free (self->folder);

  G_OBJECT_CLASS (igi_hosting_parent_class)->finalize (object);
}

static void
igi_hosting_class_init (IgiHostingClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_hosting_get_property;
  object_class->set_property = igi_hosting_set_property;
  object_class->finalize = igi_hosting_finalize;

  g_object_class_install_property (object_class, PROP_ON,
                                   g_param_spec_boolean ("on", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_SHARING,
      g_param_spec_boolean ("sharing", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE));
  g_object_class_install_property (object_class, PROP_ADDRESS,
                                   g_param_spec_string ("address", NULL, NULL, NULL, flags));

  g_signal_new ("game-changed", IGI_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_HOSTED_GAME);
  g_signal_new ("sharing-failed", IGI_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
  g_signal_new ("database-set-aside", IGI_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
igi_hosting_init (IgiHosting *self)
{
  self->port = IGI_HOST_DEFAULT_PORT;
}

IgiHosting *
igi_hosting_new (const char *folder)
{
  IgiHosting *self = g_object_new (IGI_TYPE_HOSTING, NULL);

  self->folder = g_strdup (folder);
  return self;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/igi-hosting.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"
#include "server/igi-host.h"
#include "store/igi-files.h"

struct _IgiHosting
{
  GObject parent_instance;

  char *folder;
  guint16 port; /* the one to ask for */
  IgiHost *host;
  gboolean busy;  /* starting or stopping */
  GQueue waiting; /* of GTask, for the host to be on */
};

G_DEFINE_FINAL_TYPE (IgiHosting, igi_hosting, G_TYPE_OBJECT)

static char *
make_server (IgiHosting *self, const char *address)
{
  return g_strdup_printf ("http://%s:%u", address, self->port);
}

static void
answer_waiting (IgiHosting *self, const GError *error)
{
  GQueue tasks = self->waiting;

  g_queue_init (&self->waiting);
  for (GList *link = tasks.head; link != NULL; link = link->next)
    if (error == NULL)
      g_task_return_pointer (link->data, make_server (self, "127.0.0.1"), g_free);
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
    self->port = igi_host_get_port (self->host);
  else if (g_error_matches (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT))
    g_set_str (&error->message, _ ("Its games were saved by a newer version of Igisoro."));
  else
    igi_files_reword (error);
  answer_waiting (self, error);
  g_signal_emit_by_name (self, "changed");
}

static void
serve_waiting (IgiHosting *self)
{
  if (self->busy || g_queue_is_empty (&self->waiting))
    return;
  if (self->host != NULL)
    {
      answer_waiting (self, NULL);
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
  g_queue_push_tail (&self->waiting, g_task_new (self, cancellable, callback, user_data));
  serve_waiting (self);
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
  serve_waiting (self);
}

void
igi_hosting_stop (IgiHosting *self)
{
  g_autoptr (IgiHost) host = NULL;

  g_return_if_fail (IGI_IS_HOSTING (self));

  host = g_steal_pointer (&self->host);
  if (host == NULL)
    return;
  self->busy = TRUE;
  igi_host_stop_async (host, stopped_cb, g_object_ref (self));
  g_signal_emit_by_name (self, "changed");
}

gboolean
igi_hosting_is_on (IgiHosting *self)
{
  g_return_val_if_fail (IGI_IS_HOSTING (self), FALSE);

  return self->host != NULL;
}

char *
igi_hosting_dup_address (IgiHosting *self)
{
  g_auto (GStrv) addresses = NULL;

  if (!igi_hosting_is_on (self))
    return NULL;
  addresses = igi_host_list_addresses ();
  return addresses[0] != NULL ? make_server (self, addresses[0]) : NULL;
}

static void
igi_hosting_finalize (GObject *object)
{
  IgiHosting *self = IGI_HOSTING (object);

  g_clear_object (&self->host);
  g_free (self->folder);

  G_OBJECT_CLASS (igi_hosting_parent_class)->finalize (object);
}

static void
igi_hosting_class_init (IgiHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_hosting_finalize;

  g_signal_new ("changed", IGI_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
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

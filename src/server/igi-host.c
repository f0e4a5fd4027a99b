/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-host.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "server/igi-hosted-tournament.h"
#include "server/igi-server.h"

enum
{
  /* A connection takes up to two descriptors, and the app usually has 1024 in all. */
  MAX_CONNECTIONS = 400,
};

/* What a host and its thread share. The thread holds no reference to the host, so that dropping the
 * host can stop it. */
typedef struct
{
  char *folder;
  guint16 port; /* the preferred one, until the start is reported */
  char *set_aside;
  GCancellable *stop;
  GCancellable *stopped;
  GMainContext *context;           /* the thread's */
  IgiServer *server;               /* for the thread alone */
  IgiHostedTournament *tournament; /* likewise */
  IgiGameFeed *feed;
  GMainContext *host_context;
  GWeakRef host;
} Shared;

struct _IgiHost
{
  GObject parent_instance;

  Shared *shared;
  guint n_followers;
};

G_DEFINE_FINAL_TYPE (IgiHost, igi_host, G_TYPE_OBJECT)

static void
clear_shared (gpointer data)
{
  Shared *shared = data;

  g_free (shared->folder);
  g_free (shared->set_aside);
  g_object_unref (shared->stop);
  g_object_unref (shared->stopped);
  g_main_context_unref (shared->context);
  igi_game_feed_free (shared->feed);
  g_main_context_unref (shared->host_context);
  g_weak_ref_clear (&shared->host);
}

static void
release_shared (gpointer shared)
{
  g_atomic_rc_box_release_full (shared, clear_shared);
}

static void
igi_host_finalize (GObject *object)
{
  IgiHost *self = IGI_HOST (object);

  igi_game_feed_stop (self->shared->feed);
  g_cancellable_cancel (self->shared->stop);
  release_shared (self->shared);

  G_OBJECT_CLASS (igi_host_parent_class)->finalize (object);
}

static void
igi_host_class_init (IgiHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_host_finalize;

  g_signal_new ("game-changed", IGI_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, IGI_TYPE_HOSTED_GAME);
  g_signal_new ("tournament-changed", IGI_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
igi_host_init (IgiHost *self)
{
}

typedef struct
{
  Shared *shared;
  IgiTournamentReport report;
} Delivery;

static void
free_delivery (gpointer data)
{
  release_shared (((Delivery *) data)->shared);
  g_free (data);
}

static gboolean
deliver_report (gpointer data)
{
  Delivery *delivery = data;
  g_autoptr (IgiHost) host = g_weak_ref_get (&delivery->shared->host);

  if (host != NULL)
    g_signal_emit_by_name (host, "tournament-changed", &delivery->report);
  return G_SOURCE_REMOVE;
}

static void
send_report (const IgiTournamentReport *report, gpointer data)
{
  Delivery delivery = { g_atomic_rc_box_acquire (data), *report };
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_priority (idle, G_PRIORITY_DEFAULT);
  g_source_set_callback (idle, deliver_report, g_memdup2 (&delivery, sizeof delivery),
                         free_delivery);
  g_source_attach (idle, delivery.shared->host_context);
}

static IgiServer *
open_server (Shared *shared, const IgiServerLimits *limits, GError **error)
{
  g_autoptr (GError) failure = NULL;
  IgiServer *server = igi_server_new (shared->folder, limits, &failure);

  if (server != NULL)
    return server;
  if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  shared->set_aside = igi_database_set_aside (shared->folder, error);
  return shared->set_aside != NULL ? igi_server_new (shared->folder, limits, error) : NULL;
}

static IgiServer *
start_server (Shared *shared, GError **error)
{
  g_autoptr (GInetAddress) any = g_inet_address_new_any (G_SOCKET_FAMILY_IPV4);
  g_autoptr (IgiServer) server = NULL;
  g_autoptr (GError) discovery_error = NULL;
  IgiServerLimits limits = igi_server_limits_default ();

  /* Flushing each change is worth its time here: a classroom has few moves and many power cuts. */
  limits.sync = TRUE;
  limits.connections = MAX_CONNECTIONS;
  server = open_server (shared, &limits, error);
  if (server == NULL)
    return NULL;
  igi_rooms_set_feed (igi_server_get_rooms (server), shared->feed);
  shared->tournament = igi_server_host_tournament (server, send_report, shared);

  shared->port = igi_server_listen (server, any, shared->port, NULL);
  if (shared->port == 0)
    shared->port = igi_server_listen (server, any, 0, error);
  if (shared->port == 0)
    return NULL;

  if (!igi_server_answer_discovery (server, &discovery_error))
    g_message ("Guests need a link, since a code cannot find this host: %s",
               discovery_error->message);
  return g_steal_pointer (&server);
}

static gboolean
on_stop (GCancellable *stop, gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

static void
run_until_stopped (Shared *shared, GMainContext *context)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (context, FALSE);
  g_autoptr (GSource) stop = g_cancellable_source_new (shared->stop);

  g_source_set_callback (stop, G_SOURCE_FUNC (on_stop), loop, NULL);
  g_source_attach (stop, context);
  g_main_loop_run (loop);
}

static gpointer
run_thread (gpointer data)
{
  GTask *start = data;
  Shared *shared = g_atomic_rc_box_acquire (g_task_get_task_data (start));
  GMainContext *context = shared->context;
  GError *error = NULL;
  IgiHost *host;

  g_main_context_push_thread_default (context);
  shared->server = start_server (shared, &error);
  if (shared->server == NULL)
    g_task_return_error (start, error);
  else
    {
      host = g_object_new (IGI_TYPE_HOST, NULL);
      host->shared = g_atomic_rc_box_acquire (shared);
      g_weak_ref_set (&shared->host, host);
      g_task_return_pointer (start, host, g_object_unref);
    }
  g_object_unref (start);

  if (shared->server != NULL)
    run_until_stopped (shared, context);
  g_clear_object (&shared->server);
  g_main_context_pop_thread_default (context);
  g_cancellable_cancel (shared->stopped);
  release_shared (shared);
  return NULL;
}

void
igi_host_start_async (const char *folder,
                      guint16 preferred_port,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  Shared *shared;
  GTask *start;

  g_return_if_fail (folder != NULL);

  shared = g_atomic_rc_box_new (Shared);
  *shared = (Shared){
    .folder = g_strdup (folder),
    .port = preferred_port,
    .stop = g_cancellable_new (),
    .stopped = g_cancellable_new (),
    .context = g_main_context_new (),
    .feed = igi_game_feed_new (),
    .host_context = g_main_context_ref_thread_default (),
  };
  start = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (start, igi_host_start_async);
  g_task_set_task_data (start, shared, release_shared);
  g_thread_unref (g_thread_new ("igi-host", run_thread, start));
}

IgiHost *
igi_host_start_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

guint16
igi_host_get_port (IgiHost *self)
{
  g_return_val_if_fail (IGI_IS_HOST (self), 0);

  return self->shared->port;
}

const char *
igi_host_get_set_aside (IgiHost *self)
{
  g_return_val_if_fail (IGI_IS_HOST (self), NULL);

  return self->shared->set_aside;
}

/* Calls @func on the host's thread when no request waits, unless the host stops first. */
static void
run_on_thread (IgiHost *self, GSourceFunc func, gpointer data, GDestroyNotify free_data)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_callback (idle, func, data, free_data);
  g_source_attach (idle, self->shared->context);
}

static void
emit_game_changed (IgiHostedGame *game, gpointer host)
{
  g_signal_emit_by_name (host, "game-changed", game);
}

void
igi_host_follow_games (IgiHost *self)
{
  g_return_if_fail (IGI_IS_HOST (self));

  if (self->n_followers++ == 0)
    igi_game_feed_listen (self->shared->feed, emit_game_changed, self);
}

void
igi_host_unfollow_games (IgiHost *self)
{
  g_return_if_fail (IGI_IS_HOST (self) && self->n_followers > 0);

  if (--self->n_followers == 0)
    igi_game_feed_stop (self->shared->feed);
}

typedef struct
{
  Shared *shared;
  guint most;
  GArray *codes; /* NULL until the @most recent ones have been looked up */
  guint n_done;
} GamesQuery;

static void
free_query (gpointer data)
{
  GamesQuery *query = data;

  g_clear_pointer (&query->codes, g_array_unref);
  g_free (query);
}

/* One game at a time, so that moves are not held up. */
static gboolean
report_next_game (gpointer data)
{
  GamesQuery *query = data;
  IgiRooms *rooms = igi_server_get_rooms (query->shared->server);
  g_autoptr (GError) error = NULL;

  if (query->codes == NULL)
    query->codes = igi_database_list_recent (igi_rooms_get_database (rooms), query->most, &error);
  if (error != NULL)
    g_message ("%s", error->message);
  if (query->codes == NULL || query->n_done == query->codes->len)
    return G_SOURCE_REMOVE;
  igi_rooms_report (rooms, &g_array_index (query->codes, IgiCode, query->n_done++));
  return G_SOURCE_CONTINUE;
}

void
igi_host_report_game (IgiHost *self, const IgiCode *code)
{
  GamesQuery *query;

  g_return_if_fail (IGI_IS_HOST (self) && code != NULL);

  query = g_new (GamesQuery, 1);
  *query = (GamesQuery){ self->shared, .codes = g_array_new (FALSE, FALSE, sizeof (IgiCode)) };
  g_array_append_val (query->codes, *code);
  run_on_thread (self, report_next_game, query, free_query);
}

void
igi_host_report_recent_games (IgiHost *self, guint most)
{
  GamesQuery *query;

  g_return_if_fail (IGI_IS_HOST (self));

  query = g_new (GamesQuery, 1);
  *query = (GamesQuery){ self->shared, .most = most };
  run_on_thread (self, report_next_game, query, free_query);
}

typedef struct
{
  Shared *shared;
  IgiTournament *tournament;
  guint player;
} TournamentCommand;

static void
free_command (gpointer data)
{
  g_clear_object (&((TournamentCommand *) data)->tournament);
  g_free (data);
}

static gboolean
publish (gpointer data)
{
  TournamentCommand *command = data;

  igi_hosted_tournament_publish (command->shared->tournament,
                                 g_steal_pointer (&command->tournament));
  return G_SOURCE_REMOVE;
}

void
igi_host_publish_tournament (IgiHost *self, IgiTournament *tournament)
{
  TournamentCommand *command;

  g_return_if_fail (IGI_IS_HOST (self));

  command = g_new0 (TournamentCommand, 1);
  command->shared = self->shared;
  if (tournament != NULL)
    command->tournament = igi_tournament_copy (tournament);
  run_on_thread (self, publish, command, free_command);
}

static gboolean
release_player (gpointer data)
{
  TournamentCommand *command = data;
  g_autoptr (GError) error = NULL;

  if (!igi_hosted_tournament_release (command->shared->tournament, command->player, &error))
    g_message ("%s", error->message);
  return G_SOURCE_REMOVE;
}

void
igi_host_release_player (IgiHost *self, guint player)
{
  TournamentCommand *command;

  g_return_if_fail (IGI_IS_HOST (self));

  command = g_new (TournamentCommand, 1);
  *command = (TournamentCommand){ self->shared, .player = player };
  run_on_thread (self, release_player, command, free_command);
}

static gboolean
on_stopped (GCancellable *stopped, gpointer task)
{
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

void
igi_host_stop_async (IgiHost *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  g_autoptr (GSource) stopped = NULL;

  g_return_if_fail (IGI_IS_HOST (self));

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (task, igi_host_stop_async);
  stopped = g_cancellable_source_new (self->shared->stopped);
  g_task_attach_source (task, stopped, G_SOURCE_FUNC (on_stopped));
  g_cancellable_cancel (self->shared->stop);
}

void
igi_host_stop_finish (IgiHost *self, GAsyncResult *result)
{
  g_return_if_fail (g_task_is_valid (result, self));

  g_task_propagate_boolean (G_TASK (result), NULL);
}

typedef enum
{
  REACH_NEIGHBOURS,
  REACH_UNLIKELY, /* a tunnel, or a bridge to this machine's own containers */
  REACH_NOBODY,
} Reach;

static Reach
guess_reach (const struct ifaddrs *interface)
{
  static const char *const virtual_names[] = { "docker", "podman", "virbr", "vboxnet",
                                               "vmnet",  "lxcbr",  "lxdbr", "br-" };

  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != AF_INET ||
      !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
    return REACH_NOBODY;
  for (gsize i = 0; i < G_N_ELEMENTS (virtual_names); i++)
    if (g_str_has_prefix (interface->ifa_name, virtual_names[i]))
      return REACH_UNLIKELY;
  return interface->ifa_flags & IFF_BROADCAST ? REACH_NEIGHBOURS : REACH_UNLIKELY;
}

GStrv
igi_host_list_addresses (void)
{
  g_autoptr (GStrvBuilder) addresses = g_strv_builder_new ();
  struct ifaddrs *interfaces;

  if (getifaddrs (&interfaces) != 0)
    return g_strv_builder_end (addresses);

  for (Reach reach = REACH_NEIGHBOURS; reach < REACH_NOBODY; reach++)
    for (struct ifaddrs *interface = interfaces; interface != NULL; interface = interface->ifa_next)
      if (guess_reach (interface) == reach)
        {
          const struct sockaddr_in *native = (const struct sockaddr_in *) interface->ifa_addr;
          g_autoptr (GInetAddress) address = g_inet_address_new_from_bytes (
              (const guint8 *) &native->sin_addr, G_SOCKET_FAMILY_IPV4);

          g_strv_builder_take (addresses, g_inet_address_to_string (address));
        }
  freeifaddrs (interfaces);
  return g_strv_builder_end (addresses);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib-unix.h>
#include <locale.h>
#include <stdio.h>
#include <sys/resource.h>

#include "server/igi-server.h"

#define DEFAULT_LISTEN "127.0.0.1:8642"
#define SHORTEST_TIME 0.01
#define LONGEST_TIME 1e10

enum
{
  EXIT_USAGE = 2
};

static int
refuse_usage (const char *cause)
{
  fprintf (stderr, "igisoro-server: %s\nTry \"igisoro-server --help\".\n", cause);
  return EXIT_USAGE;
}

static int
fail (const char *subject, const GError *error)
{
  fprintf (stderr, "igisoro-server: %s: %s\n", subject, error->message);
  return EXIT_FAILURE;
}

/* GNetworkAddress reads the same form, but lets the port be left out or named. */
static gboolean
split_listen (const char *text, char **host, guint16 *port)
{
  const char *colon = strrchr (text, ':');
  gboolean in_brackets = colon != NULL && text[0] == '[' && colon[-1] == ']';
  guint64 number;

  if (colon == NULL || colon == text ||
      !g_ascii_string_to_unsigned (colon + 1, 10, 0, G_MAXUINT16, &number, NULL))
    return FALSE;
  *host = in_brackets ? g_strndup (text + 1, colon - text - 2) : g_strndup (text, colon - text);
  *port = number;
  return TRUE;
}

/* Prefers IPv4, which every client that says "localhost" will try. */
static GInetAddress *
resolve (const char *host, GError **error)
{
  GInetAddress *address = g_inet_address_new_from_string (host);
  g_autoptr (GResolver) resolver = NULL;
  g_autolist (GInetAddress) found = NULL;

  if (address != NULL)
    return address;
  resolver = g_resolver_get_default ();
  found = g_resolver_lookup_by_name (resolver, host, NULL, error);
  for (GList *link = found; link != NULL; link = link->next)
    if (g_inet_address_get_family (link->data) == G_SOCKET_FAMILY_IPV4)
      return g_object_ref (link->data);
  return found != NULL ? g_object_ref (found->data) : NULL;
}

static void
allow_all_descriptors (void)
{
  struct rlimit files;

  if (getrlimit (RLIMIT_NOFILE, &files) != 0)
    return;
  files.rlim_cur = files.rlim_max;
  setrlimit (RLIMIT_NOFILE, &files);
}

static gboolean
on_signal (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static void
print_address (GInetAddress *address, guint16 port)
{
  g_autofree char *host = g_inet_address_to_string (address);
  g_autofree char *uri = g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, port, "", NULL, NULL);

  printf ("Listening on %s\n", uri);
  fflush (stdout);
}

static int
serve (const char *listen, const char *folder, const IgiServerLimits *limits, gboolean discoverable)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (IgiServer) server = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *host = NULL;
  guint16 port;

  if (!split_listen (listen, &host, &port))
    return refuse_usage ("--listen takes HOST:PORT, such as " DEFAULT_LISTEN);
  address = resolve (host, &error);
  if (address == NULL)
    return fail (listen, error);

  g_unix_signal_add (SIGTERM, on_signal, loop);
  g_unix_signal_add (SIGINT, on_signal, loop);
  allow_all_descriptors ();
  server = igi_server_new (folder, limits, &error);
  if (server == NULL)
    return fail (folder, error);
  port = igi_server_listen (server, address, port, &error);
  if (port == 0)
    return fail (listen, error);
  if (discoverable && !igi_server_answer_discovery (server, &error))
    return fail ("--discoverable", error);

  print_address (address, port);
  g_main_loop_run (loop);
  return EXIT_SUCCESS;
}

/* The first count or time that is out of range, or NULL. */
static const GOptionEntry *
find_bad_number (const GOptionEntry *entries)
{
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    {
      const double *time = entry->arg == G_OPTION_ARG_DOUBLE ? entry->arg_data : NULL;
      const int *count = entry->arg == G_OPTION_ARG_INT ? entry->arg_data : NULL;

      if ((time != NULL && !(*time >= SHORTEST_TIME && *time <= LONGEST_TIME)) ||
          (count != NULL && *count < 1))
        return entry;
    }
  return NULL;
}

static GOptionEntry
flag_entry (const char *name, gboolean *value, const char *description)
{
  return (GOptionEntry){ name, 0, 0, G_OPTION_ARG_NONE, value, description, NULL };
}

static GOptionEntry
time_entry (const char *name, double *value, const char *description)
{
  return (GOptionEntry){ name, 0, 0, G_OPTION_ARG_DOUBLE, value, description, "SECONDS" };
}

static GOptionEntry
count_entry (const char *name, int *value, const char *description)
{
  return (GOptionEntry){ name, 0, 0, G_OPTION_ARG_INT, value, description, "N" };
}

int
main (int argc, char **argv)
{
  IgiServerLimits limits = igi_server_limits_default ();
  gboolean version = FALSE, discoverable = FALSE;
  g_autofree char *listen = NULL;
  g_autofree char *folder = NULL;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, (gpointer) &listen,
      "Where to listen (" DEFAULT_LISTEN "); port 0 is any free one", "HOST:PORT" },
    { "data", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &folder, "The folder for the database",
      "DIR" },
    flag_entry ("discoverable", &discoverable, "Let a code alone find this server on its network"),
    flag_entry ("trust-forwarded", &limits.trust_forwarded,
                "Take clients' addresses from a proxy's X-Forwarded-For"),
    flag_entry ("sync", &limits.sync, "Flush each change to the disk before answering"),
    time_entry ("claim-after", &limits.claim_after, "The absence that forfeits a game"),
    time_entry ("absent-after", &limits.absent_after, "The silence that shows a player as gone"),
    time_entry ("heartbeat", &limits.heartbeat, "The longest silence on an event stream"),
    time_entry ("request-time", &limits.request_time, "The time for a request, and for its reply"),
    time_entry ("idle-time", &limits.idle_time, "The time between a connection's requests"),
    time_entry ("keep-waiting", &limits.keep_waiting, "The life of a game that nobody joins"),
    time_entry ("keep-games", &limits.keep_games, "The life of a game after its last change"),
    count_entry ("connections", &limits.connections, "Open connections in all"),
    count_entry ("connections-per-address", &limits.connections_per_address,
                 "Open connections for each address"),
    count_entry ("games", &limits.games, "Stored games in all"),
    count_entry ("games-per-address", &limits.games_per_address, "New games in an hour"),
    count_entry ("misses-per-address", &limits.misses_per_address, "Wrong codes in five minutes"),
    count_entry ("computer-threads", &limits.computer_threads, "Threads for the computer's moves"),
    count_entry ("computer-queue", &limits.computer_queue, "Games that may wait for those"),
    flag_entry ("version", &version, "Print the version"),
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = NULL;
  const GOptionEntry *bad;

  /* The character set alone: programs read the messages, so they stay English. */
  setlocale (LC_CTYPE, "");

  g_option_context_set_summary (context,
                                "Referees online games of Igisoro, Tsoro and Fuva over HTTP, "
                                "and serves the page\nfor guests' browsers.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return refuse_usage (error->message);

  if (version)
    {
      puts ("igisoro-server " IGI_VERSION);
      return EXIT_SUCCESS;
    }
  if (argc > 1)
    return refuse_usage ("There are only options, and no arguments");
  if (folder == NULL || *folder == '\0')
    return refuse_usage ("--data must name a folder for the database");
  bad = find_bad_number (entries);
  if (bad == NULL)
    return serve (listen != NULL ? listen : DEFAULT_LISTEN, folder, &limits, discoverable);

  cause = g_strdup_printf ("--%s must be %s", bad->long_name,
                           bad->arg == G_OPTION_ARG_INT ? "at least 1" : "from 0.01 to 1e10");
  return refuse_usage (cause);
}

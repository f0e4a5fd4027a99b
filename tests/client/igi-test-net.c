/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-test-net.h"

#include <sys/prctl.h>

#include "rules/igi-notation.h"

void
igi_test_keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

void
igi_test_count (guint *count)
{
  ++*count;
}

IgiTicket *
igi_test_await_ticket (GAsyncResult **result, GError **error)
{
  g_autoptr (GAsyncResult) done = NULL;
  g_autoptr (GObject) lobby = NULL;

  IGI_TEST_WAIT (*result != NULL);
  done = g_steal_pointer (result);
  lobby = g_async_result_get_source_object (done);
  return igi_lobby_finish (IGI_LOBBY (lobby), done, error);
}

static IgiTicket *
await_success (GAsyncResult **result)
{
  g_autoptr (GError) error = NULL;
  IgiTicket *ticket = igi_test_await_ticket (result, &error);

  g_assert_no_error (error);
  return ticket;
}

IgiTicket *
igi_test_ask_seat (
    const char *server, gboolean pairing, IgiRules rules, const IgiTerms *terms, GError **error)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
  IgiPosition first = igi_position_start (rules);
  GAsyncResult *result = NULL;

  (pairing ? igi_lobby_find_player_async : igi_lobby_invite_async) (
      lobby, server, FALSE, "Keza", &first, terms, NULL, igi_test_keep_result, &result);
  return error != NULL ? igi_test_await_ticket (&result, error) : await_success (&result);
}

IgiTicket *
igi_test_invite (const char *server)
{
  return igi_test_ask_seat (server, FALSE, IGI_RULES_STANDARD, NULL, NULL);
}

IgiTicket *
igi_test_join (const char *server, const IgiCode *code, GError **error)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
  GAsyncResult *result = NULL;

  igi_lobby_join_async (lobby, server, code, "Ganza", NULL, igi_test_keep_result, &result);
  return error != NULL ? igi_test_await_ticket (&result, error) : await_success (&result);
}

IgiTicket *
igi_test_find_player (const char *server, gboolean hosted)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (IGI_TEST_TIMEOUTS);
  IgiPosition first = igi_position_start_igisoro (0);
  GAsyncResult *result = NULL;

  igi_lobby_find_player_async (lobby, server, hosted, "Teta", &first, NULL, NULL,
                               igi_test_keep_result, &result);
  return await_success (&result);
}

IgiOnlineMatch *
igi_test_connect (IgiTicket *ticket)
{
  IgiOnlineMatch *match = igi_online_match_new (ticket, IGI_TEST_TIMEOUTS);

  igi_ticket_free (ticket);
  IGI_TEST_WAIT (igi_online_match_get_connection_state (match) == IGI_CONNECTION_CONNECTED);
  return match;
}

IgiGame *
igi_test_get_game (IgiOnlineMatch *match)
{
  return igi_match_get_game (IGI_MATCH (match));
}

void
igi_test_submit (IgiOnlineMatch *a, IgiOnlineMatch *b)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (igi_game_get_n_moves (igi_test_get_game (a)));
  IgiPosition position = igi_game_get_position (igi_test_get_game (a));
  IgiMatch *mover = IGI_MATCH (igi_match_is_played_here (IGI_MATCH (a), position.side) ? a : b);
  IgiMove move = igi_test_random_move (rand, &position);

  IGI_TEST_WAIT (igi_match_allows (mover, IGI_MATCH_MOVE));
  g_assert_true (igi_match_submit (mover, &move, NULL));
}

void
igi_test_send_opening (IgiOnlineMatch *match, const char *pits)
{
  g_auto (GStrv) names = g_strsplit (pits, " ", -1);
  IgiOpening opening;

  IGI_TEST_WAIT (igi_online_match_is_setting_up (match));
  opening = (IgiOpening){ .start = igi_game_get_position (igi_test_get_game (match)) };
  for (guint i = 0; names[i] != NULL; i++)
    g_assert_true (igi_opening_play (&opening, igi_pit_parse (opening.start.rules, names[i])));
  igi_online_match_send_opening (match, &opening);
}

void
igi_test_await_moves (IgiOnlineMatch *a, IgiOnlineMatch *b, guint n_moves)
{
  IgiPosition at_a, at_b;

  IGI_TEST_WAIT (igi_game_get_n_moves (igi_test_get_game (a)) >= n_moves &&
                 igi_game_get_n_moves (igi_test_get_game (b)) >= n_moves);
  at_a = igi_game_get_position (igi_test_get_game (a));
  at_b = igi_game_get_position (igi_test_get_game (b));
  g_assert_cmpuint (igi_game_get_n_moves (igi_test_get_game (a)), ==, n_moves);
  g_assert_true (igi_position_equal (&at_a, &at_b));
}

char *
igi_test_read_line (GSubprocess *process)
{
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autoptr (GAsyncResult) result = NULL;

  /* Unbuffered, so that the next line is left for the next call. */
  g_buffered_input_stream_set_buffer_size (G_BUFFERED_INPUT_STREAM (lines), 1);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (lines), FALSE);
  g_data_input_stream_read_line_async (lines, G_PRIORITY_DEFAULT, NULL, igi_test_keep_result,
                                       &result);
  IGI_TEST_WAIT (result != NULL);
  return g_data_input_stream_read_line_finish (lines, result, NULL, NULL);
}

guint16
igi_test_read_port (GSubprocess *server)
{
  g_autofree char *line = igi_test_read_line (server);

  g_assert_nonnull (line);
  g_assert_true (g_str_has_prefix (line, "Listening on "));
  return (guint16) g_ascii_strtoull (strrchr (line, ':') + 1, NULL, 10);
}

static void
die_with_parent (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocess *
igi_test_spawn (const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  return process;
}

GSubprocess *
igi_test_start_server (guint16 *port, ...)
{
  g_autofree char *listen = g_strdup_printf ("127.0.0.1:%u", *port);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;
  const char *option;
  va_list options;

  g_strv_builder_add_many (builder, g_getenv ("IGISORO_SERVER"), "--listen", listen, "--data",
                           g_get_user_cache_dir (), NULL);
  va_start (options, port);
  while ((option = va_arg (options, const char *)) != NULL)
    g_strv_builder_add (builder, option);
  va_end (options);
  argv = g_strv_builder_end (builder);
  process = igi_test_spawn ((const char *const *) argv);
  *port = igi_test_read_port (process);
  return process;
}

void
igi_test_kill (GSubprocess **process)
{
  g_subprocess_force_exit (*process);
  g_subprocess_wait (*process, NULL, NULL);
  g_clear_object (process);
}

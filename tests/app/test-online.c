/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's online game, against igisoro-server and the app's own host. It runs in a network
 * namespace that has only loopback. */

#include "config.h"

#include "app/igi-online.h"

#include <glib/gstdio.h>

#include "client/igi-test-net.h"
#include "rules/igi-notation.h"
#include "support/igi-test-store.h"

typedef struct
{
  GSettings *settings;
  IgiStore *store;
  IgiOnline *online;
  IgiHosting *hosting;
  GString *events; /* the signals and stages so far, each followed by a space */

  GSubprocess *process;
  guint16 port;
  char *server;
  IgiOnlineMatch *guest;
} Fixture;

static void
record_signal (Fixture *f)
{
  GSignalInvocationHint *hint = g_signal_get_invocation_hint (f->online);

  g_string_append_printf (f->events, "%s ", g_signal_name (hint->signal_id));
}

static void
record_stage (Fixture *f)
{
  static const char *const names[] = { "NONE", "WAITING", "PLAYING", "PAUSED", "OVER" };

  g_string_append_printf (f->events, "%s ", names[igi_online_get_stage (f->online)]);
}

static void
await_events (Fixture *f, const char *expected)
{
  IGI_TEST_WAIT (f->events->len >= strlen (expected) ||
                 !g_str_has_prefix (expected, f->events->str));
  g_assert_cmpstr (f->events->str, ==, expected);
  g_string_truncate (f->events, 0);
}

static void
start_app (Fixture *f)
{
  static const char *const signals[] = { "seated", "begun", "failed", "request-failed" };
  g_autofree char *host_folder = igi_test_build_path ("host");

  f->store = igi_test_open_store ();
  f->online = igi_online_new (f->store, f->settings, host_folder);
  f->hosting = igi_online_get_hosting (f->online);
  g_string_truncate (f->events, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_swapped (f->online, signals[i], G_CALLBACK (record_signal), f);
  g_signal_connect_swapped (f->online, "notify::stage", G_CALLBACK (record_stage), f);
  igi_online_load (f->online);
}

/* Work on other threads holds references, and lets them go without waking the main loop. */
static void
finalize_when_idle (gpointer object)
{
  while (g_atomic_int_get (&G_OBJECT (object)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
  g_assert_finalize_object (object);
}

static void
quit_app (Fixture *f)
{
  g_object_ref (f->hosting);
  finalize_when_idle (f->online);
  igi_hosting_stop (f->hosting);
  finalize_when_idle (f->hosting);
  g_assert_true (igi_store_flush (f->store));
  igi_test_release_store (f->store);
}

static void
restart_app (Fixture *f)
{
  quit_app (f);
  start_app (f);
}

static void
use_server (Fixture *f)
{
  f->process = igi_test_start_server (&f->port, NULL);
  f->server = g_strdup_printf ("http://127.0.0.1:%u", f->port);
  g_settings_set_string (f->settings, "server", f->server);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->settings = g_settings_new (IGI_APP_ID);
  g_settings_reset (f->settings, "server");
  f->events = g_string_new (NULL);
  start_app (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_object (&f->guest);
  quit_app (f);
  if (f->process != NULL)
    igi_test_kill (&f->process);
  g_object_unref (f->settings);
  g_string_free (f->events, TRUE);
  g_free (f->server);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static IgiSeatRequest
make_request (IgiSeatRequestKind kind)
{
  return (IgiSeatRequest){ .kind = kind, .first = igi_position_start (IGI_RULES_STANDARD) };
}

static void
request (Fixture *f, IgiSeatRequestKind kind)
{
  IgiSeatRequest request = make_request (kind);

  igi_online_request (f->online, &request, "Keza");
}

static const IgiTicket *
get_ticket (Fixture *f)
{
  return igi_online_get_ticket (f->online);
}

static void
invite (Fixture *f)
{
  request (f, IGI_SEAT_INVITE);
  await_events (f, "WAITING seated ");
}

static void
play_move (Fixture *f)
{
  IgiOnlineMatch *match = igi_online_get_match (f->online);
  guint n_moves = igi_game_get_n_moves (get_ticket (f)->game);

  igi_test_submit (match, f->guest);
  igi_test_await_moves (match, f->guest, n_moves + 1);
}

/* The user is South, and two moves have been played. */
static void
begin_game (Fixture *f)
{
  g_autofree char *server = NULL;
  IgiCode code;

  invite (f);
  server = g_strdup (get_ticket (f)->server);
  code = get_ticket (f)->code;
  f->guest = igi_test_connect (igi_test_join (server, &code, NULL));
  await_events (f, "PLAYING begun ");
  play_move (f);
  play_move (f);
}

static GStrv
list_folder (Fixture *f, const char *name)
{
  g_autofree char *path = igi_test_build_path (name);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GDir) folder = NULL;

  g_assert_true (igi_store_flush (f->store));
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_strv_builder_add (names, name);
  return g_strv_builder_end (names);
}

static guint
count_files (Fixture *f, const char *folder)
{
  g_auto (GStrv) names = list_folder (f, folder);

  return g_strv_length (names);
}

static void
assert_saved_game (Fixture *f, guint n_moves, IgiResult result)
{
  g_auto (GStrv) names = list_folder (f, "games");
  g_autoptr (IgiGame) game = NULL;

  g_assert_cmpuint (g_strv_length (names), ==, 1);
  game = igi_test_load_game (f->store, names[0], NULL);
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, n_moves);
  g_assert_cmpint (igi_game_get_outcome (game).result, ==, result);
}

static void
assert_no_ticket (Fixture *f)
{
  g_assert_true (igi_store_flush (f->store));
  igi_test_assert_file ("online-game.ini", NULL);
}

static void
await_resignation (Fixture *f)
{
  IgiGame *game = igi_test_get_game (f->guest);

  IGI_TEST_WAIT (igi_game_get_outcome (game).result != IGI_RESULT_NONE);
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, IGI_ENDING_RESIGNATION);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_saved_game (f, 2, igi_result_win_for (IGI_NORTH));
}

static void
assert_withdrawn (const char *server, const IgiCode *code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (igi_test_join (server, code, &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_NOT_FOUND);
}

static gboolean
would_interrupt (Fixture *f)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_online_check_host_async (f->online, igi_test_keep_result, &result);
  IGI_TEST_WAIT (result != NULL);
  return igi_online_check_host_finish (f->online, result);
}

static void
test_game_and_rematch_are_saved (Fixture *f, gconstpointer unused)
{
  g_autofree char *path = igi_test_build_path ("online-game.ini");
  GStatBuf status;

  use_server (f);
  begin_game (f);
  g_assert_false (igi_hosting_is_on (f->hosting));
  restart_app (f);
  await_events (f, "PLAYING ");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  play_move (f);

  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_RESIGN);
  await_events (f, "OVER ");
  assert_saved_game (f, 3, igi_result_win_for (IGI_SOUTH));
  assert_no_ticket (f);

  igi_match_perform (IGI_MATCH (igi_online_get_match (f->online)), IGI_MATCH_REMATCH);
  restart_app (f);
  await_events (f, "OVER ");
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (f->guest), IGI_MATCH_REMATCH));
  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_REMATCH);
  await_events (f, "PLAYING ");
  igi_match_perform (IGI_MATCH (igi_online_get_match (f->online)), IGI_MATCH_RESIGN);
  await_events (f, "OVER ");

  igi_online_leave (f->online);
  await_events (f, "NONE ");
  g_assert_cmpuint (count_files (f, "games"), ==, 2);
  g_assert_cmpuint (count_files (f, "departures"), ==, 0);
  assert_no_ticket (f);
}

static void
test_game_is_left_only_for_a_new_seat (Fixture *f, gconstpointer unused)
{
  IgiSeatRequest invitation = make_request (IGI_SEAT_INVITE);

  use_server (f);
  g_assert_false (igi_online_would_leave (f->online, &invitation));
  begin_game (f);
  g_assert_true (igi_online_would_leave (f->online, &invitation));

  g_settings_set_string (f->settings, "server", "not an address");
  request (f, IGI_SEAT_INVITE);
  await_events (f, "request-failed ");
  g_settings_set_string (f->settings, "server", f->server);
  request (f, IGI_SEAT_INVITE);
  igi_online_cancel_request (f->online);
  play_move (f);
  igi_test_submit (igi_online_get_match (f->online), f->guest);
  igi_test_await_moves (igi_online_get_match (f->online), f->guest, 4);
  await_events (f, "");

  invite (f);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_saved_game (f, 4, igi_result_win_for (IGI_NORTH));
}

static void
test_own_code_leads_to_own_game (Fixture *f, gconstpointer unused)
{
  IgiSeatRequest join = make_request (IGI_SEAT_JOIN);

  use_server (f);
  invite (f);
  join.code = get_ticket (f)->code;
  g_assert_false (igi_online_would_leave (f->online, &join));
  igi_online_request (f->online, &join, "Keza");
  await_events (f, "seated ");
}

static void
test_user_is_not_paired_with_own_seat (Fixture *f, gconstpointer unused)
{
  use_server (f);
  request (f, IGI_SEAT_FIND_PLAYER);
  await_events (f, "WAITING seated ");
  request (f, IGI_SEAT_FIND_PLAYER);
  await_events (f, "seated ");
  g_assert_true (get_ticket (f)->waiting);

  f->guest = igi_test_connect (igi_test_find_player (f->server, FALSE));
  await_events (f, "PLAYING begun ");
}

static void
test_resignation_survives_a_restart (Fixture *f, gconstpointer unused)
{
  use_server (f);
  begin_game (f);
  igi_test_kill (&f->process);
  igi_online_leave (f->online);
  g_assert_cmpuint (count_files (f, "departures"), ==, 1);
  assert_saved_game (f, 2, igi_result_win_for (IGI_NORTH));

  restart_app (f);
  restart_app (f);
  f->process = igi_test_start_server (&f->port, NULL);
  await_resignation (f);
  await_events (f, "");
}

static void
test_late_resignation_takes_the_real_result (Fixture *f, gconstpointer unused)
{
  use_server (f);
  begin_game (f);
  igi_test_kill (&f->process);
  igi_online_leave (f->online);
  quit_app (f);

  f->process = igi_test_start_server (&f->port, NULL);
  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_RESIGN);
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (f->guest), IGI_MATCH_REMATCH));
  start_app (f);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_saved_game (f, 2, igi_result_win_for (IGI_SOUTH));
}

static void
test_late_resignation_leaves_a_deleted_game_deleted (Fixture *f, gconstpointer unused)
{
  g_auto (GStrv) names = NULL;

  use_server (f);
  begin_game (f);
  igi_test_kill (&f->process);
  igi_online_leave (f->online);
  names = list_folder (f, "games");
  igi_store_delete_game (f->store, names[0]);

  restart_app (f);
  f->process = igi_test_start_server (&f->port, NULL);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  g_assert_cmpuint (count_files (f, "games"), ==, 0);
}

static void
test_withdrawal_is_repeated (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiOnlineMatch) match = NULL;
  IgiCode code;

  use_server (f);
  invite (f);
  match = g_object_ref (igi_online_get_match (f->online));
  code = get_ticket (f)->code;
  igi_test_kill (&f->process);
  igi_online_leave (f->online);
  IGI_TEST_WAIT (igi_online_match_get_connection_state (match) == IGI_CONNECTION_RECONNECTING);

  f->process = igi_test_start_server (&f->port, NULL);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_withdrawn (f->server, &code);
  g_assert_cmpuint (count_files (f, "games"), ==, 0);
}

static void
test_guest_who_beats_the_withdrawal_wins (Fixture *f, gconstpointer unused)
{
  IgiCode code;

  use_server (f);
  invite (f);
  code = get_ticket (f)->code;
  igi_test_kill (&f->process);
  igi_online_leave (f->online);
  quit_app (f);

  f->process = igi_test_start_server (&f->port, NULL);
  f->guest = igi_test_connect (igi_test_join (f->server, &code, NULL));
  start_app (f);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_saved_game (f, 0, igi_result_win_for (IGI_NORTH));
}

static void
test_only_damaged_departures_are_dropped (Fixture *f, gconstpointer unused)
{
  quit_app (f);
  igi_test_put_file ("departures/damaged.ini", "[Tick");
  igi_test_put_file ("departures/newer.ini", "[Ticket]\nVersion=3\n");
  start_app (f);
  IGI_TEST_WAIT (count_files (f, "departures") < 2);
  igi_test_assert_file ("departures/newer.ini", "[Ticket]\nVersion=3\n");
}

static void
test_newer_ticket_is_never_deleted (Fixture *f, gconstpointer unused)
{
  static const char newer[] = "[Online]\nTicket=[Ticket]\\nVersion=3\\n\n";

  quit_app (f);
  igi_test_put_file ("online-game.ini", newer);
  start_app (f);
  await_events (f, "failed ");
  igi_online_leave (f->online);
  g_assert_cmpuint (count_files (f, "damaged"), ==, 0);
  igi_test_assert_file ("online-game.ini", newer);

  invite (f);
  g_assert_cmpuint (count_files (f, "damaged"), ==, 1);
}

static void
test_hosted_game_pauses_and_resumes (Fixture *f, gconstpointer unused)
{
  begin_game (f);
  restart_app (f);
  await_events (f, "PAUSED PLAYING ");
  play_move (f);

  g_assert_true (would_interrupt (f));
  igi_online_stop_hosting (f->online);
  await_events (f, "PAUSED ");
  restart_app (f);
  await_events (f, "PAUSED ");
  g_assert_false (igi_hosting_is_on (f->hosting));

  igi_online_resume (f->online);
  igi_online_resume (f->online);
  await_events (f, "PLAYING seated ");
  play_move (f);
  await_events (f, "");
}

static void
test_host_stops_with_its_game (Fixture *f, gconstpointer unused)
{
  invite (f);
  g_assert_true (igi_hosting_is_on (f->hosting));
  g_assert_false (would_interrupt (f));
  igi_online_leave (f->online);
  IGI_TEST_WAIT (!igi_hosting_is_on (f->hosting));
  g_assert_cmpuint (count_files (f, "departures"), ==, 0);
}

static void
test_paused_game_is_resigned (Fixture *f, gconstpointer unused)
{
  begin_game (f);
  igi_online_stop_hosting (f->online);
  await_events (f, "PAUSED ");

  use_server (f);
  invite (f);
  await_resignation (f);
  IGI_TEST_WAIT (!igi_hosting_is_on (f->hosting));
}

static void
test_invitation_is_withdrawn_when_hosting_again (Fixture *f, gconstpointer unused)
{
  IgiCode code;

  invite (f);
  code = get_ticket (f)->code;
  igi_online_stop_hosting (f->online);
  await_events (f, "NONE ");

  restart_app (f);
  invite (f);
  IGI_TEST_WAIT (count_files (f, "departures") == 0);
  assert_withdrawn (get_ticket (f)->server, &code);
}

static void
damage_database (Fixture *f)
{
  quit_app (f);
  igi_test_put_file ("host/games.sqlite", "This is not a database, though it is as long as one’s "
                                          "header, which takes up a hundred bytes at the start.");
  start_app (f);
}

static void
test_game_is_kept_when_its_database_is_lost (Fixture *f, gconstpointer unused)
{
  guint n_set_aside = 0;

  begin_game (f);
  damage_database (f);
  g_signal_connect_swapped (f->hosting, "database-set-aside", G_CALLBACK (igi_test_count),
                            &n_set_aside);
  await_events (f, "PAUSED PLAYING OVER ");
  g_assert_cmpuint (n_set_aside, ==, 1);
  assert_saved_game (f, 2, IGI_RESULT_NONE);
  assert_no_ticket (f);

  invite (f);
  g_assert_cmpuint (n_set_aside, ==, 1);
}

static void
test_invitation_ends_when_its_database_is_lost (Fixture *f, gconstpointer unused)
{
  invite (f);
  damage_database (f);
  await_events (f, "PAUSED WAITING NONE failed ");
  IGI_TEST_WAIT (!igi_hosting_is_on (f->hosting));
  assert_no_ticket (f);
}

static IgiSetupStage
get_setup_stage (Fixture *f)
{
  IgiSetup *setup = igi_online_get_setup (f->online);

  return setup != NULL ? igi_setup_get_stage (setup) : IGI_SETUP_DONE;
}

static void
begin_kuvuna (Fixture *f)
{
  IgiSeatRequest request = make_request (IGI_SEAT_INVITE);

  request.terms.kuvuna = TRUE;
  use_server (f);
  igi_online_request (f->online, &request, "Keza");
  await_events (f, "WAITING seated ");
  g_assert_null (igi_online_get_setup (f->online));
  f->guest = igi_test_connect (igi_test_join (f->server, &get_ticket (f)->code, NULL));
  await_events (f, "PLAYING begun ");
  g_assert_cmpint (get_setup_stage (f), ==, IGI_SETUP_SOWING);
}

static void
test_ready_half_survives_a_restart (Fixture *f, gconstpointer unused)
{
  IgiSetup *setup;

  begin_kuvuna (f);
  igi_test_kill (&f->process);
  setup = igi_online_get_setup (f->online);
  g_assert_true (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_STANDARD, "g2")));
  g_assert_true (igi_setup_sow (setup, igi_pit_parse (IGI_RULES_STANDARD, "f2")));
  igi_setup_confirm (setup);
  restart_app (f);
  await_events (f, "PLAYING ");
  g_assert_cmpint (get_setup_stage (f), ==, IGI_SETUP_WAITING);

  f->process = igi_test_start_server (&f->port, NULL);
  igi_test_send_opening (f->guest, "h3 f3");
  IGI_TEST_WAIT (get_setup_stage (f) != IGI_SETUP_WAITING);
  g_assert_cmpint (get_setup_stage (f), ==, IGI_SETUP_REVEALING);
  g_assert_cmpstr (igi_game_get_tag (get_ticket (f)->game, "Kuvuna"), ==, "g2 f2 h3 f3");
  igi_setup_finish (igi_online_get_setup (f->online));
  g_assert_null (igi_online_get_setup (f->online));

  igi_match_perform (IGI_MATCH (igi_online_get_match (f->online)), IGI_MATCH_RESIGN);
  await_events (f, "OVER ");
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (f->guest), IGI_MATCH_REMATCH));
  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_REMATCH);
  igi_match_perform (IGI_MATCH (igi_online_get_match (f->online)), IGI_MATCH_REMATCH);
  await_events (f, "PLAYING ");
  g_assert_cmpint (get_setup_stage (f), ==, IGI_SETUP_SOWING);
}

static void
test_setup_ends_with_the_game (Fixture *f, gconstpointer unused)
{
  begin_kuvuna (f);
  igi_match_perform (IGI_MATCH (f->guest), IGI_MATCH_RESIGN);
  await_events (f, "OVER ");
  g_assert_null (igi_online_get_setup (f->online));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(name, func) g_test_add ("/online/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("game-and-rematch-are-saved", test_game_and_rematch_are_saved);
  ADD ("setup/survives-a-restart", test_ready_half_survives_a_restart);
  ADD ("setup/ends-with-the-game", test_setup_ends_with_the_game);
  ADD ("newer-ticket-is-never-deleted", test_newer_ticket_is_never_deleted);
  ADD ("request/game-is-left-only-for-a-new-seat", test_game_is_left_only_for_a_new_seat);
  ADD ("request/own-code", test_own_code_leads_to_own_game);
  ADD ("request/own-pairing", test_user_is_not_paired_with_own_seat);
  ADD ("departure/survives-a-restart", test_resignation_survives_a_restart);
  ADD ("departure/takes-the-real-result", test_late_resignation_takes_the_real_result);
  ADD ("departure/deleted-game", test_late_resignation_leaves_a_deleted_game_deleted);
  ADD ("departure/withdrawal-is-repeated", test_withdrawal_is_repeated);
  ADD ("departure/guest-beats-the-withdrawal", test_guest_who_beats_the_withdrawal_wins);
  ADD ("departure/damaged", test_only_damaged_departures_are_dropped);
  ADD ("hosted/pauses-and-resumes", test_hosted_game_pauses_and_resumes);
  ADD ("hosted/host-stops-with-its-game", test_host_stops_with_its_game);
  ADD ("hosted/paused-game-is-resigned", test_paused_game_is_resigned);
  ADD ("hosted/invitation-is-withdrawn", test_invitation_is_withdrawn_when_hosting_again);
  ADD ("hosted/game-without-its-database", test_game_is_kept_when_its_database_is_lost);
  ADD ("hosted/invitation-without-its-database", test_invitation_ends_when_its_database_is_lost);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the app's host runs. This runs in a network namespace that has only loopback. */

#include "app/igi-hosting.h"

#include "client/igi-test-net.h"
#include "server/igi-active-games.h"
#include "support/igi-test-store.h"

typedef struct
{
  IgiHosting *hosting;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autofree char *folder = igi_test_build_path ("host");

  f->hosting = igi_hosting_new (folder);
}

/* Each start, stop and check holds a reference until it is done. */
static void
await_idle (Fixture *f)
{
  while (g_atomic_int_get (&G_OBJECT (f->hosting)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  igi_hosting_stop (f->hosting);
  await_idle (f);
  g_assert_finalize_object (f->hosting);
}

static gboolean
stays_on (Fixture *f)
{
  await_idle (f);
  return igi_hosting_is_on (f->hosting);
}

static char *
start (Fixture *f, const char *earlier)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_hosting_start_async (f->hosting, earlier, NULL, igi_test_keep_result, &result);
  IGI_TEST_WAIT (result != NULL);
  return igi_hosting_start_finish (f->hosting, result, NULL);
}

static gboolean
others_play (Fixture *f)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_hosting_find_others_async (f->hosting, igi_test_keep_result, &result);
  IGI_TEST_WAIT (result != NULL);
  return igi_active_games_find_finish (result);
}

static void
test_runs_while_held_or_shared (Fixture *f, gconstpointer unused)
{
  guint n_notifications = 0;

  g_signal_connect_swapped (f->hosting, "notify::on", G_CALLBACK (igi_test_count),
                            &n_notifications);
  igi_hosting_hold (f->hosting);
  igi_hosting_hold (f->hosting);
  g_assert_false (stays_on (f));
  g_free (start (f, NULL));
  igi_hosting_release (f->hosting);
  g_assert_true (stays_on (f));
  g_assert_null (igi_hosting_get_address (f->hosting));

  igi_hosting_set_sharing (f->hosting, TRUE);
  igi_hosting_release (f->hosting);
  g_assert_true (stays_on (f));
  igi_hosting_set_sharing (f->hosting, FALSE);
  g_assert_false (stays_on (f));
  g_assert_cmpuint (n_notifications, ==, 2);
}

static void
test_stop_overrides_a_start (Fixture *f, gconstpointer unused)
{
  igi_hosting_set_sharing (f->hosting, TRUE);
  igi_hosting_stop (f->hosting);
  g_assert_false (igi_hosting_is_sharing (f->hosting));
  g_assert_false (stays_on (f));
}

static void
test_returns_to_an_earlier_port (Fixture *f, gconstpointer unused)
{
  g_autofree char *server = NULL;

  igi_hosting_hold (f->hosting);
  g_free (start (f, NULL));
  igi_hosting_stop (f->hosting);
  server = start (f, "http://127.0.0.1:8700");
  g_assert_cmpstr (server, ==, "http://127.0.0.1:8700");
}

static void
test_stays_for_other_peoples_games (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiOnlineMatch) south = NULL;
  g_autoptr (IgiTicket) north = NULL;
  g_autofree char *server = NULL;

  igi_hosting_set_sharing (f->hosting, TRUE);
  server = start (f, NULL);
  south = igi_test_connect (igi_test_invite (server));
  north = igi_test_join (server, &igi_online_match_get_ticket (south)->code, NULL);
  igi_hosting_set_own_game (f->hosting, &north->code);
  g_assert_false (others_play (f));
  igi_hosting_set_own_game (f->hosting, NULL);
  g_assert_true (others_play (f));

  igi_hosting_set_sharing (f->hosting, FALSE);
  g_assert_true (stays_on (f));
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (south), IGI_MATCH_RESIGN));
  igi_match_perform (IGI_MATCH (south), IGI_MATCH_RESIGN);
  IGI_TEST_WAIT (!igi_hosting_is_on (f->hosting));
}

static void
test_sharing_that_fails_is_turned_off (Fixture *f, gconstpointer unused)
{
  guint n_failures = 0;

  igi_test_put_file ("host", "A file, where the folder should be.");
  g_signal_connect_swapped (f->hosting, "sharing-failed", G_CALLBACK (igi_test_count), &n_failures);
  igi_hosting_set_sharing (f->hosting, TRUE);
  g_assert_false (stays_on (f));
  g_assert_false (igi_hosting_is_sharing (f->hosting));
  g_assert_cmpuint (n_failures, ==, 1);
}

static void
keep_text (char **slot, const char *text)
{
  g_set_str (slot, text);
}

static void
test_damaged_database_is_set_aside (Fixture *f, gconstpointer unused)
{
  g_autofree char *damaged = g_strnfill (4096, 'x');
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  igi_test_put_file ("host/games.sqlite", damaged);
  g_signal_connect_swapped (f->hosting, "database-set-aside", G_CALLBACK (keep_text), &path);
  igi_hosting_set_sharing (f->hosting, TRUE);
  g_assert_true (stays_on (f));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, damaged);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

#define ADD(name, func) g_test_add ("/hosting/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("runs-while-held-or-shared", test_runs_while_held_or_shared);
  ADD ("stop-overrides-a-start", test_stop_overrides_a_start);
  ADD ("returns-to-an-earlier-port", test_returns_to_an_earlier_port);
  ADD ("stays-for-other-peoples-games", test_stays_for_other_peoples_games);
  ADD ("sharing-that-fails-is-turned-off", test_sharing_that_fails_is_turned_off);
  ADD ("damaged-database-is-set-aside", test_damaged_database_is_set_aside);
  return g_test_run ();
}

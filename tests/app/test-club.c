/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-session.h"
#include "store/igi-files.h"
#include "support/igi-test-store.h"

#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

static void
keep_message_cb (char **message, const GError *error)
{
  *message = g_strdup (error->message);
}

/* A failure to load fails the test, unless it has a place in @message. */
static IgiSession *
open_session (char **message)
{
  g_autofree char *directory = igi_test_build_path (NULL);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (IGI_APP_ID, backend);
  IgiSession *session = igi_session_open (directory, settings);
  char *failure = NULL;

  g_signal_connect_swapped (igi_session_get_club (session), "load-failed",
                            G_CALLBACK (keep_message_cb), &failure);
  WAIT_UNTIL (igi_club_is_loaded (igi_session_get_club (session)));
  if (message != NULL)
    *message = failure;
  else
    g_assert_null (failure);
  return session;
}

static void
close_session (IgiSession *session)
{
  IgiStore *store = g_object_ref (igi_session_get_store (session));

  g_assert_true (igi_session_close (session));
  g_object_add_weak_pointer (G_OBJECT (session), (gpointer *) &session);
  g_object_unref (session);
  WAIT_UNTIL (session == NULL);
  igi_test_release_store (store);
}

static IgiSession *
restart (IgiSession *session)
{
  close_session (session);
  return open_session (NULL);
}

static IgiTournament *
get_tournament (IgiSession *session)
{
  return igi_club_get_tournament (igi_session_get_club (session));
}

static const IgiPair *
get_pair (IgiSession *session, guint board)
{
  return &igi_tournament_get_current_round (get_tournament (session))->pairs[board];
}

static void
start (IgiSession *session, const char *title, IgiTerms terms)
{
  IgiTournamentPlan plan = { IGI_SYSTEM_SWISS, 3, igi_position_start (IGI_RULES_STANDARD), terms };
  const char *names[] = { "Keza", "Gatete", "Uwase", "Mugabo", NULL };

  g_assert_true (igi_club_start (igi_session_get_club (session), title, &plan, names, NULL));
}

static void
opened_cb (GObject *club, GAsyncResult *result, gpointer game)
{
  *(IgiGame **) game = igi_club_open_game_finish (IGI_CLUB (club), result);
}

static IgiGame *
open_game (IgiSession *session, guint board)
{
  IgiGame *game = NULL;

  igi_club_open_game_async (igi_session_get_club (session), get_pair (session, board),
                            igi_session_get_game (session), opened_cb, &game);
  WAIT_UNTIL (game != NULL);
  return game;
}

static IgiMatch *
play (IgiSession *session, guint board)
{
  g_autoptr (IgiGame) game = open_game (session, board);

  return igi_session_play (session, game);
}

static void
test_game_enters_its_result (void)
{
  IgiSession *session = open_session (NULL);
  IgiMatch *match;

  start (session, "", (IgiTerms){ 0 });
  match = play (session, 0);
  g_assert_cmpstr (
      igi_game_get_name (igi_match_get_game (match), IGI_SOUTH), ==,
      igi_tournament_get_name (get_tournament (session), get_pair (session, 0)->players[0]));
  igi_match_perform (match, IGI_MATCH_RESIGN);
  g_assert_cmpint (get_pair (session, 0)->result, ==, IGI_PAIR_SECOND_WINS);

  /* One more game is for fun. */
  igi_match_perform (match, IGI_MATCH_REMATCH);
  igi_match_perform (match, IGI_MATCH_RESIGN);
  g_assert_cmpint (get_pair (session, 0)->result, ==, IGI_PAIR_SECOND_WINS);

  igi_match_perform (play (session, 1), IGI_MATCH_OFFER_DRAW);
  g_assert_cmpint (get_pair (session, 1)->result, ==, IGI_PAIR_DRAW);
  close_session (session);
}

/* South resigns each game, and the seats swap. */
static void
test_match_outlasts_other_games_and_restarts (void)
{
  IgiSession *session = open_session (NULL);

  start (session, "", (IgiTerms){ .wins = 2 });
  for (int game = 0; game < 3; game++)
    {
      IgiMatch *match;

      play (session, 1);
      session = restart (session);
      g_assert_cmpint (get_pair (session, 0)->result, ==, IGI_PAIR_OPEN);
      match = play (session, 0);
      if (game > 0)
        igi_match_perform (match, IGI_MATCH_REMATCH);
      igi_match_perform (match, IGI_MATCH_RESIGN);
    }
  g_assert_cmpint (get_pair (session, 0)->result, ==, IGI_PAIR_SECOND_WINS);
  g_assert_cmpint (get_pair (session, 1)->result, ==, IGI_PAIR_OPEN);
  close_session (session);
}

static void
test_no_lot_after_kuvuna (void)
{
  IgiSession *session = open_session (NULL);
  IgiGame *game;
  IgiSetup *setup;

  start (session, "", (IgiTerms){ .kuvuna = TRUE });
  game = open_game (session, 0);
  setup = igi_session_set_up (session, game);
  g_assert_false (igi_setup_get_opening (setup).by_lot);
  g_assert_cmpint (igi_setup_get_opening (setup).first, ==, IGI_SOUTH);
  g_object_unref (setup);
  g_object_unref (game);
  close_session (session);
}

static void
test_killed_between_game_and_result (void)
{
  IgiSession *session = open_session (NULL);
  g_autofree char *name = NULL;
  g_autofree char *before = NULL;
  IgiMatch *match;

  start (session, "", (IgiTerms){ 0 });
  match = play (session, 0);
  name = g_strdup_printf ("tournaments/%s.ini", igi_tournament_get_id (get_tournament (session)));
  before = igi_tournament_format (get_tournament (session));
  igi_match_perform (match, IGI_MATCH_RESIGN);
  close_session (session);
  igi_test_put_file (name, before);

  session = open_session (NULL);
  WAIT_UNTIL (get_pair (session, 0)->result == IGI_PAIR_SECOND_WINS);
  close_session (session);
}

static void
test_earlier_tournament_is_kept (void)
{
  IgiSession *session = open_session (NULL);
  IgiTournament *first;

  start (session, "First", (IgiTerms){ 0 });
  start (session, "Second", (IgiTerms){ 0 });
  session = restart (session);
  g_assert_cmpstr (igi_tournament_get_title (get_tournament (session)), ==, "Second");

  first = g_list_model_get_item (igi_club_get_tournaments (igi_session_get_club (session)), 1);
  igi_club_open (igi_session_get_club (session), first);
  g_object_unref (first);
  session = restart (session);
  g_assert_cmpstr (igi_tournament_get_title (get_tournament (session)), ==, "First");
  close_session (session);
}

static void
test_unreadable_files_are_kept (void)
{
  g_autofree char *directory = igi_test_build_path (NULL);
  g_autofree char *message = NULL;
  g_autofree char *aside = NULL;
  g_autoptr (GPtrArray) damaged = NULL;
  IgiSession *session;

  igi_test_put_file ("tournaments/newer.ini", "[Tournament]\nFormat=2\n");
  igi_test_put_file ("tournaments/cut.ini", "[Tournament]\nFormat=1\n");
  igi_test_put_file ("current-tournament", "newer\n");
  session = open_session (&message);
  g_assert_nonnull (strstr (message, "newer format"));
  g_assert_nonnull (strstr (message, "“Title” under “Tournament” is missing"));
  g_assert_null (get_tournament (session));
  start (session, "", (IgiTerms){ 0 });
  close_session (session);

  igi_test_assert_file ("tournaments/newer.ini", "[Tournament]\nFormat=2\n");
  damaged = igi_files_list (directory, "damaged", ".ini", NULL);
  g_assert_cmpuint (damaged->len, ==, 1);
  aside = g_build_filename ("damaged", damaged->pdata[0], NULL);
  igi_test_assert_file (aside, "[Tournament]\nFormat=1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/club/game-enters-its-result", test_game_enters_its_result);
  g_test_add_func ("/club/match-outlasts-other-games-and-restarts",
                   test_match_outlasts_other_games_and_restarts);
  g_test_add_func ("/club/no-lot-after-kuvuna", test_no_lot_after_kuvuna);
  g_test_add_func ("/club/killed-between-game-and-result", test_killed_between_game_and_result);
  g_test_add_func ("/club/earlier-tournament-is-kept", test_earlier_tournament_is_kept);
  g_test_add_func ("/club/unreadable-files-are-kept", test_unreadable_files_are_kept);
  return g_test_run ();
}

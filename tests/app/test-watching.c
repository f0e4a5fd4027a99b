/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The app sees its host's games. This runs in a network namespace that has only loopback. */

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-hosted-games.h"
#include "app/igi-spectator.h"
#include "client/igi-test-net.h"
#include "game/igi-game-text.h"
#include "server/igi-game-feed.h"
#include "support/igi-test-store.h"

typedef struct
{
  IgiSession *session;
  IgiHosting *hosting;
  char *server;
  IgiOnlineMatch *south;
  IgiOnlineMatch *north;
  IgiCode code;
} Fixture;

static void
start_host (Fixture *f)
{
  igi_hosting_set_sharing (f->hosting, TRUE);
  IGI_TEST_WAIT (igi_hosting_is_on (f->hosting));
  g_free (f->server);
  f->server = igi_hosting_dup_own_server (f->hosting);
}

static void
set_up (Fixture *f, gconstpointer terms)
{
  g_autofree char *directory = igi_test_build_path (NULL);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (IGI_APP_ID, backend);

  f->session = igi_session_open (directory, settings);
  f->hosting = igi_online_get_hosting (igi_session_get_online (f->session));
  start_host (f);
  f->south =
      igi_test_connect (igi_test_ask_seat (f->server, FALSE, IGI_RULES_STANDARD, terms, NULL));
  f->code = igi_online_match_get_ticket (f->south)->code;
  f->north = igi_test_connect (igi_test_join (f->server, &f->code, NULL));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiHosting) hosting = g_object_ref (f->hosting);
  IgiStore *store = g_object_ref (igi_session_get_store (f->session));

  g_object_unref (f->south);
  g_object_unref (f->north);
  igi_hosting_stop (hosting);
  g_assert_true (igi_session_close (f->session));
  igi_test_release (f->session);
  igi_test_release_store (store);
  igi_test_release (g_steal_pointer (&hosting));
  g_free (f->server);
}

static void
perform (IgiOnlineMatch *match, IgiMatchAction action)
{
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (match), action));
  igi_match_perform (IGI_MATCH (match), action);
}

static IgiSpectator *
watch (Fixture *f, const IgiCode *code)
{
  IgiSpectator *spectator = igi_spectator_new (f->session, code);
  guint n_changes = 0;

  g_signal_connect_swapped (spectator, "changed", G_CALLBACK (igi_test_count), &n_changes);
  IGI_TEST_WAIT (n_changes > 0);
  g_signal_handlers_disconnect_by_data (spectator, &n_changes);
  return spectator;
}

static guint
count (gpointer model)
{
  return g_list_model_get_n_items (model);
}

static const IgiHostedGame *
peek (IgiHostedGames *games, guint place)
{
  g_autoptr (IgiListedGame) game = g_list_model_get_item (G_LIST_MODEL (games), place);

  return igi_listed_game_peek (game);
}

static void
test_list_is_live_and_outlasts_a_stop (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiHostedGames) games = igi_hosted_games_new (f->hosting);

  IGI_TEST_WAIT (count (games) == 1);
  g_assert_cmpint (peek (games, 0)->stage, ==, IGI_HOSTED_PLAYING);
  g_assert_cmpstr (igi_game_get_name (peek (games, 0)->game, IGI_NORTH), ==, "Ganza");
  igi_test_submit (f->south, f->north);
  IGI_TEST_WAIT (igi_game_get_n_moves (peek (games, 0)->game) == 1);

  igi_hosting_stop (f->hosting);
  g_assert_cmpuint (count (games), ==, 0);
  start_host (f);
  IGI_TEST_WAIT (count (games) == 1);
  g_assert_cmpuint (igi_game_get_n_moves (peek (games, 0)->game), ==, 1);
}

static void
test_list_is_bounded (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiHostedGames) games = NULL;

  for (int i = 0; i < IGI_HOSTED_GAMES_AT_A_TIME + 2; i++)
    igi_ticket_free (igi_test_invite (f->server));
  games = igi_hosted_games_new (f->hosting);
  IGI_TEST_WAIT (igi_hosted_games_has_more (games));
  g_assert_cmpuint (count (games), ==, IGI_HOSTED_GAMES_AT_A_TIME);
  for (guint i = 0; i < count (games); i++)
    g_assert_cmpint (peek (games, i)->stage, ==, IGI_HOSTED_WAITING);

  igi_hosted_games_load_more (games);
  IGI_TEST_WAIT (count (games) == IGI_HOSTED_GAMES_AT_A_TIME + 3);
  g_assert_false (igi_hosted_games_has_more (games));
  g_assert_cmpstr (peek (games, count (games) - 1)->code.text, ==, f->code.text);
}

static void
test_first_opening_stays_hidden (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiSpectator) early = watch (f, &f->code);
  g_autofree char *before = igi_game_text_format (igi_match_get_game (IGI_MATCH (early)));
  g_autoptr (IgiSpectator) late = NULL;
  g_autofree char *after = NULL;

  igi_test_send_opening (f->south, "g2 f2");
  IGI_TEST_WAIT (igi_online_match_get_ticket (f->south)->pending == 0);
  late = watch (f, &f->code);
  after = igi_game_text_format (igi_match_get_game (IGI_MATCH (late)));
  g_assert_cmpint (igi_spectator_get_stage (late), ==, IGI_HOSTED_SETTING_UP);
  g_assert_cmpstr (after, ==, before);

  igi_test_send_opening (f->north, "h3 f3");
  IGI_TEST_WAIT (igi_spectator_get_stage (late) == IGI_HOSTED_PLAYING);
  g_assert_true (igi_game_get_opening (igi_match_get_game (IGI_MATCH (late)), &(IgiOpening){ 0 }));
}

static void
test_finished_game_is_kept_once (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiSpectator) spectator = watch (f, &f->code);
  IgiLibrary *library = igi_session_get_library (f->session);
  g_autoptr (IgiSavedGame) saved = NULL;
  g_autoptr (IgiGame) game = NULL;

  IGI_TEST_WAIT (!igi_library_is_reading (library));
  g_assert_false (igi_match_allows (IGI_MATCH (spectator), IGI_MATCH_COACH));
  g_assert_false (igi_spectator_can_keep (spectator));
  perform (f->north, IGI_MATCH_RESIGN);
  IGI_TEST_WAIT (igi_spectator_can_keep (spectator));
  igi_spectator_keep (spectator);
  igi_spectator_keep (spectator);
  g_assert_cmpuint (count (igi_library_get_games (library)), ==, 1);

  saved = g_list_model_get_item (igi_library_get_games (library), 0);
  game = igi_test_load_game (igi_session_get_store (f->session), igi_saved_game_get_name (saved),
                             NULL);
  g_assert_cmpint (igi_game_get_outcome (game).result, ==, IGI_RESULT_SOUTH_WINS);
  g_assert_cmpuint (igi_game_get_terms (game).time.seconds, ==, 600);
  g_assert_cmpuint (igi_game_get_terms (game).wins, ==, 3);

  igi_session_delete (f->session, saved);
  g_assert_true (igi_spectator_can_keep (spectator));
}

static void
test_spectator_follows_the_match (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiSpectator) spectator = watch (f, &f->code);
  g_autoptr (IgiSpectator) latecomer = NULL;

  perform (f->north, IGI_MATCH_RESIGN);
  perform (f->north, IGI_MATCH_REMATCH);
  perform (f->south, IGI_MATCH_REMATCH);
  IGI_TEST_WAIT (igi_spectator_has_next (spectator));
  g_assert_true (igi_spectator_follows_match (spectator));
  latecomer = watch (f, &f->code);
  g_assert_false (igi_spectator_follows_match (latecomer));

  igi_spectator_go_on (spectator);
  g_assert_cmpint (igi_spectator_get_stage (spectator), ==, IGI_HOSTED_PLAYING);
  g_assert_cmpuint (igi_match_get_wins (IGI_MATCH (spectator), IGI_NORTH), ==, 1);

  igi_hosting_stop (f->hosting);
  g_assert_cmpint (igi_spectator_get_stage (spectator), ==, IGI_HOSTED_GONE);
  start_host (f);
  IGI_TEST_WAIT (igi_spectator_get_stage (spectator) == IGI_HOSTED_PLAYING);
}

static void
note_game (IgiHostedGame *game, gpointer notes)
{
  g_string_append_printf (notes, "%s%d ", game->code.text, game->stage);
}

static void
push (IgiGameFeed *feed, IgiCode code, IgiHostedStage stage)
{
  IgiHostedGame *game = igi_hosted_game_new (&code);

  game->stage = stage;
  igi_game_feed_push (feed, game);
}

static void
test_feed_delivers_the_latest (void)
{
  IgiGameFeed *feed = igi_game_feed_new ();
  g_autoptr (GString) notes = g_string_new (NULL);

  push (feed, (IgiCode){ "Z" }, IGI_HOSTED_WAITING);
  igi_game_feed_listen (feed, note_game, notes);
  push (feed, (IgiCode){ "B" }, IGI_HOSTED_WAITING);
  push (feed, (IgiCode){ "C" }, IGI_HOSTED_WAITING);
  push (feed, (IgiCode){ "B" }, IGI_HOSTED_GONE);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpstr (notes->str, ==, "B0 C1 ");
  igi_game_feed_stop (feed);
  igi_game_feed_free (feed);
}

int
main (int argc, char **argv)
{
  static const IgiTerms kuvuna = { .kuvuna = TRUE };
  static const IgiTerms match = { .wins = 3, .time = { 600, 0 } };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/watching/feed-delivers-the-latest", test_feed_delivers_the_latest);
#define ADD(name, func, terms) \
  g_test_add ("/watching/" name, Fixture, terms, set_up, func, tear_down)
  ADD ("list-is-live-and-outlasts-a-stop", test_list_is_live_and_outlasts_a_stop, NULL);
  ADD ("list-is-bounded", test_list_is_bounded, NULL);
  ADD ("first-opening-stays-hidden", test_first_opening_stays_hidden, &kuvuna);
  ADD ("finished-game-is-kept-once", test_finished_game_is_kept_once, &match);
  ADD ("spectator-follows-the-match", test_spectator_follows_the_match, &match);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-session.h"
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "game/igi-handicap.h"
#include "game/igi-match-score.h"
#include "learn/igi-results.h"
#include "support/igi-test-store.h"

/* South wins with e2. */
#define WIN \
  "[Position \"igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0\"]"
#define WIN_AGAINST_1 "[North \"Computer 1\"]" WIN

#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

static IgiSession *
open_session (void)
{
  g_autofree char *directory = igi_test_build_path (NULL);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (IGI_APP_ID, backend);

  return igi_session_open (directory, settings);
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

static IgiMatch *
play (IgiSession *session, const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  return igi_session_play (session, game);
}

static void
submit (IgiMatch *match, const char *text)
{
  IgiPosition position = igi_game_get_position (igi_match_get_game (match));
  IgiMove move;

  g_assert_true (igi_read_move (text, &position, &move, NULL));
  g_assert_true (igi_match_submit (match, &move, NULL));
}

static int
get_streak (IgiSession *session)
{
  int run;

  g_settings_get (igi_session_get_settings (session), "streak", "(iiu)", NULL, &run, NULL);
  return run;
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static IgiSavedGame *
get_saved (IgiSession *session, guint index)
{
  IgiLibrary *library = igi_session_get_library (session);

  WAIT_UNTIL (!igi_library_is_reading (library));
  return g_list_model_get_item (igi_library_get_games (library), index);
}

static void
test_game_goes_on_after_a_restart (void)
{
  IgiSession *session = open_session ();

  submit (play (session, "d2"), "e3");
  g_assert_null (open_session ());
  close_session (session);

  session = open_session ();
  WAIT_UNTIL (igi_session_get_unfinished_game (session) != NULL);
  g_assert_cmpuint (igi_game_get_n_moves (igi_match_get_game (igi_session_continue (session))), ==,
                    2);
  close_session (session);
}

static void
test_unfinished_game_is_notified (void)
{
  IgiSession *session = open_session ();
  guint n_changes = 0;
  IgiMatch *match;

  g_signal_connect_swapped (session, "notify::unfinished-game", G_CALLBACK (count_cb), &n_changes);
  match = play (session, WIN);
  g_assert_cmpuint (n_changes, ==, 1);
  submit (match, "e2");
  g_assert_cmpuint (n_changes, ==, 2);
  g_assert_null (igi_session_get_unfinished_game (session));
  igi_match_perform (match, IGI_MATCH_UNDO);
  g_assert_cmpuint (n_changes, ==, 3);
  g_assert_true (igi_session_get_unfinished_game (session) == igi_match_get_game (match));
  close_session (session);
}

static void
test_deleted_game_comes_back (void)
{
  IgiSession *session = open_session ();
  g_autoptr (IgiSavedGame) saved = NULL;

  play (session, "d2");
  saved = get_saved (session, 0);
  igi_session_delete (session, saved);
  g_assert_null (igi_session_continue (session));
  igi_session_restore (session, saved);
  WAIT_UNTIL (igi_session_get_unfinished_game (session) != NULL);
  g_assert_cmpuint (igi_game_get_n_moves (igi_session_get_game (session)), ==, 1);
  close_session (session);
}

static void
test_result_counts_once_with_nobody_watching (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match = play (session, WIN_AGAINST_1);

  submit (match, "e2");
  g_assert_cmpint (get_streak (session), ==, 1);
  igi_match_perform (match, IGI_MATCH_UNDO);
  submit (match, "e2");
  g_assert_cmpint (get_streak (session), ==, 1);

  submit (play (session, WIN), "e2");
  play (session, WIN_AGAINST_1 " e2");
  g_assert_cmpint (get_streak (session), ==, 1);

  submit (play (session, WIN_AGAINST_1), "e2");
  g_assert_cmpint (get_streak (session), ==, 2);
  close_session (session);
}

static void
test_each_variant_has_its_streak (void)
{
  IgiSession *session = open_session ();
  int run;

  submit (play (session, WIN_AGAINST_1), "e2");
  submit (play (session, "[North \"Computer 1\"][Position \"fuva 0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/"
                         "0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0\"]"),
          "e2");
  submit (play (session, WIN_AGAINST_1), "e2");
  g_assert_cmpint (get_streak (session), ==, 2);
  g_settings_get (igi_session_get_settings (session), "fuva-streak", "(iiu)", NULL, &run, NULL);
  g_assert_cmpint (run, ==, 1);
  close_session (session);
}

static void
test_suggestion_waits_until_it_is_seen (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match = NULL;

  for (int i = 0; i < 4; i++)
    submit (match = play (session, WIN_AGAINST_1), "e2");
  g_assert_cmpint (igi_session_take_suggested_level (session, match), ==, 2);
  g_assert_cmpint (igi_session_take_suggested_level (session, match), ==, 0);
  close_session (session);
}

static void
test_loss_withdraws_a_suggestion (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match;

  for (int i = 0; i < 3; i++)
    submit (play (session, WIN_AGAINST_1), "e2");
  match = play (session, WIN_AGAINST_1);
  igi_match_perform (match, IGI_MATCH_RESIGN);
  g_assert_cmpint (igi_session_take_suggested_level (session, match), ==, 0);
  close_session (session);
}

static IgiLearner *
wait_for_learner (IgiSession *session)
{
  IgiLearners *learners = igi_session_get_learners (session);

  WAIT_UNTIL (igi_learners_get_learner (learners) != NULL);
  return igi_learners_get_learner (learners);
}

/* The computer never resigns, but the session cannot tell. */
static void
win_even_game (IgiSession *session, const char *tags)
{
  IgiMatch *match = play (session, tags);

  igi_game_conclude (igi_match_get_game (match),
                     (IgiOutcome){ IGI_RESULT_SOUTH_WINS, IGI_ENDING_RESIGNATION });
  g_signal_emit_by_name (match, "changed");
}

static void
test_coached_until_a_win (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match = play (session, "[North \"Computer 1\"]");

  wait_for_learner (session);
  g_assert_true (igi_game_is_coached (igi_match_get_game (match)));
  match = play (session, "[North \"Computer 1\"][Coach \"off\"]");
  g_assert_false (igi_game_is_coached (igi_match_get_game (match)));

  win_even_game (session, "[North \"Computer 1\"]");
  match = igi_session_continue (session);
  igi_match_perform (match, IGI_MATCH_REMATCH);
  g_assert_true (igi_game_is_coached (igi_match_get_game (match)));
  close_session (session);

  /* As from the command line, the game begins before the learners have loaded. */
  session = open_session ();
  match = play (session, "[North \"Computer 1\"]");
  g_assert_true (igi_learner_has_beaten (wait_for_learner (session), IGI_RULES_STANDARD, 1));
  g_assert_false (igi_game_is_coached (igi_match_get_game (match)));
  close_session (session);
}

static void
test_adaptive_opponent_follows_each_learner (void)
{
  const char *adaptive = "[North \"Computer 1\"][Skill \"0\"]";
  g_autoptr (IgiLearner) newcomer = igi_learner_new ();
  IgiSession *session = open_session ();
  IgiMatch *match;

  wait_for_learner (session);
  for (int i = 0; i < 3; i++)
    win_even_game (session, adaptive);
  g_assert_cmpint (get_streak (session), ==, 0);

  match = play (session, adaptive);
  g_assert_cmpint (igi_game_get_skill (igi_match_get_game (match), IGI_NORTH), ==, 4);
  g_assert_cmpint (igi_game_get_level (igi_match_get_game (match), IGI_NORTH), ==, 2);
  igi_match_perform (match, IGI_MATCH_RESIGN);
  igi_match_perform (match, IGI_MATCH_UNDO);
  igi_match_perform (match, IGI_MATCH_RESIGN);
  igi_match_perform (match, IGI_MATCH_REMATCH);
  g_assert_cmpint (igi_game_get_skill (igi_match_get_game (match), IGI_SOUTH), ==, 3);

  igi_learners_set_learner (igi_session_get_learners (session), newcomer);
  match = play (session, adaptive);
  g_assert_cmpint (igi_game_get_skill (igi_match_get_game (match), IGI_NORTH), ==, 0);
  close_session (session);
}

static IgiMatch *
restart (IgiSession **session)
{
  close_session (*session);
  *session = open_session ();
  WAIT_UNTIL (igi_session_get_game (*session) != NULL);
  return igi_session_continue (*session);
}

static void
assert_score (IgiMatch *match, guint south, guint north)
{
  IgiMatchScore score = igi_game_get_score (igi_match_get_game (match));

  g_assert_cmpuint (score.wins[IGI_SOUTH], ==, south);
  g_assert_cmpuint (score.wins[IGI_NORTH], ==, north);
}

static void
test_match_survives_restarts (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match = play (session, "[MatchLength \"3\"]" WIN);

  submit (match, "e2");
  match = restart (&session);
  assert_score (match, 1, 0);

  igi_match_perform (match, IGI_MATCH_UNDO);
  match = restart (&session);
  assert_score (match, 0, 0);

  submit (match, "e2");
  igi_match_perform (match, IGI_MATCH_REMATCH);
  match = restart (&session);
  g_assert_false (igi_game_is_over (igi_match_get_game (match)));
  assert_score (match, 0, 1);
  close_session (session);
}

static void
keep_setup_cb (IgiSetup **kept, IgiSetup *setup)
{
  g_set_object (kept, setup);
}

static void
sow_half (IgiSetup *setup)
{
  igi_setup_take_screen (setup);
  for (int pit = 0; pit < 2 * IGI_N_PITS; pit++)
    igi_setup_sow (setup, pit % IGI_N_PITS);
  igi_setup_confirm (setup);
}

static void
test_next_game_is_current_once_set_up (void)
{
  IgiSession *session = open_session ();
  IgiMatch *match = play (session, "[Opening \"kuvuna\"]");
  IgiGame *finished = igi_match_get_game (match);
  g_autoptr (IgiSetup) setup = NULL;
  IgiOpening drawn, kept;

  g_signal_connect_swapped (session, "setup-wanted", G_CALLBACK (keep_setup_cb), &setup);
  igi_match_perform (match, IGI_MATCH_RESIGN);
  igi_match_perform (match, IGI_MATCH_REMATCH);
  sow_half (setup);
  g_assert_true (igi_session_get_game (session) == finished);

  sow_half (setup);
  g_assert_cmpint (igi_setup_get_stage (setup), ==, IGI_SETUP_REVEALING);
  drawn = igi_setup_get_opening (setup);
  match = restart (&session);
  g_assert_true (igi_game_get_opening (igi_match_get_game (match), &kept));
  g_assert_cmpmem (kept.moves, sizeof kept.moves, drawn.moves, sizeof drawn.moves);
  g_assert_cmpint (kept.first, ==, IGI_NORTH);
  g_assert_false (kept.by_lot);
  assert_score (match, 0, 1);
  close_session (session);
}

/* The computer is North, and nobody has moved. */
static void
win_from (IgiSession *session, const IgiOpening *opening)
{
  g_autoptr (IgiGame) game = igi_game_new_against (&opening->start, IGI_SOUTH, 1);
  IgiMatch *match;

  igi_game_set_opening (game, opening);
  match = igi_session_play (session, game);
  igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_SOUTH_WINS, IGI_ENDING_RESIGNATION });
  g_signal_emit_by_name (match, "changed");
}

static void
test_kuvuna_counts_and_a_handicap_does_not (void)
{
  IgiSession *session = open_session ();
  IgiLearners *learners = igi_session_get_learners (session);
  IgiOpening opening = { .start = igi_handicap_lay_out ((IgiHandicap){ IGI_NORTH, 1 },
                                                        IGI_RULES_STANDARD) };

  WAIT_UNTIL (igi_learners_get_learner (learners) != NULL);
  win_from (session, &opening);
  g_assert_true (igi_learner_needs_coach (igi_learners_get_learner (learners)));
  g_assert_cmpint (get_streak (session), ==, 0);

  opening.start = igi_position_start (IGI_RULES_STANDARD);
  for (int pit = 0; pit < 2 * IGI_N_PITS; pit++)
    igi_opening_play (&opening, pit % IGI_N_PITS);
  win_from (session, &opening);
  g_assert_false (igi_learner_needs_coach (igi_learners_get_learner (learners)));
  g_assert_cmpint (get_streak (session), ==, 1);
  close_session (session);
}

int
main (int argc, char **argv)
{
  /* Before the tests hide the folders in which it is sought. */
  g_settings_schema_source_get_default ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/session/restart", test_game_goes_on_after_a_restart);
  g_test_add_func ("/session/unfinished-game", test_unfinished_game_is_notified);
  g_test_add_func ("/session/delete", test_deleted_game_comes_back);
  g_test_add_func ("/session/result", test_result_counts_once_with_nobody_watching);
  g_test_add_func ("/session/suggestion", test_suggestion_waits_until_it_is_seen);
  g_test_add_func ("/session/suggestion-withdrawn", test_loss_withdraws_a_suggestion);
  g_test_add_func ("/session/coach", test_coached_until_a_win);
  g_test_add_func ("/session/adaptive", test_adaptive_opponent_follows_each_learner);
  g_test_add_func ("/session/match-survives-restarts", test_match_survives_restarts);
  g_test_add_func ("/session/next-game-is-current-once-set-up",
                   test_next_game_is_current_once_set_up);
  g_test_add_func ("/session/kuvuna-counts-and-a-handicap-does-not",
                   test_kuvuna_counts_and_a_handicap_does_not);
  g_test_add_func ("/session/streak-for-each-variant", test_each_variant_has_its_streak);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What version 1.0 has written. Later versions must pass these tests unchanged. */

#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "client/igi-ticket.h"
#include "formats/igi-test-samples.h"
#include "game/igi-game-text.h"
#include "game/igi-handicap.h"
#include "game/igi-local-match.h"
#include "game/igi-match-score.h"
#include "game/igi-opening.h"
#include "game/igi-terms.h"
#include "learn/igi-learner.h"
#include "rules/igi-notation.h"
#include "support/igi-test-store.h"

static IgiStore *
open_samples (void)
{
  igi_test_copy_samples ();
  return igi_test_open_store ();
}

static void
assert_only_move (IgiGame *game, const char *position, const char *move)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiMove played = igi_game_get_move (game, 0);
  IgiPositionText position_text = igi_position_format (&first);
  IgiMoveText move_text = igi_move_format (first.rules, &played);

  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 1);
  g_assert_cmpstr (position_text.text, ==, position);
  g_assert_cmpstr (move_text.text, ==, move);
}

/* The pointer names the older of the two games. */
static void
test_current_game (void)
{
  IgiStore *store = open_samples ();
  g_autoptr (IgiGame) game = igi_test_load_current (store, NULL);
  g_autoptr (IgiMatch) match = igi_local_match_new (game);
  guint n_comments;
  const IgiComment *comments = igi_game_get_comments (game, &n_comments);

  g_assert_cmpstr (igi_store_get_game_name (game), ==, IGI_SAMPLE_CURRENT);
  assert_only_move (game,
                    "igisoro+reverse+pass+lap "
                    "0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 7",
                    "e2p1");
  g_assert_cmpstr (igi_game_get_name (game, IGI_SOUTH), ==, "Computer 2");
  g_assert_cmpint (igi_game_get_level (game, IGI_SOUTH), ==, 0);
  g_assert_cmpstr (igi_game_get_name (game, IGI_NORTH), ==, "Keza \"K\" \\ Ngabo");
  g_assert_cmpint (igi_game_get_home_side (game), ==, IGI_NORTH);
  g_assert_cmpuint (igi_match_get_wins (match, IGI_SOUTH), ==, 2);
  g_assert_cmpuint (igi_match_get_wins (match, IGI_NORTH), ==, 1);
  g_assert_cmpstr (igi_game_get_tag (game, "Date"), ==, "2026-12-24");
  g_assert_cmpstr (igi_game_get_tag (game, "Event"), ==, "Ishuri\nKigali");
  g_assert_cmpuint (n_comments, ==, 2);
  g_assert_cmpstr (comments[0].text, ==, "before");
  g_assert_cmpstr (comments[1].text, ==, "a {brace} here");
  g_assert_cmpuint (comments[1].ply, ==, 1);
  igi_test_release_store (store);
}

static void
test_finished_game (void)
{
  IgiStore *store = open_samples ();
  g_autoptr (IgiGame) game = igi_test_load_game (store, IGI_SAMPLE_FINISHED, NULL);

  assert_only_move (game, "tsoro 3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3/3,3,3,3,3,3,3 s 0",
                    "c1cw");
  g_assert_cmpint (igi_game_get_level (game, IGI_SOUTH), ==, 5);
  g_assert_cmpstr (igi_game_get_name (game, IGI_NORTH), ==, "Gatete");
  g_assert_cmpint (igi_game_get_outcome (game).result, ==, IGI_RESULT_DRAW);
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, IGI_ENDING_AGREEMENT);
  igi_test_release_store (store);
}

static void
test_learner (void)
{
  IgiStore *store = open_samples ();
  g_autoptr (GPtrArray) learners = igi_test_load_learners (store, NULL);
  g_autoptr (IgiCourse) course = igi_test_new_sample_course ();
  g_autoptr (GDate) day = g_date_new_dmy (9, G_DATE_MARCH, 2026);
  IgiLesson *begun = igi_course_get_lesson (course, 2);
  IgiLearner *learner = learners->pdata[0];
  g_auto (GStrv) puzzles = igi_learner_list_puzzles (learner);

  g_assert_cmpstr (igi_learner_get_id (learner), ==, IGI_SAMPLE_LEARNER);
  g_assert_cmpstr (igi_learner_get_name (learner), ==, "Uwase Kéza");
  g_assert_cmpuint (igi_learner_get_best_streak (learner), ==, 7);
  g_assert_cmpuint (igi_learner_get_stars (learner, igi_course_get_lesson (course, 1)), ==, 2);
  g_assert_true (igi_learner_find_next_lesson (learner, course) == begun);
  g_assert_true (igi_learner_has_solved (learner, begun, igi_lesson_get_exercise (begun, 0)));
  g_assert_false (igi_learner_has_solved (learner, begun, igi_lesson_get_exercise (begun, 1)));
  g_assert_cmpuint (igi_learner_get_slips (learner, begun), ==, 2);
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_STANDARD), ==, 5);
  g_assert_cmpuint (igi_learner_get_rating (learner, IGI_RULES_TRADITIONAL), ==, 3);
  g_assert_cmpstrv (puzzles, ((const char *[]){ "first", "second", NULL }));
  g_assert_true (igi_learner_has_solved_daily (learner, day));
  igi_test_release_store (store);
}

/* Every flag is set, as in no real game. */
static void
test_ticket (void)
{
  IgiStore *store = open_samples ();
  g_autoptr (IgiKeptTicket) kept = igi_test_load_ticket (store, NULL);
  g_autoptr (IgiTicket) ticket = igi_ticket_parse (kept->text, -1, NULL);
  IgiMoveText move = igi_move_format (IGI_RULES_STANDARD, &ticket->move);

  g_assert_cmpstr (kept->game_name, ==, "20261225-120000-000000-11223344.igisoro");
  g_assert_true (kept->paused);
  g_assert_cmpstr (ticket->server, ==, "http://127.0.0.1:8642");
  g_assert_cmpstr (ticket->code.text, ==, "XPYTCX");
  g_assert_cmpstr (ticket->token, ==, "48e271c2486990381cf7605c906d1991");
  g_assert_cmpint (ticket->seat, ==, IGI_NORTH);
  g_assert_true (ticket->hosted && ticket->nearby && ticket->pairing && ticket->waiting);
  g_assert_cmpuint (ticket->wins[IGI_SOUTH], ==, 2);
  g_assert_cmpuint (ticket->wins[IGI_NORTH], ==, 1);
  g_assert_cmpint (ticket->version, ==, 6);
  g_assert_true (ticket->has_move);
  g_assert_cmpstr (move.text, ==, "e3");
  g_assert_cmpint (ticket->pending, ==,
                   IGI_PENDING_RESIGN | IGI_PENDING_DRAW | IGI_PENDING_DECLINE_DRAW |
                       IGI_PENDING_CLAIM | IGI_PENDING_REMATCH);
  g_assert_cmpstr (igi_game_get_name (ticket->game, IGI_NORTH), ==, "Gatete");
  assert_only_move (ticket->game,
                    "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0",
                    "d2");
  igi_test_release_store (store);
}

/* GSettings drops a value whose type or range has changed. The sample's group stands for the app's
 * path, which a publisher may change. */
static void
assert_settings (const char *name, guint n_keys)
{
  const char *sample = g_test_get_filename (G_TEST_DIST, "formats", "samples", name, NULL);
  g_autofree char *dotted = g_strconcat ("/", IGI_APP_ID, "/", NULL);
  g_autoptr (GSettingsBackend) backend =
      g_keyfile_settings_backend_new (sample, g_strdelimit (dotted, ".", '/'), "Igisoro");
  g_autoptr (GSettings) settings = g_settings_new_with_backend (IGI_APP_ID, backend);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (file, sample, G_KEY_FILE_NONE, NULL));
  keys = g_key_file_get_keys (file, "Igisoro", NULL, NULL);
  g_assert_cmpuint (g_strv_length (keys), ==, n_keys);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (settings, *key);
      g_autofree char *written = g_key_file_get_value (file, "Igisoro", *key, NULL);
      g_autofree char *read = value != NULL ? g_variant_print (value, TRUE) : NULL;

      g_assert_cmpstr (read, ==, written);
    }
  g_assert_cmpuint (g_settings_get_flags (settings, "rules"), ==,
                    IGI_RULES_TRADITIONAL | IGI_RULES_TSORO);
}

static void
test_settings (void)
{
  assert_settings ("settings-1.ini", 19);
  assert_settings ("settings-2.ini", 20);
  assert_settings ("settings-3.ini", 30);
}

static void
test_fuva (void)
{
  g_autofree char *text = NULL;
  g_autofree char *written = NULL;
  g_autoptr (IgiGame) game = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "fuva-2.igisoro", NULL), &text, NULL,
      NULL));
  game = igi_game_text_parse (text, -1, NULL);
  assert_only_move (
      game, "fuva 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 4", "d2");
  written = igi_game_text_format (game);
  g_assert_cmpstr (written, ==, text);
}

static void
test_match (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "match-1.igisoro", NULL));
  g_autoptr (IgiGame) game = igi_game_text_load (file, NULL, NULL);
  IgiTerms terms = igi_game_get_terms (game);

  g_assert_true (
      igi_terms_equal (&terms, &(IgiTerms){ .arranges = TRUE, .wins = 3, .time = { 300, 5 } }));
  g_assert_cmpuint (igi_game_get_score (game).wins[IGI_SOUTH], ==, 1);
  g_assert_cmpuint (igi_game_get_score (game).wins[IGI_NORTH], ==, 2);
  g_assert_cmpint (igi_game_get_handicap (game).giver, ==, IGI_NORTH);
  g_assert_cmpint (igi_game_get_handicap (game).seeds, ==, 8);
}

static void
test_kuvuna (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "kuvuna-1.igisoro", NULL));
  g_autoptr (IgiGame) game = igi_game_text_load (file, NULL, NULL);
  IgiOpening opening;

  g_assert_true (igi_game_get_opening (game, &opening));
  g_assert_true (opening.by_lot);
  g_assert_cmpint (opening.first, ==, IGI_NORTH);
  g_assert_cmpint (opening.moves[IGI_NORTH][1], ==, igi_pit_parse (opening.start.rules, "f3"));
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 2);
}

static void
test_study (void)
{
  g_autofree char *text = NULL;
  g_autofree char *written = NULL;
  g_autoptr (IgiGame) game = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "study-2.igisoro", NULL), &text, NULL,
      NULL));
  game = igi_game_text_parse (text, -1, NULL);
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 2);
  g_assert_false (igi_game_can_continue (game));
  written = igi_game_text_format (game);
  g_assert_cmpstr (written, ==, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/reading/current-game", test_current_game);
  g_test_add_func ("/formats/reading/finished-game", test_finished_game);
  g_test_add_func ("/formats/reading/kuvuna", test_kuvuna);
  g_test_add_func ("/formats/reading/match", test_match);
  g_test_add_func ("/formats/reading/learner", test_learner);
  g_test_add_func ("/formats/reading/ticket", test_ticket);
  g_test_add_func ("/formats/reading/settings", test_settings);
  g_test_add_func ("/formats/reading/fuva", test_fuva);
  g_test_add_func ("/formats/study", test_study);
  return g_test_run ();
}

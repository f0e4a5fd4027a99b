/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-session.h"
#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "game/igi-match-score.h"
#include "rules/igi-notation.h"
#include "support/igi-test-store.h"

/* South wins at once with e2, and loses with a1. */
#define SHARP \
  "[Position \"igisoro 0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/2,0,0,0,0,0,0,0 s 0\"]"
#define AGAINST_1 "[North \"Computer 1\"]"

#define WAIT_UNTIL(condition) \
  while (!(condition))        \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  IgiSession *session;
  IgiStudyCursor *study;
} Fixture;

static void
open_session (Fixture *f, gconstpointer unused)
{
  g_autofree char *directory = igi_test_build_path (NULL);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettings) settings = g_settings_new_with_backend (IGI_APP_ID, backend);

  f->session = igi_session_open (directory, settings);
}

static void
close_session (Fixture *f, gconstpointer unused)
{
  IgiStore *store = g_object_ref (igi_session_get_store (f->session));

  g_clear_object (&f->study);
  g_assert_true (igi_session_close (f->session));
  igi_test_release (f->session);
  igi_test_release_store (store);
}

static IgiGame *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  IgiGame *game = igi_game_text_parse (text, -1, &error);

  g_assert_no_error (error);
  return game;
}

static void
study (Fixture *f, IgiGame *game)
{
  g_clear_object (&f->study);
  f->study = igi_session_study (f->session, game);
}

static void
study_text (Fixture *f, const char *text)
{
  g_autoptr (IgiGame) game = parse (text);

  study (f, game);
}

static IgiMatch *
start_game (Fixture *f, const char *text)
{
  g_autoptr (IgiGame) game = parse (text);

  return igi_session_play (f->session, game);
}

static IgiLibrary *
get_library (Fixture *f)
{
  IgiLibrary *library = igi_session_get_library (f->session);

  WAIT_UNTIL (!igi_library_is_reading (library));
  return library;
}

static guint
count_saved (Fixture *f)
{
  return g_list_model_get_n_items (igi_library_get_games (get_library (f)));
}

static guint
count_wins (Fixture *f)
{
  return igi_library_get_record (get_library (f), igi_rules_get_variant (IGI_RULES_STANDARD), 1)
      .won;
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static IgiGame *
load (Fixture *f, guint index)
{
  g_autoptr (IgiSavedGame) saved =
      g_list_model_get_item (igi_library_get_games (get_library (f)), index);
  g_autoptr (GAsyncResult) result = NULL;

  igi_session_load_async (f->session, saved, NULL, keep_result_cb, &result);
  WAIT_UNTIL (result != NULL);
  return igi_session_load_finish (f->session, result, NULL);
}

static void
study_saved (Fixture *f, guint index)
{
  g_autoptr (IgiGame) game = load (f, index);

  study (f, game);
}

static void
play (Fixture *f, const char *text)
{
  IgiMove move;

  g_assert_true (igi_read_move (text, &igi_study_cursor_peek (f->study)->position, &move, NULL));
  g_assert_true (igi_study_cursor_play (f->study, &move, NULL));
}

static void
assert_moves (IgiGame *game, const char *expected)
{
  g_autofree char *text = igi_game_text_format (game);

  g_assert_cmpstr (g_strchomp (strstr (text, "\n\n") + 2), ==, expected);
}

static void
assert_saved (Fixture *f, guint index, const char *expected)
{
  g_autoptr (IgiGame) game = load (f, index);

  assert_moves (game, expected);
}

static void
assert_nothing_to_continue (Fixture *f)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (igi_test_load_current (igi_session_get_store (f->session), &error));
  g_assert_no_error (error);
}

static void
test_every_change_is_saved (Fixture *f, gconstpointer unused)
{
  IgiPit c2 = igi_pit_parse (IGI_RULES_STANDARD, "c2");

  study_text (f, "d2 e3");
  igi_study_cursor_go_to_ply (f->study, 0);
  play (f, "d2");
  g_assert_cmpuint (count_saved (f), ==, 0);

  play (f, "b3");
  g_assert_cmpuint (igi_study_cursor_get_main_ply (f->study), ==, 1);
  assert_saved (f, 0, "1. d2 e3 (1... b3)");
  igi_study_cursor_set_glyph (f->study, IGI_GLYPH_GOOD, NULL);
  igi_study_cursor_set_comment (f->study, "Yes", NULL);
  igi_study_cursor_draw (f->study, c2, c2, NULL);
  igi_study_cursor_promote (f->study, NULL);
  assert_saved (f, 0, "1. d2 b3! {Yes [%csl Gc2]} (1... e3)");
  igi_study_cursor_draw (f->study, c2, c2, NULL);
  igi_study_cursor_delete (f->study, NULL);
  assert_saved (f, 0, "1. d2 e3");
  igi_study_cursor_undo (f->study);
  g_assert_cmpuint (igi_study_cursor_peek (f->study)->glyph, ==, IGI_GLYPH_GOOD);
  assert_saved (f, 0, "1. d2 b3! {Yes} (1... e3)");

  igi_study_cursor_set_title (f->study, " Round\none ", NULL);
  study_saved (f, 0);
  g_assert_cmpstr (igi_game_get_tag (igi_study_cursor_get_game (f->study), IGI_TAG_TITLE), ==,
                   "Round one");
  play (f, "c2");
  g_assert_cmpuint (count_saved (f), ==, 1);
  g_assert_false (igi_study_cursor_can_resume (f->study));
  assert_nothing_to_continue (f);
}

static void
test_record_stays (Fixture *f, gconstpointer unused)
{
  study_text (f, AGAINST_1 SHARP);
  play (f, "e2");
  g_assert_cmpuint (count_wins (f), ==, 0);

  study (f, igi_match_get_game (start_game (f, AGAINST_1 SHARP " e2")));
  igi_study_cursor_delete (f->study, NULL);
  play (f, "a1");
  g_assert_cmpuint (count_saved (f), ==, 3);
  assert_saved (f, 0, "1. a1");
  assert_saved (f, 1, "1. e2");
  g_assert_cmpuint (count_wins (f), ==, 1);
  assert_nothing_to_continue (f);
}

static void
test_game_in_play_stays (Fixture *f, gconstpointer unused)
{
  IgiGame *game = igi_match_get_game (start_game (f, "d2"));
  g_autoptr (IgiGame) loaded = NULL;
  g_autoptr (IgiGame) current = NULL;

  study (f, game);
  g_assert_false (igi_study_cursor_can_resume (f->study));
  play (f, "e3");
  study (f, game);
  g_assert_true (igi_study_cursor_can_undo (f->study));

  assert_saved (f, 0, "1. d2 e3");
  loaded = load (f, 1);
  g_assert_true (loaded == game);
  current = igi_test_load_current (igi_session_get_store (f->session), NULL);
  assert_moves (current, "1. d2");
}

static void
test_undo_in_the_game_spares_the_notes (Fixture *f, gconstpointer unused)
{
  IgiMatch *match = start_game (f, AGAINST_1 "d2 e3 1-0");

  study (f, igi_match_get_game (match));
  igi_study_cursor_set_comment (f->study, "Why?", NULL);
  g_assert_cmpuint (count_saved (f), ==, 1);
  g_assert_cmpuint (count_wins (f), ==, 1);
  igi_match_perform (match, IGI_MATCH_UNDO);
  study (f, igi_match_get_game (match));
  g_assert_false (igi_study_cursor_can_undo (f->study));
  assert_saved (f, 0, "1. d2 e3 {Why?}");
  g_assert_cmpuint (count_wins (f), ==, 0);

  igi_match_perform (match, IGI_MATCH_REDO);
  g_assert_cmpuint (count_saved (f), ==, 2);
  g_assert_cmpuint (count_wins (f), ==, 1);
}

static void
test_unfinished_game_is_resumed (Fixture *f, gconstpointer unused)
{
  IgiGame *game;

  start_game (f, "[MatchScore \"1-0\"] d2");
  start_game (f, "a2");
  study_saved (f, 1);
  play (f, "e3");
  g_assert_true (igi_study_cursor_can_resume (f->study));
  igi_study_cursor_promote (f->study, NULL);
  g_assert_false (igi_study_cursor_can_resume (f->study));
  igi_study_cursor_undo (f->study);

  game = igi_match_get_game (igi_session_resume (f->session, f->study));
  g_assert_true (igi_session_get_unfinished_game (f->session) == game);
  g_assert_cmpuint (igi_game_get_score (game).wins[IGI_SOUTH], ==, 1);
  assert_moves (game, "1. d2 (1. d2 e3)");
  g_assert_cmpuint (count_saved (f), ==, 2);
}

static void
test_undo_past_the_size_limit_spares_the_file (Fixture *f, gconstpointer unused)
{
  g_autofree char *comment = g_strnfill (IGI_GAME_TEXT_MAX_BYTES - 500, 'a');
  g_autofree char *title = g_strnfill (500, 'a');
  g_autofree char *moves = g_strdup_printf ("{Why?} 1. d2\n{%s}", comment);

  study_text (f, moves);
  g_assert_true (igi_study_cursor_delete (f->study, NULL));
  g_assert_true (igi_study_cursor_set_title (f->study, title, NULL));
  igi_study_cursor_undo (f->study);
  assert_saved (f, 0, "{Why?}");

  g_assert_true (igi_study_cursor_set_title (f->study, "", NULL));
  assert_saved (f, 0, moves);
}

static IgiStudyEngine *
start_engine (Fixture *f)
{
  IgiStudyEngine *engine = igi_study_cursor_get_engine (f->study);

  g_object_set (engine, "on", TRUE, NULL);
  g_assert_null (igi_study_engine_get_analysis (engine));
  igi_study_engine_watch (engine);
  return engine;
}

static void
test_engine_follows_and_rests (Fixture *f, gconstpointer unused)
{
  IgiStudyEngine *engine;
  IgiReview *review;
  guint n_values;

  study_text (f, SHARP " a1");
  igi_study_cursor_go_to_ply (f->study, 0);
  engine = start_engine (f);
  review = igi_study_engine_get_review (engine);
  WAIT_UNTIL (!igi_analysis_is_running (igi_study_engine_get_analysis (engine)));
  g_assert_cmpint (
      igi_analysis_get_values (igi_study_engine_get_analysis (engine), &n_values)->moves_to_end, ==,
      1);
  WAIT_UNTIL (igi_review_is_complete (review));
  g_assert_cmpint (igi_review_get_grade (review, 0), ==, IGI_GRADE_BLUNDER);

  play (f, "e2");
  g_assert_true (igi_review_is_complete (review));
  igi_study_cursor_promote (f->study, NULL);
  g_assert_true (igi_review_get_running (review));
  igi_study_engine_unwatch (engine);
  g_assert_false (igi_review_get_running (review));
  g_assert_null (igi_study_engine_get_analysis (engine));

  igi_study_engine_watch (engine);
  WAIT_UNTIL (igi_review_is_complete (review));
  g_assert_cmpint (igi_review_get_grade (review, 0), ==, IGI_GRADE_GOOD);
}

static void
test_review_is_added_once (Fixture *f, gconstpointer unused)
{
  const char *names[] = { "Keza", "Ganza" };
  IgiReview *review;

  study_text (f, SHARP " a1 {Mine.}");
  review = igi_study_engine_get_review (start_engine (f));
  WAIT_UNTIL (igi_review_is_complete (review));
  g_assert_cmpint (igi_study_cursor_add_review (f->study, names, NULL), ==, 1);
  names[0] = NULL;
  g_assert_cmpint (igi_study_cursor_add_review (f->study, names, NULL), ==, 0);
  assert_saved (f, 0, "1. a1?? {Mine.\nKeza could have won at once.} (1. e2)");
  igi_study_cursor_undo (f->study);
  assert_saved (f, 0, "1. a1 {Mine.}");
}

/* With the sender before it, its lines joined, and its quotes curled. */
static void
test_copy_survives_a_chat (void)
{
  static const char *const texts[] = {
    "[South \"Keza\"] [Title \"Final\"] 1. d2! {Good [%cal Gc2e2]} e3 (1... b3?) 2. c2",
    "d2 e3 c2",
    "d2 e3 0-1",
    SHARP,
    (SHARP " a1"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (IgiGame) game = parse (texts[i]);
      g_autofree char *expected = igi_game_text_format (game);
      g_autoptr (GString) message = g_string_new_take (igi_game_text_format_message (game));

      g_assert_null (strchr (message->str, '*'));
      g_string_prepend (message, "[12/03/2026, 14:05] Keza: ");
      for (int mangled = FALSE; mangled <= TRUE; mangled++)
        {
          g_autoptr (IgiGame) pasted = parse (message->str);
          g_autofree char *text = igi_game_text_format (pasted);

          g_assert_cmpstr (text, ==, expected);
          g_string_replace (message, "\n", " ", 0);
          g_string_replace (message, " \"", " “", 0);
          g_string_replace (message, "\"]", "”]", 0);
        }
    }
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, open_session, test, close_session);
}

int
main (int argc, char **argv)
{
  /* Before the tests hide the folders in which it is sought. */
  g_settings_schema_source_get_default ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/study/saved", test_every_change_is_saved);
  add ("/study/record", test_record_stays);
  add ("/study/in-play", test_game_in_play_stays);
  add ("/study/undo-in-game", test_undo_in_the_game_spares_the_notes);
  add ("/study/resume", test_unfinished_game_is_resumed);
  add ("/study/size-limit", test_undo_past_the_size_limit_spares_the_file);
  add ("/study/engine", test_engine_follows_and_rests);
  add ("/study/review", test_review_is_added_once);
  g_test_add_func ("/study/chat", test_copy_survives_a_chat);
  return g_test_run ();
}

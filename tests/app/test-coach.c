/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-coach.h"
#include "game/igi-game-text.h"
#include "learn/igi-practice.h"
#include "learn/igi-puzzles.h"
#include "rules/igi-notation.h"
#include "support/igi-test-store.h"

/* South's f1 lets North's a3 capture 12 seeds. */
#define COSTLY \
  "[Position \"igisoro 0,0,2,0,0,3,0,2/2,0,1,0,0,0,0,0/0,0,6,0,0,0,0,0/2,0,6,0,0,2,0,0 s 0\"]"
#define COMPUTER "[North \"Computer 1\"]"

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

static void
test_warns_when_coached (void)
{
  IgiSession *session = open_session ();
  IgiCoach *coach = igi_coach_new (session);
  IgiWarning warning;
  IgiMove move;

  igi_move_parse (IGI_RULES_STANDARD, "f1", &move);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (IgiGame) game = igi_game_text_parse (COMPUTER COSTLY, -1, NULL);

      igi_game_set_coached (game, FALSE);
      g_assert_false (igi_coach_warns (coach, game, &move, &warning));
      igi_game_set_coached (game, TRUE);
      g_assert_true (igi_coach_warns (coach, game, &move, &warning));
      g_assert_false (igi_coach_warns (coach, game, &move, &warning));
    }
  g_assert_finalize_object (coach);
  close_session (session);
}

static void
await_review (IgiCoach *coach, IgiGame *game)
{
  g_autoptr (IgiReview) review = igi_coach_review (coach, game);

  WAIT_UNTIL (igi_review_is_complete (review));
}

static void
count_call (int *calls)
{
  ++*calls;
}

static void
test_mistakes_go_to_practice_once (void)
{
  IgiSession *session = open_session ();
  IgiCoach *coach = igi_coach_new (session);
  IgiLearners *learners = igi_session_get_learners (session);
  g_autoptr (IgiGame) people = igi_game_text_parse (COSTLY "f1 a3", -1, NULL);
  g_autoptr (IgiGame) game = igi_game_text_parse (COMPUTER COSTLY "f1 a3", -1, NULL);
  GDate today = igi_puzzles_get_today ();
  IgiLearner *learner;
  IgiMove move;
  int changes = 0;

  WAIT_UNTIL ((learner = igi_learners_get_learner (learners)) != NULL);
  igi_match_perform (igi_session_play (session, people), IGI_MATCH_RESIGN);
  await_review (coach, people);
  await_review (coach, game);
  g_assert_cmpuint (igi_practice_count_due (learner, igi_learners_get_course (learners), &today),
                    ==, 0);

  /* Nobody asks for the review. */
  igi_match_perform (igi_session_play (session, game), IGI_MATCH_RESIGN);
  WAIT_UNTIL (igi_practice_count_due (learner, igi_learners_get_course (learners), &today) == 1);

  /* The same game ends in another way. */
  g_signal_connect_swapped (learner, "changed", G_CALLBACK (count_call), &changes);
  igi_game_truncate (game, 1);
  igi_move_parse (IGI_RULES_STANDARD, "h4", &move);
  g_assert_true (igi_game_play (game, &move, NULL));
  igi_match_perform (igi_session_play (session, game), IGI_MATCH_RESIGN);
  await_review (coach, game);
  g_assert_cmpint (changes, ==, 0);
  g_signal_handlers_disconnect_by_data (learner, &changes);

  g_assert_finalize_object (coach);
  g_clear_object (&people);
  g_clear_object (&game);
  close_session (session);
}

static void
test_lesson_game_is_reviewed_unasked (void)
{
  IgiSession *session = open_session ();
  IgiCoach *coach = igi_coach_new (session);
  g_autoptr (IgiCourse) course = igi_course_new ();
  IgiSeries *series;
  IgiReview *reviews[2];
  IgiLearner *learner;
  IgiMove move;

  g_assert_true (igi_course_add_chapter (
      course, "test.xml",
      "<chapter id='c'><title>C</title><lesson id='l'><title>L</title>"
      "<exercise id='e' input='move' goal='beat 1' position='igisoro "
      "0,0,2,0,0,0,0,1/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0'>"
      "<task>Win.</task></exercise></lesson></chapter>",
      NULL));
  WAIT_UNTIL ((learner = igi_learners_get_learner (igi_session_get_learners (session))) != NULL);
  series = igi_lesson_series_new (igi_course_get_lesson (course, 1), learner);
  igi_coach_follow_series (coach, series);
  igi_move_parse (IGI_RULES_STANDARD, "e2", &move);
  igi_runner_play (igi_series_get_runner (series), &move);

  /* Only the coach's own review is given twice. */
  for (int i = 0; i < 2; i++)
    reviews[i] = igi_coach_review (coach, igi_runner_get_game (igi_series_get_runner (series)));
  g_assert_true (reviews[0] == reviews[1]);

  g_object_unref (reviews[0]);
  g_object_unref (reviews[1]);
  g_assert_finalize_object (series);
  g_assert_finalize_object (coach);
  close_session (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/coach/warns-when-coached", test_warns_when_coached);
  g_test_add_func ("/coach/mistakes-go-to-practice-once", test_mistakes_go_to_practice_once);
  g_test_add_func ("/coach/lesson-game", test_lesson_game_is_reviewed_unasked);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts every exercise of the course through the runner, in both languages.
 * With --verbose it also prints all that a learner can be told. */

#include <libintl.h>
#include <locale.h>

#include "coach/igi-captures.h"
#include "course-check.h"
#include "learn/igi-course.h"
#include "learn/igi-practice.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-schedule.h"

enum
{
  MIN_LESSONS = 36, /* --lesson has always taken these */
  MIN_EXERCISES = 70,
  PART_ONE_MAX_LESSONS = 6,
  PART_ONE_MAX_EXERCISES = 20,
  PART_ONE_MAX_WORDS = 450,
  TINY_GAME_MAX_PLIES = 5,
};

static void
use_language (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  /* Empties gettext's cache. */
  textdomain ("igisoro");
}

static IgiCourse *
load_course (void)
{
  g_autoptr (GError) error = NULL;
  IgiCourse *course = igi_course_load (&error);

  g_assert_no_error (error);
  return course;
}

static void
test_exercises (const void *language)
{
  g_autoptr (IgiCourse) course = load_course ();
  g_autoptr (GString) faults = g_string_new (NULL);

  use_language (language);
  /* A catalogue that was not found would leave the English to be checked twice. */
  g_assert_cmpint (*dgettext (IGI_LESSONS_DOMAIN, "") != '\0', ==, g_str_equal (language, "rw"));

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
        check_exercise (igi_lesson_get_exercise (lesson, i), faults);
    }
  if (faults->len > 0)
    {
      g_printerr ("%s", faults->str);
      g_test_fail ();
    }
}

static gboolean
is_long_enough (IgiCourse *course)
{
  guint exercises = 0;

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    exercises += igi_lesson_get_n_exercises (igi_course_get_lesson (course, number));
  return igi_course_get_n_lessons (course) >= MIN_LESSONS && exercises >= MIN_EXERCISES;
}

/* One exercise, on line 2, with its texts on line 3. South can play c1 or f2, and eat nothing. */
static IgiCourse *
make_sample (const char *aim, const char *texts)
{
  g_autofree char *xml = g_strdup_printf (
      "<chapter id='a'><title>A</title><lesson id='a'><title>A</title>\n"
      "<exercise id='a' input='move' goal='%s' position='igisoro 0,0,0,0,0,0,2,0/0,0,0,0,0,0,0,0/"
      "0,0,0,0,0,3,0,0/0,0,2,0,0,0,0,0 s 0'>\n%s</exercise></lesson></chapter>",
      aim, texts);
  g_autoptr (GError) error = NULL;
  IgiCourse *course = igi_course_new ();

  igi_course_add_chapter (course, "a.xml", xml, &error);
  g_assert_no_error (error);
  return course;
}

static IgiExercise *
get_first_exercise (IgiCourse *course)
{
  return igi_lesson_get_exercise (igi_course_get_lesson (course, 1), 0);
}

static void
test_length (void)
{
  g_autoptr (IgiCourse) course = load_course ();
  g_autoptr (IgiCourse) sample = make_sample ("land e1", "<task>Go.</task>");

  g_assert_true (is_long_enough (course));
  g_assert_false (is_long_enough (sample));
}

static void
test_chapters (void)
{
  g_autoptr (IgiCourse) course = load_course ();

  for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
    {
      IgiChapter *chapter = igi_course_get_chapter (course, i);
      guint last = igi_chapter_get_n_lessons (chapter) - 1;

      /* The last chapter has the challenge for its game. */
      g_assert_true (igi_lesson_is_game (igi_chapter_get_lesson (chapter, last)) ||
                     i + 1 == igi_course_get_n_chapters (course));
      g_assert_cmpuint (igi_chapter_get_n_points (chapter), >, 0);
    }
}

/* The last lesson's claim. */
static void
test_first_player_wins (void)
{
  g_autoptr (IgiCourse) course = load_course ();
  IgiLesson *last = igi_course_get_lesson (course, igi_course_get_n_lessons (course));

  g_assert_cmpstr (igi_lesson_get_id (last), ==, "first-player");
  g_assert_cmpint (igi_proofs_judge (&igi_lesson_get_exercise (last, 0)->position).outcome, ==,
                   IGI_PROVED_WIN);
}

static guint
count_words (const char *text)
{
  g_auto (GStrv) words = find_all ("\\S+", text != NULL ? text : "");

  return g_strv_length (words);
}

/* The limits hold even with the game that ends it, and its recap. */
static void
test_part_one_is_short (void)
{
  g_autoptr (IgiCourse) course = load_course ();
  IgiChapter *chapter = igi_course_get_chapter (course, 0);
  guint exercises = 0, words;

  use_language ("en");
  words = count_words (igi_chapter_get_title (chapter));
  for (guint i = 0; i < igi_chapter_get_n_points (chapter); i++)
    words += count_words (igi_chapter_get_point (chapter, i)->text);
  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    {
      IgiLesson *lesson = igi_chapter_get_lesson (chapter, i);

      words += count_words (igi_lesson_get_title (lesson));
      for (guint j = 0; j < igi_lesson_get_n_exercises (lesson); j++, exercises++)
        {
          IgiExercise *exercise = igi_lesson_get_exercise (lesson, j);

          g_assert_true (exercise->nameless);
          for (IgiTextRole role = 0; role < IGI_N_TEXTS; role++)
            words += role != IGI_TEXT_HINT ? count_words (exercise->texts[role].text) : 0;
        }
    }
  g_test_message ("Part one has %u exercises and %u words", exercises, words);
  g_assert_cmpuint (igi_chapter_get_n_lessons (chapter), <=, PART_ONE_MAX_LESSONS);
  g_assert_cmpuint (exercises, <=, PART_ONE_MAX_EXERCISES);
  g_assert_cmpuint (words, <=, PART_ONE_MAX_WORDS);
}

static IgiExercise *
find_in_first_lessons (IgiCourse *course, guint lessons, gboolean (*matches) (IgiExercise *))
{
  for (guint number = 1; number <= lessons; number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
        if (matches (igi_lesson_get_exercise (lesson, i)))
          return igi_lesson_get_exercise (lesson, i);
    }
  return NULL;
}

static gboolean
learner_captures (IgiExercise *exercise)
{
  return exercise->goal.kind == IGI_GOAL_CAPTURE;
}

static gboolean
is_game (IgiExercise *exercise)
{
  return exercise->goal.kind == IGI_GOAL_BEAT;
}

static gboolean
north_sows (IgiExercise *exercise)
{
  return exercise->position.side == IGI_NORTH;
}

static gboolean
north_captures (IgiExercise *exercise)
{
  return north_sows (exercise) && igi_goal_count (&(IgiGoal){ .kind = IGI_GOAL_CAPTURED },
                                                  &exercise->position, &exercise->move) > 0;
}

/* Whatever either player does, South wins, and by a capture. */
static void
assert_south_wins (const IgiPosition *position, int plies)
{
  g_autoptr (GArray) moves = igi_list_moves (position);

  g_assert_cmpint (plies, >, 0);
  for (guint i = 0; i < moves->len; i++)
    {
      IgiMoveReport move;

      igi_move_report (&g_array_index (moves, IgiMove, i), position, &move);
      if (igi_position_result (&move.after) == IGI_RESULT_NONE)
        assert_south_wins (&move.after, plies - 1);
      else
        g_assert_true (position->side == IGI_SOUTH && move.captured > 0);
    }
}

static void
test_part_one_milestones (void)
{
  g_autoptr (IgiCourse) course = load_course ();
  guint last = igi_chapter_get_n_lessons (igi_course_get_chapter (course, 0));
  IgiExercise *first = get_first_exercise (course);
  IgiExercise *tiny_game = find_in_first_lessons (course, 4, is_game);
  IgiExercise *game = igi_lesson_get_exercise (igi_course_get_lesson (course, last), 0);

  g_assert_true (g_str_has_prefix (first->texts[IGI_TEXT_INTRO].text, "To win"));
  g_assert_cmpint (first->input, ==, IGI_INPUT_MOVE);
  g_assert_nonnull (find_in_first_lessons (course, 3, learner_captures));
  g_assert_nonnull (tiny_game);
  assert_south_wins (&tiny_game->position, TINY_GAME_MAX_PLIES);

  /* The other player is seen to sow before the first game against them. */
  g_assert_nonnull (find_in_first_lessons (course, 4, north_sows));
  g_assert_nonnull (find_in_first_lessons (course, last, north_captures));

  g_assert_cmpint (igi_position_count_seeds (&game->position, IGI_SOUTH), ==, 32);
  g_assert_cmpint (igi_position_count_seeds (&game->position, IGI_NORTH), ==, 16);
}

static void
test_faulty_exercises (void)
{
  static const struct
  {
    const char *aim, *texts, *faults;
  } samples[] = {
    { "land e1", "<task facts='seeds c1=2'>Sow 2 seeds in row 1.</task>", "" },
    { "eat", "<task>Go.</task>", "*a.xml:2: It cannot be solved*" },
    { "eat", "<task>Go.</task>", "*a.xml:2: Its hints do not solve it*" },
    { "single-lap", "<task>Go.</task>", "a.xml:2: It cannot be failed*" },
    { "win 1", "<task>Go.</task><praise>You won!</praise>", "a.xml:3: The praise does not*" },
    { "land e1", "<task>Sow 2 seeds.</task>", "a.xml:3: No fact backs 2*" },
    { "land e1", "<task facts='seeds c1=3'>Sow 3 seeds.</task>", "a.xml:3: Wrong fact*" },
    { "land e1", "<task>Look. Go.</task>", "a.xml:3: Too many sentences*" },
    { "land e1", "<intro>Sit. Look.</intro><task>Go.</task>", "*a.xml:2: Too many sentences*" },
    { "land e1", "<task>Go.</task><praise>…</praise>", "*a.xml:2: No sentence*" },
  };

  use_language ("en");
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (IgiCourse) course = make_sample (samples[i].aim, samples[i].texts);
      g_autoptr (GString) faults = g_string_new (NULL);

      check_exercise (get_first_exercise (course), faults);
      if (!g_pattern_match_simple (samples[i].faults, faults->str))
        g_test_fail_printf ("Expected “%s”, found “%s”", samples[i].faults, faults->str);
    }
}

static void
test_faulty_words (void)
{
  static const char *const samples[][2] = {
    { "input='pit' goal='own' nameless='yes'", "*a.xml:1: A name that is not taught yet*" },
    { "input='number' goal='seeds g2'", "a.xml:1: A number on the board*" },
    { "input='number' goal='own-seeds'", "a.xml:1: A number on the board*" },
    { "input='pits' goal='playable'", "a.xml:1: A number on the board*" },
    { "input='pits' goal='pits c3 c4'", "a.xml:1: A number on the board*" },
    { "input='number' goal='seeds g2' counts='no'", "" },
    /* The best move passes at e2, and then eats at c2. */
    { "input='move' goal='eat-most'", "a.xml:1: One button does not*" },
  };

  use_language ("en");
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *xml = g_strdup_printf (
          "<chapter id='a'><title>A</title><lesson id='a'><title>A</title><exercise id='a' %s "
          "position='igisoro+pass 0,0,4,0,1,0,2,0/0,0,4,0,1,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0'>"
          "<task>Go to g2.</task></exercise></lesson></chapter>",
          samples[i][0]);
      g_autoptr (IgiCourse) course = igi_course_new ();
      g_autoptr (GString) faults = g_string_new (NULL);

      g_assert_true (igi_course_add_chapter (course, "a.xml", xml, NULL));
      check_exercise (get_first_exercise (course), faults);
      if (!g_pattern_match_simple (samples[i][1], faults->str))
        g_test_fail_printf ("Expected “%s”, found “%s”", samples[i][1], faults->str);
    }
}

static void
test_faulty_translations (void)
{
  static const char *const samples[][2] = {
    { "Mu murongo wa 1, tera inka 2 za c1.", "" },
    { "Mu murongo wa 1, tera inka 3 za c1.", "a.xml:3: No fact backs 3*" },
    { "Mu murongo wa 1, tera inka za c1.", "a.xml:3: Other pits or numbers*" },
    { "Mu murongo wa 1, tera inka 2 za c2.", "a.xml:3: Other pits or numbers*" },
    { "Mu murongo wa 2, tera inka 2 za c1.", "a.xml:3: Other pits or numbers*" },
  };
  g_autoptr (IgiCourse) course =
      make_sample ("land e1", "<task facts='seeds c1=2'>Sow the 2 seeds of c1, in row 1.</task>");

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GString) faults = g_string_new (NULL);
      Check check = { .exercise = get_first_exercise (course), .faults = faults };

      check_text (&check, IGI_TEXT_TASK, samples[i][0]);
      if (!g_pattern_match_simple (samples[i][1], faults->str))
        g_test_fail_printf ("Expected “%s”, found “%s”", samples[i][1], faults->str);
    }
}

static void
assert_said_only_in_english (IgiRunner *runner, const char *sentence)
{
  g_autofree char *english = igi_runner_word_remark (runner);
  g_autofree char *translated = NULL;

  use_language ("rw");
  translated = igi_runner_word_remark (runner);
  use_language ("en");
  g_assert_nonnull (strstr (english, sentence));
  g_assert_null (strstr (translated, sentence));
}

static void
test_practice_follows_the_language (void)
{
  g_autoptr (IgiCourse) course = load_course ();
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load_theme (IGI_THEME_WIN_NOW);
  g_autoptr (IgiSeries) series = NULL;
  GDate today = igi_puzzles_get_today ();
  IgiRunner *runner;
  IgiAnswer answer;

  /* An extra round of one exercise, which is both its first and its last. */
  use_language ("en");
  igi_practice_note_missed_puzzle (learner, puzzles->pdata[0]);
  igi_schedule_spend (learner, &today, 3600);
  series = igi_practice_series_new (learner, course, &today, 1);
  runner = igi_series_get_runner (series);
  assert_said_only_in_english (runner, "Nothing is left for today, so this is extra.");

  g_assert_true (igi_runner_find_answer (runner, &answer));
  igi_runner_play (runner, &answer.move);
  assert_said_only_in_english (runner, "You win!");
  assert_said_only_in_english (runner, "Come back tomorrow!");
}

static void
test_ignored_answer (void)
{
  g_autoptr (IgiCourse) course = make_sample ("land e1", "<task>Go.</task>");
  g_autoptr (GString) faults = g_string_new (NULL);
  Check check = { .exercise = get_first_exercise (course), .faults = faults };
  g_autoptr (IgiRunner) untouched = igi_runner_new (check.exercise);

  g_assert_false (check_response (&check, untouched, G_MAXUINT64));
  g_assert_cmpstr (faults->str, ==, "a.xml:2: An answer leads nowhere\n");
}

/* gettext translates nothing in the C locale, so this takes the app's own stub of one. */
static void
bind_catalogues (void)
{
  static const char *const domains[] = { "igisoro", IGI_LESSONS_DOMAIN };
  g_autofree char *locales = g_test_build_filename (G_TEST_BUILT, "..", "data", "locale", NULL);
  g_autofree char *catalogues = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);

  g_setenv ("LOCPATH", locales, TRUE);
  g_assert_nonnull (setlocale (LC_MESSAGES, "stub"));
  for (guint i = 0; i < G_N_ELEMENTS (domains); i++)
    {
      bindtextdomain (domains[i], catalogues);
      bind_textdomain_codeset (domains[i], "UTF-8");
    }

  /* GLib decides at its first call whether it will ever translate. */
  use_language ("rw");
  g_dgettext ("igisoro", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  bind_catalogues ();

  g_test_add_func ("/course/length", test_length);
  g_test_add_func ("/course/chapters", test_chapters);
  g_test_add_func ("/course/first-player-wins", test_first_player_wins);
  g_test_add_func ("/course/part-one/short", test_part_one_is_short);
  g_test_add_func ("/course/part-one/milestones", test_part_one_milestones);
  g_test_add_data_func ("/course/exercises/en", "en", test_exercises);
  g_test_add_data_func ("/course/exercises/rw", "rw", test_exercises);
  g_test_add_func ("/course/faults/exercises", test_faulty_exercises);
  g_test_add_func ("/course/faults/words", test_faulty_words);
  g_test_add_func ("/course/faults/translations", test_faulty_translations);
  g_test_add_func ("/course/faults/ignored-answer", test_ignored_answer);
  g_test_add_func ("/course/practice-language", test_practice_follows_the_language);
  return g_test_run ();
}

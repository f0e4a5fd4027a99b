/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What becomes of a learner of version 1.0 in today's course. */

#include "learn/igi-learner.h"

static const char lessons_of_1_0[] =
    "pits-and-seeds your-rows pit-names direction one-lap corners single-seeds long-laps going-on "
    "stopping counting-ahead facing first-meal where-to-land both-pits eaten-seeds relay-and-eat "
    "eating-twice small-game no-pair win-in-one win-in-two last-three threats escape traps opening "
    "warm-up first-game reverse reverse-in-a-relay pass last-lap tsoro-board tsoro-eating "
    "tsoro-winning";

/* Has finished the first @lessons, with @stars each. */
static IgiLearner *
make_former_learner (guint lessons, guint stars)
{
  g_auto (GStrv) ids = g_strsplit (lessons_of_1_0, " ", -1);
  g_autoptr (GString) text = g_string_new ("[Learner]\nFormat=1\n");

  g_assert_cmpuint (g_strv_length (ids), ==, 36);
  for (guint i = 0; i < lessons; i++)
    g_string_append_printf (text, "[Lesson %s]\nStars=%u\nRecency=%u\n", ids[i], stars, i + 1);
  return igi_learner_parse ("a", text->str, text->len, NULL);
}

static void
test_total_never_falls (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);

  for (guint lessons = 0; lessons <= 36; lessons++)
    for (guint stars = 1; stars <= IGI_MAX_STARS; stars++)
      {
        g_autoptr (IgiLearner) learner = make_former_learner (lessons, stars);
        guint total = lessons * stars;

        g_assert_cmpuint (igi_learner_count_stars (learner, course), ==, total);
        for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
          {
            igi_learner_record_lesson (learner, igi_course_get_lesson (course, number),
                                       IGI_MAX_STARS);
            g_assert_cmpuint (igi_learner_count_stars (learner, course), >=, total);
            total = igi_learner_count_stars (learner, course);
          }
      }
}

static void
test_stars_count_once (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);
  g_autoptr (IgiLearner) learner = make_former_learner (5, 2);
  IgiLesson *first = igi_course_get_lesson (course, 1);
  g_autofree char *text = NULL;

  g_assert_cmpuint (igi_learner_get_stars (learner, first), ==, 2);
  igi_learner_record_lesson (learner, first, 1);
  g_assert_cmpuint (igi_learner_get_stars (learner, first), ==, 2);
  g_assert_cmpuint (igi_learner_count_stars (learner, course), ==, 10);

  text = igi_learner_format (learner);
  g_assert_nonnull (strstr (text, "[Lesson one-lap]\nStars=2\n"));
}

static void
test_next_lesson (void)
{
  static const struct
  {
    guint finished;
    const char *next;
  } cases[] = {
    { 3, "sow" },         { 5, "keep-going" },          { 11, "eat" },        { 18, "win" },
    { 24, "first-game" }, { 30, "reverse-in-a-relay" }, { 36, "tsoro-game" },
  };
  g_autoptr (IgiCourse) course = igi_course_load (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiLearner) learner = make_former_learner (cases[i].finished, 2);

      g_assert_cmpstr (igi_lesson_get_id (igi_learner_find_next_lesson (learner, course)), ==,
                       cases[i].next);
    }
}

static void
test_own_group (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_auto (GStrv) absent = igi_learner_get_strings (learner, "Other", "List");
  const char *const list[] = { "a;b", " c", NULL };
  g_autoptr (IgiLearner) again = NULL;
  g_auto (GStrv) read = NULL;
  g_autofree char *text = NULL;

  g_assert_null (absent[0]);
  g_assert_true (igi_learner_is_blank (learner));
  igi_learner_set_int (learner, "Other", "Number", -3);
  igi_learner_set_strings (learner, "Other", "List", list);
  g_assert_false (igi_learner_is_blank (learner));

  text = igi_learner_format (learner);
  again = igi_learner_parse ("a", text, strlen (text), NULL);
  read = igi_learner_get_strings (again, "Other", "List");
  g_assert_cmpint (igi_learner_get_int (again, "Other", "Number"), ==, -3);
  g_assert_true (g_strv_equal ((const char *const *) read, list));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/learner/total-never-falls", test_total_never_falls);
  g_test_add_func ("/learner/stars-count-once", test_stars_count_once);
  g_test_add_func ("/learner/next-lesson", test_next_lesson);
  g_test_add_func ("/learner/own-group", test_own_group);
  return g_test_run ();
}

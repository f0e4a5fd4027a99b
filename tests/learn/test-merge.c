/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-practice.h"
#include "learn/igi-results.h"
#include "learn/igi-schedule.h"

enum
{
  N_ROUNDS = 150,
  N_LESSONS = 4, /* few, so that both copies work on the same ones */
  N_LEVELS = 5,
};

static IgiLearner *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  IgiLearner *learner = igi_learner_parse ("id", text, strlen (text), &error);

  g_assert_no_error (error);
  return learner;
}

static IgiLearner *
copy (IgiLearner *learner)
{
  g_autofree char *text = igi_learner_format (learner);

  return parse (text);
}

/* As it is after a restart. */
static IgiLearner *
merge (IgiLearner *one, IgiLearner *other)
{
  g_autoptr (IgiLearner) merged = copy (one);

  igi_learner_merge (merged, other);
  return copy (merged);
}

/* Every key with its group and value, in order. */
static char *
describe (IgiLearner *learner)
{
  g_autofree char *text = igi_learner_format (learner);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *group = "";

  for (char **line = lines; *line != NULL; line++)
    if (**line == '[')
      group = *line;
    else if (**line != '\0')
      g_ptr_array_add (keys, g_strconcat (group, *line, NULL));
  g_ptr_array_sort_values (keys, (GCompareFunc) strcmp);
  return g_strjoinv ("\n", (char **) keys->pdata);
}

static void
assert_same (IgiLearner *one, IgiLearner *other)
{
  g_autofree char *a = describe (one);
  g_autofree char *b = describe (other);

  g_assert_cmpstr (a, ==, b);
}

static void
work (IgiLearner *learner, IgiCourse *course, GRand *rand)
{
  for (int steps = g_rand_int_range (rand, 0, 30); steps > 0; steps--)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, g_rand_int_range (rand, 1, N_LESSONS + 1));
      IgiExercise *exercise =
          igi_lesson_get_exercise (lesson, g_rand_int (rand) % igi_lesson_get_n_exercises (lesson));
      g_autoptr (GDate) day = g_date_new_dmy (g_rand_int_range (rand, 1, 20), G_DATE_MARCH, 2027);
      g_autofree char *beaten =
          g_strdup_printf ("BeatenLevel%d", g_rand_int_range (rand, 1, N_LEVELS + 1));
      guint number = g_rand_int_range (rand, 0, 120);

      switch (g_rand_int_range (rand, 0, 9))
        {
        case 0:
          igi_learner_record_lesson (learner, lesson, number % IGI_MAX_STARS + 1);
          break;
        case 1:
          igi_learner_record_exercise (learner, lesson, exercise, number);
          break;
        case 2:
          igi_learner_record_streak (learner, number);
          break;
        case 3:
          igi_learner_record_puzzle (learner, exercise, day);
          igi_learner_record_rating (learner, IGI_RULES_STANDARD, number);
          break;
        case 4:
          igi_practice_note_missed_exercise (learner, lesson, exercise);
          break;
        case 5:
          igi_schedule_add (learner, exercise->id, "");
          igi_schedule_record (learner, exercise->id, number % 3, day);
          igi_schedule_spend (learner, day, number);
          break;
        case 6:
          igi_learner_set_int (learner, "Results", beaten, 1);
          igi_learner_set_int (learner, "Results", "RatingIgisoro", (int) number % 12 - 3);
          break;
        case 7:
          igi_learner_set_int (learner, "Of a later version", "Count", (int) number);
          break;
        default:
          igi_learner_set_strings (learner, "Demonstrations", "Seen",
                                   (const char *[]){ beaten, NULL });
        }
    }
}

static void
assert_list_kept (IgiLearner *merged, IgiLearner *part, const char *group, const char *key)
{
  g_auto (GStrv) all = igi_learner_get_strings (merged, group, key);
  g_auto (GStrv) some = igi_learner_get_strings (part, group, key);

  for (char **entry = some; *entry != NULL; entry++)
    g_assert_true (g_strv_contains ((const char *const *) all, *entry));
}

static void
assert_lesson_kept (IgiLearner *merged, IgiLearner *part, IgiLesson *lesson)
{
  g_assert_cmpuint (igi_learner_get_stars (merged, lesson), >=,
                    igi_learner_get_stars (part, lesson));
  /* More stars mean that all of it has been solved since. */
  if (igi_learner_get_stars (merged, lesson) > igi_learner_get_stars (part, lesson))
    return;
  g_assert_cmpuint (igi_learner_get_slips (merged, lesson), >=,
                    igi_learner_get_slips (part, lesson));
  for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
    g_assert_cmpint (igi_learner_has_solved (merged, lesson, igi_lesson_get_exercise (lesson, i)),
                     >=,
                     igi_learner_has_solved (part, lesson, igi_lesson_get_exercise (lesson, i)));
}

static gboolean
is_same_item (gconstpointer one, gconstpointer other)
{
  return g_str_equal (((const IgiScheduleItem *) one)->name,
                      ((const IgiScheduleItem *) other)->name);
}

static void
assert_kept (IgiLearner *merged, IgiLearner *part, IgiCourse *course)
{
  g_autoptr (GPtrArray) all = igi_schedule_list (merged);
  g_autoptr (GPtrArray) some = igi_schedule_list (part);

  for (guint number = 1; number <= N_LESSONS; number++)
    assert_lesson_kept (merged, part, igi_course_get_lesson (course, number));
  for (int level = 1; level <= N_LEVELS; level++)
    g_assert_cmpint (igi_learner_has_beaten (merged, IGI_RULES_STANDARD, level), >=,
                     igi_learner_has_beaten (part, IGI_RULES_STANDARD, level));
  for (guint i = 0; i < some->len; i++)
    g_assert_true (g_ptr_array_find_with_equal_func (all, some->pdata[i], is_same_item, NULL));
  g_assert_cmpuint (igi_learner_count_stars (merged, course), >=,
                    igi_learner_count_stars (part, course));
  g_assert_cmpuint (igi_learner_get_best_streak (merged), >=, igi_learner_get_best_streak (part));
  g_assert_cmpuint (igi_learner_get_rating (merged, IGI_RULES_STANDARD), >=,
                    igi_learner_get_rating (part, IGI_RULES_STANDARD));
  g_assert_cmpint (igi_learner_get_int (merged, "Of a later version", "Count"), >=,
                   igi_learner_get_int (part, "Of a later version", "Count"));
  assert_list_kept (merged, part, "Puzzles", "Solved");
  assert_list_kept (merged, part, "Practice", "Missed");
  assert_list_kept (merged, part, "Demonstrations", "Seen");
}

static void
test_properties (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);

  for (guint32 seed = 0; seed < N_ROUNDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (IgiLearner) here = igi_learner_new ();
      g_autoptr (IgiLearner) there = NULL;
      g_autoptr (IgiLearner) merged = NULL;
      g_autoptr (IgiLearner) reversed = NULL;

      work (here, course, rand);
      there = copy (here);
      work (here, course, rand);
      work (there, course, rand);
      merged = merge (here, there);
      reversed = merge (there, here);

      assert_kept (merged, here, course);
      assert_kept (merged, there, course);
      assert_same (merged, reversed);
      igi_learner_merge (merged, there);
      igi_learner_merge (merged, here);
      igi_learner_merge (merged, reversed);
      assert_same (merged, reversed);
    }
}

#define HEAD "[Learner]\nFormat=1\n"

static void
assert_merge (const char *one, const char *other, const char *expected)
{
  g_autoptr (IgiLearner) a = parse (one);
  g_autoptr (IgiLearner) b = parse (other);
  g_autoptr (IgiLearner) wanted = parse (expected);

  igi_learner_merge (a, b);
  assert_same (a, wanted);
}

static void
test_rules (void)
{
  assert_merge (HEAD "Name=Keza\nCreated=2027\nBestStreak=9",
                HEAD "Name=Z\nCreated=2028\nBestStreak=10",
                HEAD "Name=Keza\nCreated=2027\nBestStreak=10");
  /* Begun at school, and finished at home. */
  assert_merge (HEAD "[Lesson a]\nSolved=x;\nSlips=2", HEAD "[Lesson a]\nStars=1",
                HEAD "[Lesson a]\nStars=1");
  assert_merge (HEAD "[Lesson a]\nSolved=x;\nSlips=2", HEAD "[Lesson a]\nSolved=y;\nSlips=1",
                HEAD "[Lesson a]\nSolved=x;y;\nSlips=2");
  assert_merge (HEAD "[Practice]\nItems=0||a|;3|2027-01-01|b|;\nDay=2027-01-02;90;",
                HEAD "[Practice]\nItems=1|2027-01-02|a|;1|2027-01-02|b|;\nDay=2027-01-02;120;",
                HEAD "[Practice]\nItems=1|2027-01-02|a|;1|2027-01-02|b|;\nDay=2027-01-02;120;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/properties", test_properties);
  g_test_add_func ("/merge/rules", test_rules);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-name-list.h"
#include "learn/igi-register.h"

#define EXERCISE(id)                                                             \
  "<exercise id='" id "' input='watch' move='d2' position='igisoro "             \
  "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0'><task>T" \
  "</task></exercise>"
#define LESSON(id) "<lesson id='" id "'><title>L</title>" EXERCISE ("x") EXERCISE ("y") "</lesson>"
#define CHAPTER(id, lessons) "<chapter id='" id "'><title>" id "</title>" lessons "</chapter>"

typedef struct
{
  IgiCourse *course;
  GPtrArray *learners;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->course = igi_course_new ();
  g_assert_true (
      igi_course_add_chapter (f->course, "", CHAPTER ("one", LESSON ("a") LESSON ("b")), NULL));
  g_assert_true (igi_course_add_chapter (f->course, "", CHAPTER ("two", LESSON ("c")), NULL));
  f->learners = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_ptr_array_unref (f->learners);
  g_object_unref (f->course);
}

static IgiLearner *
add (Fixture *f, const char *name, const char *groups)
{
  g_autofree char *text = g_strconcat ("[Learner]\nFormat=1\n", groups, NULL);
  IgiLearner *learner = igi_learner_parse ("id", text, strlen (text), NULL);

  igi_learner_set_name (learner, name);
  g_ptr_array_add (f->learners, learner);
  return learner;
}

#define DONE(id) "[Lesson " id "]\nStars=2\nRecency=1\n"

static void
test_chapter (Fixture *f, gconstpointer data)
{
  g_assert_null (igi_register_find_chapter (add (f, "New", ""), f->course));
  g_assert_null (
      igi_register_find_chapter (add (f, "All", DONE ("a") DONE ("b") DONE ("c")), f->course));
  g_assert_true (igi_register_find_chapter (add (f, "Some", DONE ("a") DONE ("b")), f->course) ==
                 igi_course_get_chapter (f->course, 1));
}

static void
assert_misses (Fixture *f, guint limit, const char *expected)
{
  g_autoptr (GArray) misses = igi_register_list_misses (f->learners, f->course, limit);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < misses->len; i++)
    {
      const IgiMiss *miss = &g_array_index (misses, IgiMiss, i);

      g_string_append_printf (text, "%s%u:%u/%u ", igi_lesson_get_id (miss->lesson), miss->index,
                              miss->n_wrong, miss->n_tried);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_misses (Fixture *f, gconstpointer data)
{
  assert_misses (f, 9, "");
  add (f, "A", DONE ("a") "[Practice]\nMissed=a/x;b/y;b/y;gone/x;");
  add (f, "B", DONE ("a") "[Practice]\nMissed=b/y;c/x;");
  add (f, "C", "[Lesson b]\nSolved=y;");
  add (f, "D", "");
  assert_misses (f, 9, "b1:2/3 c0:1/1 a0:1/2 ");
  assert_misses (f, 1, "b1:2/3 ");
}

static void
test_csv (Fixture *f, gconstpointer data)
{
  g_autofree char *csv = NULL;

  add (f, "Kéza, \"K\"", DONE ("a") DONE ("c") "[Puzzles]\nSolved=p;q;r;");
  add (f, NULL, "");
  csv = igi_register_format_csv (f->learners, f->course);
  g_assert_cmpstr (csv, ==,
                   "\ufeff\"Name\",\"one (2 lessons)\",\"two (1 lesson)\",\"Stars\",\"Puzzles\"\r\n"
                   "\"Kéza, \"\"K\"\"\",1,1,4,3\r\n"
                   "\"No Name Yet\",0,0,0,0\r\n");
}

static void
test_names_stay_text (Fixture *f, gconstpointer data)
{
  const char *const cells[] = { "'=1+1",    "'+250",   "'-Keza",    "'@Keza", "'007",
                                "'1/2",     "'1e5",    "'Mar-5",    "'May 5", "'TRUE",
                                "Keza (2)", "N'Uwase", "Jean-Paul", "Éric" };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_autofree char *line = g_strdup_printf ("\r\n\"%s\",0,", cells[i]);
      g_autofree char *csv = NULL;

      add (f, cells[i] + (*cells[i] == '\''), "");
      csv = igi_register_format_csv (f->learners, f->course);
      g_assert_nonnull (strstr (csv, line));
    }
}

static void
test_csv_can_be_pasted (Fixture *f, gconstpointer data)
{
  const char *const names[] = { "Uwase, Kéza", "May 5", "Keza (2)", NULL };
  g_autofree char *csv = NULL;
  g_auto (GStrv) read = NULL;

  for (const char *const *name = names; *name != NULL; name++)
    add (f, *name, "");
  csv = igi_register_format_csv (f->learners, f->course);
  read = igi_name_list_read (csv, igi_name_list_guess_layout (csv), NULL);
  g_assert_cmpstrv (read, names);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/register/chapter", Fixture, NULL, set_up, test_chapter, tear_down);
  g_test_add ("/register/misses", Fixture, NULL, set_up, test_misses, tear_down);
  g_test_add ("/register/csv", Fixture, NULL, set_up, test_csv, tear_down);
  g_test_add ("/register/names-stay-text", Fixture, NULL, set_up, test_names_stay_text, tear_down);
  g_test_add ("/register/csv-can-be-pasted", Fixture, NULL, set_up, test_csv_can_be_pasted,
              tear_down);
  return g_test_run ();
}

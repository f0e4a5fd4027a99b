/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-error.h"
#include "learn/igi-course.h"
#include "learn/igi-learner.h"
#include "support/igi-test-store.h"

#define LESSON(id)                                                                          \
  "<lesson id='" id "'><title>L</title><exercise id='first' input='pit' goal='own' "        \
  "position='igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0'>" \
  "<task>T.</task></exercise></lesson>"

static GPtrArray *
load_afresh (GError **error)
{
  IgiStore *store = igi_test_open_store ();
  GPtrArray *learners = igi_test_load_learners (store, error);

  igi_test_release_store (store);
  return learners;
}

static void
test_saved_at_every_change (void)
{
  const char *name = "<b>Ké\\za</b>;\n[Learner]\nFormat=9";
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autofree char *file = g_strdup_printf ("learners/%s.ini", igi_learner_get_id (learner));
  g_autoptr (GPtrArray) learners = NULL;
  IgiStore *store = igi_test_open_store ();
  IgiLearnerStore *files = igi_learner_store_new (store);

  igi_learner_store_add (files, learner);
  igi_store_flush (store);
  igi_test_assert_file (file, NULL);

  igi_learner_set_name (learner, name);
  igi_learner_store_remove (files, learner);
  igi_learner_record_streak (learner, 3);
  igi_store_flush (store);
  igi_test_assert_file (file, NULL);

  igi_learner_store_add (files, learner);
  g_assert_finalize_object (files);
  igi_test_release_store (store);
  learners = load_afresh (NULL);
  g_assert_cmpuint (learners->len, ==, 1);
  g_assert_cmpstr (igi_learner_get_name (learners->pdata[0]), ==, name);
  g_assert_cmpuint (igi_learner_get_best_streak (learners->pdata[0]), ==, 3);
}

static void
test_order_and_unknown_keys (void)
{
  g_autoptr (GPtrArray) learners = NULL;
  g_autofree char *text = NULL;

  igi_test_put_file ("learners/a.ini", "[Learner]\nFormat=1\nCreated=2026-03\n");
  igi_test_put_file ("learners/b.ini",
                     "[Puzzles]\nRating=900\n\n[Learner]\nFormat=1\nCreated=2026-01\nHat=red\n");
  igi_test_put_file ("learners/c.ini", "[Learner]\nFormat=1\nCreated=2026-02\n");
  learners = load_afresh (NULL);
  g_assert_cmpstr (igi_learner_get_id (learners->pdata[1]), ==, "c");
  igi_learner_set_name (learners->pdata[0], "Keza");
  text = igi_learner_format (learners->pdata[0]);
  g_assert_cmpstr (
      text, ==,
      "[Puzzles]\nRating=900\n\n[Learner]\nFormat=1\nCreated=2026-01\nHat=red\nName=Keza\n");
}

static void
test_saved_on_windows (void)
{
  g_autoptr (GPtrArray) learners = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  igi_test_put_file ("learners/a.ini", "\ufeff[Learner]\r\nFormat=1\r\nName=Keza \t\r\n");
  learners = load_afresh (&error);
  g_assert_no_error (error);
  text = igi_learner_format (learners->pdata[0]);
  g_assert_cmpstr (text, ==, "[Learner]\nFormat=1\nName=Keza\n");
}

static void
test_unreadable (void)
{
  g_autoptr (GPtrArray) learners = NULL;
  g_autoptr (GError) error = NULL;

  igi_test_put_file ("learners/folder.ini/inside", "kept");
  learners = load_afresh (&error);
  g_assert_cmpuint (learners->len, ==, 0);
  g_assert_true (g_str_has_suffix (error->message, "folder.ini”. This is a folder, not a file."));
  igi_test_assert_file ("learners/folder.ini/inside", "kept");
}

static void
test_damaged (void)
{
  static const char *const texts[] = {
    "",
    "junk",
    "[Learner]\nFormat=one\n",
    "[Learner]\nFormat=1\nName=\xff\n",
    "[Learner]\nFormat=1\nBestStreak=-1\n",
    "[Learner]\nFormat=1\n[Lesson a]\nStars=4\n",
  };

  igi_test_put_file ("learners/sound.ini", "[Learner]\nFormat=1\n");
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GPtrArray) learners = NULL;
      g_autoptr (GError) error = NULL;
      g_auto (GStrv) parts = NULL;
      g_autofree char *kept = NULL;

      igi_test_put_file ("learners/broken.ini", texts[i]);
      learners = load_afresh (&error);
      g_assert_error (error, IGI_ERROR, IGI_ERROR_SYNTAX);
      g_assert_cmpuint (learners->len, ==, 1);
      igi_test_assert_file ("learners/broken.ini", NULL);

      parts = g_regex_split_simple ("“|”", error->message, 0, 0);
      g_assert_true (g_file_get_contents (parts[1], &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, texts[i]);
    }
}

static void
test_newer_format (void)
{
  const char *text = "[Learner]\nFormat=2\nBestStreak=many\n";
  g_autoptr (GPtrArray) learners = NULL;
  g_autoptr (GError) error = NULL;

  igi_test_put_file ("learners/newer.ini", text);
  learners = load_afresh (&error);
  g_assert_error (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT);
  g_assert_cmpuint (learners->len, ==, 0);
  igi_test_assert_file ("learners/newer.ini", text);
}

static void
test_format_1 (void)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autoptr (GPtrArray) learners = NULL;
  g_autofree char *text = NULL;
  IgiLearner *learner;
  IgiLesson *begun;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "samples", "learner-format-1.ini", NULL), &text,
      NULL, NULL));
  g_assert_true (igi_course_add_chapter (
      course, "test.xml",
      "<chapter id='c'><title>C</title>" LESSON ("done") LESSON ("begun") "</chapter>", NULL));
  igi_test_put_file ("learners/sample.ini", text);
  learners = load_afresh (NULL);
  learner = learners->pdata[0];
  begun = igi_course_get_lesson (course, 2);

  g_assert_cmpstr (igi_learner_get_name (learner), ==, "Keza");
  g_assert_cmpuint (igi_learner_get_best_streak (learner), ==, 7);
  g_assert_cmpuint (igi_learner_get_stars (learner, igi_course_get_lesson (course, 1)), ==, 2);
  g_assert_true (igi_learner_find_next_lesson (learner, course) == begun);
  g_assert_true (igi_learner_has_solved (learner, begun, igi_lesson_get_exercise (begun, 0)));
  g_assert_cmpuint (igi_learner_get_slips (learner, begun), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/learners/saved-at-every-change", test_saved_at_every_change);
  g_test_add_func ("/learners/saved-on-windows", test_saved_on_windows);
  g_test_add_func ("/learners/order-and-unknown-keys", test_order_and_unknown_keys);
  g_test_add_func ("/learners/unreadable", test_unreadable);
  g_test_add_func ("/learners/damaged", test_damaged);
  g_test_add_func ("/learners/newer-format", test_newer_format);
  g_test_add_func ("/learners/format-1", test_format_1);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gstdio.h>
#include <utime.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-arrivals.h"
#include "learn/igi-puzzles.h"
#include "store/igi-exchange.h"
#include "store/igi-learner-files.h"
#include "support/igi-test-store.h"

#define KEZA "[Learner]\nFormat=1\nCreated=2026-01\nName=Keza\nBestStreak=7\n"
#define GANZA "[Learner]\nFormat=1\nCreated=2026-02\nName=Ganza\n"

typedef struct
{
  GSettings *settings;
  IgiStore *store;
  IgiLearners *learners;
} App;

static void
start (App *app)
{
  app->store = igi_test_open_store ();
  app->learners = igi_learners_new (app->store, app->settings);
  g_assert_null (igi_learners_get_learner (app->learners));
  while (igi_learners_get_learner (app->learners) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
quit (App *app)
{
  igi_store_flush (app->store);
  g_assert_finalize_object (app->learners);
  igi_test_release_store (app->store);
}

static void
restart (App *app)
{
  quit (app);
  start (app);
}

static void
set_up (App *app, gconstpointer data)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  app->settings = g_settings_new_with_backend (IGI_APP_ID, backend);
  igi_test_put_file ("learners/keza.ini", KEZA);
  igi_test_put_file ("learners/ganza.ini", GANZA);
  start (app);
}

static void
tear_down (App *app, gconstpointer data)
{
  quit (app);
  g_object_unref (app->settings);
}

/* The list keeps the learner alive. */
static IgiLearner *
get_nth (GListModel *list, guint index)
{
  g_autoptr (IgiLearner) learner = g_list_model_get_item (list, index);

  return learner;
}

static char *
join_names (GListModel *list)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      const char *name = igi_learner_get_name (get_nth (list, i));

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "", name != NULL ? name : "?");
    }
  return g_string_free_and_steal (names);
}

static void
assert_lists (App *app, const char *present, const char *removed)
{
  g_autofree char *present_names = join_names (igi_learners_get_learners (app->learners));
  g_autofree char *removed_names = join_names (igi_learners_get_removed (app->learners));

  g_assert_cmpstr (present_names, ==, present);
  g_assert_cmpstr (removed_names, ==, removed);
}

static const char *
get_current_name (App *app)
{
  return igi_learner_get_name (igi_learners_get_learner (app->learners));
}

static void
remove_current (App *app)
{
  igi_learners_remove_learner (app->learners, igi_learners_get_learner (app->learners));
}

static void
test_current_is_remembered (App *app, gconstpointer data)
{
  g_assert_cmpstr (get_current_name (app), ==, "Keza");
  igi_learners_set_learner (app->learners, get_nth (igi_learners_get_learners (app->learners), 1));
  restart (app);
  g_assert_cmpstr (get_current_name (app), ==, "Ganza");
}

static void
log_notify (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_properties (App *app, gconstpointer data)
{
  IgiCourse *course = igi_learners_get_course (app->learners);
  IgiLearner *keza = igi_learners_get_learner (app->learners);
  IgiLearner *ganza = get_nth (igi_learners_get_learners (app->learners), 1);
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (IgiLesson) next = NULL;
  gboolean begun = FALSE;

  g_signal_connect_swapped (app->learners, "notify", G_CALLBACK (log_notify), log);
  igi_learners_set_learner (app->learners, ganza);
  g_assert_cmpstr (log->str, ==, "begun next-lesson current ");

  g_string_truncate (log, 0);
  igi_learners_set_learner (app->learners, ganza);
  igi_learner_set_name (ganza, "Ganza M.");
  igi_learner_record_lesson (keza, igi_course_get_lesson (course, 5), 1);
  g_assert_cmpstr (log->str, ==, "");

  igi_learner_record_lesson (ganza, igi_course_get_lesson (course, 1), 3);
  igi_learner_record_lesson (ganza, igi_course_get_lesson (course, 2), 2);
  g_assert_cmpstr (log->str, ==, "begun next-lesson next-lesson ");
  g_object_get (app->learners, "begun", &begun, "next-lesson", &next, NULL);
  g_assert_true (begun);
  g_assert_cmpuint (igi_lesson_get_number (next), ==, 3);
  g_assert_cmpuint (igi_learner_count_stars (ganza, course), ==, 5);
}

static void
test_removed_twice_and_brought_back (App *app, gconstpointer data)
{
  g_autoptr (IgiLearner) keza = g_object_ref (igi_learners_get_learner (app->learners));

  igi_learners_remove_learner (app->learners, keza);
  igi_learners_remove_learner (app->learners, keza);
  assert_lists (app, "Ganza", "Keza");
  g_assert_cmpstr (get_current_name (app), ==, "Ganza");

  restart (app);
  assert_lists (app, "Ganza", "Keza");
  igi_learners_set_learner (app->learners, get_nth (igi_learners_get_removed (app->learners), 0));
  assert_lists (app, "Ganza Keza", "");

  restart (app);
  g_assert_cmpstr (get_current_name (app), ==, "Keza");
  igi_test_assert_file ("learners/keza.ini", KEZA);
  igi_test_assert_file ("removed-learners/keza.ini", NULL);
}

static void
test_everyone_removed (App *app, gconstpointer data)
{
  for (int i = 0; i < 3; i++)
    remove_current (app);
  assert_lists (app, "?", "Keza Ganza");
  g_assert_true (igi_learner_is_blank (igi_learners_get_learner (app->learners)));
}

static void
test_removed_long_ago (App *app, gconstpointer data)
{
  g_autofree char *path = igi_test_build_path ("removed-learners/keza.ini");
  time_t then = (g_get_real_time () - 31 * G_TIME_SPAN_DAY) / G_USEC_PER_SEC;

  remove_current (app);
  igi_store_flush (app->store);
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ then, then }));
  restart (app);
  assert_lists (app, "Ganza", "");
  igi_test_assert_file ("removed-learners/keza.ini", KEZA);
}

static void
test_removal_that_cannot_be_saved (App *app, gconstpointer data)
{
  igi_test_put_file ("removed-learners", "");
  remove_current (app);
  restart (app);
  assert_lists (app, "Keza Ganza", "");
}

static void
test_progress_waits_for_the_disk (App *app, gconstpointer data)
{
  g_autofree char *path = igi_test_build_path ("learners/keza.ini");
  IgiLearner *ganza = get_nth (igi_learners_get_learners (app->learners), 1);

  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  igi_learner_set_name (igi_learners_get_learner (app->learners), "Kéza");
  igi_learner_record_streak (ganza, 2);
  g_assert_false (igi_store_flush (app->store));
  igi_test_assert_file ("learners/ganza.ini", GANZA "BestStreak=2\n");

  g_assert_no_errno (g_rmdir (path));
  restart (app);
  assert_lists (app, "Kéza Ganza", "");
}

static void
test_removal_cut_short (App *app, gconstpointer data)
{
  igi_test_put_file ("removed-learners/keza.ini", KEZA);
  restart (app);
  assert_lists (app, "Keza Ganza", "");
}

static void
test_any_progress_is_kept (App *app, gconstpointer data)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_STANDARD);
  const char *later = "[Learner]\nFormat=1\nCreated=9999\nHat=red\n";
  IgiLearner *unnamed[] = { igi_learner_new (), igi_learner_new (), igi_learner_new (),
                            igi_learner_parse ("later", later, strlen (later), NULL) };

  igi_learner_record_puzzle (unnamed[0], puzzles->pdata[0], NULL);
  igi_learner_record_rating (unnamed[1], IGI_RULES_TRADITIONAL, 1);
  igi_learner_record_streak (unnamed[2], 1);
  for (gsize i = 0; i < G_N_ELEMENTS (unnamed); i++)
    {
      igi_learners_set_learner (app->learners, unnamed[i]);
      remove_current (app);
      igi_learners_set_learner (app->learners, unnamed[i]);
      g_object_unref (unnamed[i]);
    }
  restart (app);
  assert_lists (app, "Keza Ganza ? ? ? ?", "");
}

static void
test_newcomer_takes_nothing (App *app, gconstpointer data)
{
  igi_learners_add_learner (app->learners, " Ineza ");
  restart (app);
  assert_lists (app, "Keza Ganza Ineza", "");
  g_assert_cmpstr (get_current_name (app), ==, "Ineza");
  g_assert_false (igi_learner_has_begun (igi_learners_get_learner (app->learners)));
  igi_test_assert_file ("learners/keza.ini", KEZA);

  g_assert_true (igi_learners_find_by_name (app->learners, " kEZA ") ==
                 get_nth (igi_learners_get_learners (app->learners), 0));
  g_assert_null (igi_learners_find_by_name (app->learners, "Keza M."));
  g_assert_null (igi_learners_find_by_name (app->learners, ""));
}

static void
test_unnamed (App *app, gconstpointer data)
{
  g_assert_false (igi_learners_is_fresh (app->learners));
  g_assert_false (igi_learners_has_unclaimed_progress (app->learners));
  remove_current (app);
  remove_current (app);
  g_assert_true (igi_learners_is_fresh (app->learners));
  g_assert_false (igi_learners_has_unclaimed_progress (app->learners));

  igi_learners_add_learner (app->learners, "Ineza");
  assert_lists (app, "Ineza", "Keza Ganza");
  g_assert_false (igi_learners_is_fresh (app->learners));

  remove_current (app);
  igi_learner_record_streak (igi_learners_get_learner (app->learners), 1);
  g_assert_false (igi_learners_is_fresh (app->learners));
  g_assert_true (igi_learners_has_unclaimed_progress (app->learners));
  igi_learners_add_learner (app->learners, "Shema");
  assert_lists (app, "? Shema", "Keza Ganza Ineza");
}

static void
test_class_leaves_the_current_one (App *app, gconstpointer data)
{
  igi_learners_add_class (app->learners, (const char *[]){ "Shema", "Aline", NULL });
  restart (app);
  assert_lists (app, "Keza Ganza Shema Aline", "");
  g_assert_cmpstr (get_current_name (app), ==, "Keza");

  /* A teacher who has done nothing must not come back as the first pupil. */
  for (guint i = 0; i < 4; i++)
    remove_current (app);
  igi_learners_add_class (app->learners, (const char *[]){ "Eric", NULL });
  restart (app);
  g_assert_null (get_current_name (app));
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* @names are of files in the data directory, with a space between each two. */
static GArray *
read_arrivals (App *app, const char *names, GError **failures)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) carried = NULL;

  for (char **name = each; *name != NULL; name++)
    {
      g_autofree char *path = igi_test_build_path (*name);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      g_list_store_append (files, file);
    }
  igi_learner_files_read_async (G_LIST_MODEL (files), keep_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  carried = igi_learner_files_read_finish (result, failures);
  return igi_arrivals_new (app->learners, carried);
}

/* Takes every suggestion. Returns whether the user would have been asked. */
static gboolean
bring_in (App *app, const char *names)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) arrivals = read_arrivals (app, names, &error);

  g_assert_no_error (error);
  igi_arrivals_bring_in (arrivals, app->learners);
  return igi_arrivals_need_asking (arrivals);
}

static guint
get_streak (App *app, const char *name)
{
  return igi_learner_get_best_streak (igi_learners_find_by_name (app->learners, name));
}

#define CARRIED(id, name, streak) \
  "[Learner]\nFormat=1\nIds=" id ";\nName=" name "\nBestStreak=" streak "\n"

static void
test_namesake_is_asked_about_once (App *app, gconstpointer data)
{
  igi_test_put_file ("a", CARRIED ("there", "GANZA", "3"));
  g_assert_true (bring_in (app, "a"));
  restart (app);
  igi_test_put_file ("a", CARRIED ("there", "Renamed", "5"));
  g_assert_false (bring_in (app, "a"));
  assert_lists (app, "Keza Ganza", "");
  g_assert_cmpuint (get_streak (app, "Ganza"), ==, 5);
  g_assert_cmpstr (get_current_name (app), ==, "Keza");
}

static void
test_namesake_is_someone_else (App *app, gconstpointer data)
{
  g_autoptr (GArray) arrivals = NULL;

  igi_test_put_file ("a", CARRIED ("../../there", "Keza", "9"));
  arrivals = read_arrivals (app, "a", NULL);
  g_array_index (arrivals, IgiArrival, 0).owner = NULL;
  igi_arrivals_bring_in (arrivals, app->learners);
  restart (app);
  assert_lists (app, "Keza Ganza Keza (2)", "");
  g_assert_cmpuint (get_streak (app, "Keza"), ==, 7);
  g_assert_cmpuint (get_streak (app, "Keza (2)"), ==, 9);
}

static void
test_one_pupil_from_two_computers (App *app, gconstpointer data)
{
  igi_test_put_file ("a", CARRIED ("one", "Shema Éric", "2"));
  igi_test_put_file ("b", CARRIED ("two", "ERIC Shema", "4"));
  igi_test_put_file ("c", CARRIED ("one", "Shema Éric", "3"));
  g_assert_true (bring_in (app, "a b c"));
  assert_lists (app, "Keza Ganza Shema Éric", "");
  g_assert_cmpuint (get_streak (app, "Shema Éric"), ==, 4);
}

static void
test_saved_and_brought_back (App *app, gconstpointer data)
{
  g_autoptr (GPtrArray) everyone = igi_learners_list (app->learners);
  g_autofree char *name = igi_learner_files_suggest_name (everyone->pdata[0]);
  g_autofree char *path = igi_test_build_path (".");
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  igi_learner_files_save_async (folder, everyone, keep_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (igi_exchange_save_finish (result, NULL));
  igi_test_assert_file (name, KEZA "Ids=keza;\n");

  remove_current (app);
  g_assert_false (bring_in (app, name));
  assert_lists (app, "Ganza Keza", "");
}

static void
test_wrong_files (App *app, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) arrivals = NULL;

  igi_test_put_file ("game", "d2 e3");
  igi_test_put_file ("good", CARRIED ("one", "Shema", "2"));
  igi_test_put_file ("newer", "[Learner]\nFormat=2\n");
  igi_test_put_file ("damaged", CARRIED ("two", "Aline", "x"));
  arrivals = read_arrivals (app, "game good newer damaged missing", &error);
  g_assert_cmpuint (arrivals->len, ==, 1);
  g_assert_cmpstr (error->message, ==,
                   "game\nThis file does not hold a learner’s progress.\n\n"
                   "newer\nIt was saved by a newer version of Igisoro.\n\n"
                   "damaged\nThis file is damaged. “BestStreak” in “Learner” cannot be read.\n\n"
                   "missing\nThere is no such file or folder.");
}

static void
test_carried_sample (App *app, gconstpointer data)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "carried-1.igisoro-learner", NULL),
      &text, NULL, NULL));
  igi_test_put_file ("sample", text);
  g_assert_false (bring_in (app, "sample"));
  g_assert_cmpuint (get_streak (app, "Keza"), ==, 12);
}

static void
add_test (const char *path, void (*test) (App *, gconstpointer))
{
  g_test_add (path, App, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_test ("/learners/current-is-remembered", test_current_is_remembered);
  add_test ("/learners/properties", test_properties);
  add_test ("/learners/removed-twice-and-brought-back", test_removed_twice_and_brought_back);
  add_test ("/learners/everyone-removed", test_everyone_removed);
  add_test ("/learners/removed-long-ago", test_removed_long_ago);
  add_test ("/learners/removal-that-cannot-be-saved", test_removal_that_cannot_be_saved);
  add_test ("/learners/progress-waits-for-the-disk", test_progress_waits_for_the_disk);
  add_test ("/learners/removal-cut-short", test_removal_cut_short);
  add_test ("/learners/any-progress-is-kept", test_any_progress_is_kept);
  add_test ("/learners/newcomer-takes-nothing", test_newcomer_takes_nothing);
  add_test ("/learners/unnamed", test_unnamed);
  add_test ("/learners/class-leaves-the-current-one", test_class_leaves_the_current_one);
  add_test ("/learners/namesake-is-asked-about-once", test_namesake_is_asked_about_once);
  add_test ("/learners/namesake-is-someone-else", test_namesake_is_someone_else);
  add_test ("/learners/one-pupil-from-two-computers", test_one_pupil_from_two_computers);
  add_test ("/learners/saved-and-brought-back", test_saved_and_brought_back);
  add_test ("/learners/wrong-files", test_wrong_files);
  add_test ("/learners/carried-sample", test_carried_sample);
  return g_test_run ();
}

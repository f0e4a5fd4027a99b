/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gstdio.h>
#include <utime.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-learners.h"
#include "learn/igi-puzzles.h"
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
  return g_test_run ();
}

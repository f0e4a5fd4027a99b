/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The samples are what this version writes. README.md says what to do when they no longer are. */

#include "config.h"

#include "client/igi-ticket.h"
#include "formats/igi-test-samples.h"
#include "learn/igi-learner.h"
#include "support/igi-test-store.h"

static void
assert_as_sample (const char *name)
{
  g_autofree char *sample = igi_test_read_sample (name);

  igi_test_assert_file (name, sample);
}

static void
test_games (void)
{
  IgiStore *store = NULL;
  g_autoptr (IgiGame) finished = NULL;
  g_autoptr (IgiGame) current = NULL;

  igi_test_copy_samples ();
  store = igi_test_open_store ();
  finished = igi_test_load_game (store, IGI_SAMPLE_FINISHED, NULL);
  current = igi_test_load_current (store, NULL);
  igi_test_put_file ("games/" IGI_SAMPLE_FINISHED, "");
  igi_test_put_file ("games/" IGI_SAMPLE_CURRENT, "");
  igi_store_keep_game (store, finished);
  igi_store_keep_game (store, current);
  igi_test_release_store (store);

  assert_as_sample ("games/" IGI_SAMPLE_FINISHED);
  assert_as_sample ("games/" IGI_SAMPLE_CURRENT);
  assert_as_sample ("current-game");
}

static void
test_learner (void)
{
  const char *newborn = "[Learner]\nFormat=1\nCreated=2026-03-02T08:15:00.000000Z\n";
  g_autoptr (IgiLearner) learner =
      igi_learner_parse (IGI_SAMPLE_LEARNER, newborn, strlen (newborn), NULL);
  g_autoptr (IgiCourse) course = igi_test_new_sample_course ();
  g_autoptr (GDate) day = g_date_new_dmy (9, G_DATE_MARCH, 2026);
  IgiLesson *begun = igi_course_get_lesson (course, 2);
  IgiStore *store = igi_test_open_store ();
  IgiLearnerStore *learners = igi_learner_store_new (store);

  igi_learner_store_add (learners, learner);
  igi_learner_set_name (learner, "Uwase Kéza");
  igi_learner_record_streak (learner, 7);
  igi_learner_record_lesson (learner, igi_course_get_lesson (course, 1), 2);
  igi_learner_record_exercise (learner, begun, igi_lesson_get_exercise (begun, 0), 2);
  igi_learner_record_rating (learner, IGI_RULES_STANDARD, 5);
  igi_learner_record_rating (learner, IGI_RULES_TRADITIONAL, 3);
  igi_learner_record_puzzle (learner, igi_lesson_get_exercise (begun, 0), NULL);
  igi_learner_record_puzzle (learner, igi_lesson_get_exercise (begun, 1), day);
  g_assert_finalize_object (learners);
  igi_test_release_store (store);

  assert_as_sample ("learners/" IGI_SAMPLE_LEARNER ".ini");
}

static void
test_ticket (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);
  g_autoptr (IgiKeptTicket) kept = NULL;
  g_autoptr (IgiTicket) ticket = NULL;

  igi_test_copy_samples ();
  kept = igi_test_load_ticket (store, NULL);
  ticket = igi_ticket_parse (kept->text, -1, NULL);
  g_free (kept->text);
  kept->text = igi_ticket_format (ticket);
  igi_test_put_file ("online-game.ini", "");
  igi_ticket_store_keep (tickets, kept);
  igi_test_release (tickets);
  igi_test_release_store (store);

  assert_as_sample ("online-game.ini");
}

static void
test_settings (void)
{
  const char *sample =
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "settings-3.ini", NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), IGI_APP_ID, TRUE);
  g_auto (GStrv) names = g_settings_schema_list_keys (schema);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, sample, G_KEY_FILE_NONE, NULL));
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, *name);
      g_autoptr (GVariant) usual = g_settings_schema_key_get_default_value (key);
      g_autofree char *usual_text = g_variant_print (usual, TRUE);
      g_autofree char *text = g_key_file_get_value (file, "Igisoro", *name, NULL);

      g_test_message ("%s", *name);
      g_assert_nonnull (text);
      g_assert_cmpstr (text, !=, usual_text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/writing/games", test_games);
  g_test_add_func ("/formats/writing/learner", test_learner);
  g_test_add_func ("/formats/writing/ticket", test_ticket);
  g_test_add_func ("/formats/writing/settings", test_settings);
  return g_test_run ();
}

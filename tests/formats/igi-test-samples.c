/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/igi-test-samples.h"

#include "learn/igi-course.h"
#include "support/igi-test-store.h"

#define EXERCISE(id)                                                                        \
  "<exercise id='" id "' input='pit' goal='own' "                                           \
  "position='igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0'>" \
  "<task>T.</task></exercise>"
#define LESSON(id) \
  "<lesson id='" id "'><title>L</title>" EXERCISE ("first") EXERCISE ("second") "</lesson>"

char *
igi_test_read_sample (const char *name)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "formats", "samples", "folder-1", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
igi_test_copy_samples (void)
{
  static const char *const names[] = {
    "current-game",
    "games/" IGI_SAMPLE_CURRENT,
    "games/" IGI_SAMPLE_FINISHED,
    "learners/" IGI_SAMPLE_LEARNER ".ini",
    "online-game.ini",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = igi_test_read_sample (names[i]);

      igi_test_put_file (names[i], text);
    }
}

IgiCourse *
igi_test_new_sample_course (void)
{
  IgiCourse *course = igi_course_new ();

  g_assert_true (igi_course_add_chapter (
      course, "test.xml",
      "<chapter id='c'><title>C</title>" LESSON ("done") LESSON ("begun") "</chapter>", NULL));
  return course;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-course.h"
#include "learn/igi-exercise.h"

static const char chapter[] =
    "<chapter id='c'><title>C</title>\n"
    "<lesson id='l'><title>L</title>\n"
    "<exercise id='e' input='move' goal='eat 7'\n"
    "position='igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,3,0,0,0,0,0,0 s 0'>\n"
    "<task facts='aim=7'> Eat\n\t7 &amp; smile. </task>\n"
    "</exercise>\n"
    "</lesson>\n"
    "</chapter>\n";

static void
test_reads (void)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autoptr (GError) error = NULL;
  IgiExercise *exercise;

  g_assert_true (igi_course_add_chapter (course, "a.xml", chapter, NULL));
  g_assert_null (igi_course_get_lesson (course, 0));
  g_assert_null (igi_course_get_lesson (course, 2));
  g_assert_cmpstr (
      igi_chapter_get_title (igi_lesson_get_chapter (igi_course_get_lesson (course, 1))), ==, "C");

  exercise = igi_lesson_get_exercise (igi_course_get_lesson (course, 1), 0);
  g_assert_cmpint (exercise->line, ==, 3);
  g_assert_cmpint (exercise->texts[IGI_TEXT_TASK].line, ==, 5);
  g_assert_cmpstr (exercise->texts[IGI_TEXT_TASK].text, ==, "Eat 7 & smile.");
  g_assert_cmpstr (exercise->texts[IGI_TEXT_TASK].facts, ==, "aim=7");

  g_assert_false (igi_course_add_chapter (course, "b.xml", chapter, &error));
  g_assert_cmpstr (error->message, ==, "b.xml:1: There is already a chapter “c”");
  g_assert_cmpuint (igi_course_get_n_lessons (course), ==, 1);
}

static void
test_second_chapter (void)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  IgiChapter *second;

  g_assert_true (igi_course_add_chapter (course, "a.xml", chapter, NULL));
  g_assert_true (igi_course_add_chapter (
      course, "b.xml",
      "<chapter id='d'><title>D</title><lesson id='m'><title>M</title>"
      "<exercise id='e' input='watch' move='c3' counts='no' position='igisoro "
      "0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 n 0'>"
      "<task>Watch.</task></exercise></lesson>"
      "<recap><point>One.</point><point move='c2' show='a2' position='igisoro "
      "0,0,0,0,0,0,0,0/0,0,5,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0'> Two. </point>"
      "</recap></chapter>",
      NULL));

  second = igi_course_get_chapter (course, 1);
  g_assert_true (igi_chapter_is_part_one (igi_course_get_chapter (course, 0)));
  g_assert_false (igi_chapter_is_part_one (second));
  g_assert_cmpuint (igi_lesson_get_number (igi_chapter_get_lesson (second, 0)), ==, 2);
  g_assert_false (igi_chapter_get_point (second, 0)->has_position);
  g_assert_true (igi_chapter_get_point (second, 1)->has_position);
  g_assert_cmpstr (igi_recap_point_get_text (igi_chapter_get_point (second, 1)), ==, "Two.");

  g_assert_false (igi_course_find_exercise (course, "l", "e")->hides_counts);
  g_assert_true (igi_course_find_exercise (course, "m", "e")->hides_counts);
  g_assert_null (igi_course_find_exercise (course, "m", "gone"));
}

static void
test_refuses (void)
{
  static const char *const cases[][3] = {
    { "<task", "<tusk", "a.xml:5: <tusk> does not belong*" },
    { "goal=", "gaol=", "a.xml:3: *gaol*" },
    { "facts=", "fact=", "a.xml:5: *fact*" },
    { "eat 7", "feast", "a.xml:3: “feast” is not an aim" },
    { "eat 7", "danger", "a.xml:3: “danger” is not an aim" },
    { "eat 7", "beat 6", "a.xml:3: *from 1 to 5" },
    { "eat 7", "land z9", "a.xml:3: *one pit" },
    { "'move'", "'dance'", "a.xml:3: “dance” is not an input" },
    { "'move'", "'move' move='a1'", "a.xml:3: That pit is empty." },
    { "'move'", "'move' show='a1 a9'", "a.xml:3: “a9” is not a pit" },
    { "'move' goal='eat 7'", "'sow'", "a.xml:3: *takes a move*" },
    { "'move' goal='eat 7'", "'pit' goal='landing'", "a.xml:3: *needs a move" },
    { "'move' goal='eat 7'", "'pit' goal='landing 3' move='e2'", "a.xml:3: No pit*" },
    { "0,3/", "3/", "a.xml:3: *four rows*" },
    { " s 0", " n 0", "a.xml:3: South*" },
    { "id='e'", "id='e]'", "a.xml:3: The id*" },
    { "task", "hint", "a.xml:3: *needs a <task>" },
    { "<title>L</title>", "", "a.xml:2: *needs a <title>*" },
    { "</exercise>", "<task>Again.</task></exercise>", "a.xml:7: *already a <task>" },
    { "</exercise>", "</exercise>stray", "a.xml:*“stray”*" },
    { "</lesson>", "</lesson><lesson id='l'>", "a.xml:8: *already a lesson*" },
    { "</exercise>",
      "</exercise><exercise id='e' input='pit' position='igisoro "
      "2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0'>",
      "a.xml:7: *already has an exercise*" },
    { "id='l'", "id='l' replaces='A'", "a.xml:2: The id*" },
    { "</lesson>", "</lesson><lesson id='m' replaces='k l'>", "a.xml:8: *already a lesson “l”" },
    { "</chapter>", "<recap><point>A.</point></recap>", "a.xml:9: A recap needs 2 to 4*" },
    { "</chapter>", "<recap><point show='a1'>", "a.xml:9: *needs a position" },
    { "</chapter>", "", "a.xml:10: *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiCourse) course = igi_course_new ();
      g_autoptr (GString) xml = g_string_new (chapter);
      g_autoptr (GError) error = NULL;

      g_string_replace (xml, cases[i][0], cases[i][1], 0);
      g_assert_false (igi_course_add_chapter (course, "a.xml", xml->str, &error));
      if (!g_pattern_match_simple (cases[i][2], error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i][2]);
      g_assert_cmpuint (igi_course_get_n_lessons (course), ==, 0);
    }
}

static void
test_facts (void)
{
  static const char *const untrue[] = { "eaten=6", "eaten", "weight=1", "aim=7; laps=1" };
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autoptr (GArray) numbers = NULL;
  IgiExercise *exercise;

  g_assert_true (igi_course_add_chapter (course, "a.xml", chapter, NULL));
  exercise = igi_lesson_get_exercise (igi_course_get_lesson (course, 1), 0);
  numbers = igi_exercise_check_facts (
      exercise, "seeds c3 c4=7; eaten=7; laps = 2; count edible=2; own-seeds=6; all-seeds=16",
      NULL);
  g_assert_cmpuint (numbers->len, ==, 6);
  for (guint i = 0; i < G_N_ELEMENTS (untrue); i++)
    g_assert_null (igi_exercise_check_facts (exercise, untrue[i], NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chapter/reads", test_reads);
  g_test_add_func ("/chapter/second", test_second_chapter);
  g_test_add_func ("/chapter/refuses", test_refuses);
  g_test_add_func ("/chapter/facts", test_facts);
  return g_test_run ();
}

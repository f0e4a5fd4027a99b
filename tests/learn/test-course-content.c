/* Puts every exercise of the course through the runner, in both languages.
 * With --verbose it also prints all that a learner can be told. */

#include <libintl.h>
#include <locale.h>

#include "learn/igi-course-private.h"
#include "learn/igi-exercise-private.h"
#include "learn/igi-runner-private.h"
#include "rules/igi-notation.h"

enum
{
  MIN_LESSONS = 20,
  MIN_EXERCISES = 70,
  MAX_SENTENCES = 2,
  MAX_HINTS = 10,
  GAMES_TO_TRY = 5,
};

#define PIT_NAME "\\b[a-h][1-4]\\b"
/* The digit in "row 2" or "level 1" is a name, and counts nothing. */
#define NUMBERED_NAME "(?i)(?<=row |level |murongo wa |rwego rwa )\\d"
#define NUMBER "(?i)(?<!row |level |murongo wa |rwego rwa )\\b\\d+"
#define SENTENCE_END "[.!?](?=\\s|$)"

typedef struct
{
  IgiExercise *exercise;
  GString *faults;
  gboolean solved;
  gboolean failed;
} Check;

static void
use_language (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  /* Empties gettext's cache. */
  textdomain ("igisoro");
}

G_GNUC_PRINTF (3, 4)
static void
report (Check *check, int line, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (check->faults, "%s:%d: ", check->exercise->file, line);
  va_start (arguments, format);
  g_string_append_vprintf (check->faults, format, arguments);
  va_end (arguments);
  g_string_append_c (check->faults, '\n');
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Sorted, because a translation may reorder them. */
static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 0));
  g_ptr_array_sort (found, compare_strings);
  return (GStrv) g_ptr_array_free (found, FALSE);
}

static void
check_sentences (Check *check, int line, const char *text, guint most)
{
  g_auto (GStrv) ends = find_all (SENTENCE_END, text);

  if (ends[0] == NULL)
    report (check, line, "No sentence in “%s”", text);
  else if (g_strv_length (ends) > most)
    report (check, line, "Too many sentences in “%s”", text);
}

static void
check_numbers (Check *check, int line, const char *text, GArray *facts)
{
  g_auto (GStrv) numbers = find_all (NUMBER, text);

  for (char **number = numbers; *number != NULL; number++)
    {
      gboolean backed = FALSE;

      for (guint i = 0; i < facts->len; i++)
        backed |= g_array_index (facts, int, i) == g_ascii_strtoll (*number, NULL, 10);
      if (!backed)
        report (check, line, "No fact backs %s in “%s”", *number, text);
    }
}

static void
check_text (Check *check, IgiTextRole role, const char *translation)
{
  static const char *const shared[] = { PIT_NAME, NUMBERED_NAME, NUMBER };
  const IgiText *text = &check->exercise->texts[role];
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) facts = igi_exercise_check_facts (check->exercise, text->facts, &error);

  check_sentences (check, text->line, translation, role == IGI_TEXT_PRAISE ? MAX_SENTENCES : 1);
  if (facts == NULL)
    report (check, text->line, "Wrong fact: %s", error->message);
  else
    check_numbers (check, text->line, translation, facts);

  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    {
      g_auto (GStrv) english = find_all (shared[i], text->text);
      g_auto (GStrv) translated = find_all (shared[i], translation);

      if (!g_strv_equal ((const char *const *) english, (const char *const *) translated))
        report (check, text->line, "Other pits or numbers than in English in “%s”", translation);
    }
}

static void
check_screen (Check *check, IgiRunner *runner)
{
  static const char *const verdicts[] = { "open", "wrong", "right" };
  g_autofree char *words = igi_runner_word (runner);

  if (g_test_verbose ())
    g_test_message ("%s:%d: %s: %s", check->exercise->file, check->exercise->line,
                    verdicts[igi_runner_get_verdict (runner)], words);
  check_sentences (check, check->exercise->line, words != NULL ? words : "", MAX_SENTENCES);
}

static gboolean
is_open (IgiRunner *runner)
{
  return igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN;
}

static IgiRunner *
start (Check *check, guint32 seed)
{
  IgiRunner *runner = igi_runner_new (check->exercise);

  igi_runner_set_seed (runner, seed);
  return runner;
}

static void
give (IgiRunner *runner, const IgiAnswer *answer)
{
  IgiInput input = igi_exercise_get_input (igi_runner_get_exercise (runner));
  IgiPitSet pits = answer->pits;

  if (input == IGI_INPUT_PITS)
    pits ^= igi_runner_get_chosen (runner);

  if (input == IGI_INPUT_MOVE)
    igi_runner_play (runner, &answer->move);
  else if (input == IGI_INPUT_NUMBER)
    igi_runner_choose_number (runner, answer->number);
  else if (input != IGI_INPUT_WATCH)
    for (int pit = 0; pit < IGI_N_PITS; pit++)
      if (pits & igi_pit_bit (pit))
        igi_runner_choose_pit (runner, pit);

  if (input == IGI_INPUT_WATCH || input == IGI_INPUT_PITS)
    igi_runner_confirm (runner);
  while (is_open (runner) && !igi_runner_awaits_answer (runner))
    g_main_context_iteration (NULL, TRUE);
}

static bool
add_move (const IgiMove *move, const IgiPosition *after, void *answers)
{
  g_array_append_vals (answers, &(IgiAnswer){ .move = *move }, 1);
  return true;
}

/* All of them, except that of the 2³² markings it takes those within one pit of right or of none.
 */
static GArray *
list_answers (IgiRunner *runner)
{
  IgiInput input = igi_exercise_get_input (igi_runner_get_exercise (runner));
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (IgiAnswer));
  IgiAnswer right = { 0 };

  if (input == IGI_INPUT_MOVE)
    igi_move_foreach (&position, add_move, answers);
  else if (input == IGI_INPUT_NUMBER)
    {
      guint count;
      const int *numbers = igi_runner_get_numbers (runner, &count);

      for (guint i = 0; i < count; i++)
        g_array_append_vals (answers, &(IgiAnswer){ .number = numbers[i] }, 1);
    }
  else if (input == IGI_INPUT_WATCH)
    g_array_append_val (answers, right);
  else
    for (int pit = 0; pit < IGI_N_PITS; pit++)
      g_array_append_vals (answers, &(IgiAnswer){ .pits = igi_pit_bit (pit) }, 1);

  if (input == IGI_INPUT_PITS && igi_runner_find_answer (runner, &right))
    for (int pit = 0; pit <= IGI_N_PITS; pit++)
      g_array_append_vals (answers, &(IgiAnswer){ .pits = right.pits ^ igi_pit_bit (pit) }, 1);
  return answers;
}

/* Grows with every move played and every seed sown by hand. */
static guint64
measure_progress (IgiRunner *runner)
{
  return (guint64) igi_game_get_n_moves (igi_runner_get_game (runner)) +
         igi_runner_get_drop_limit (runner);
}

/* Whether the answer just given has led to a next step. */
static gboolean
check_response (Check *check, IgiRunner *runner, guint64 progress_before)
{
  check_screen (check, runner);
  if (igi_runner_count_mistakes (runner) > 0 ||
      igi_runner_get_verdict (runner) == IGI_VERDICT_WRONG)
    check->failed = TRUE;
  else if (!is_open (runner))
    check->solved = TRUE;
  else if (measure_progress (runner) > progress_before)
    return TRUE;
  else
    report (check, check->exercise->line, "An answer leads nowhere");
  return FALSE;
}

static IgiRunner *
replay (Check *check, GArray *path)
{
  IgiRunner *runner = start (check, 0);

  for (guint i = 0; i < path->len; i++)
    give (runner, &g_array_index (path, IgiAnswer, i));
  return runner;
}

/* Tries every way on from the answers in @path; in a whole game, only the first moves. */
static void
explore (Check *check, GArray *path)
{
  g_autoptr (IgiRunner) here = replay (check, path);
  g_autoptr (GArray) answers = list_answers (here);

  for (guint i = 0; i < answers->len; i++)
    {
      g_autoptr (IgiRunner) runner = NULL;

      g_array_append_val (path, g_array_index (answers, IgiAnswer, i));
      runner = replay (check, path);
      if (check_response (check, runner, measure_progress (here)) &&
          check->exercise->goal.kind != IGI_GOAL_BEAT)
        explore (check, path);
      g_array_set_size (path, path->len - 1);
    }
}

static void
play_at_random (Check *check, guint32 seed)
{
  g_autoptr (IgiRunner) runner = start (check, seed);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint64 progress;

  do
    {
      g_autoptr (GArray) answers = list_answers (runner);
      int choice = g_rand_int_range (random, 0, (int) answers->len);

      progress = measure_progress (runner);
      give (runner, &g_array_index (answers, IgiAnswer, choice));
    }
  while (check_response (check, runner, progress));
}

static gboolean
names_answer (IgiExercise *exercise, const char *words, const IgiAnswer *answer)
{
  g_autofree char *number = g_strdup_printf ("%d", answer->number);
  g_auto (GStrv) numbers = find_all (NUMBER, words);
  IgiPitSet pits =
      exercise->input == IGI_INPUT_MOVE ? igi_pit_bit (answer->move.pit) : answer->pits;

  if (exercise->input == IGI_INPUT_WATCH)
    return TRUE;
  if (exercise->input == IGI_INPUT_NUMBER)
    return g_strv_contains ((const char *const *) numbers, number);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if ((pits & igi_pit_bit (pit)) &&
        strstr (words, igi_pit_name (exercise->position.rules, pit).text) == NULL)
      return FALSE;
  return TRUE;
}

/* At each step, asks for every hint and does what the last one says. */
static gboolean
follow_hints (Check *check)
{
  g_autoptr (IgiRunner) runner = start (check, 0);
  IgiAnswer answer = { 0 };
  guint64 progress;

  check_screen (check, runner);
  do
    {
      g_autofree char *words = NULL;

      if (!igi_runner_find_answer (runner, &answer))
        return FALSE;
      for (int i = 0; i < MAX_HINTS && igi_runner_has_hint (runner); i++)
        {
          igi_runner_ask_hint (runner);
          check_screen (check, runner);
        }
      words = igi_runner_word (runner);
      if (!names_answer (check->exercise, words, &answer))
        return FALSE;

      progress = measure_progress (runner);
      give (runner, &answer);
    }
  while (check_response (check, runner, progress));
  return igi_runner_get_verdict (runner) == IGI_VERDICT_RIGHT;
}

static void
check_exercise (IgiExercise *exercise, GString *faults)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (IgiAnswer));
  Check check = { .exercise = exercise, .faults = faults };

  for (IgiTextRole role = 0; role < IGI_N_TEXTS; role++)
    if (exercise->texts[role].text != NULL)
      check_text (&check, role, dgettext (IGI_LESSONS_DOMAIN, exercise->texts[role].text));

  explore (&check, path);
  if (exercise->goal.kind == IGI_GOAL_BEAT)
    for (guint32 seed = 0; seed < GAMES_TO_TRY && !check.failed; seed++)
      play_at_random (&check, seed);
  if (!check.failed && exercise->input != IGI_INPUT_WATCH)
    report (&check, exercise->line, "It cannot be failed");
  if (!follow_hints (&check))
    report (&check, exercise->line, "Its hints do not solve it");
  if (!check.solved)
    report (&check, exercise->line, "It cannot be solved");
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
test_ignored_answer (void)
{
  g_autoptr (IgiCourse) course = make_sample ("land e1", "<task>Go.</task>");
  g_autoptr (GString) faults = g_string_new (NULL);
  Check check = { .exercise = get_first_exercise (course), .faults = faults };
  g_autoptr (IgiRunner) untouched = start (&check, 0);

  g_assert_false (check_response (&check, untouched, measure_progress (untouched)));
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
  g_test_add_data_func ("/course/exercises/en", "en", test_exercises);
  g_test_add_data_func ("/course/exercises/rw", "rw", test_exercises);
  g_test_add_func ("/course/faults/exercises", test_faulty_exercises);
  g_test_add_func ("/course/faults/translations", test_faulty_translations);
  g_test_add_func ("/course/faults/ignored-answer", test_ignored_answer);
  return g_test_run ();
}

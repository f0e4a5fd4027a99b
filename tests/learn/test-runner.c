/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "learn/igi-course.h"
#include "learn/igi-demonstration.h"
#include "learn/igi-exercise.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-runner.h"
#include "support/igi-test-positions.h"

/* e2 eats column c, and ends in c1. */
#define CAPTURE "0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,3,0,0,0,0,0,0"
/* b3 threatens column d. */
#define THREAT "0,0,0,0,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,2,0,0,0,1/2,0,0,3,0,0,0,1"
#define EATS_SEVEN "Answer: sow from e2. That move ends facing 7 seeds, and eats them."
#define START "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0"

/* NULL if the exercise is refused. */
static IgiRunner *
start_at (const char *position, const char *attributes)
{
  g_autoptr (IgiCourse) course = igi_course_new ();
  g_autofree char *xml = g_strdup_printf (
      "<chapter id='c'><title>C</title><lesson id='l'><title>L</title>"
      "<exercise id='e' position='%s' %s><intro>Intro.</intro><task>Task.</task><hint>Hint.</hint>"
      "</exercise></lesson></chapter>",
      position, attributes);

  if (!igi_course_add_chapter (course, "test.xml", xml, NULL))
    return NULL;
  return igi_runner_new (igi_lesson_get_exercise (igi_course_get_lesson (course, 1), 0));
}

static IgiRunner *
start (const char *rows, const char *attributes)
{
  g_autofree char *position = g_strdup_printf ("igisoro %s s 0", rows);

  return start_at (position, attributes);
}

static void
assert_says (IgiRunner *runner, const char *expected)
{
  g_autofree char *words = igi_runner_word (runner);

  g_assert_cmpstr (words, ==, expected);
}

static void
assert_brief (IgiRunner *runner)
{
  g_autofree char *words = igi_runner_word (runner);

  if (!g_regex_match_simple ("^([^.!?]+[.!?]){1,2}$", words, 0, 0))
    g_test_fail_printf ("“%s” is not one or two sentences", words);
  if (igi_runner_get_exercise (runner)->nameless &&
      g_regex_match_simple ("\\b([a-h][1-4]|column|laps?)\\b", words, G_REGEX_CASELESS, 0) &&
      igi_runner_get_exercise (runner)->position.rules == IGI_RULES_STANDARD)
    g_test_fail_printf ("“%s” is not for a beginner", words);
}

static void
answer (IgiRunner *runner, const char *text)
{
  IgiInput input = igi_runner_get_exercise (runner)->input;
  IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (input == IGI_INPUT_NUMBER)
      igi_runner_choose_number (runner, (int) g_ascii_strtoll (*word, NULL, 10));
    else if (input == IGI_INPUT_MOVE)
      {
        IgiMove move = igi_test_move (&position, *word);

        igi_runner_play (runner, &move);
      }
    else
      igi_runner_choose_pit (runner, igi_pit_parse (position.rules, *word));
  if (input == IGI_INPUT_PITS)
    igi_runner_confirm (runner);
}

static void
test_explanations (void)
{
  static const char *const cases[][4] = {
    { "0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0", "input='move' goal='eat'",
      "e2", "Your last seed fell into an empty pit, c2, so it cannot eat." },
    { "0,0,0,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0", "input='move' goal='eat'",
      "e2", "A lap ended in c2, but it cannot eat because c4 is empty." },
    { "0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,1,0,0,0,0,0", "input='move' goal='eat'",
      "a1", "A lap ended in c1, but only your inner row can eat." },
    { "0,0,2,0,0,1,0,3/0,0,5,0,0,2,0,0/0,0,1,0,2,1,0,2/0,0,0,0,0,0,0,0",
      "input='move' goal='eat-most'", "h2", "You ate 3 seeds! But another move eats even more." },
    { CAPTURE, "input='move' goal='land d1'", "b1",
      "Nearly: your seeds went one pit too far. Your last seed fell into e1, not into d1." },
    { CAPTURE, "input='move' goal='laps 2'", "b1",
      "That move has 1 lap. It stopped too soon, because e1 was empty." },
    { CAPTURE, "input='move' goal='win 1'", "e2",
      "The other player could still sow from h4, so you have not won yet." },
    { THREAT, "input='move' goal='safe'", "a1",
      "The other player sowed from b3 and ate your seeds in column d." },
    { CAPTURE, "input='pit' goal='landing' move='b1'", "d1",
      "Nearly: you stopped one pit short. The last seed fell into e1." },
    { CAPTURE, "input='pit' goal='landing' move='e2'", "c2",
      "You ate at c2, and the eaten seeds were sown too. The last seed fell into c1." },
    { CAPTURE, "input='pit' goal='next h1'", "g1",
      "That is the wrong way round. The seed goes into the pit right after h1." },
    { CAPTURE, "input='pit' goal='playable'", "c2",
      "c2 has only one seed, and you need two or more to sow." },
    { THREAT, "input='pits' goal='danger'", "d1",
      "You missed d2. The other player can eat it by sowing from b3." },
    { THREAT, "input='pits' goal='danger'", "d1 d2 a1",
      "a1 cannot be eaten, because a2 is empty." },
    { THREAT, "input='pits' goal='danger'", "d1 d2 h1",
      "h1 is safe for now: no move of the other player eats there." },
    { CAPTURE, "input='number' goal='eaten' move='e2'", "8",
      "Nearly: that is one too many. You ate both facing pits: 5 from c3 and 2 from c4." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiRunner) runner = start (cases[i][0], cases[i][1]);

      assert_says (runner, "Intro. Task.");
      answer (runner, cases[i][2]);
      g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_WRONG);
      assert_says (runner, cases[i][3]);

      igi_runner_retry (runner);
      assert_says (runner, cases[i][3]);
      g_assert_true (igi_runner_awaits_answer (runner));
      g_assert_cmpuint (igi_game_get_n_moves (igi_runner_get_game (runner)), ==, 0);
    }
}

static void
test_words_under_other_rules (void)
{
  static const char *const cases[][4] = {
    { "igisoro+reverse 0,0,0,0,3,0,2,0/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0",
      "input='move' goal='eat'", "d2",
      "You started from a good pit! But you sowed on at b2: try a reverse there." },
    { "igisoro+reverse 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0",
      "input='move' goal='stop a1'", "b2r1",
      "You started from a good pit! But you reversed at b2: try sowing on there." },
    { "igisoro+pass 0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0",
      "input='move' goal='stop b2'", "f2",
      "You started from a good pit! But you ate at d2: try a pass there." },
    { "igisoro+pass 0,0,4,0,1,0,2,0/0,0,4,0,1,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0",
      "input='move' goal='eat-most'", "g2p1p2",
      "You started from a good pit! But you passed at c2: try eating there." },
    { "tsoro 0,2,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,2,0,0 s 0",
      "input='move' goal='land c1'", "e1",
      "You started from a good pit! Try sowing the other way round." },
    { "igisoro+lap 0,0,0,2,0,0,2,0/0,0,0,1,0,0,0,0/0,0,0,1,0,1,0,2/0,0,0,0,0,0,0,0 s 0",
      "input='sow' move='h2'", "g2 f2 e2 d2 g2",
      "Eaten seeds go back to where that lap began, into the pit after f2." },
    { "tsoro+acw 0,2,0,0,0,0,0/0,0,0,2,0,0,0/0,0,0,0,0,2,0/0,0,0,0,0,0,0 s 2",
      "input='sow' move='f2'", "e2 d2 e2",
      "Eaten seeds go on from where you ate, into the pit after d2." },
    { "tsoro+acw 0,0,0,0,0,0,0/0,0,0,2,0,0,0/0,0,0,0,0,2,0/0,0,0,0,0,0,0 s 2",
      "input='move' goal='win 1'", "f2", "Well done! You hold all the seeds, so you win." },
    { "igisoro+reverse 0,0,0,0,0,0,2,0/0,0,0,0,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0",
      "input='pits' goal='reverse'", "c2",
      "c2 has no U-turn arrow, so you cannot reverse from it." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiRunner) runner = start_at (cases[i][0], cases[i][1]);

      answer (runner, cases[i][2]);
      assert_says (runner, cases[i][3]);
    }
}

static void
assert_last_hint (IgiRunner *runner, guint steps, const char *expected)
{
  for (guint i = 0; i < steps; i++)
    igi_runner_ask_hint (runner);
  g_assert_false (igi_runner_has_hint (runner));
  assert_says (runner, expected);
}

static void
test_hints (void)
{
  g_autoptr (IgiRunner) runner = start (CAPTURE, "input='move' goal='eat'");

  igi_runner_ask_hint (runner);
  assert_says (runner, "Hint.");
  assert_last_hint (runner, 3, EATS_SEVEN);
  answer (runner, "b1");
  igi_runner_retry (runner);
  assert_last_hint (runner, 1, EATS_SEVEN);
  answer (runner, "e2");
  assert_says (runner, "Well done! You ate 7 seeds!");
}

static void
test_hint_names_button (void)
{
  g_autoptr (IgiRunner) runner = start_at (
      "igisoro+reverse 0,0,0,0,3,0,2,0/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0",
      "input='move' goal='eat'");

  assert_last_hint (
      runner, 4,
      "Answer: sow from d2, and choose “Reverse” when asked. That move ends facing 5 seeds, and eats them.");
}

static void
test_sow_by_hand (void)
{
  g_autoptr (IgiRunner) runner = start (CAPTURE, "input='sow' move='e2'");

  answer (runner, "c2");
  assert_says (runner, "No pit is skipped. The seed goes into the pit right after e2.");
  g_assert_true (igi_runner_awaits_answer (runner));
  g_assert_cmpuint (igi_runner_get_drop_limit (runner), ==, 0);

  answer (runner, "d2 c2");
  assert_says (runner,
               "You ate 7 seeds! Sow them just after the dotted ring, where your turn began.");
  g_assert_cmpuint (igi_runner_get_drop_limit (runner), ==, 2);
  assert_last_hint (
      runner, 3, "Answer: d2. You sow eaten seeds from just after the pit where your turn began.");

  answer (runner, "d2 c2 b2 a2 a1 b1 c1");
  g_assert_cmpint (igi_runner_get_verdict (runner), ==, IGI_VERDICT_RIGHT);
  g_assert_cmpuint (igi_runner_get_drop_limit (runner), ==, G_MAXUINT);
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 1);
}

static void
test_doubled_pit_costs_nothing (void)
{
  IgiRunner *runner = start (CAPTURE, "input='sow' move='e2'");

  answer (runner, "d2 d2");
  assert_says (
      runner,
      "Go on by one pit, the way the arrows point. The seed goes into the pit right after d2.");
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 0);
  answer (runner, "a1 a1");
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 1);
  g_assert_finalize_object (runner);
}

static void
log_property (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_actions_and_properties (void)
{
  IgiRunner *runner = start (CAPTURE, "input='pits' goal='pits a1'");
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (runner, "notify", G_CALLBACK (log_property), log);
  g_assert_cmpint (igi_runner_get_action (runner), ==, IGI_RUNNER_ACTION_CHECK);
  for (int i = 0; i < 2; i++)
    {
      igi_runner_confirm (runner);
      g_assert_cmpint (igi_runner_get_action (runner), ==, IGI_RUNNER_ACTION_CHECK);
      g_assert_false (igi_runner_awaits_pit (runner));
      igi_runner_retry (runner);
    }
  answer (runner, "a1");
  g_assert_cmpint (igi_runner_get_action (runner), ==, IGI_RUNNER_ACTION_CONTINUE);
  g_assert_cmpstr (log->str, ==, "missed words words words words words solved words ");
  g_assert_finalize_object (runner);
}

static IgiPitSet
pits (const char *names)
{
  IgiPitSet set;

  g_assert_true (igi_parse_pits (names, IGI_RULES_STANDARD, &set, NULL));
  return set;
}

static void
assert_marks (IgiRunner *runner, const char *chosen, const char *right, const char *wrong)
{
  IgiRunnerMarks marks = igi_runner_get_marks (runner);

  g_assert_cmphex (marks.chosen, ==, pits (chosen));
  g_assert_cmphex (marks.right, ==, pits (right));
  g_assert_cmphex (marks.wrong, ==, pits (wrong));
  g_assert_cmphex ((marks.highlighted | marks.answer) & (marks.right | marks.wrong), ==, 0);
}

static void
test_each_mark_is_judged (void)
{
  g_autoptr (IgiRunner) runner = start (CAPTURE, "input='pits' goal='edible'");
  g_autofree char *speech = NULL;

  answer (runner, "c3 h4");
  igi_runner_retry (runner);
  assert_marks (runner, "", "c3", "h4");
  speech = igi_runner_word_speech (runner);
  g_assert_cmpstr (
      speech, ==,
      "That is not right. h4 cannot be eaten, because h3 is empty. Wrong: h4. Right: c3. Highlighted: h3.");

  igi_runner_choose_pit (runner, igi_first_pit (pits ("h4")));
  igi_runner_choose_pit (runner, igi_first_pit (pits ("c4")));
  assert_marks (runner, "c4", "c3", "");
  igi_runner_confirm (runner);
  assert_marks (runner, "", "c3 c4", "");
  g_assert_cmpint (igi_runner_get_tone (runner), ==, IGI_VERDICT_RIGHT);
}

static void
test_each_mark_has_one_meaning (void)
{
  g_autoptr (IgiRunner) watch = start (CAPTURE, "input='watch' move='e2' show='c3 c4'");
  g_autoptr (IgiRunner) move = start (CAPTURE, "input='move' goal='eat'");

  g_assert_cmphex (igi_runner_get_marks (watch).highlighted, ==, pits ("c3 c4"));

  for (int i = 0; i < 3; i++)
    igi_runner_ask_hint (move);
  g_assert_cmphex (igi_runner_get_marks (move).danger, ==, pits ("c3 c4"));
  g_assert_cmphex (igi_runner_get_marks (move).highlighted, ==, 0);
}

static void
test_pressing_the_hand_costs_nothing (void)
{
  g_autoptr (IgiRunner) runner = start (CAPTURE, "input='sow' move='e2'");

  /* The hand is at e2 at the start, and again with the eaten seeds. */
  answer (runner, "e2 d2 c2 e2");
  g_assert_cmpint (igi_runner_get_tone (runner), ==, IGI_VERDICT_WRONG);
  g_assert_cmpuint (igi_runner_count_mistakes (runner), ==, 0);
}

static void
test_next_choice_is_next_answer (void)
{
  g_autoptr (IgiRunner) pit = start (CAPTURE, "input='pit' goal='landing' move='b1'");
  g_autoptr (IgiRunner) move = start (CAPTURE, "input='move' goal='stop e1'");

  answer (pit, "d1");
  assert_marks (pit, "", "", "d1");
  g_assert_cmphex (igi_runner_get_marks (pit).highlighted, ==, pits ("e1"));
  igi_runner_retry_with (pit, igi_first_pit (pits ("e1")));
  assert_marks (pit, "", "e1", "");

  /* The wrong move has dropped a seed into b1, so choosing it only puts the seeds back. */
  answer (move, "e2");
  igi_runner_retry_with (move, igi_first_pit (pits ("b1")));
  assert_marks (move, "", "", "e2");
  g_assert_true (igi_runner_awaits_answer (move));

  g_clear_object (&move);
  move = start ("0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/2,0,0,0,0,0,0,0",
                "input='move' goal='eat'");
  answer (move, "a1");
  igi_runner_retry_with (move, igi_first_pit (pits ("e2")));
  assert_marks (move, "", "e2", "");
}

static void
test_watching_the_other_player (void)
{
  g_autoptr (IgiRunner) runner = start_at ("igisoro " THREAT " n 0", "input='watch' move='b3'");

  g_assert_cmpint (igi_runner_get_side (runner), ==, IGI_SOUTH);
  igi_runner_confirm (runner);
  assert_says (runner, "The other player ate 5 of your seeds.");
}

static void
test_hand_gives_nothing_away (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (IgiRunner) runner = start (CAPTURE, "input='move' goal='eat'");
  IgiPit shown[IGI_N_PITS];

  g_assert_cmpuint (igi_demonstration_list_pits (runner, FALSE, shown), ==, 0);
  g_assert_cmpuint (igi_demonstration_list_pits (runner, TRUE, shown), ==, 1);
  g_assert_cmphex (igi_pit_bit (shown[0]), ==, pits ("e2"));

  g_assert_true (igi_demonstration_take (learner, IGI_INPUT_MOVE));
  g_assert_true (igi_demonstration_take (learner, IGI_INPUT_PITS));
  g_assert_false (igi_demonstration_take (learner, IGI_INPUT_MOVE));
}

static void
test_coach_asks_once (void)
{
  g_autoptr (IgiRunner) runner =
      start ("0,0,0,0,0,0,0,2/0,2,0,1,0,0,0,0/0,0,0,9,0,0,0,1/2,0,0,9,0,0,0,1",
             "input='move' goal='beat 1'");
  IgiGame *game = igi_runner_get_game (runner);
  IgiMove move = igi_test_move (&igi_runner_get_exercise (runner)->position, "a1");

  igi_runner_propose (runner, &move);
  g_assert_nonnull (igi_runner_get_warning (runner));
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 0);
  igi_runner_propose (runner, &move);
  g_assert_null (igi_runner_get_warning (runner));
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 1);
}

/* The last two hints point toward the answer in one sentence, and give the reason in another. */
static void
assert_hints_give_reasons (IgiExercise *exercise)
{
  g_autoptr (IgiRunner) runner = igi_runner_new (exercise);
  g_autoptr (GPtrArray) hints = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *question = igi_runner_word_question (runner);

  while (igi_runner_has_hint (runner))
    {
      g_autofree char *still = NULL;

      igi_runner_ask_hint (runner);
      g_ptr_array_add (hints, igi_runner_word_remark (runner));
      still = igi_runner_word_question (runner);
      g_assert_cmpstr (still, ==, question);
      assert_brief (runner);
    }
  for (guint i = MAX (hints->len, 2) - 2; i < hints->len; i++)
    if (!g_regex_match_simple ("^[^.]+\\. (\\S+ ){3,}\\S+[.!?]$", hints->pdata[i], 0, 0))
      g_test_fail_printf ("%s: no reason in “%s”", exercise->id, (char *) hints->pdata[i]);
}

static void
test_hints_give_reasons (void)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (IGI_RULES_STANDARD);

  g_ptr_array_extend_and_steal (puzzles, igi_puzzles_load (IGI_RULES_TRADITIONAL));
  for (guint i = 0; i < puzzles->len; i++)
    assert_hints_give_reasons (puzzles->pdata[i]);
  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      for (guint i = 0; i < igi_lesson_get_n_exercises (lesson); i++)
        assert_hints_give_reasons (igi_lesson_get_exercise (lesson, i));
    }
}

/* Follows the hints; or with @rand, plays at random. */
static IgiVerdict
play_on (IgiRunner *runner, GRand *rand)
{
  while (igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN)
    {
      IgiPosition position = igi_game_get_position (igi_runner_get_game (runner));
      IgiAnswer next = { 0 };

      assert_brief (runner);
      if (!igi_runner_awaits_answer (runner))
        {
          g_main_context_iteration (NULL, TRUE);
          continue;
        }
      if (rand != NULL)
        next.move = igi_test_random_move (rand, &position);
      else
        g_assert_true (igi_runner_find_answer (runner, &next));
      igi_runner_play (runner, &next.move);
    }
  assert_brief (runner);
  return igi_runner_get_verdict (runner);
}

/* Returns how many of the moves were right. */
static guint
try_every_move (const IgiPosition *position, const char *aim, const char *nameless)
{
  g_autofree char *attributes =
      g_strdup_printf ("input='move' goal='%s' nameless='%s'", aim, nameless);
  g_autoptr (IgiRunner) guide = start_at (igi_position_format (position).text, attributes);
  g_autoptr (GArray) moves = igi_list_moves (position);
  guint right = 0;
  IgiAnswer found;

  if (!igi_runner_find_answer (guide, &found))
    return 0;
  assert_hints_give_reasons (igi_runner_get_exercise (guide));
  for (guint i = 0; i < moves->len; i++)
    {
      g_autoptr (IgiRunner) runner = igi_runner_new (igi_runner_get_exercise (guide));

      igi_runner_play (runner, &g_array_index (moves, IgiMove, i));
      assert_brief (runner);
      if (igi_runner_get_verdict (runner) == IGI_VERDICT_WRONG)
        continue;
      g_assert_cmpint (play_on (runner, NULL), ==, IGI_VERDICT_RIGHT);
      right++;
    }
  g_assert_cmpint (play_on (guide, NULL), ==, IGI_VERDICT_RIGHT);
  return right;
}

static void
try_every_pit (const IgiPosition *position,
               const IgiMove *move,
               const char *goal,
               const char *nameless)
{
  g_autofree char *attributes =
      g_strdup_printf ("input='pits' goal='%s' move='%s' nameless='%s'", goal,
                       igi_move_format (position->rules, move).text, nameless);
  g_autoptr (IgiRunner) guide = start_at (igi_position_format (position).text, attributes);

  for (int pit = 0; pit < IGI_N_PITS && guide != NULL; pit++)
    if (igi_pit_exists (position->rules, pit))
      {
        g_autoptr (IgiRunner) runner = igi_runner_new (igi_runner_get_exercise (guide));

        igi_runner_choose_pit (runner, pit);
        igi_runner_confirm (runner);
        g_assert_cmpint (igi_runner_get_verdict (runner), !=, IGI_VERDICT_OPEN);
        assert_brief (runner);
      }
  while (guide != NULL && igi_runner_has_hint (guide))
    {
      igi_runner_ask_hint (guide);
      assert_brief (guide);
    }
}

static void
test_every_answer_leads_somewhere (void)
{
  static const char *const aims[] = { "land c2", "stop c1",  "laps 3",  "single-lap",
                                      "eat",     "eat-most", "meals 2", "safe",
                                      "trap",    "win 1",    "win 2",   "any" };
  static const char *const sets[] = { "pits a1",  "own",     "inner",     "outer",
                                      "opponent", "next a2", "facing c2", "playable",
                                      "landing",  "edible",  "danger",    "reverse" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint right[G_N_ELEMENTS (aims)] = { 0 };

  for (int i = 0; i < 200; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      const char *nameless = i % 3 == 0 ? "no" : "yes";

      if (position.side != IGI_SOUTH)
        continue;
      for (guint j = 0; j < G_N_ELEMENTS (aims); j++)
        right[j] += try_every_move (&position, aims[j], nameless);
      for (guint j = 0; j < G_N_ELEMENTS (sets) && i % 4 == 0; j++)
        try_every_pit (&position, &move, sets[j], nameless);
    }
  for (guint j = 0; j < G_N_ELEMENTS (aims); j++)
    g_assert_cmpuint (right[j], >, 0);
}

static void
test_hints_beat_the_computer (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 500 : 10); seed++)
    {
      g_autoptr (IgiRunner) runner = start (START, "input='move' goal='beat 1'");

      igi_runner_set_seed (runner, seed * 1000);
      if (play_on (runner, NULL) != IGI_VERDICT_RIGHT)
        g_test_fail_printf ("The hints did not win game %u", seed);
    }
}

static void
test_lost_and_drawn_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (IgiRunner) lost = start (START, "input='move' goal='beat 3'");
  g_autoptr (IgiRunner) drawn = start_at ("igisoro " CAPTURE " s 99", "input='move' goal='beat 1'");

  igi_runner_set_seed (lost, 1);
  g_assert_cmpint (play_on (lost, rand), ==, IGI_VERDICT_WRONG);
  assert_says (lost, "You have no move left, so the other player wins. Try again!");
  answer (drawn, "b1");
  assert_says (drawn, "The game went on too long, so it is a draw. Try again!");
}

static void
test_left_while_thinking (void)
{
  IgiRunner *left = start (START, "input='move' goal='beat 1'");
  g_autoptr (IgiGame) game = g_object_ref (igi_runner_get_game (left));
  g_autoptr (IgiRunner) next = start (START, "input='move' goal='beat 1'");

  answer (left, "d2");
  g_assert_false (igi_runner_awaits_answer (left));
  g_assert_finalize_object (left);

  igi_runner_set_seed (next, 0);
  play_on (next, NULL);
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/explanations", test_explanations);
  g_test_add_func ("/runner/hints", test_hints);
  g_test_add_func ("/runner/hint-names-button", test_hint_names_button);
  g_test_add_func ("/runner/other-rules", test_words_under_other_rules);
  g_test_add_func ("/runner/sow-by-hand", test_sow_by_hand);
  g_test_add_func ("/runner/doubled-pit", test_doubled_pit_costs_nothing);
  g_test_add_func ("/runner/actions-and-properties", test_actions_and_properties);
  g_test_add_func ("/runner/each-mark-is-judged", test_each_mark_is_judged);
  g_test_add_func ("/runner/one-meaning", test_each_mark_has_one_meaning);
  g_test_add_func ("/runner/pressing-the-hand", test_pressing_the_hand_costs_nothing);
  g_test_add_func ("/runner/next-choice-is-next-answer", test_next_choice_is_next_answer);
  g_test_add_func ("/runner/watching-the-other-player", test_watching_the_other_player);
  g_test_add_func ("/runner/hand-gives-nothing-away", test_hand_gives_nothing_away);
  g_test_add_func ("/runner/coach-asks-once", test_coach_asks_once);
  g_test_add_func ("/runner/hints-give-reasons", test_hints_give_reasons);
  g_test_add_func ("/runner/every-answer", test_every_answer_leads_somewhere);
  g_test_add_func ("/runner/hints-win", test_hints_beat_the_computer);
  g_test_add_func ("/runner/lost-and-drawn", test_lost_and_drawn_games);
  g_test_add_func ("/runner/left-while-thinking", test_left_while_thinking);
  return g_test_run ();
}

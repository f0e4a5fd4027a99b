/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-runner.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "game/igi-computer.h"
#include "learn/igi-hints.h"
#include "learn/igi-mistakes.h"
#include "learn/igi-nameless.h"

enum
{
  N_NUMBERS = 5
};

typedef enum
{
  TOPIC_INTRO,
  TOPIC_PROGRESS,
  TOPIC_HINT,
  TOPIC_WARNING,
  TOPIC_MISTAKE,
  TOPIC_PRAISE,
} Topic;

struct _IgiRunner
{
  GObject parent_instance;

  IgiAttempt attempt;
  IgiAttempt failed; /* as it was at the last mistake */
  IgiVerdict verdict;
  IgiPitSet right;
  IgiPitSet wrong;
  Topic topic;
  int numbers[N_NUMBERS];

  IgiHint hint; /* the one on show */
  IgiHint next_hint;
  IgiAnswer answer; /* the one that the hint leads to */
  guint verdicts;
  guint mistakes;
  guint hints;
  gboolean missed;
  IgiPit last_pit; /* the one chosen last in a sowing by hand */

  IgiWarningLog warnings;
  IgiWarning warning;
  gboolean played_game;
  guint32 seed;
  GCancellable *thinking; /* NULL unless the computer is choosing a move */
};

enum
{
  PROP_SOLVED = 1,
  PROP_MISSED,
  PROP_WORDS,
};

G_DEFINE_FINAL_TYPE (IgiRunner, igi_runner, G_TYPE_OBJECT)

static void
igi_runner_finalize (GObject *object)
{
  IgiRunner *self = IGI_RUNNER (object);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_object (&self->attempt.game);
  g_clear_object (&self->failed.game);
  igi_exercise_unref (self->attempt.exercise);

  G_OBJECT_CLASS (igi_runner_parent_class)->finalize (object);
}

static void
igi_runner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiRunner *self = IGI_RUNNER (object);

  if (id == PROP_SOLVED)
    g_value_set_boolean (value, self->verdict == IGI_VERDICT_RIGHT);
  else if (id == PROP_MISSED)
    g_value_set_boolean (value, self->missed);
  else
    g_value_take_string (value, igi_runner_word (self));
}

static void
igi_runner_class_init (IgiRunnerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, G_PARAM_READABLE),
    [PROP_MISSED] = g_param_spec_boolean ("missed", NULL, NULL, FALSE, G_PARAM_READABLE),
    [PROP_WORDS] = g_param_spec_string ("words", NULL, NULL, NULL, G_PARAM_READABLE),
  };

  object_class->finalize = igi_runner_finalize;
  object_class->get_property = igi_runner_get_property;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
igi_runner_init (IgiRunner *self)
{
  self->seed = g_random_int ();
  self->last_pit = IGI_NO_PIT;
}

static void
set_missed (IgiRunner *self)
{
  if (self->missed)
    return;
  self->missed = TRUE;
  g_object_notify (G_OBJECT (self), "missed");
}

/* Ends every change: sets what the words are about, and notifies. */
static void
set_topic (IgiRunner *self, Topic topic)
{
  self->topic = topic;
  if (self->verdict == IGI_VERDICT_WRONG || igi_runner_shows_answer (self))
    set_missed (self);
  if (self->verdict == IGI_VERDICT_RIGHT)
    g_object_notify (G_OBJECT (self), "solved");
  g_object_notify (G_OBJECT (self), "words");
}

static gboolean
takes (IgiRunner *self, IgiInput input)
{
  return self->attempt.exercise->input == input;
}

/* A list of pits that the author picked has no rule to state. */
static IgiHint
first_hint_from_rules (const IgiExercise *exercise)
{
  return exercise->goal.kind == IGI_GOAL_PITS ? IGI_HINT_CLUE : IGI_HINT_RULE;
}

static IgiHint
first_hint (const IgiExercise *exercise)
{
  if (exercise->follows_proof)
    return IGI_HINT_ANSWER;
  return exercise->texts[IGI_TEXT_HINT].text != NULL ? IGI_HINT_AUTHORS
                                                     : first_hint_from_rules (exercise);
}

static void
begin_attempt (IgiRunner *self)
{
  IgiExercise *exercise = self->attempt.exercise;

  g_clear_object (&self->attempt.game);
  self->attempt = (IgiAttempt){ .exercise = exercise, .game = igi_game_new (&exercise->position) };
  self->verdict = IGI_VERDICT_OPEN;
  self->warnings = (IgiWarningLog){ 0 };
  if (igi_runner_is_game (self))
    igi_game_set_level (self->attempt.game, IGI_NORTH, exercise->goal.number);
  if (takes (self, IGI_INPUT_SOW))
    igi_game_play (self->attempt.game, &exercise->move, NULL);
}

/* Consecutive numbers, with the answer at a random place among them. */
static void
offer_numbers (IgiRunner *self)
{
  const IgiExercise *exercise = self->attempt.exercise;
  g_autoptr (GRand) rand = g_rand_new_with_seed (
      g_str_hash (exercise->id) + g_str_hash (igi_position_format (&exercise->position).text));
  int answer = igi_exercise_count (exercise);
  int lowest = answer - g_rand_int_range (rand, 0, N_NUMBERS);

  lowest = MAX (lowest, exercise->goal.kind == IGI_GOAL_LAP_COUNT ? 1 : 0);
  for (int i = 0; i < N_NUMBERS; i++)
    self->numbers[i] = lowest + i;
}

IgiRunner *
igi_runner_new (IgiExercise *exercise)
{
  IgiRunner *self;

  g_return_val_if_fail (exercise != NULL, NULL);

  self = g_object_new (IGI_TYPE_RUNNER, NULL);
  self->attempt.exercise = igi_exercise_ref (exercise);
  self->next_hint = first_hint (exercise);
  begin_attempt (self);
  if (takes (self, IGI_INPUT_NUMBER))
    offer_numbers (self);
  return self;
}

IgiExercise *
igi_runner_get_exercise (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  return self->attempt.exercise;
}

IgiSide
igi_runner_get_side (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), IGI_SOUTH);

  return igi_attempt_get_side (&self->attempt);
}

IgiVerdict
igi_runner_get_verdict (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), IGI_VERDICT_OPEN);

  return self->verdict;
}

IgiRunnerAction
igi_runner_get_action (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), IGI_RUNNER_ACTION_NONE);

  if (self->verdict == IGI_VERDICT_RIGHT)
    return IGI_RUNNER_ACTION_CONTINUE;
  if (self->verdict == IGI_VERDICT_WRONG && igi_runner_is_game (self))
    return IGI_RUNNER_ACTION_RETRY;
  if (takes (self, IGI_INPUT_WATCH))
    return IGI_RUNNER_ACTION_SHOW;
  return takes (self, IGI_INPUT_PITS) ? IGI_RUNNER_ACTION_CHECK : IGI_RUNNER_ACTION_NONE;
}

gboolean
igi_runner_get_missed (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), FALSE);

  return self->missed;
}

IgiGame *
igi_runner_get_game (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  return self->attempt.game;
}

guint
igi_runner_get_drop_limit (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), G_MAXUINT);

  return takes (self, IGI_INPUT_SOW) && self->verdict == IGI_VERDICT_OPEN ? self->attempt.drops
                                                                          : G_MAXUINT;
}

gboolean
igi_runner_awaits_answer (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), FALSE);

  return self->verdict == IGI_VERDICT_OPEN && self->thinking == NULL;
}

gboolean
igi_runner_awaits_pit (IgiRunner *self)
{
  return igi_runner_awaits_answer (self) &&
         (takes (self, IGI_INPUT_PIT) || takes (self, IGI_INPUT_PITS) ||
          takes (self, IGI_INPUT_SOW));
}

IgiPitSet
igi_runner_get_chosen (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), 0);

  return self->attempt.chosen;
}

gboolean
igi_runner_is_game (IgiRunner *self)
{
  return igi_runner_get_exercise (self)->goal.kind == IGI_GOAL_BEAT;
}

gboolean
igi_runner_has_played_game (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), FALSE);

  return self->played_game;
}

guint
igi_runner_count_verdicts (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), 0);

  return self->verdicts;
}

guint
igi_runner_count_mistakes (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), 0);

  return self->mistakes;
}

guint
igi_runner_count_hints (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), 0);

  return self->hints;
}

gboolean
igi_runner_shows_answer (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), FALSE);

  return self->topic == TOPIC_HINT && self->hint == IGI_HINT_ANSWER;
}

void
igi_runner_set_seed (IgiRunner *self, guint32 seed)
{
  g_return_if_fail (IGI_IS_RUNNER (self));

  self->seed = seed;
}

const int *
igi_runner_get_numbers (IgiRunner *self, guint *n_numbers)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self) && n_numbers != NULL, NULL);

  *n_numbers = takes (self, IGI_INPUT_NUMBER) ? N_NUMBERS : 0;
  return self->numbers;
}

static void
explain_mistake (IgiRunner *self)
{
  g_clear_object (&self->failed.game);
  self->failed = self->attempt;
  g_object_ref (self->failed.game);
  self->verdicts++;
  set_topic (self, TOPIC_MISTAKE);
}

static void
judge (IgiRunner *self, gboolean right)
{
  self->verdict = right ? IGI_VERDICT_RIGHT : IGI_VERDICT_WRONG;
  self->mistakes += !right;
  self->verdicts += right;
  if (right)
    set_topic (self, TOPIC_PRAISE);
  else
    explain_mistake (self);
}

/* Sorts the chosen pits into right and wrong. */
static void
mark_chosen (IgiRunner *self, IgiPitSet wanted)
{
  self->right = self->attempt.chosen & wanted;
  self->wrong = self->attempt.chosen & ~wanted;
}

static void
play_out_and_judge (IgiRunner *self, gboolean right)
{
  const IgiMove *move = igi_exercise_get_move (self->attempt.exercise);

  if (move != NULL)
    igi_game_play (self->attempt.game, move, NULL);
  judge (self, right);
}

/* To the next seed or move of the same exercise. */
static void
go_on (IgiRunner *self)
{
  self->attempt.chosen = self->right = self->wrong = 0;
  /* In a game the coach has already given the general advice. */
  self->next_hint = igi_runner_is_game (self) ? IGI_HINT_ANSWER : IGI_HINT_RULE;
  set_topic (self, TOPIC_PROGRESS);
}

void
igi_runner_confirm (IgiRunner *self)
{
  IgiPitSet wanted = 0;

  g_return_if_fail (igi_runner_awaits_answer (self));
  g_return_if_fail (takes (self, IGI_INPUT_WATCH) || takes (self, IGI_INPUT_PITS));

  if (takes (self, IGI_INPUT_PITS))
    {
      wanted = igi_exercise_find_pits (self->attempt.exercise);
      mark_chosen (self, wanted);
    }
  play_out_and_judge (self, self->attempt.chosen == wanted);
}

static void
drop_seed (IgiRunner *self, IgiPit pit)
{
  IgiHand hand = igi_attempt_get_hand (&self->attempt);
  /* Neither a doubled key nor a press on the seeds in the hand must cost a star. */
  gboolean is_harmless = pit == self->last_pit || pit == hand.at;

  self->last_pit = pit;
  self->attempt.chosen = igi_pit_bit (pit);
  mark_chosen (self, igi_pit_bit (hand.next));
  if (pit != hand.next)
    {
      self->mistakes += !is_harmless;
      explain_mistake (self);
      return;
    }

  self->attempt.drops++;
  if (igi_attempt_get_hand (&self->attempt).in_hand > 0)
    go_on (self);
  else
    judge (self, TRUE);
}

void
igi_runner_choose_pit (IgiRunner *self, IgiPit pit)
{
  g_return_if_fail (igi_runner_awaits_pit (self));
  g_return_if_fail (igi_pit_exists (self->attempt.exercise->position.rules, pit));

  if (takes (self, IGI_INPUT_SOW))
    drop_seed (self, pit);
  else if (takes (self, IGI_INPUT_PIT))
    {
      self->attempt.chosen = igi_pit_bit (pit);
      mark_chosen (self, igi_exercise_find_pits (self->attempt.exercise));
      play_out_and_judge (self, self->right != 0);
    }
  else
    {
      /* A wrong pit is unmarked already, but whoever chooses it means to take its mark away. */
      self->attempt.chosen ^= igi_pit_bit (pit) & ~self->wrong;
      self->right &= ~igi_pit_bit (pit);
      self->wrong &= ~igi_pit_bit (pit);
      set_topic (self, self->topic);
    }
}

void
igi_runner_choose_number (IgiRunner *self, int number)
{
  g_return_if_fail (igi_runner_awaits_answer (self) && takes (self, IGI_INPUT_NUMBER));

  self->attempt.number = number;
  play_out_and_judge (self, number == igi_exercise_count (self->attempt.exercise));
}

static gboolean
judge_if_over (IgiRunner *self)
{
  IgiResult result = igi_game_get_outcome (self->attempt.game).result;

  if (result == IGI_RESULT_NONE)
    return FALSE;
  self->played_game = TRUE;
  judge (self, result == IGI_RESULT_SOUTH_WINS);
  return TRUE;
}

static void
on_computer_chose (GObject *computer, GAsyncResult *result, gpointer runner)
{
  g_autoptr (IgiRunner) self = NULL;
  IgiMove move;

  /* Cancelled means that the runner is gone. */
  if (!igi_computer_choose_finish (IGI_COMPUTER (computer), result, &move, NULL))
    return;

  self = g_object_ref (runner);
  igi_game_play (self->attempt.game, &move, NULL);
  g_clear_object (&self->thinking);
  if (!judge_if_over (self))
    go_on (self);
}

static void
ask_computer (IgiRunner *self, int level, const IgiPosition *position)
{
  g_autoptr (IgiComputer) computer = igi_computer_new (level, self->seed++);

  self->thinking = g_cancellable_new ();
  igi_computer_choose_async (computer, position, self->thinking, on_computer_chose, self);
  go_on (self);
}

/* Whether some choices make a move from @pit reach @aim. */
static gboolean
is_good_pit (const IgiGoal *aim, const IgiPosition *position, IgiPit pit)
{
  g_autoptr (GArray) moves = igi_list_moves (position);

  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);

      if (move->pit == pit && igi_goal_accepts (aim, position, move))
        return TRUE;
    }
  return FALSE;
}

void
igi_runner_play (IgiRunner *self, const IgiMove *move)
{
  IgiPosition before, after;
  gboolean accepted, replied;
  IgiMove reply;
  IgiGoal aim;

  g_return_if_fail (igi_runner_awaits_answer (self) && takes (self, IGI_INPUT_MOVE));

  before = igi_game_get_position (self->attempt.game);
  aim = igi_attempt_get_aim (&self->attempt, igi_game_get_n_moves (self->attempt.game));
  if (!igi_game_play (self->attempt.game, move, NULL))
    g_return_if_reached ();
  after = igi_game_get_position (self->attempt.game);

  if (aim.kind == IGI_GOAL_BEAT)
    {
      if (!judge_if_over (self))
        ask_computer (self, aim.number, &after);
      return;
    }

  accepted = igi_goal_accepts (&aim, &before, move);
  replied = igi_goal_find_reply (&aim, &before, move, &reply);
  if (replied)
    igi_game_play (self->attempt.game, &reply, NULL);
  if (accepted && replied)
    {
      go_on (self);
      return;
    }

  /* A good pit with a wrong choice is neither right nor wrong. */
  self->right = accepted ? igi_pit_bit (move->pit) : 0;
  self->wrong = accepted || is_good_pit (&aim, &before, move->pit) ? 0 : igi_pit_bit (move->pit);
  judge (self, accepted);
}

void
igi_runner_propose (IgiRunner *self, const IgiMove *move)
{
  g_return_if_fail (igi_runner_awaits_answer (self) && takes (self, IGI_INPUT_MOVE));

  /* The coach would warn of the proof's own sacrifices. */
  if (igi_runner_is_game (self) && !self->attempt.exercise->follows_proof &&
      igi_warning_find (&self->warnings, self->attempt.game, move, &self->warning))
    set_topic (self, TOPIC_WARNING);
  else
    igi_runner_play (self, move);
}

const IgiWarning *
igi_runner_get_warning (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  return self->topic == TOPIC_WARNING ? &self->warning : NULL;
}

void
igi_runner_retry (IgiRunner *self)
{
  g_return_if_fail (igi_runner_get_verdict (self) == IGI_VERDICT_WRONG);

  /* Hints and marks hold for the first position, unless the mistake came at a later move. */
  if (igi_game_get_n_moves (self->attempt.game) > 2)
    {
      self->next_hint = first_hint (self->attempt.exercise);
      self->wrong = 0;
    }
  begin_attempt (self);
  self->attempt.chosen = self->right;
  set_topic (self, igi_runner_is_game (self) ? TOPIC_INTRO : TOPIC_MISTAKE);
}

gboolean
igi_runner_can_undo (IgiRunner *self)
{
  return igi_runner_get_exercise (self)->follows_proof && self->verdict != IGI_VERDICT_RIGHT &&
         self->thinking == NULL && igi_game_get_n_moves (self->attempt.game) > 0;
}

void
igi_runner_undo (IgiRunner *self)
{
  IgiGame *game;

  g_return_if_fail (igi_runner_can_undo (self));

  game = igi_game_copy (self->attempt.game);
  g_object_unref (self->attempt.game);
  self->attempt.game = game;
  do
    igi_game_truncate (game, igi_attempt_get_last_ply (&self->attempt));
  while (igi_game_get_n_moves (game) > 0 &&
         igi_attempt_consult_proof (&self->attempt).outcome != IGI_PROVED_WIN);
  self->verdict = IGI_VERDICT_OPEN;
  self->next_hint = IGI_HINT_ANSWER;
  set_topic (self, igi_game_get_n_moves (game) > 0 ? TOPIC_PROGRESS : TOPIC_INTRO);
}

/* FALSE if there is no move from @pit, or a choice to make. */
static gboolean
find_only_move (const IgiPosition *position, IgiPit pit, IgiMove *move)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  guint found = 0;

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, IgiMove, i).pit == pit)
      {
        *move = g_array_index (moves, IgiMove, i);
        found++;
      }
  return found == 1;
}

void
igi_runner_retry_with (IgiRunner *self, IgiPit pit)
{
  const IgiPosition *first;
  gboolean unchanged;
  IgiMove move;

  g_return_if_fail (igi_runner_get_verdict (self) == IGI_VERDICT_WRONG);
  g_return_if_fail (igi_pit_exists (self->attempt.exercise->position.rules, pit));

  first = &self->attempt.exercise->position;
  unchanged = igi_game_get_position (self->attempt.game).seeds[pit] == first->seeds[pit];
  igi_runner_retry (self);
  if (igi_runner_awaits_pit (self))
    igi_runner_choose_pit (self, pit);
  else if (takes (self, IGI_INPUT_MOVE) && unchanged && find_only_move (first, pit, &move))
    igi_runner_play (self, &move);
}

void
igi_runner_give_up (IgiRunner *self)
{
  if (igi_runner_get_verdict (self) != IGI_VERDICT_RIGHT)
    set_missed (self);
}

gboolean
igi_runner_find_answer (IgiRunner *self, IgiAnswer *answer)
{
  g_return_val_if_fail (igi_runner_awaits_answer (self) && answer != NULL, FALSE);

  return igi_attempt_find_answer (&self->attempt, answer);
}

gboolean
igi_runner_has_hint (IgiRunner *self)
{
  return igi_runner_awaits_answer (self) && !takes (self, IGI_INPUT_WATCH) &&
         !igi_runner_shows_answer (self);
}

void
igi_runner_ask_hint (IgiRunner *self)
{
  g_return_if_fail (igi_runner_has_hint (self));

  if (self->next_hint >= IGI_HINT_CLUE && !igi_runner_find_answer (self, &self->answer))
    g_return_if_reached ();
  self->hint = self->next_hint;
  self->next_hint = self->hint == IGI_HINT_AUTHORS ? first_hint_from_rules (self->attempt.exercise)
                                                   : MIN (self->hint + 1, IGI_HINT_ANSWER);
  self->hints++;
  set_topic (self, TOPIC_HINT);
}

static IgiFeedback
begin_feedback (const IgiAttempt *attempt)
{
  return (IgiFeedback){
    .attempt = attempt,
    .exercise = attempt->exercise,
    .rules = attempt->exercise->position.rules,
    .text = g_string_new (NULL),
  };
}

static IgiFeedback
build_feedback (IgiRunner *self)
{
  IgiFeedback feedback =
      begin_feedback (self->topic == TOPIC_MISTAKE ? &self->failed : &self->attempt);
  g_autofree char *warning = NULL;

  switch (self->topic)
    {
    case TOPIC_INTRO:
      igi_say_text (&feedback, IGI_TEXT_INTRO);
      igi_say_task (&feedback);
      break;
    case TOPIC_PROGRESS:
      igi_say_progress (&feedback);
      break;
    case TOPIC_HINT:
      igi_say_hint (&feedback, self->hint, &self->answer);
      break;
    case TOPIC_WARNING:
      warning = igi_warning_word (&self->warning, NULL);
      igi_say (&feedback, "%s", warning);
      feedback.danger = self->warning.pits;
      break;
    case TOPIC_MISTAKE:
      if (feedback.exercise->nameless)
        igi_say_nameless_mistake (&feedback);
      else
        igi_say_mistake (&feedback);
      break;
    case TOPIC_PRAISE:
      igi_say_praise (&feedback);
      break;
    }
  return feedback;
}

IgiRunnerMarks
igi_runner_get_marks (IgiRunner *self)
{
  IgiRunnerMarks marks = { 0 };
  IgiFeedback feedback;
  IgiPitSet judged;

  g_return_val_if_fail (IGI_IS_RUNNER (self), marks);

  judged = self->right | self->wrong;
  marks.right = self->right;
  marks.wrong = self->wrong;
  marks.chosen = self->topic == TOPIC_WARNING ? igi_pit_bit (self->warning.move.pit)
                                              : self->attempt.chosen & ~judged;
  if (igi_runner_shows_answer (self))
    marks.answer = ~judged & (takes (self, IGI_INPUT_MOVE) ? igi_pit_bit (self->answer.move.pit)
                                                           : self->answer.pits);

  feedback = build_feedback (self);
  g_string_free (feedback.text, TRUE);
  marks.highlighted = feedback.pits & ~judged & ~marks.answer;
  marks.danger = feedback.danger;
  return marks;
}

char *
igi_runner_word (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  return g_string_free_and_steal (build_feedback (self).text);
}

char *
igi_runner_word_speech (IgiRunner *self)
{
  IgiVerdict tone = igi_runner_get_tone (self);
  IgiRunnerMarks marks = igi_runner_get_marks (self);
  IgiFeedback feedback = begin_feedback (&self->attempt);
  g_autofree char *words = igi_runner_word (self);
  g_autofree char *right = igi_mention_all (&feedback, marks.right);
  g_autofree char *wrong = igi_mention_all (&feedback, marks.wrong);
  g_autofree char *answer = igi_mention_all (&feedback, marks.answer);
  g_autofree char *highlighted = igi_mention_all (&feedback, marks.highlighted);
  g_autofree char *danger = igi_mention_all (&feedback, marks.danger);

  if (tone != IGI_VERDICT_OPEN && !igi_runner_is_game (self))
    igi_say (&feedback,
             tone == IGI_VERDICT_RIGHT ? _ ("That is right.") : _ ("That is not right."));
  igi_say (&feedback, "%s", words);
  if (tone == IGI_VERDICT_WRONG && marks.wrong != 0)
    /* Translators: in this sentence and the next, %s is a pit or a list of pits. */
    igi_say (&feedback, _ ("Wrong: %s."), wrong);
  if (tone == IGI_VERDICT_WRONG && marks.right != 0)
    igi_say (&feedback, _ ("Right: %s."), right);
  if (marks.answer != 0 && feedback.exercise->nameless)
    igi_say (&feedback, _ ("Answer: %s."), answer);
  if (marks.highlighted != 0)
    /* Translators: for a screen reader, such as "Highlighted: c2, c3." */
    igi_say (&feedback, _ ("Highlighted: %s."), highlighted);
  if (marks.danger != 0)
    /* Translators: for a screen reader, the pits that have a warning triangle. */
    igi_say (&feedback, _ ("Triangles: %s."), danger);
  return g_string_free_and_steal (feedback.text);
}

char *
igi_runner_word_question (IgiRunner *self)
{
  IgiFeedback feedback;

  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  feedback = begin_feedback (&self->attempt);
  igi_say_task (&feedback);
  return g_string_free_and_steal (feedback.text);
}

char *
igi_runner_word_remark (IgiRunner *self)
{
  IgiFeedback feedback;

  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  if (self->topic != TOPIC_INTRO)
    return igi_runner_word (self);
  feedback = begin_feedback (&self->attempt);
  igi_say_text (&feedback, IGI_TEXT_INTRO);
  return g_string_free_and_steal (feedback.text);
}

IgiVerdict
igi_runner_get_tone (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), IGI_VERDICT_OPEN);

  if (self->topic == TOPIC_MISTAKE)
    return IGI_VERDICT_WRONG;
  return takes (self, IGI_INPUT_WATCH) ? IGI_VERDICT_OPEN : self->verdict;
}

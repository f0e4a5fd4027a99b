/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-runner.h"

#include "game/igi-computer.h"
#include "learn/igi-hints.h"
#include "learn/igi-mistakes.h"

enum
{
  N_NUMBERS = 5
};

typedef enum
{
  TOPIC_INTRO,
  TOPIC_TASK,
  TOPIC_PROGRESS,
  TOPIC_HINT,
  TOPIC_MISTAKE,
  TOPIC_PRAISE,
} Topic;

struct _IgiRunner
{
  GObject parent_instance;

  IgiAttempt attempt;
  IgiVerdict verdict;
  Topic topic;
  int numbers[N_NUMBERS];

  IgiHint hint; /* the one on show */
  IgiHint next_hint;
  IgiAnswer answer; /* the one that the hint leads to */
  guint mistakes;
  guint hints;
  gboolean missed;
  IgiPit last_pit; /* the one chosen last in a sowing by hand */

  guint32 seed;
  GCancellable *thinking; /* NULL unless the computer is choosing a move */
};

enum
{
  PROP_SOLVED = 1,
  PROP_MISSED,
  PROP_WORDS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (IgiRunner, igi_runner, G_TYPE_OBJECT)

static void
igi_runner_finalize (GObject *object)
{
  IgiRunner *self = IGI_RUNNER (object);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_object (&self->attempt.game);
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

  object_class->finalize = igi_runner_finalize;
  object_class->get_property = igi_runner_get_property;

  properties[PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_MISSED] = g_param_spec_boolean ("missed", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_WORDS] = g_param_spec_string ("words", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
igi_runner_init (IgiRunner *self)
{
  self->seed = g_random_int ();
  self->last_pit = IGI_NO_PIT;
}

/* Ends every change: sets what the words are about, and notifies. */
static void
set_topic (IgiRunner *self, Topic topic)
{
  self->topic = topic;
  if (!self->missed && (self->verdict == IGI_VERDICT_WRONG || igi_runner_shows_answer (self)))
    {
      self->missed = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISSED]);
    }
  if (self->verdict == IGI_VERDICT_RIGHT)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOLVED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WORDS]);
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
  if (exercise->goal.kind == IGI_GOAL_BEAT)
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
  if (self->verdict == IGI_VERDICT_WRONG)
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

  /* A tick on the one wrong pit would say that it is right. */
  return self->verdict == IGI_VERDICT_WRONG && takes (self, IGI_INPUT_PIT) ? 0
                                                                           : self->attempt.chosen;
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
judge (IgiRunner *self, gboolean right)
{
  self->verdict = right ? IGI_VERDICT_RIGHT : IGI_VERDICT_WRONG;
  self->mistakes += !right;
  set_topic (self, right ? TOPIC_PRAISE : TOPIC_MISTAKE);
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
  self->next_hint = IGI_HINT_RULE;
  set_topic (self, TOPIC_PROGRESS);
}

void
igi_runner_confirm (IgiRunner *self)
{
  g_return_if_fail (igi_runner_awaits_answer (self));
  g_return_if_fail (takes (self, IGI_INPUT_WATCH) || takes (self, IGI_INPUT_PITS));

  play_out_and_judge (self,
                      takes (self, IGI_INPUT_WATCH) ||
                          self->attempt.chosen == igi_exercise_find_pits (self->attempt.exercise));
}

static void
drop_seed (IgiRunner *self, IgiPit pit)
{
  /* A doubled key chooses a pit twice, which must not cost a star. */
  gboolean repeated = pit == self->last_pit;

  self->last_pit = pit;
  if (pit != igi_attempt_get_hand (&self->attempt).next)
    {
      self->attempt.chosen = igi_pit_bit (pit);
      self->mistakes += !repeated;
      set_topic (self, TOPIC_MISTAKE);
      return;
    }

  self->attempt.chosen = 0;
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
      play_out_and_judge (
          self, (igi_pit_bit (pit) & igi_exercise_find_pits (self->attempt.exercise)) != 0);
    }
  else
    {
      self->attempt.chosen ^= igi_pit_bit (pit);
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

  if (result != IGI_RESULT_NONE)
    judge (self, result == IGI_RESULT_SOUTH_WINS);
  return result != IGI_RESULT_NONE;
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
    go_on (self);
  else
    judge (self, accepted);
}

void
igi_runner_retry (IgiRunner *self)
{
  g_return_if_fail (igi_runner_get_verdict (self) == IGI_VERDICT_WRONG);

  /* Hints go on from where they were, unless they had moved on to a later move. */
  if (igi_game_get_n_moves (self->attempt.game) > 2)
    self->next_hint = first_hint (self->attempt.exercise);
  begin_attempt (self);
  set_topic (self, TOPIC_TASK);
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
build_feedback (IgiRunner *self)
{
  IgiFeedback feedback = {
    .attempt = &self->attempt,
    .exercise = self->attempt.exercise,
    .rules = self->attempt.exercise->position.rules,
    .text = g_string_new (NULL),
  };

  switch (self->topic)
    {
    case TOPIC_INTRO:
    case TOPIC_TASK:
      igi_say_task (&feedback, self->topic == TOPIC_INTRO);
      break;
    case TOPIC_PROGRESS:
      igi_say_progress (&feedback);
      break;
    case TOPIC_HINT:
      igi_say_hint (&feedback, self->hint, &self->answer);
      break;
    case TOPIC_MISTAKE:
      igi_say_mistake (&feedback);
      break;
    case TOPIC_PRAISE:
      igi_say_praise (&feedback);
      break;
    }
  return feedback;
}

IgiPitSet
igi_runner_get_highlighted (IgiRunner *self)
{
  IgiFeedback feedback;

  g_return_val_if_fail (IGI_IS_RUNNER (self), 0);

  feedback = build_feedback (self);
  g_string_free (feedback.text, TRUE);
  return feedback.pits;
}

char *
igi_runner_word (IgiRunner *self)
{
  g_return_val_if_fail (IGI_IS_RUNNER (self), NULL);

  return g_string_free_and_steal (build_feedback (self).text);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-practice.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-puzzles.h"
#include "learn/igi-schedule.h"
#include "learn/igi-stock-texts.h"
#include "learn/igi-variation.h"
#include "rules/igi-notation.h"

#define MISSED "Missed"

/* An item's name starts with one of these. */
#define EXERCISE "exercise "
#define PUZZLE "puzzle "
#define MOVE "move "

enum
{
  MAX_MISSED = 500,
  MAX_GOOD_MOVES = 32,

  /* In seconds. */
  ROUND_TIME = 5 * 60,
  QUESTION_TIME = 25,
  MOVE_TIME = 35,
  GAME_MOVE_TIME = 60,
  TIME_PER_GRADE = 10,
};

/* Watching cannot be got wrong, and a whole game does not fit into five minutes. */
static gboolean
suits_practice (const IgiExercise *exercise)
{
  return exercise->input != IGI_INPUT_WATCH && exercise->goal.kind != IGI_GOAL_ANY &&
         exercise->goal.kind != IGI_GOAL_BEAT;
}

GStrv
igi_practice_list_missed_exercises (IgiLearner *learner)
{
  return igi_learner_get_strings (learner, IGI_PRACTICE_GROUP, MISSED);
}

static void
remember_miss (IgiLearner *learner, const char *id)
{
  g_auto (GStrv) before = igi_practice_list_missed_exercises (learner);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (g_strv_contains ((const char *const *) before, id))
    return;
  g_strv_builder_addv (builder, (const char **) before + (g_strv_length (before) >= MAX_MISSED));
  g_strv_builder_add (builder, id);
  after = g_strv_builder_end (builder);
  igi_learner_set_strings (learner, IGI_PRACTICE_GROUP, MISSED, (const char *const *) after);
}

static char *
name_exercise (IgiLesson *lesson, const IgiExercise *exercise)
{
  return g_strconcat (EXERCISE, igi_lesson_get_id (lesson), "/", exercise->id, NULL);
}

void
igi_practice_note_missed_exercise (IgiLearner *learner, IgiLesson *lesson, IgiExercise *exercise)
{
  g_autofree char *name = NULL;

  g_return_if_fail (IGI_IS_LEARNER (learner) && IGI_IS_LESSON (lesson) && exercise != NULL);

  name = name_exercise (lesson, exercise);
  remember_miss (learner, name + strlen (EXERCISE));
  if (suits_practice (exercise))
    igi_schedule_add (learner, name, "");
}

void
igi_practice_note_missed_puzzle (IgiLearner *learner, IgiExercise *puzzle)
{
  g_autofree char *name = NULL;

  g_return_if_fail (IGI_IS_LEARNER (learner) && puzzle != NULL);

  name = g_strconcat (PUZZLE, puzzle->id, NULL);
  igi_schedule_add (learner, name, "");
}

void
igi_practice_note_missed_move (IgiLearner *learner,
                               const IgiPosition *position,
                               const IgiMove *played,
                               GArray *good_moves)
{
  g_autofree char *name = NULL;
  g_autoptr (GString) moves = NULL;

  g_return_if_fail (IGI_IS_LEARNER (learner) && position != NULL && played != NULL);
  g_return_if_fail (good_moves != NULL && good_moves->len > 0);

  /* With so many good moves there is little to find, and all of them would have to be kept. */
  if (good_moves->len > MAX_GOOD_MOVES)
    return;

  name = g_strconcat (MOVE, igi_position_format (position).text, NULL);
  moves = g_string_new (igi_move_format (position->rules, played).text);
  for (guint i = 0; i < good_moves->len; i++)
    g_string_append_printf (
        moves, " %s",
        igi_move_format (position->rules, &g_array_index (good_moves, IgiMove, i)).text);
  igi_schedule_add (learner, name, moves->str);
}

/* From an item to its exercise. Each gives a new reference, or NULL if there is none. */

static IgiExercise *
find_exercise (IgiCourse *course, const char *id)
{
  g_auto (GStrv) ids = g_strsplit (id, "/", 2);
  IgiExercise *exercise =
      g_strv_length (ids) == 2 ? igi_course_find_exercise (course, ids[0], ids[1]) : NULL;

  return exercise != NULL && suits_practice (exercise) ? igi_exercise_ref (exercise) : NULL;
}

static IgiExercise *
parse_missed_move (const char *position_text, const char *moves_text)
{
  g_auto (GStrv) texts = g_strsplit (moves_text, " ", -1);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  IgiPosition position, after;
  IgiExercise *exercise;

  if (g_strv_length (texts) < 2 || igi_position_parse (position_text, &position) != IGI_FAULT_NONE)
    return NULL;
  for (char **text = texts; *text != NULL; text++)
    {
      IgiMove move;

      if (igi_move_parse (position.rules, *text, &move) != IGI_FAULT_NONE ||
          igi_move_play (&move, &position, &after) != IGI_FAULT_NONE)
        return NULL;
      g_array_append_val (moves, move);
    }

  exercise = igi_exercise_new ("missed-move", &position, IGI_INPUT_MOVE);
  exercise->played = g_array_index (moves, IgiMove, 0);
  g_array_remove_index (moves, 0);
  exercise->goal = (IgiGoal){ .kind = IGI_GOAL_BETTER, .moves = g_steal_pointer (&moves) };
  exercise->previews = TRUE;
  exercise->texts[IGI_TEXT_INTRO].text = g_strdup (igi_stock_intro (exercise));
  return exercise;
}

static IgiExercise *
open_item (const IgiScheduleItem *item, IgiCourse *course)
{
  if (g_str_has_prefix (item->name, EXERCISE))
    return find_exercise (course, item->name + strlen (EXERCISE));
  if (g_str_has_prefix (item->name, PUZZLE))
    return igi_puzzles_find (item->name + strlen (PUZZLE));
  if (g_str_has_prefix (item->name, MOVE))
    return parse_missed_move (item->name + strlen (MOVE), item->detail);
  return NULL;
}

/* A round: about five minutes of exercises. */

typedef struct
{
  char *name;
  IgiExercise *exercise;
  guint seconds;
  gboolean varies;
  gboolean recorded;
} Card;

typedef struct
{
  GArray *cards;
  guint seconds;
  gboolean full;
} Round;

static void
clear_card (gpointer data)
{
  Card *card = data;

  g_free (card->name);
  igi_exercise_unref (card->exercise);
}

static guint
estimate_seconds (const IgiExercise *exercise)
{
  if (exercise->input != IGI_INPUT_MOVE)
    return QUESTION_TIME;
  if (exercise->goal.kind == IGI_GOAL_BETTER)
    return GAME_MOVE_TIME;
  return MOVE_TIME + exercise->grade * TIME_PER_GRADE;
}

/* The first that does not fit ends the round, so one that is taken up again ends at that place. */
static void
add_card (Round *round, const char *name, IgiExercise *exercise, guint step)
{
  /* A learner's own game is first seen again as it was. */
  Card card = { .seconds = estimate_seconds (exercise),
                .varies = step > 0 || exercise->goal.kind != IGI_GOAL_BETTER };

  for (guint i = 0; i < round->cards->len; i++)
    if (g_str_equal (g_array_index (round->cards, Card, i).name, name))
      return;
  round->full |= round->seconds + card.seconds > ROUND_TIME;
  if (round->full)
    return;

  card.name = g_strdup (name);
  card.exercise = igi_exercise_ref (exercise);
  round->seconds += card.seconds;
  g_array_append_val (round->cards, card);
}

typedef enum
{
  QUEUE_DUE_AGAIN, /* before the new ones, or many misses would stretch every interval */
  QUEUE_NEW,
  QUEUE_WAITING,
} Queue;

static Queue
find_queue (const IgiScheduleItem *item, const GDate *today)
{
  if (!igi_schedule_item_is_due (item, today))
    return QUEUE_WAITING;
  return item->step > 0 ? QUEUE_DUE_AGAIN : QUEUE_NEW;
}

static Round
plan_round (IgiLearner *learner, IgiCourse *course, const GDate *today, gboolean extra)
{
  g_autoptr (GPtrArray) items = igi_schedule_list (learner);
  Round round = { .cards = g_array_new (FALSE, FALSE, sizeof (Card)),
                  .seconds = extra ? 0 : igi_schedule_get_spent (learner, today) };

  g_array_set_clear_func (round.cards, clear_card);
  for (Queue queue = QUEUE_DUE_AGAIN; queue <= (extra ? QUEUE_WAITING : QUEUE_NEW); queue++)
    for (guint i = 0; i < items->len && !round.full; i++)
      {
        const IgiScheduleItem *item = items->pdata[i];
        g_autoptr (IgiExercise) exercise =
            find_queue (item, today) == queue ? open_item (item, course) : NULL;

        if (exercise != NULL)
          add_card (&round, item->name, exercise, item->step);
      }
  return round;
}

/* One exercise of each finished lesson, from a random lesson on. */
static void
add_finished_lessons (Round *round, IgiLearner *learner, IgiCourse *course, GRand *rand)
{
  guint n_lessons = igi_course_get_n_lessons (course);
  guint first = g_rand_int_range (rand, 0, G_MAXINT16);

  for (guint i = 0; i < n_lessons; i++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, 1 + (first + i) % n_lessons);
      IgiExercise *exercise = igi_lesson_get_exercise (
          lesson, g_rand_int_range (rand, 0, (int) igi_lesson_get_n_exercises (lesson)));
      g_autofree char *name = name_exercise (lesson, exercise);

      if (igi_learner_get_stars (learner, lesson) > 0 && suits_practice (exercise))
        add_card (round, name, exercise, 0);
    }
}

guint
igi_practice_count_due (IgiLearner *learner, IgiCourse *course, const GDate *today)
{
  g_autoptr (GArray) cards = NULL;

  g_return_val_if_fail (IGI_IS_LEARNER (learner) && g_date_valid (today), 0);

  cards = plan_round (learner, course, today, FALSE).cards;
  return cards->len;
}

gboolean
igi_practice_has_begun (IgiLearner *learner, const GDate *today)
{
  g_return_val_if_fail (IGI_IS_LEARNER (learner) && g_date_valid (today), FALSE);

  return igi_schedule_get_spent (learner, today) > 0;
}

/* The series. */

typedef struct
{
  IgiLearner *learner;
  IgiCourse *course;
  GDate today;
  GArray *cards;
  gboolean extra;
  guint32 seed;
  guint number; /* of the current card, from 1 */
} PracticeSeries;

static Card *
get_card (PracticeSeries *self)
{
  return &g_array_index (self->cards, Card, MIN (self->number, self->cards->len) - 1);
}

static IgiExercise *
copy_exercise (const IgiExercise *exercise)
{
  IgiExercise *copy = igi_exercise_new (NULL, &exercise->position, exercise->input);

  *copy = *exercise;
  copy->id = g_strdup (exercise->id);
  copy->file = NULL;
  copy->goal.moves = exercise->goal.moves != NULL ? g_array_ref (exercise->goal.moves) : NULL;
  for (int role = 0; role < IGI_N_TEXTS; role++)
    copy->texts[role] = (IgiText){ .text = g_strdup (exercise->texts[role].text) };
  return copy;
}

static IgiExercise *
open_card (PracticeSeries *self)
{
  const Card *card = get_card (self);
  IgiExercise *exercise =
      card->varies ? igi_vary_exercise (card->exercise, self->seed + self->number) : NULL;
  IgiText *praise;

  if (exercise == NULL)
    exercise = copy_exercise (card->exercise);
  praise = &exercise->texts[IGI_TEXT_PRAISE];
  if (self->number == 1 && self->extra)
    exercise->texts[IGI_TEXT_INTRO].before = N_ ("Nothing is left for today, so this is extra.");
  if (self->number == self->cards->len)
    {
      if (praise->text == NULL)
        praise->text = g_strdup (N_ ("Well done!"));
      praise->after = N_ ("That is all for today. Come back tomorrow!");
    }
  return exercise;
}

static IgiExercise *
next_exercise (gpointer state)
{
  PracticeSeries *self = state;

  return ++self->number <= self->cards->len ? open_card (self) : NULL;
}

static gboolean
has_previous (gpointer state)
{
  return ((PracticeSeries *) state)->number > 1;
}

static IgiExercise *
previous_exercise (gpointer state)
{
  PracticeSeries *self = state;

  self->number--;
  return open_card (self);
}

/* Only the first answer to a card counts. */
static void
record (PracticeSeries *self, IgiRecall recall)
{
  Card *card = get_card (self);

  if (card->recorded)
    return;
  card->recorded = TRUE;
  if (recall == IGI_RECALL_MISSED && g_str_has_prefix (card->name, EXERCISE))
    igi_schedule_add (self->learner, card->name, "");
  igi_schedule_record (self->learner, card->name, recall, &self->today);
  if (!self->extra)
    igi_schedule_spend (self->learner, &self->today, card->seconds);
}

static void
record_missed (gpointer state)
{
  record (state, IGI_RECALL_MISSED);
}

static void
record_solved (gpointer state, IgiRunner *runner)
{
  /* A wrong pit in a sowing by hand is a mistake without being a miss. */
  record (state, igi_runner_count_mistakes (runner) > 0 ? IGI_RECALL_MISSED
                 : igi_runner_count_hints (runner) > 0  ? IGI_RECALL_HELPED
                                                        : IGI_RECALL_RIGHT);
}

static char *
word_title (gpointer state)
{
  return g_strdup (((PracticeSeries *) state)->extra ? _ ("Extra Practice") : _ ("Practice"));
}

static IgiLesson *
find_lesson (IgiCourse *course, const IgiExercise *exercise)
{
  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      if (igi_course_find_exercise (course, igi_lesson_get_id (lesson), exercise->id) == exercise)
        return lesson;
    }
  return NULL;
}

/* The source also tells which game an exercise belongs to, as a lesson's introduction did. */
static char *
word_progress (gpointer state)
{
  PracticeSeries *self = state;
  const Card *card = get_card (self);
  IgiLesson *lesson = find_lesson (self->course, card->exercise);
  const char *source = lesson != NULL ? igi_lesson_get_chapter_title (lesson)
                       : card->exercise->goal.kind == IGI_GOAL_BETTER ? _ ("From your game")
                                                                      : _ ("Puzzles");

  /* Translators: an exercise's number, how many there are, and where it comes from. */
  return g_strdup_printf (_ ("%u of %u · %s"), MIN (self->number, self->cards->len),
                          self->cards->len, source);
}

static double
get_fraction (gpointer state)
{
  PracticeSeries *self = state;

  return (self->number - 1.0) / self->cards->len;
}

static void
clear (gpointer state)
{
  PracticeSeries *self = state;

  g_object_unref (self->learner);
  g_object_unref (self->course);
  g_array_unref (self->cards);
}

static const IgiSeriesKind practice_kind = {
  .next_exercise = next_exercise,
  .word_title = word_title,
  .clear = clear,
  .missed = record_missed,
  .solved = record_solved,
  .word_progress = word_progress,
  .get_fraction = get_fraction,
  .has_previous = has_previous,
  .previous_exercise = previous_exercise,
};

IgiSeries *
igi_practice_series_new (IgiLearner *learner, IgiCourse *course, const GDate *today, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  PracticeSeries self = { 0 };
  Round round;

  g_return_val_if_fail (IGI_IS_LEARNER (learner) && IGI_IS_COURSE (course), NULL);
  g_return_val_if_fail (g_date_valid (today), NULL);

  round = plan_round (learner, course, today, FALSE);
  self.extra = round.cards->len == 0;
  if (self.extra)
    {
      g_array_unref (round.cards);
      round = plan_round (learner, course, today, TRUE);
      add_finished_lessons (&round, learner, course, rand);
    }
  if (round.cards->len == 0)
    {
      g_array_unref (round.cards);
      return igi_drill_new (learner, seed);
    }

  self.learner = g_object_ref (learner);
  self.course = g_object_ref (course);
  self.today = *today;
  self.seed = seed;
  self.cards = round.cards;
  return igi_series_new (&practice_kind, &self, sizeof self);
}

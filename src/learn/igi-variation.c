/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-variation.h"

#include "coach/igi-captures.h"
#include "coach/igi-laps.h"
#include "coach/igi-lookahead.h"
#include "learn/igi-stock-texts.h"

/* These bound the work, which is done on the main thread. */
enum
{
  MAX_BOARDS = 400,
  MAX_JUDGED = 30, /* boards on which every move is judged against the aim */
  MAX_LAPS = 20,   /* of any first move */
  MAX_SEEDS_MOVED = 4,
};

/* What a changed board must keep. */
typedef struct
{
  int n_answers;  /* right pits; for an aim, 1 or 2 for one result or several */
  int answer_row; /* of a single right pit */
  int win_length;
  gboolean can_fail;
  gboolean in_danger;
  gboolean several_capture;
  gboolean can_end_game;
  guint course; /* a hash of how each lap of the move ends */
} Shape;

typedef struct
{
  Shape shape;
  guint answer; /* a set of pits, or a number */
  int drops;
} Solution;

static void
describe_move (const IgiExercise *exercise, const IgiMove *move, Solution *solution)
{
  g_autoptr (GArray) laps = igi_list_laps (&exercise->position, move);

  for (guint i = 0; i < laps->len; i++)
    {
      const IgiLap *lap = &g_array_index (laps, IgiLap, i);
      gboolean relays = lap->landing == IGI_LANDING_OUTER_ROW ||
                        (lap->landing == IGI_LANDING_FACING_GAP && exercise->grade > 0);

      /* A lesson may be about why a lap does not capture. In a puzzle one relay is like another. */
      solution->shape.course = solution->shape.course * 31 + 1 +
                               2 * (relays ? IGI_LANDING_OUTER_ROW : lap->landing) +
                               (lap->direction < 0);
      solution->drops += lap->seeds;
    }
}

static gboolean
solve_question (const IgiExercise *exercise, Solution *solution)
{
  const IgiPosition *position = &exercise->position;
  const IgiMove *move = igi_exercise_get_move (exercise);
  IgiMoveReport report;

  solution->shape.can_fail = TRUE;
  if (move != NULL)
    {
      if (igi_move_report (move, position, &report) != IGI_FAULT_NONE || report.laps > MAX_LAPS)
        return FALSE;
      describe_move (exercise, move, solution);
      solution->shape.can_end_game = igi_position_result (&report.after) != IGI_RESULT_NONE;
      /* Going round a corner is a skill of its own. */
      solution->shape.course =
          solution->shape.course * 31 + igi_pit_row (position->rules, move->pit);
      solution->answer = igi_pit_bit (report.last_pit);
    }

  if (exercise->input == IGI_INPUT_NUMBER)
    {
      solution->answer = igi_exercise_count (exercise);
      return TRUE;
    }
  if (exercise->input != IGI_INPUT_SOW)
    solution->answer = igi_exercise_find_pits (exercise);
  solution->shape.n_answers = __builtin_popcount (solution->answer);
  if (solution->shape.n_answers == 1)
    solution->shape.answer_row = igi_pit_row (position->rules, igi_first_pit (solution->answer));
  if (exercise->goal.kind == IGI_GOAL_NEXT)
    solution->shape.course = igi_pit_row (position->rules, igi_first_pit (exercise->goal.pits));
  return solution->answer != 0;
}

static gboolean
has_long_move (const IgiPosition *position)
{
  for (IgiPitSet pits = igi_position_playable_pits (position); pits != 0; pits &= pits - 1)
    if (igi_report_move (position, &(IgiMove){ .pit = igi_first_pit (pits) }).laps > MAX_LAPS)
      return TRUE;
  return FALSE;
}

/* Looks one move ahead only. Returns whether any move could be a solution like @wanted. */
static gboolean
survey_moves (const IgiExercise *exercise, GArray *moves, const Solution *wanted, Shape *shape)
{
  IgiPitSet capturing = 0;
  gboolean promising = FALSE;

  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      IgiMoveReport report = igi_report_move (&exercise->position, move);
      Solution candidate = { 0 };

      if (report.laps > MAX_LAPS)
        return FALSE;
      if (report.captured > 0)
        capturing |= igi_pit_bit (move->pit);
      shape->can_end_game |= igi_position_result (&report.after) != IGI_RESULT_NONE;
      describe_move (exercise, move, &candidate);
      promising |= wanted == NULL || candidate.shape.course == wanted->shape.course;
    }
  shape->several_capture =
      exercise->goal.kind == IGI_GOAL_CAPTURE_MOST && __builtin_popcount (capturing) > 1;
  shape->in_danger = promising && exercise->goal.kind == IGI_GOAL_SAFE &&
                     igi_find_danger (&exercise->position) != 0;
  return wanted == NULL || (promising && shape->can_end_game == wanted->shape.can_end_game &&
                            shape->several_capture == wanted->shape.several_capture &&
                            shape->in_danger == wanted->shape.in_danger);
}

static gboolean
solve_aim (const IgiExercise *exercise, const Solution *wanted, Solution *solution, guint *judged)
{
  const IgiPosition *position = &exercise->position;
  const IgiGoal *goal = &exercise->goal;
  const IgiPosition skipped = igi_skip_turn (position);
  g_autoptr (GArray) moves = NULL;
  Shape *shape = &solution->shape;
  IgiPosition result;
  IgiMove move;

  /* The reply that punishes a move is played out, and must be short enough to follow too. */
  if (has_long_move (position) || (goal->kind == IGI_GOAL_SAFE && has_long_move (&skipped)))
    return FALSE;
  moves = igi_list_moves (position);
  if (!survey_moves (exercise, moves, wanted, shape))
    return FALSE;

  ++*judged;
  if (goal->kind == IGI_GOAL_WIN)
    {
      shape->win_length = igi_find_forced_win (position, goal->number, &move);
      if (shape->win_length == 0)
        return FALSE;
    }
  else if (!igi_goal_find_move (goal, position, &move))
    return FALSE;

  describe_move (exercise, &move, solution);
  result = igi_report_move (position, &move).after;
  shape->n_answers = 1;
  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMove *other = &g_array_index (moves, IgiMove, i);
      IgiPosition after = igi_report_move (position, other).after;

      if (!igi_goal_accepts (goal, position, other))
        shape->can_fail = TRUE;
      else
        {
          solution->answer |= igi_pit_bit (other->pit);
          if (!igi_position_equal (&after, &result))
            shape->n_answers = 2;
        }
    }
  return TRUE;
}

/* May give up early on a board that cannot be like @wanted, unless that is NULL. */
static gboolean
solve (const IgiExercise *exercise, const Solution *wanted, Solution *solution, guint *judged)
{
  *solution = (Solution){ 0 };
  if (igi_position_check (&exercise->position) != IGI_FAULT_NONE ||
      igi_position_result (&exercise->position) != IGI_RESULT_NONE)
    return FALSE;
  return (exercise->input == IGI_INPUT_MOVE ? solve_aim (exercise, wanted, solution, judged)
                                            : solve_question (exercise, solution)) &&
         solution->shape.can_fail;
}

typedef struct
{
  int columns;       /* to the right, coming round at the edge */
  gboolean rings[2]; /* by IgiSide: that side's seeds go round its ring instead */
} Shift;

/* Either way, both inner rows move alike, so what faced a pit still does. */
static IgiPit
shift_pit (IgiRules rules, IgiPit pit, const Shift *shift)
{
  IgiSide side = igi_pit_side (pit);
  int columns = igi_rules_columns (rules);

  if (shift->rings[side])
    return igi_pit_advance (rules, pit, side == IGI_SOUTH ? -shift->columns : shift->columns);
  return igi_pit_at (rules, igi_pit_row (rules, pit),
                     (igi_pit_column (rules, pit) + shift->columns + columns) % columns);
}

static void
shift_board (IgiExercise *exercise, GRand *rand)
{
  const IgiPosition before = exercise->position;
  int reach = igi_rules_columns (before.rules) - 1;
  Shift shift = { .columns = g_rand_int_range (rand, -reach, reach + 1) };

  shift.rings[IGI_SOUTH] = g_rand_boolean (rand);
  shift.rings[IGI_NORTH] = g_rand_boolean (rand);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (before.rules, pit))
      exercise->position.seeds[shift_pit (before.rules, pit, &shift)] = before.seeds[pit];
  if (exercise->move.pit != IGI_NO_PIT)
    exercise->move.pit = shift_pit (before.rules, exercise->move.pit, &shift);
  if (exercise->goal.pits != 0)
    exercise->goal.pits =
        igi_pit_bit (shift_pit (before.rules, igi_first_pit (exercise->goal.pits), &shift));
}

/* Each stays on its side, so a simple board stays simple. */
static void
move_seeds (IgiPosition *position, int count, GRand *rand)
{
  int ring = 2 * igi_rules_columns (position->rules);

  for (int tries = 0; count > 0 && tries < IGI_N_PITS; tries++)
    {
      IgiSide side = g_rand_boolean (rand) ? IGI_SOUTH : IGI_NORTH;
      IgiPit from = igi_pit_in_ring (side, g_rand_int_range (rand, 0, ring));
      IgiPit to = igi_pit_in_ring (side, g_rand_int_range (rand, 0, ring));

      if (position->seeds[from] > 0)
        {
          position->seeds[from]--;
          position->seeds[to]++;
          count--;
        }
    }
}

/* A move from a game was judged by a search, which is too slow to repeat here. It can be changed
 * only if a plain aim tells its good moves from the one played. */
static gboolean
restate_as_aim (IgiExercise *exercise)
{
  static const IgiGoal aims[] = {
    { .kind = IGI_GOAL_WIN, .number = 1 },
    { .kind = IGI_GOAL_CAPTURE_MOST },
    { .kind = IGI_GOAL_SAFE },
  };
  const IgiPosition position = exercise->position;
  g_autoptr (GArray) moves = igi_list_moves (&position);

  for (const IgiGoal *aim = aims; aim < aims + G_N_ELEMENTS (aims); aim++)
    {
      gboolean fits =
          igi_goal_accepts (aim, &position, &g_array_index (exercise->goal.moves, IgiMove, 0)) &&
          !igi_goal_accepts (aim, &position, &exercise->played);

      for (guint i = 0; i < moves->len && fits; i++)
        fits = !igi_goal_accepts (aim, &position, &g_array_index (moves, IgiMove, i)) ||
               igi_goal_accepts (&exercise->goal, &position, &g_array_index (moves, IgiMove, i));
      if (!fits)
        continue;

      exercise->goal = *aim;
      exercise->position.side = IGI_SOUTH;
      exercise->position.clock = 0;
      for (int pit = 0; pit < IGI_N_PITS && position.side == IGI_NORTH; pit++)
        exercise->position.seeds[pit] = position.seeds[(pit + IGI_RING_SIZE) % IGI_N_PITS];
      return TRUE;
    }
  return FALSE;
}

static IgiExercise *
finish (const IgiExercise *draft)
{
  IgiExercise *exercise = igi_exercise_new (draft->id, &draft->position, draft->input);

  exercise->goal = draft->goal;
  exercise->move = draft->move;
  exercise->shown = draft->goal.pits;
  exercise->previews = draft->previews;
  exercise->nameless = draft->nameless;
  exercise->hides_counts = draft->hides_counts;
  exercise->grade = draft->grade;
  exercise->texts[IGI_TEXT_INTRO].text = g_strdup (igi_stock_intro (exercise));
  exercise->texts[IGI_TEXT_TASK].text = g_strdup (igi_stock_task (exercise));
  if (exercise->grade > 0)
    exercise->texts[IGI_TEXT_PRAISE].text = g_strdup (igi_stock_teaching (exercise));
  return exercise;
}

IgiExercise *
igi_vary_exercise (const IgiExercise *exercise, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  IgiExercise model = *exercise; /* this and the drafts own nothing */
  IgiExercise same_answer = { 0 };
  Solution wanted, found;
  guint judged = 0;

  if (model.goal.kind == IGI_GOAL_BETTER && !restate_as_aim (&model))
    return NULL;
  if (igi_stock_task (&model) == NULL || !solve (&model, NULL, &wanted, &judged))
    return NULL;

  for (int i = 0; i < MAX_BOARDS && judged < MAX_JUDGED; i++)
    {
      IgiExercise draft = model;

      /* Moving seeds alone is likelier to work, but mostly leaves the answer where it was. */
      if (same_answer.id != NULL || i % 4 != 3)
        shift_board (&draft, rand);
      move_seeds (&draft.position, g_rand_int_range (rand, 0, MAX_SEEDS_MOVED + 1), rand);
      if (igi_position_equal (&draft.position, &model.position) ||
          !solve (&draft, &wanted, &found, &judged) ||
          memcmp (&found.shape, &wanted.shape, sizeof (Shape)) != 0 ||
          found.drops > wanted.drops + wanted.drops / 2)
        continue;
      if (draft.input == IGI_INPUT_MOVE ? (found.answer & wanted.answer) == 0
                                        : found.answer != wanted.answer)
        return finish (&draft);
      same_answer = draft;
    }
  return same_answer.id != NULL ? finish (&same_answer) : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-assay.h"

#include "coach/igi-captures.h"
#include "coach/igi-lookahead.h"
#include "learn/igi-puzzles.h"
#include "search/igi-sowing.h"

enum
{
  MIN_PITS = 3,
  MAX_PITS = 12,

  /* What a person can count. */
  MAX_COUNTED_LAPS = 4,
  MAX_SOLUTION_LAPS = 6,
  MAX_SOLUTION_DROPS = 45,
  MAX_COMPARED_LAPS = 6,
  MAX_WRONG_LAPS = 20,
  MAX_DEFENCES = 4,
  MAX_DEFENDERS_SEEDS = 20,

  /* A board within these can be taken in at a glance. */
  SPARSE_PITS = 4,
  SPARSE_SEEDS = 20,
  SPARSE_HANDFUL = 5,
  SPARSE_DROPS = 16,

  /* The runner's search for a win never leaves this tree, and prunes most of it. */
  MAX_TREE_LAPS = 200000,
};

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IgiChildren, igi_children_clear)

static IgiMoveReport
report_move (const IgiPosition *position, const GArray *moves, guint index)
{
  IgiMoveReport report = { 0 };

  igi_move_report (&g_array_index (moves, IgiMove, index), position, &report);
  return report;
}

static int
count_pits (const IgiPosition *position)
{
  return __builtin_popcount (igi_position_playable_pits (position));
}

static int
find_most_laps (const IgiPosition *position)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  int most = 0;

  for (guint i = 0; i < moves->len; i++)
    most = MAX (most, report_move (position, moves, i).laps);
  return most;
}

static int
count_eating_pits (const IgiPosition *position)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiPitSet pits = 0;

  for (guint i = 0; i < moves->len; i++)
    if (report_move (position, moves, i).captured > 0)
      pits |= igi_pit_bit (g_array_index (moves, IgiMove, i).pit);
  return __builtin_popcount (pits);
}

static gboolean
tree_fits (const IgiNode *node, int plies, gint64 *laps_left)
{
  g_auto (IgiChildren) children = { 0 };

  igi_children_sow (&children, node);
  *laps_left -= children.laps;
  for (int i = 0; i < children.count && plies > 1 && *laps_left >= 0; i++)
    tree_fits (&children.items[i].node, plies - 1, laps_left);
  return *laps_left >= 0;
}

static int
count_laps_to_last_capture (const IgiMoveReport *report)
{
  return report->captures[report->n_captures - 1].lap;
}

/* Whether every defence is short, and is answered by a short move that keeps the win. */
static gboolean
can_follow_win (const IgiPosition *defenders, int moves_left)
{
  const IgiGoal goal = { .kind = IGI_GOAL_WIN, .number = moves_left };
  g_autoptr (GArray) defences = igi_list_moves (defenders);

  if (defences->len > MAX_DEFENCES)
    return FALSE;
  for (guint i = 0; i < defences->len; i++)
    {
      IgiMoveReport defence = report_move (defenders, defences, i);
      g_autoptr (GArray) moves = igi_list_moves (&defence.after);
      gboolean answered = FALSE;

      for (guint j = 0; j < moves->len && !answered; j++)
        {
          IgiMoveReport answer = report_move (&defence.after, moves, j);

          answered = answer.laps <= MAX_SOLUTION_LAPS &&
                     igi_goal_accepts (&goal, &defence.after, &g_array_index (moves, IgiMove, j)) &&
                     can_follow_win (&answer.after, moves_left - 1);
        }
      if (!answered || defence.laps > MAX_COUNTED_LAPS)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_quick_to_prove (const IgiPosition *position, const IgiGoal *goal)
{
  IgiNode node = igi_node_from_position (position);
  gint64 laps_left = MAX_TREE_LAPS;
  IgiMove first;

  return goal->kind != IGI_GOAL_WIN ||
         (igi_position_count_seeds (position, IGI_NORTH) <= MAX_DEFENDERS_SEEDS &&
          igi_find_forced_win (position, goal->number, &first) == goal->number &&
          tree_fits (&node, 2 * goal->number - 1, &laps_left));
}

static gboolean
find_only_solution (const IgiPosition *position,
                    const IgiGoal *goal,
                    IgiMove *move,
                    IgiMoveReport *solution)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  gboolean found = FALSE;

  for (guint i = 0; i < moves->len; i++)
    {
      IgiMoveReport report;

      if (!igi_goal_accepts (goal, position, &g_array_index (moves, IgiMove, i)))
        continue;
      report = report_move (position, moves, i);
      if (found && !igi_position_equal (&report.after, &solution->after))
        return FALSE;
      if (!found)
        {
          *move = g_array_index (moves, IgiMove, i);
          *solution = report;
        }
      found = TRUE;
    }
  return found;
}

/* What each theme asks beyond a single solution. */
static gboolean
suits_theme (const IgiPosition *position, const IgiGoal *goal, const IgiMoveReport *solution)
{
  IgiMove win;

  if (goal->kind == IGI_GOAL_WIN)
    return can_follow_win (&solution->after, goal->number - 1);
  if (igi_position_result (&solution->after) != IGI_RESULT_NONE ||
      igi_find_forced_win (position, 1, &win) > 0)
    return FALSE;

  switch (goal->kind)
    {
    case IGI_GOAL_CAPTURE_MOST:
      return count_eating_pits (position) > 1 && find_most_laps (position) <= MAX_COMPARED_LAPS;
    case IGI_GOAL_CAPTURES:
      return solution->n_captures == goal->number;
    case IGI_GOAL_SAFE:
      return igi_find_danger (position) != 0 && count_pits (&solution->after) >= MIN_PITS &&
             find_most_laps (&solution->after) <= MAX_COMPARED_LAPS;
    case IGI_GOAL_REVERSE:
      return count_eating_pits (position) == 1;
    default:
      g_return_val_if_reached (FALSE);
    }
}

static int
count_plies (const IgiGoal *goal)
{
  if (goal->kind == IGI_GOAL_WIN)
    return 2 * goal->number - 1;
  return goal->kind == IGI_GOAL_SAFE ? 2 : 1;
}

static gboolean
is_sparse (const IgiPosition *position, const IgiMove *move, const IgiMoveReport *solution)
{
  return count_pits (position) <= SPARSE_PITS &&
         igi_position_count_seeds (position, position->side) <= SPARSE_SEEDS &&
         position->seeds[move->pit] <= SPARSE_HANDFUL && solution->drops <= SPARSE_DROPS;
}

int
igi_assay_puzzle (const IgiPosition *position, const IgiGoal *goal)
{
  IgiMoveReport solution = { 0 };
  IgiMove move = { 0 };
  int laps;

  if (count_pits (position) < MIN_PITS || count_pits (position) > MAX_PITS ||
      !is_quick_to_prove (position, goal) || !find_only_solution (position, goal, &move, &solution))
    return 0;

  /* Where only the capture matters, the laps after it need no counting. */
  laps = count_plies (goal) == 1 ? count_laps_to_last_capture (&solution) : solution.laps;
  if (laps > MAX_COUNTED_LAPS || solution.laps > MAX_SOLUTION_LAPS ||
      solution.drops > MAX_SOLUTION_DROPS || move.n_choices > (goal->kind == IGI_GOAL_REVERSE) ||
      find_most_laps (position) > MAX_WRONG_LAPS || !suits_theme (position, goal, &solution))
    return 0;
  return MIN (laps + count_plies (goal) - 1 + !is_sparse (position, &move, &solution),
              IGI_PUZZLE_GRADES);
}

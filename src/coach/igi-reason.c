/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-reason.h"

#include "coach/igi-captures.h"
#include "coach/igi-forcing.h"
#include "coach/igi-prospects.h"
#include "coach/igi-thinking.h"
#include "rules/igi-turn.h"

typedef struct
{
  IgiPitSet lifted;
  IgiPitSet sown;
} Trail;

static Trail
trace_move (const IgiPosition *position, const IgiMove *move)
{
  IgiTurn turn = igi_turn_begin (position, move->pit);
  Trail trail = { 0 };
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    {
      if (step.kind == IGI_STEP_LIFT || step.kind == IGI_STEP_RELAY)
        trail.lifted |= igi_pit_bit (step.pit);
      else if (step.kind == IGI_STEP_DROP)
        trail.sown |= igi_pit_bit (step.pit);
    }
  return trail;
}

/* Gives the turn back to the side that has just moved. */
static IgiPosition
skip_reply (const IgiPosition *after)
{
  IgiPosition skipped = *after;

  skipped.side = igi_side_other (after->side);
  return skipped;
}

/* The fullest threatened column that @move saves. Its seeds are only safe if no reply eats there,
 * nor anywhere that they may have been sown. */
static IgiReason
find_escape (const IgiPosition *position, const IgiMove *move, const IgiPosition *after)
{
  IgiRules rules = position->rules;
  IgiPosition skipped = skip_reply (after);
  IgiPitSet danger_before = igi_find_danger (position);
  IgiPitSet danger_after = igi_find_danger (&skipped);
  Trail trail = trace_move (position, move);
  IgiReason escape = { .kind = IGI_REASON_ESCAPES };

  for (int column = 0; column < igi_rules_columns (rules); column++)
    {
      IgiPit capturer = igi_pit_at (rules, position->side == IGI_SOUTH ? 2 : 1, column);
      IgiPitSet pits = igi_facing_pits (rules, capturer);
      int seeds = position->seeds[igi_pit_facing_inner (rules, capturer)] +
                  position->seeds[igi_pit_facing_outer (rules, capturer)];

      if ((pits & danger_before) && (pits & trail.lifted) &&
          !((pits | trail.sown) & danger_after) && seeds > escape.seeds)
        {
          escape.seeds = seeds;
          escape.column = column;
        }
    }
  return escape;
}

static gboolean
loses_least (const IgiPosition *position, const GArray *moves, int risk)
{
  IgiMove safest;

  if (igi_find_safest_move (position, &safest) < risk)
    return FALSE;
  for (guint i = 0; i < moves->len; i++)
    if (igi_find_prospects (position, &g_array_index (moves, IgiMove, i)).risk > risk)
      return TRUE;
  return FALSE;
}

/* A gain is only given as the reason if it outweighs what the reply can eat. */
static IgiReason
explain_quiet_move (const IgiPosition *position, const IgiMove *move, const IgiPosition *after)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiProspects prospects = igi_find_prospects (position, move);
  IgiReason escape = find_escape (position, move, after);
  IgiPosition skipped = skip_reply (after);
  int threat = igi_find_biggest_capture (&skipped).seeds;

  if (escape.seeds > prospects.risk)
    return escape;
  if (moves->len == 1)
    return (IgiReason){ .kind = IGI_REASON_ONLY_MOVE };
  if (prospects.sure > prospects.risk)
    return (IgiReason){ .kind = IGI_REASON_TRAPS, .seeds = prospects.sure };
  if (prospects.sure == 0 && threat > prospects.risk)
    return (IgiReason){ .kind = IGI_REASON_THREATENS, .seeds = threat };
  if (prospects.risk == 0)
    return (IgiReason){ .kind = IGI_REASON_SAFE };
  if (loses_least (position, moves, prospects.risk))
    return (IgiReason){ .kind = IGI_REASON_LOSES_LEAST, .seeds = prospects.risk };
  if (prospects.revenge > 0)
    return (IgiReason){ .kind = IGI_REASON_CAPTURES_BACK, .seeds = prospects.revenge };
  return (IgiReason){ .kind = IGI_REASON_BEST_FOUND, .seeds = prospects.risk };
}

IgiReason
igi_find_reason (const IgiPosition *position, const IgiRootMove *searched)
{
  const IgiMove *move = &searched->line.moves[0];
  int moves_to_win = igi_thinking_moves_to_end (searched->score);
  IgiMoveReport report;

  if (igi_move_report (move, position, &report) != IGI_FAULT_NONE)
    g_return_val_if_reached ((IgiReason){ .kind = IGI_REASON_BEST_FOUND });

  if (moves_to_win > 0 && moves_to_win <= IGI_LONGEST_TOLD_WIN)
    return (IgiReason){ .kind = IGI_REASON_WINS, .moves = moves_to_win };
  if (report.captured == 0)
    return explain_quiet_move (position, move, &report.after);
  return (IgiReason){
    .kind = IGI_REASON_CAPTURES,
    .seeds = report.captured,
    .column = igi_pit_column (position->rules, report.captures[0].landing),
    .n_columns = report.n_captures,
    .relays = report.captures[0].lap - 1,
  };
}

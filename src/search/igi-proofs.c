/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-proofs.h"

#include "search/igi-proof-table.h"

/* data/proofs/proofs.bin, by build-aux/embed.py */
extern const uint8_t igi_proofs_data[];
extern const size_t igi_proofs_data_size;

static IgiProofVerdict judge_loss (const IgiNode *node, bool confirm);

/* A record whose replies all have a quicker win is no chance match of hashes: that would take two
 * at once. */
static bool
is_confirmed (const IgiChildren *moves, IgiWin win)
{
  IgiProofVerdict after = judge_loss (&moves->items[win.move].node, false);

  return after.outcome == IGI_PROVED_LOSS && after.plies < win.plies;
}

static IgiProofVerdict
judge_win (const IgiNode *node, bool confirm)
{
  IgiChildren moves = { 0 };
  IgiProofVerdict verdict = { 0 };
  IgiWin win;

  igi_children_sow_timeless (&moves, node);
  win = igi_find_win_in_one (&moves);
  if (win.plies == 0)
    {
      win = igi_proof_table_find (igi_proofs_data, igi_proofs_data_size, node);
      if (win.plies == 0 || win.move >= moves.count || (confirm && !is_confirmed (&moves, win)))
        win = igi_find_win_in_two (&moves);
    }
  if (win.plies > 0)
    verdict = (IgiProofVerdict){ IGI_PROVED_WIN, win.plies, moves.items[win.move].move };
  igi_children_clear (&moves);
  return verdict;
}

static IgiProofVerdict
judge_loss (const IgiNode *node, bool confirm)
{
  IgiChildren moves = { 0 };
  IgiProofVerdict verdict = { .outcome = IGI_PROVED_LOSS };

  igi_children_sow_timeless (&moves, node);
  for (int i = 0; i < moves.count && verdict.outcome == IGI_PROVED_LOSS; i++)
    {
      IgiProofVerdict after = judge_win (&moves.items[i].node, confirm);

      if (after.outcome != IGI_PROVED_WIN)
        verdict = (IgiProofVerdict){ 0 };
      else if (after.plies >= verdict.plies)
        verdict = (IgiProofVerdict){ IGI_PROVED_LOSS, after.plies + 1, moves.items[i].move };
    }
  igi_children_clear (&moves);
  return verdict;
}

IgiProofVerdict
igi_proofs_judge (const IgiPosition *position)
{
  IgiNode node = igi_node_from_position (position);
  IgiProofVerdict verdict = judge_win (&node, true);

  if (verdict.outcome == IGI_PROVED_NOTHING)
    verdict = judge_loss (&node, true);
  if (position->clock + verdict.plies > igi_rules_draw_clock (position->rules))
    return (IgiProofVerdict){ 0 };
  return verdict;
}

static IgiProofVerdict
judge_move_to (const IgiMove *move, const IgiPosition *after)
{
  IgiProofVerdict next = igi_proofs_judge (after);

  if (next.outcome == IGI_PROVED_NOTHING)
    return next;
  return (IgiProofVerdict){ next.outcome == IGI_PROVED_WIN ? IGI_PROVED_LOSS : IGI_PROVED_WIN,
                            next.plies + 1, *move };
}

IgiProofVerdict
igi_proofs_judge_move (const IgiPosition *position, const IgiMove *move)
{
  IgiPosition after;

  if (igi_move_play (move, position, &after) != IGI_FAULT_NONE)
    return (IgiProofVerdict){ 0 };
  return judge_move_to (move, &after);
}

typedef struct
{
  IgiProofVerdict *items;
  int count;
  int most;
} Wins;

static bool
add_if_winning (const IgiMove *move, const IgiPosition *after, void *data)
{
  Wins *wins = data;
  IgiProofVerdict verdict = judge_move_to (move, after);
  int place = wins->count;

  if (verdict.outcome != IGI_PROVED_WIN)
    return true;

  for (; place > 0 && wins->items[place - 1].plies > verdict.plies; place--)
    if (place < wins->most)
      wins->items[place] = wins->items[place - 1];
  if (place < wins->most)
    wins->items[place] = verdict;
  wins->count += wins->count < wins->most;
  return true;
}

int
igi_proofs_list_wins (const IgiPosition *position, IgiProofVerdict *wins, int most)
{
  Wins found = { .items = wins, .most = most };

  igi_move_foreach (position, add_if_winning, &found);
  return found.count;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-lookahead.h"

#include "coach/igi-captures.h"
#include "search/igi-sowing.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IgiChildren, igi_children_clear)

static gboolean can_win (const IgiNode *node, int moves, IgiMove *first);

static gboolean
must_lose (const IgiNode *node, int winners_moves)
{
  g_auto (IgiChildren) replies = { 0 };
  IgiMove unused;

  if (igi_node_is_lost (node))
    return TRUE;
  if (winners_moves == 0)
    return FALSE;

  igi_children_sow (&replies, node);
  for (int i = 0; i < replies.count; i++)
    if (!can_win (&replies.items[i].node, winners_moves, &unused))
      return FALSE;
  return replies.count > 0;
}

static gboolean
can_win (const IgiNode *node, int moves, IgiMove *first)
{
  g_auto (IgiChildren) children = { 0 };

  igi_children_sow (&children, node);
  for (int i = 0; i < children.count; i++)
    if (must_lose (&children.items[i].node, moves - 1))
      {
        *first = children.items[i].move;
        return TRUE;
      }
  return FALSE;
}

static int
count_moves_to_win (const IgiNode *node, int max_moves, IgiMove *first)
{
  for (int moves = 1; moves <= max_moves; moves++)
    if (can_win (node, moves, first))
      return moves;
  return 0;
}

int
igi_find_forced_win (const IgiPosition *position, int max_moves, IgiMove *first)
{
  IgiNode node = igi_node_from_position (position);

  return count_moves_to_win (&node, max_moves, first);
}

int
igi_find_longest_defence (const IgiPosition *position, int max_moves, IgiMove *defence)
{
  g_auto (IgiChildren) children = { 0 };
  IgiNode node = igi_node_from_position (position);
  int longest = 0;

  g_return_val_if_fail (igi_position_result (position) == IGI_RESULT_NONE, 0);

  igi_children_sow (&children, &node);
  for (int i = 0; i < children.count; i++)
    {
      IgiMove unused;
      int moves = count_moves_to_win (&children.items[i].node, max_moves, &unused);

      if (moves == 0 || moves > longest)
        {
          *defence = children.items[i].move;
          longest = moves;
        }
      if (moves == 0)
        break;
    }
  return longest;
}

static int
count_biggest_capture (const IgiChildren *children)
{
  int most = 0;

  for (int i = 0; i < children->count; i++)
    most = MAX (most, children->items[i].captured);
  return most;
}

int
igi_find_safest_move (const IgiPosition *position, IgiMove *safest)
{
  g_auto (IgiChildren) children = { 0 };
  g_auto (IgiChildren) replies = { 0 };
  IgiNode node = igi_node_from_position (position);
  int least = G_MAXINT;

  g_return_val_if_fail (igi_position_result (position) == IGI_RESULT_NONE, 0);

  igi_children_sow (&children, &node);
  for (int i = 0; i < children.count && least > 0; i++)
    {
      int most;

      igi_children_sow (&replies, &children.items[i].node);
      most = count_biggest_capture (&replies);
      if (most < least)
        {
          *safest = children.items[i].move;
          least = most;
        }
    }
  return least;
}

/* The most that can be captured after every one of the @replies that capture @at_least seeds. */
static int
count_guaranteed_capture (const IgiChildren *replies, int at_least)
{
  g_auto (IgiChildren) answers = { 0 };
  int least = G_MAXINT;

  for (int i = 0; i < replies->count && least > 0; i++)
    if (replies->items[i].captured >= at_least)
      {
        int capture;

        igi_children_sow (&answers, &replies->items[i].node);
        capture = count_biggest_capture (&answers);
        least = MIN (least, capture);
      }
  return least == G_MAXINT ? 0 : least;
}

IgiCaptureCounts
igi_count_captures (const IgiPosition *position, const IgiMove *move)
{
  g_auto (IgiChildren) replies = { 0 };
  IgiMoveReport report = igi_report_move (position, move);
  IgiNode node = igi_node_from_position (&report.after);

  igi_children_sow (&replies, &node);
  return (IgiCaptureCounts){
    .captured = report.captured,
    .risk = count_biggest_capture (&replies),
    .guaranteed = count_guaranteed_capture (&replies, 0),
    .recapture = count_guaranteed_capture (&replies, 1),
  };
}

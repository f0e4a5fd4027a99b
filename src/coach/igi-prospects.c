/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-prospects.h"

#include "search/igi-sowing.h"

static int
count_biggest_capture (const IgiChildren *children)
{
  int most = 0;

  for (int i = 0; i < children->count; i++)
    most = MAX (most, children->items[i].captured);
  return most;
}

/* The least, over the @replies that eat @at_least so many, of the biggest meal that follows. */
static int
count_sure_capture (const IgiChildren *replies, int at_least)
{
  IgiChildren answers = { 0 };
  int least = G_MAXINT;

  for (int i = 0; i < replies->count && least > 0; i++)
    if (replies->items[i].captured >= at_least)
      {
        int capture;

        igi_children_sow (&answers, &replies->items[i].node);
        capture = count_biggest_capture (&answers);
        least = MIN (least, capture);
      }
  igi_children_clear (&answers);
  return least == G_MAXINT ? 0 : least;
}

IgiProspects
igi_find_prospects (const IgiPosition *position, const IgiMove *move)
{
  IgiChildren replies = { 0 };
  IgiProspects prospects;
  IgiMoveReport report;
  IgiNode node;

  if (igi_move_report (move, position, &report) != IGI_FAULT_NONE)
    g_return_val_if_reached ((IgiProspects){ 0 });

  node = igi_node_from_position (&report.after);
  igi_children_sow (&replies, &node);
  prospects = (IgiProspects){
    .captured = report.captured,
    .risk = count_biggest_capture (&replies),
    .sure = count_sure_capture (&replies, 0),
    .revenge = count_sure_capture (&replies, 1),
  };
  igi_children_clear (&replies);
  return prospects;
}

#include "coach/igi-prospects.h"

#include "search/igi-sowing.h"

static int
count_biggest_meal (const IgiChildren *children)
{
  int most = 0;

  for (int i = 0; i < children->count; i++)
    most = MAX (most, children->items[i].eaten);
  return most;
}

/* The least, over the @replies that eat @at_least so many, of the biggest meal that follows. */
static int
count_sure_meal (const IgiChildren *replies, int at_least)
{
  IgiChildren answers = { 0 };
  int least = G_MAXINT;

  for (int i = 0; i < replies->count && least > 0; i++)
    if (replies->items[i].eaten >= at_least)
      {
        int meal;

        igi_children_sow (&answers, &replies->items[i].node);
        meal = count_biggest_meal (&answers);
        least = MIN (least, meal);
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
    .eaten = report.captured,
    .risk = count_biggest_meal (&replies),
    .sure = count_sure_meal (&replies, 0),
    .revenge = count_sure_meal (&replies, 1),
  };
  igi_children_clear (&replies);
  return prospects;
}

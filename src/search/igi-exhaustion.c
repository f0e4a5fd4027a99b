/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-exhaustion.h"

/* Besides the plies of a win */
enum
{
  NO_WIN = -1,
  UNKNOWN = -2,
};

bool
igi_exhaustion_init (IgiExhaustion *exhaustion, size_t capacity)
{
  *exhaustion = (IgiExhaustion){ .wins = igi_win_set_new (capacity / 2),
                                 .failures = igi_win_set_new (capacity / 2) };
  return exhaustion->wins != NULL && exhaustion->failures != NULL;
}

void
igi_exhaustion_clear (IgiExhaustion *exhaustion)
{
  igi_win_set_free (exhaustion->wins);
  igi_win_set_free (exhaustion->failures);
  for (int i = 0; i <= IGI_PROOF_HORIZON; i++)
    igi_children_clear (&exhaustion->lists[i]);
}

static const IgiChildren *
sow (IgiExhaustion *exhaustion, const IgiNode *node, int plies_left)
{
  IgiChildren *children = &exhaustion->lists[plies_left];

  igi_children_sow_timeless (children, node);
  exhaustion->laps_left -= children->laps;
  return children;
}

static int try_replies (IgiExhaustion *exhaustion, const IgiNode *node, int plies_left);

static int
try_moves (IgiExhaustion *exhaustion, const IgiNode *node, int plies_left)
{
  IgiWin failure = { .plies = IGI_PROOF_HORIZON + 1 - plies_left };
  int known_failure = igi_win_set_find (exhaustion->failures, node).plies;
  IgiWin win = igi_win_set_find (exhaustion->wins, node);
  const IgiChildren *moves;

  if (win.plies > 0 && win.plies <= plies_left)
    return win.plies;
  if (plies_left < 1 || (known_failure > 0 && known_failure <= failure.plies))
    return NO_WIN;
  if (exhaustion->laps_left <= 0 || exhaustion->is_full)
    return UNKNOWN;

  moves = sow (exhaustion, node, plies_left);
  win = igi_find_win_in_one (moves);
  for (int i = 0; i < moves->count && win.plies == 0; i++)
    {
      int plies = try_replies (exhaustion, &moves->items[i].node, plies_left - 1);

      if (plies == UNKNOWN)
        return UNKNOWN;
      if (plies != NO_WIN)
        win = (IgiWin){ i, plies + 1 };
    }

  if (win.plies > 0 ? igi_win_set_add (exhaustion->wins, node, win)
                    : igi_win_set_add (exhaustion->failures, node, failure))
    return win.plies > 0 ? win.plies : NO_WIN;
  exhaustion->is_full = true;
  return UNKNOWN;
}

static int
try_replies (IgiExhaustion *exhaustion, const IgiNode *node, int plies_left)
{
  const IgiChildren *replies = sow (exhaustion, node, plies_left);
  int longest = 0;

  for (int i = 0; i < replies->count; i++)
    {
      int plies =
          plies_left < 2 ? NO_WIN : try_moves (exhaustion, &replies->items[i].node, plies_left - 1);

      if (plies < 0)
        return plies;
      longest = plies < longest ? longest : plies + 1;
    }
  return longest;
}

IgiClaimStatus
igi_exhaustion_run (IgiExhaustion *exhaustion, const IgiClaim *claim, int64_t laps)
{
  int plies;

  exhaustion->laps_left = laps;
  plies = claim->mover_wins ? try_moves (exhaustion, &claim->node, claim->plies)
                            : try_replies (exhaustion, &claim->node, claim->plies);
  return plies == UNKNOWN ? IGI_CLAIM_OPEN : plies == NO_WIN ? IGI_CLAIM_FALSE : IGI_CLAIM_TRUE;
}

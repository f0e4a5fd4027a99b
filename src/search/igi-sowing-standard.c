/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The length of a relay cannot be predicted, and a mispredicted branch costs more than the whole
 * move. So the moves that neither capture nor go round the ring, which are most, are found all at
 * once and sown with no branch. Only the others are sown lap by lap. */

#include "search/igi-sowing-standard.h"

enum
{
  MOST_SEEDS = 64,
  LOOKAHEAD_RELAYS = 4,
};

/* A row for each size of hand: what a lap adds to the pit it starts from and to those after it. The
 * row is written twice over, so that a read at an offset turns it round the ring. */
#define DROP(hand, step, lifts) \
  (uint8_t) ((step) == 0 ? (hand) / 16 - (lifts) * (hand) : ((hand) + 16 - (step)) / 16)
#define DROP_4(h, s, l) \
  DROP (h, s, l), DROP (h, (s) + 1, l), DROP (h, (s) + 2, l), DROP (h, (s) + 3, l)
#define DROP_16(h, l) DROP_4 (h, 0, l), DROP_4 (h, 4, l), DROP_4 (h, 8, l), DROP_4 (h, 12, l)
#define ROW(h, l)                  \
  {                                \
    DROP_16 (h, l), DROP_16 (h, l) \
  }
#define ROW_4(h, l) ROW (h, l), ROW ((h) + 1, l), ROW ((h) + 2, l), ROW ((h) + 3, l)
#define ROW_16(h, l) ROW_4 (h, l), ROW_4 ((h) + 4, l), ROW_4 ((h) + 8, l), ROW_4 ((h) + 12, l)
#define ROWS(l)                                                                \
  {                                                                            \
    ROW_16 (0, l), ROW_16 (16, l), ROW_16 (32, l), ROW_16 (48, l), ROW (64, l) \
  }

typedef uint8_t LapRow[2 * IGI_RING_SIZE] __attribute__ ((aligned (2 * IGI_RING_SIZE)));

static const LapRow dropping[MOST_SEEDS + 1] = ROWS (0);
static const LapRow lifting[MOST_SEEDS + 1] = ROWS (1);

/* Every move's relays, as far as they meet only pits that the move has not yet changed. */
typedef struct
{
  IgiRing is_plain; /* all ones if the move ends so, having captured nothing */
  IgiRing drops;
  IgiRing laps;
  IgiRing lifted[2]; /* a bit for each pit that it lifts, in the outer row and the inner */
} Lookahead;

IGI_ALWAYS_INLINE IgiRing
lap_from (const LapRow row, size_t place)
{
  IgiRing lap;

  memcpy (&lap, row + IGI_RING_SIZE - place, sizeof lap);
  return lap;
}

IGI_ALWAYS_INLINE void
look_ahead (Lookahead *lookahead, IgiRing own, IgiRing capturable)
{
  const IgiRing outer_bits = { 1, 2, 4, 8, 16, 32, 64, 128 };
  const IgiRing inner_bits = { 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128 };
  IgiRing relays = (IgiRing) ((own != 0) & (capturable == 0));
  IgiRing onward = (own + 1) & relays;
  IgiRing reach = igi_ring_places () + own;

  lookahead->laps = (IgiRing){ 0 } + 1;
  lookahead->lifted[0] = outer_bits;
  lookahead->lifted[1] = inner_bits;
#pragma GCC unroll 4
  for (int relay = 0; relay < LOOKAHEAD_RELAYS; relay++)
    {
      lookahead->laps += igi_ring_look_up (relays & 1, reach);
      lookahead->lifted[0] |= igi_ring_look_up (relays & outer_bits, reach);
      lookahead->lifted[1] |= igi_ring_look_up (relays & inner_bits, reach);
      reach += igi_ring_look_up (onward, reach);
    }
  lookahead->drops = reach - igi_ring_places ();
  lookahead->is_plain =
      (IgiRing) ((lookahead->drops < IGI_RING_SIZE) & (igi_ring_look_up (own, reach) == 0));
}

IGI_ALWAYS_INLINE void
describe (IgiChild *child, const IgiNode *parent, int home, int laps, int captured)
{
  child->node.rules = IGI_RULES_STANDARD;
  child->node.side = igi_side_other (parent->side);
  child->node.clock = (parent->clock + 1) * (captured == 0);
  child->move.pit = igi_pit_in_ring (parent->side, home);
  child->move.n_choices = 0;
  child->laps = laps;
  child->captured = captured;
}

IGI_ALWAYS_INLINE void
sow_at_once (IgiChild *child, const IgiNode *parent, int home, const Lookahead *lookahead)
{
  const IgiRing bits = { 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128 };
  IgiRingWords outer = (IgiRingWords) ((IgiRing){ 0 } + lookahead->lifted[0][home]);
  IgiRingWords inner = (IgiRingWords) ((IgiRing){ 0 } + lookahead->lifted[1][home]);
  IgiRing kept = (IgiRing) (((IgiRing) __builtin_shufflevector (outer, inner, 0, 2) & bits) == 0);

  child->node.mover = parent->waiter;
  child->node.waiter = (parent->mover + lap_from (dropping[lookahead->drops[home]], home)) & kept;
  describe (child, parent, home, lookahead->laps[home], 0);
}

IGI_ALWAYS_INLINE void
sow_lap_by_lap (IgiChild *child, const IgiNode *parent, int home, IgiRing capturable)
{
  IgiRing own = parent->mover;
  IgiRing left = capturable;
  unsigned hand = parent->mover[home];
  unsigned from = home;
  uint64_t emptied;
  int captured = 0;
  int laps = 1;

  own += lap_from (lifting[hand], from);
  for (;; laps++)
    {
      unsigned landing = (from + hand) % IGI_RING_SIZE;
      unsigned taken = left[landing];

      child->node.waiter = own;
      hand = ((const uint8_t *) &child->node.waiter)[landing];
      if (hand == 1 || laps == IGI_MAX_LAPS)
        break;
      if (taken > 0)
        {
          left &= (IgiRing) (igi_ring_places () != (uint8_t) landing);
          captured += (int) taken;
          from = home;
          hand = taken;
          own += lap_from (dropping[hand], from);
        }
      else
        {
          from = landing;
          own += lap_from (lifting[hand], from);
        }
    }

  emptied = ((IgiRingWords) (left != capturable))[1];
  child->node.mover =
      parent->waiter & ~(IgiRing) (IgiRingWords){ emptied, __builtin_bswap64 (emptied) };
  describe (child, parent, home, laps, captured);
}

/* The children are in the order of their pits. */
IGI_ALWAYS_INLINE IgiChild *
child_from (const IgiChildren *children, unsigned playable, int home)
{
  return &children->items[__builtin_popcount (playable & ((1U << home) - 1))];
}

IGI_ALWAYS_INLINE void
sow (IgiChildren *children, const IgiNode *node, bool with_lookahead)
{
  const IgiNode parent = *node;
  IgiRing capturable = igi_ring_capturable (parent.waiter);
  unsigned playable = igi_ring_to_set ((IgiRing) (parent.mover > 1));
  unsigned plain = 0;
  int laps = 0;

  if (with_lookahead)
    {
      Lookahead lookahead;

      look_ahead (&lookahead, parent.mover, capturable);
      plain = playable & igi_ring_to_set (lookahead.is_plain);
      for (unsigned left = plain; left != 0; left &= left - 1)
        {
          int home = __builtin_ctz (left);

          sow_at_once (child_from (children, playable, home), &parent, home, &lookahead);
          laps += lookahead.laps[home];
        }
    }
  for (unsigned left = playable & ~plain; left != 0; left &= left - 1)
    {
      int home = __builtin_ctz (left);
      IgiChild *child = child_from (children, playable, home);

      sow_lap_by_lap (child, &parent, home, capturable);
      laps += child->laps;
    }
  children->count = __builtin_popcount (playable);
  children->laps = laps;
}

IGI_WIDE_VECTORS static void
sow_wide (IgiChildren *children, const IgiNode *node)
{
  sow (children, node, true);
}

__attribute__ ((noinline)) static void
sow_narrow (IgiChildren *children, const IgiNode *node)
{
  sow (children, node, false);
}

void
igi_sow_standard (IgiChildren *children, const IgiNode *node)
{
  if (igi_has_wide_vectors ())
    sow_wide (children, node);
  else
    sow_narrow (children, node);
}

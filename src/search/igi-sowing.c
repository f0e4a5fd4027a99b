/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-sowing.h"

#include <assert.h>

#include "search/igi-memory.h"
#include "search/igi-score.h"
#include "search/igi-sowing-standard.h"

/* Signed, because SSE2 has no ordering of unsigned bytes. */
typedef int8_t Places __attribute__ ((vector_size (IGI_RING_SIZE)));

static const Places places = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

enum
{
  IGISORO_RING = 16,
  TSORO_RING = 14,
  FUVA_RING = 16,
  REVERSING_PLACES = 1 << 0 | 1 << 7 | 1 << 9 | 1 << 14,
  FIRST_CAPACITY = 32,
};

/* What all the branches of a turn share. */
typedef struct
{
  const IgiNode *parent;
  IgiChildren *children;
  IgiMove move; /* the choices on the way to the present branch */
} Sower;

/* A turn between two laps. */
typedef struct
{
  IgiRing own;
  IgiRing other;
  int from;
  int hand;
  int lap; /* the one to sow next */
  int captured;
} Turn;

/* One seed for each of @seeds places, anticlockwise from @first, which is at most @size. */
static inline IgiRing
spread (int size, int first, unsigned seeds)
{
  Places distance = places - (int8_t) first;
  IgiRing added;

  if (size == IGI_RING_SIZE)
    distance &= IGI_RING_SIZE - 1;
  else
    distance += (distance < 0) & (int8_t) size;

  added = (IgiRing) (distance < (int8_t) (seeds % size)) & 1;
  if (seeds >= (unsigned) size)
    added += (uint8_t) (seeds / size);
  return size == IGI_RING_SIZE ? added : added & (IgiRing) (places < (int8_t) size);
}

static inline int
place_ahead (int size, const Turn *turn)
{
  return (int) ((unsigned) (turn->from + turn->hand) % size);
}

static inline int
place_behind (int size, const Turn *turn)
{
  return (turn->from + size - turn->hand % size) % size;
}

/* These two return the landing place. */
static inline int
sow_anticlockwise (int size, Turn *turn)
{
  turn->own += spread (size, turn->from + 1, turn->hand);
  return place_ahead (size, turn);
}

static inline int
sow_clockwise (int size, Turn *turn)
{
  int landing = place_behind (size, turn);

  turn->own += spread (size, landing, turn->hand);
  return landing;
}

static inline bool
is_inner (int size, int place)
{
  return place >= size / 2;
}

static inline int
facing_inner (int size, int place)
{
  return 3 * size / 2 - 1 - place;
}

static inline int
facing_outer (int size, int place)
{
  return place - size / 2;
}

static inline IgiRing
only (int place)
{
  return (IgiRing) (places == (int8_t) place);
}

static inline void
lift (Turn *turn, int place)
{
  turn->from = place;
  turn->hand = turn->own[place];
  turn->own &= ~only (place);
  turn->lap++;
}

static inline void
take_column (int size, Turn *turn, int landing)
{
  int inner = facing_inner (size, landing);
  int outer = facing_outer (size, landing);

  turn->hand = turn->other[inner] + turn->other[outer];
  turn->other &= ~(only (inner) | only (outer));
  turn->captured += turn->hand;
}

static inline void
capture (int size, Turn *turn, int landing, int next_from)
{
  take_column (size, turn, landing);
  turn->from = next_from;
  turn->lap++;
}

static void
grow (IgiChildren *children)
{
  children->capacity = children->capacity > 0 ? 2 * children->capacity : FIRST_CAPACITY;
  children->items = igi_resize_array (children->items, children->capacity, sizeof (IgiChild));
}

static inline void
finish (const Sower *sower, const Turn *turn, IgiRules rules)
{
  IgiChildren *children = sower->children;
  bool clock_restarts = turn->captured > 0 && !igi_rules_is_tsoro (rules);
  IgiChild *child;

  if (children->count == children->capacity)
    grow (children);

  child = &children->items[children->count++];
  child->node.mover = turn->other;
  child->node.waiter = turn->own;
  child->node.rules = rules;
  child->node.side = igi_side_other (sower->parent->side);
  child->node.clock = clock_restarts ? 0 : sower->parent->clock + 1;
  child->move = sower->move;
  child->laps = turn->lap;
  child->captured = turn->captured;
  children->laps += turn->lap;
}

static inline bool
faces_exposed_column (const Turn *turn, int place)
{
  return is_inner (IGISORO_RING, place) && turn->other[facing_inner (IGISORO_RING, place)] > 0 &&
         turn->other[facing_outer (IGISORO_RING, place)] > 0;
}

static inline bool
can_reverse (const Turn *turn)
{
  int landing = place_behind (IGISORO_RING, turn);

  return (REVERSING_PLACES >> turn->from & 1) && turn->lap < IGI_MAX_LAPS &&
         (turn->own[landing] > 0 || turn->hand > IGISORO_RING) &&
         faces_exposed_column (turn, landing);
}

static inline void
capture_in_igisoro (const Sower *sower, Turn *turn, int landing)
{
  bool from_lap = sower->parent->rules & IGI_RULES_LAP;

  capture (IGISORO_RING, turn, landing, from_lap ? turn->from : igi_pit_place (sower->move.pit));
}

static void play_igisoro (Sower *sower, Turn turn);

/* @turn has just taken a choice of @kind, in the lap that it has finished. */
static void
branch (Sower *sower, Turn turn, IgiChoiceKind kind)
{
  sower->move.choices[sower->move.n_choices++] = (IgiChoice){ turn.lap - 1, kind };
  play_igisoro (sower, turn);
  sower->move.n_choices--;
}

static void
play_reverse (Sower *sower, Turn turn)
{
  capture_in_igisoro (sower, &turn, sow_clockwise (IGISORO_RING, &turn));
  branch (sower, turn, IGI_CHOICE_REVERSE);
}

static void
play_pass (Sower *sower, Turn turn, int landing)
{
  int inner = facing_inner (IGISORO_RING, landing);

  turn.other[facing_outer (IGISORO_RING, landing)] += turn.other[inner];
  turn.other[inner] = 0;
  lift (&turn, landing);
  branch (sower, turn, IGI_CHOICE_PASS);
}

static void
play_igisoro (Sower *sower, Turn turn)
{
  IgiRules rules = sower->parent->rules;

  for (;;)
    {
      int landing;

      if ((rules & IGI_RULES_REVERSE) && can_reverse (&turn))
        play_reverse (sower, turn);

      landing = sow_anticlockwise (IGISORO_RING, &turn);
      if (turn.own[landing] == 1 || turn.lap == IGI_MAX_LAPS)
        break;

      if (faces_exposed_column (&turn, landing))
        {
          if (rules & IGI_RULES_PASS)
            play_pass (sower, turn, landing);
          capture_in_igisoro (sower, &turn, landing);
        }
      else
        lift (&turn, landing);
    }
  finish (sower, &turn, rules);
}

static void
play_tsoro (const Sower *sower, Turn turn, IgiRules rules)
{
  for (;;)
    {
      int landing = rules & IGI_RULES_CLOCKWISE ? sow_clockwise (TSORO_RING, &turn)
                                                : sow_anticlockwise (TSORO_RING, &turn);
      bool inner = is_inner (TSORO_RING, landing);
      bool stops =
          inner ? turn.other[facing_inner (TSORO_RING, landing)] == 0 : turn.own[landing] == 1;

      if (stops || turn.lap == IGI_MAX_LAPS)
        break;
      if (inner)
        capture (TSORO_RING, &turn, landing, landing);
      else
        lift (&turn, landing);
    }
  finish (sower, &turn, rules);
}

static void
play_fuva (const Sower *sower, Turn turn)
{
  int landing = sow_anticlockwise (FUVA_RING, &turn);

  while (turn.own[landing] > 1 && turn.lap < IGI_MAX_LAPS)
    {
      lift (&turn, landing);
      landing = sow_anticlockwise (FUVA_RING, &turn);
    }
  if (turn.lap < IGI_MAX_LAPS && is_inner (FUVA_RING, landing) &&
      turn.other[facing_inner (FUVA_RING, landing)] > 0)
    take_column (FUVA_RING, &turn, landing);
  finish (sower, &turn, IGI_RULES_FUVA);
}

static void
play_both_directions (Sower *sower, Turn turn)
{
  sower->move.choices[sower->move.n_choices++] = (IgiChoice){ 1, IGI_CHOICE_CLOCKWISE };
  play_tsoro (sower, turn, IGI_RULES_TSORO | IGI_RULES_CLOCKWISE);
  sower->move.n_choices--;
  play_tsoro (sower, turn, IGI_RULES_TSORO | IGI_RULES_ANTICLOCKWISE);
}

static void
sow_with_choices (IgiChildren *children, const IgiNode *node)
{
  Sower sower = { .parent = node, .children = children };
  unsigned playable = igi_ring_to_set (igi_ring_playable (node->mover, node->rules));

  for (; playable != 0; playable &= playable - 1)
    {
      int place = __builtin_ctz (playable);
      Turn turn = { .own = node->mover, .other = node->waiter };

      sower.move.pit = igi_pit_in_ring (node->side, place);
      lift (&turn, place);
      if (igi_rules_is_fuva (node->rules))
        play_fuva (&sower, turn);
      else if (!igi_rules_is_tsoro (node->rules))
        play_igisoro (&sower, turn);
      else if (node->rules == IGI_RULES_TSORO)
        play_both_directions (&sower, turn);
      else
        play_tsoro (&sower, turn, node->rules);
    }
}

void
igi_children_sow (IgiChildren *children, const IgiNode *node)
{
  children->count = 0;
  children->laps = 0;
  if (children->capacity == 0)
    grow (children);

  if (igi_node_is_out_of_moves (node))
    return;
  if (node->rules == IGI_RULES_STANDARD)
    igi_sow_standard (children, node);
  else
    sow_with_choices (children, node);
}

void
igi_children_clear (IgiChildren *children)
{
  free (children->items);
  *children = (IgiChildren){ 0 };
}

/* @lists has a list for each ply that is left. */
static uint64_t
count_sequences (IgiChildren *lists, const IgiNode *node, int depth, const atomic_bool *stop)
{
  uint64_t total = 0;

  igi_children_sow (lists, node);
  if (depth == 1)
    return lists->count;
  for (int i = 0; i < lists->count && !*stop; i++)
    total += count_sequences (lists + 1, &lists->items[i].node, depth - 1, stop);
  return total;
}

uint64_t
igi_perft (const IgiPosition *position, int depth, const atomic_bool *stop)
{
  IgiChildren lists[IGI_MAX_DEPTH] = { 0 };
  IgiNode node = igi_node_from_position (position);
  uint64_t total;

  assert (depth >= 0 && depth <= IGI_MAX_DEPTH);

  total = depth == 0 ? 1 : count_sequences (lists, &node, depth, stop);
  for (int ply = 0; ply < depth; ply++)
    igi_children_clear (&lists[ply]);
  return total;
}

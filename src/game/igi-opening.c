/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-opening.h"

#include "rules/igi-notation.h"

#define TAG_MOVES "Kuvuna"
#define TAG_START "KuvunaFrom"
#define TAG_LOT "Lot"

IgiPosition
igi_position_get_half (const IgiPosition *position, IgiSide side)
{
  IgiPosition half = { .rules = position->rules, .side = side };
  IgiPit ring = igi_pit_in_ring (side, 0);

  memcpy (&half.seeds[ring], &position->seeds[ring], IGI_RING_SIZE);
  return half;
}

void
igi_position_set_half (IgiPosition *position, const IgiPosition *half)
{
  IgiPit ring = igi_pit_in_ring (half->side, 0);

  memcpy (&position->seeds[ring], &half->seeds[ring], IGI_RING_SIZE);
}

IgiPosition
igi_opening_get_half (const IgiOpening *opening, IgiSide side, guint n_moves)
{
  IgiPosition half = igi_position_get_half (&opening->start, side);

  for (guint i = 0; i < MIN (n_moves, opening->n_moves[side]); i++)
    {
      igi_move_play (&(IgiMove){ .pit = opening->moves[side][i] }, &half, &half);
      half = igi_position_get_half (&half, side);
    }
  return half;
}

IgiPitSet
igi_opening_playable_pits (const IgiOpening *opening, IgiSide side)
{
  IgiPosition half = igi_opening_get_half (opening, side, IGI_KUVUNA_MOVES);

  return opening->n_moves[side] < IGI_KUVUNA_MOVES ? igi_position_playable_pits (&half) : 0;
}

gboolean
igi_opening_play (IgiOpening *opening, IgiPit pit)
{
  IgiSide side = igi_pit_side (pit);

  if (pit >= IGI_N_PITS || !(igi_opening_playable_pits (opening, side) & igi_pit_bit (pit)))
    return FALSE;
  opening->moves[side][opening->n_moves[side]++] = pit;
  return TRUE;
}

void
igi_opening_copy_side (IgiOpening *to, const IgiOpening *from, IgiSide side)
{
  IgiPosition half = igi_position_get_half (&from->start, side);

  igi_position_set_half (&to->start, &half);
  memcpy (to->moves[side], from->moves[side], sizeof to->moves[side]);
  to->n_moves[side] = from->n_moves[side];
}

gboolean
igi_opening_side_equal (const IgiOpening *a, const IgiOpening *b, IgiSide side)
{
  IgiPosition seeds_a = igi_position_get_half (&a->start, side);
  IgiPosition seeds_b = igi_position_get_half (&b->start, side);

  return igi_position_equal (&seeds_a, &seeds_b) && a->n_moves[side] == b->n_moves[side] &&
         memcmp (a->moves[side], b->moves[side], a->n_moves[side] * sizeof (IgiPit)) == 0;
}

IgiPosition
igi_opening_get_position (const IgiOpening *opening)
{
  IgiPosition position = { .rules = opening->start.rules, .side = opening->first };

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      IgiPosition half = igi_opening_get_half (opening, side, IGI_KUVUNA_MOVES);

      igi_position_set_half (&position, &half);
    }
  return position;
}

/* South's moves, then North's: "g2 f2 b3 c3". NULL if there are none. */
static char *
format_moves (const IgiOpening *opening)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    for (guint i = 0; i < opening->n_moves[side]; i++)
      g_strv_builder_add (builder,
                          igi_pit_name (opening->start.rules, opening->moves[side][i]).text);
  names = g_strv_builder_end (builder);
  return names[0] != NULL ? g_strjoinv (" ", names) : NULL;
}

void
igi_game_set_opening (IgiGame *game, const IgiOpening *opening)
{
  IgiPosition first = igi_opening_get_position (opening);
  IgiPosition usual = igi_position_start (first.rules);
  IgiPosition start = { .rules = first.rules };
  g_autoptr (IgiGame) opened = NULL;
  g_autofree char *moves = format_moves (opening);

  g_return_if_fail (igi_game_get_n_moves (game) == 0);

  memcpy (start.seeds, opening->start.seeds, sizeof start.seeds);
  igi_game_set_tag (game, TAG_MOVES, moves);
  igi_game_set_tag (game, TAG_START,
                    moves != NULL && !igi_position_equal (&start, &usual)
                        ? igi_position_format (&start).text
                        : NULL);
  igi_game_set_tag (game, TAG_LOT, moves != NULL && opening->by_lot ? "drawn" : NULL);
  opened = igi_game_new (&first);
  igi_game_copy_moves (game, opened, 0);
}

static gboolean
read_kuvuna (IgiGame *game, IgiOpening *opening)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  const char *moves = igi_game_get_tag (game, TAG_MOVES);
  const char *start = igi_game_get_tag (game, TAG_START);
  g_auto (GStrv) names = NULL;
  IgiPosition reached;

  *opening = (IgiOpening){ .start = igi_position_start (first.rules),
                           .first = first.side,
                           .by_lot = igi_game_get_tag (game, TAG_LOT) != NULL };
  if (moves == NULL || *moves == '\0' || !igi_rules_get_variant (first.rules)->offers_setup ||
      (start != NULL && igi_position_parse (start, &opening->start) != IGI_FAULT_NONE))
    return FALSE;

  names = g_strsplit (moves, " ", 2 * IGI_KUVUNA_MOVES + 1);
  for (guint i = 0; names[i] != NULL; i++)
    if (!igi_opening_play (opening, igi_pit_parse (first.rules, names[i])))
      return FALSE;
  reached = igi_opening_get_position (opening);
  return igi_position_equal (&reached, &first);
}

gboolean
igi_game_get_opening (IgiGame *game, IgiOpening *opening)
{
  IgiPosition first;

  g_return_val_if_fail (IGI_IS_GAME (game), FALSE);

  if (read_kuvuna (game, opening))
    return TRUE;
  first = igi_game_get_position_at (game, 0);
  *opening = (IgiOpening){ .start = first, .first = first.side };
  return FALSE;
}

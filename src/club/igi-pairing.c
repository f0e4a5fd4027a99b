/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-pairing.h"

enum
{
  N_SLOTS = IGI_MATCHING_MAX_VERTICES,
  MAX_BALANCE = 2,
  SCHEDULE_TRIES = 300,
};

/* The pairs of those present who have not met. */
static IgiMatching
find_strangers (const IgiPairingField *field)
{
  guint64 edges[N_SLOTS] = { 0 };

  IGI_FOR_EACH_BIT (player, field->present)
    edges[player] = field->present & ~field->tallies[player].met & ~igi_bit (player);
  return igi_matching_new (field->present, edges);
}

static guint
find_cheapest (guint64 set, const gint64 costs[N_SLOTS])
{
  guint best = __builtin_ctzll (set);

  IGI_FOR_EACH_BIT (player, set)
    if (costs[player] < costs[best])
      best = player;
  return best;
}

static void
add_pair (IgiPairing *pairing, guint first, guint second)
{
  pairing->pairs[pairing->n_pairs][0] = first;
  pairing->pairs[pairing->n_pairs++][1] = second;
}

/* Swiss */

typedef struct
{
  const IgiPairingField *field;
  gint64 ranks[N_SLOTS]; /* lower for more points, and by lot among equals */
  gint64 bye_costs[N_SLOTS];
} Swiss;

/* Lower for whoever has the better claim to move first. */
static int
get_first_move_debt (const IgiPlayerTally *tally)
{
  return 3 * tally->balance + tally->last;
}

static gint64
get_opponent_cost (const Swiss *swiss, guint player, guint opponent)
{
  const IgiPlayerTally *a = &swiss->field->tallies[player];
  const IgiPlayerTally *b = &swiss->field->tallies[opponent];
  gint64 gap = ABS ((int) a->half_points - (int) b->half_points);
  gboolean clashes = get_first_move_debt (a) * get_first_move_debt (b) > 0;

  return ((2 * gap + clashes) << 32) + (swiss->ranks[opponent] & G_MAXUINT32);
}

/* Takes @a and @b out of @rest if that leaves it @n_pairs. They are the same for a bye. */
static gboolean
try_taking (IgiMatching *rest, guint a, guint b, int n_pairs)
{
  IgiMatching trial = *rest;

  igi_matching_remove (&trial, a);
  igi_matching_remove (&trial, b);
  if (igi_matching_complete (&trial) < n_pairs)
    return FALSE;
  *rest = trial;
  return TRUE;
}

/* From the leader down, each takes the best opponent who still allows a maximum matching of @rest.
 * Those who are left over play someone they have met. */
static IgiPairing
pair_from_top (const Swiss *swiss, IgiMatching rest)
{
  const IgiPlayerTally *tallies = swiss->field->tallies;
  int n_pairs = igi_matching_complete (&rest);
  IgiPairing pairing = { 0 };

  while (rest.vertices != 0)
    {
      guint player = find_cheapest (rest.vertices, swiss->ranks);
      guint64 untried = rest.vertices & ~igi_bit (player);
      gint64 costs[N_SLOTS];
      gboolean is_allowed;
      guint opponent;

      IGI_FOR_EACH_BIT (other, untried)
        costs[other] = get_opponent_cost (swiss, player, other);
      do
        {
          opponent = find_cheapest (untried, costs);
          untried &= ~igi_bit (opponent);
          is_allowed = (rest.edges[player] & igi_bit (opponent)) != 0;
        }
      while (!try_taking (&rest, player, opponent, n_pairs - is_allowed));
      n_pairs -= is_allowed;

      if (get_first_move_debt (&tallies[opponent]) < get_first_move_debt (&tallies[player]))
        add_pair (&pairing, opponent, player);
      else
        add_pair (&pairing, player, opponent);
    }
  return pairing;
}

static void
give_bye (const Swiss *swiss, IgiMatching *rest)
{
  int n_pairs = igi_matching_complete (rest);
  guint64 untried = rest->vertices;
  guint player;

  do
    {
      player = find_cheapest (untried, swiss->bye_costs);
      untried &= ~igi_bit (player);
    }
  while (!try_taking (rest, player, player, n_pairs));
}

/* Parts those who are both far ahead, or both far behind, in first moves, if it costs no repeat. */
static void
part_lopsided (const IgiPairingField *field, IgiMatching *rest)
{
  IgiMatching parted = igi_matching_new (rest->vertices, rest->edges);

  IGI_FOR_EACH_BIT (a, rest->vertices)
    IGI_FOR_EACH_BIT (b, rest->vertices)
      if (MIN (field->tallies[a].balance, field->tallies[b].balance) >= MAX_BALANCE ||
          MAX (field->tallies[a].balance, field->tallies[b].balance) <= -MAX_BALANCE)
        parted.edges[a] &= ~igi_bit (b);
  if (igi_matching_complete (&parted) == igi_matching_complete (rest))
    *rest = parted;
}

static IgiPairing
pair_among (const Swiss *swiss, IgiMatching allowed)
{
  if (igi_bits_count (allowed.vertices) % 2 == 1)
    give_bye (swiss, &allowed);
  part_lopsided (swiss->field, &allowed);
  return pair_from_top (swiss, allowed);
}

static guint
pick (GRand *rand, guint64 set)
{
  for (int n = g_rand_int_range (rand, 0, igi_bits_count (set)); n > 0; n--)
    set &= set - 1;
  return __builtin_ctzll (set);
}

/* Draws a round in which everyone plays, and takes its pairs out of @graph's edges. */
static gboolean
draw_round (GRand *rand, IgiMatching *graph, guint64 drawn[N_SLOTS])
{
  IgiMatching round = igi_matching_new (graph->vertices, graph->edges);

  for (guint64 waiting = graph->vertices; waiting != 0;)
    {
      guint player = pick (rand, waiting);

      waiting &= ~igi_bit (player);
      if ((graph->edges[player] & waiting) != 0)
        {
          igi_matching_join (&round, player, pick (rand, graph->edges[player] & waiting));
          waiting &= ~igi_bit (round.mates[player]);
        }
    }
  if (2 * igi_matching_complete (&round) < igi_bits_count (graph->vertices))
    return FALSE;
  IGI_FOR_EACH_BIT (player, graph->vertices)
    {
      graph->edges[player] &= ~igi_bit (round.mates[player]);
      drawn[player] = igi_bit (round.mates[player]);
    }
  return TRUE;
}

/* Looks for @n_rounds without a repeat, and gives the pairs of one of them. */
static gboolean
find_schedule (GRand *rand, const IgiMatching *graph, guint n_rounds, guint64 round[N_SLOTS])
{
  IGI_FOR_EACH_BIT (player, graph->vertices)
    if (igi_bits_count (graph->edges[player]) < (int) n_rounds)
      return FALSE;
  for (int i = 0; i < SCHEDULE_TRIES; i++)
    {
      IgiMatching rest = *graph;
      guint n_drawn = 0;

      while (n_drawn < n_rounds && draw_round (rand, &rest, round))
        n_drawn++;
      if (n_drawn == n_rounds)
        return TRUE;
    }
  return FALSE;
}

/* In an odd field, adds an opponent who stands for the bye, and whom each meets once. */
static IgiMatching
add_bye_vertex (const IgiPairingField *field, IgiMatching graph)
{
  guint bye;

  if (igi_bits_count (field->present) % 2 == 0)
    return graph;
  bye = __builtin_ctzll (~field->present);
  graph.vertices |= igi_bit (bye);
  IGI_FOR_EACH_BIT (player, field->present)
    if (field->tallies[player].byes == 0)
      {
        graph.edges[player] |= igi_bit (bye);
        graph.edges[bye] |= igi_bit (player);
      }
  return graph;
}

static IgiMatching
take_out_pairing (const IgiPairing *pairing, IgiMatching graph)
{
  guint64 resting = graph.vertices;

  for (guint i = 0; i < pairing->n_pairs; i++)
    for (int seat = 0; seat < 2; seat++)
      {
        graph.edges[pairing->pairs[i][seat]] &= ~igi_bit (pairing->pairs[i][!seat]);
        resting &= ~igi_bit (pairing->pairs[i][seat]);
      }
  IGI_FOR_EACH_BIT (player, resting)
    graph.edges[player] &= ~resting;
  return graph;
}

IgiPairing
igi_pairing_swiss (const IgiPairingField *field, guint rounds_after)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (field->seed + field->n_rounds);
  Swiss swiss = { .field = field };
  IgiMatching strangers = find_strangers (field);
  IgiMatching before = add_bye_vertex (field, strangers);
  guint64 round[N_SLOTS] = { 0 };
  IgiPairing pairing;
  IgiMatching after;

  IGI_FOR_EACH_BIT (player, field->present)
    {
      const IgiPlayerTally *tally = &field->tallies[player];

      swiss.ranks[player] = g_rand_int (rand) - (gint64) tally->half_points * ((gint64) 1 << 32);
      /* Fewest byes first; then most games, which spares a latecomer; then the lowest rank. */
      swiss.bye_costs[player] =
          ((gint64) tally->byes * 1024 - tally->games) * ((gint64) 1 << 44) - swiss.ranks[player];
    }
  pairing = pair_among (&swiss, strangers);

  /* Three rounds among six can leave two triangles, and so force a repeat in the fourth. */
  after = take_out_pairing (&pairing, before);
  if (find_schedule (rand, &after, rounds_after, round) ||
      !find_schedule (rand, &before, rounds_after + 1, round))
    return pairing;
  return pair_among (&swiss, igi_matching_new (field->present, round));
}

/* All-play-all */

guint
igi_pairing_count_rounds_left (const IgiPairingField *field)
{
  IgiMatching strangers = find_strangers (field);
  guint most = 0, n_seats = 0, n_waiting = 0;

  IGI_FOR_EACH_BIT (player, field->present)
    {
      guint n_games = igi_bits_count (strangers.edges[player]);

      most = MAX (most, n_games);
      n_seats += n_games;
      n_waiting += n_games > 0;
    }
  n_waiting -= n_waiting % 2;
  return n_waiting == 0 ? 0 : MAX (most, (n_seats + n_waiting - 1) / n_waiting);
}

/* The circle method. In an odd field, the last player is missing. */
static void
join_circle (const IgiPairingField *field, IgiMatching *round)
{
  guint last = (field->n_players - 1) | 1;

  for (guint player = 0; player < last; player++)
    {
      guint opponent = (field->n_rounds + last - player) % last;

      if (opponent == player)
        opponent = last;
      if ((round->edges[player] & igi_bit (opponent)) != 0)
        igi_matching_join (round, player, opponent);
    }
}

/* Turns round a chain of games that leads from @from to someone with far fewer first moves. */
static gboolean
pass_first_move (guint64 firsts[N_SLOTS], int balances[N_SLOTS], guint from)
{
  guint64 reached = igi_bit (from), searched = 0;
  guint parents[N_SLOTS];

  while (reached != searched)
    {
      guint player = __builtin_ctzll (reached & ~searched);

      if (balances[from] - balances[player] > 2)
        {
          balances[from] -= 2;
          balances[player] += 2;
          for (; player != from; player = parents[player])
            {
              firsts[parents[player]] &= ~igi_bit (player);
              firsts[player] |= igi_bit (parents[player]);
            }
          return TRUE;
        }
      searched |= igi_bit (player);
      IGI_FOR_EACH_BIT (next, firsts[player] & ~reached)
        parents[next] = player;
      reached |= firsts[player];
    }
  return FALSE;
}

/* Against whom each player moves first, in all the games to come. The parity of their two
 * indices shares first moves evenly. After someone leaves, some games must be turned round. */
static void
plan_first_moves (const IgiPairingField *field,
                  const guint64 edges[N_SLOTS],
                  guint64 firsts[N_SLOTS])
{
  int balances[N_SLOTS] = { 0 };
  gboolean has_passed;

  IGI_FOR_EACH_BIT (a, field->present)
    {
      balances[a] = field->tallies[a].balance;
      IGI_FOR_EACH_BIT (b, edges[a])
        {
          gboolean is_first = (a + b) % 2 == (a < b);

          firsts[a] |= is_first ? igi_bit (b) : 0;
          balances[a] += is_first ? 1 : -1;
        }
    }
  do
    {
      has_passed = FALSE;
      IGI_FOR_EACH_BIT (player, field->present)
        has_passed |= pass_first_move (firsts, balances, player);
    }
  while (has_passed);
}

IgiPairing
igi_pairing_all_play_all (const IgiPairingField *field)
{
  IgiMatching round = find_strangers (field);
  int rounds_left = (int) igi_pairing_count_rounds_left (field);
  guint64 firsts[N_SLOTS] = { 0 };
  gint64 slack[N_SLOTS] = { 0 }; /* the rounds that each can sit out without adding one */
  guint64 relaxed = 0, resting = 0;
  IgiPairing pairing = { 0 };

  join_circle (field, &round);
  IGI_FOR_EACH_BIT (player, field->present)
    {
      slack[player] = rounds_left - igi_bits_count (round.edges[player]);
      relaxed |= slack[player] > 0 ? igi_bit (player) : 0;
    }
  IGI_FOR_EACH_BIT (player, field->present & ~relaxed)
    igi_matching_cover (&round, player, relaxed);

  IGI_FOR_EACH_BIT (player, field->present)
    resting |= round.mates[player] == IGI_UNMATCHED ? igi_bit (player) : 0;
  while (resting != 0)
    {
      guint player = find_cheapest (resting, slack);

      resting &= ~igi_bit (player);
      if ((round.edges[player] & resting) != 0)
        {
          igi_matching_join (&round, player, find_cheapest (round.edges[player] & resting, slack));
          resting &= ~igi_bit (round.mates[player]);
        }
    }

  plan_first_moves (field, round.edges, firsts);
  IGI_FOR_EACH_BIT (player, field->present)
    if (round.mates[player] != IGI_UNMATCHED && (firsts[player] & igi_bit (round.mates[player])))
      add_pair (&pairing, player, round.mates[player]);
  return pairing;
}

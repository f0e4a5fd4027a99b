/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Properties of the pairings, over every size. */

#include "club/igi-standings.h"

static void
add_player (IgiTournament *tournament)
{
  g_autofree char *name = g_strdup_printf ("P%u", igi_tournament_get_n_players (tournament));

  g_assert_true (igi_tournament_add_player (tournament, name, NULL));
}

static IgiTournament *
make_tournament (GRand *rand, IgiTournamentSystem system, guint n_players, guint n_rounds)
{
  IgiTournamentPlan plan = { system, n_rounds, igi_position_start (IGI_RULES_STANDARD), { 0 } };
  g_autofree char *id = g_strdup_printf ("%u", g_rand_int (rand));
  IgiTournament *tournament =
      igi_tournament_new (id, "", &plan, (const char *[]){ "P0", "P1", "P2", NULL }, NULL);

  while (igi_tournament_get_n_players (tournament) < n_players)
    add_player (tournament);
  return tournament;
}

/* By trying everything. */
static int
count_most_pairs (guint64 vertices, const guint64 *edges)
{
  guint first;
  int most;

  if (vertices == 0)
    return 0;
  first = __builtin_ctzll (vertices);
  vertices &= ~igi_bit (first);
  most = count_most_pairs (vertices, edges);
  IGI_FOR_EACH_BIT (other, edges[first] & vertices)
    {
      int n_pairs = 1 + count_most_pairs (vertices & ~igi_bit (other), edges);

      most = MAX (most, n_pairs);
    }
  return most;
}

static void
test_matching_is_largest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++)
    {
      guint n = 2 + i % 11;
      guint64 edges[IGI_MATCHING_MAX_VERTICES] = { 0 };
      IgiMatching matching;

      for (guint a = 0; a < n; a++)
        for (guint b = 0; b < a; b++)
          if (g_rand_int_range (rand, 0, 100) < 15 + i % 30)
            {
              edges[a] |= igi_bit (b);
              edges[b] |= igi_bit (a);
            }
      matching = igi_matching_new (igi_bit (n) - 1, edges);
      g_assert_cmpint (igi_matching_complete (&matching), ==,
                       count_most_pairs (matching.vertices, edges));
      for (guint a = 0; a < n; a++)
        igi_matching_cover (&matching, a, g_rand_int (rand));
      for (guint a = 0; a < n; a++)
        if (matching.mates[a] != IGI_UNMATCHED)
          {
            g_assert_cmpint (matching.mates[matching.mates[a]], ==, a);
            g_assert_true (edges[a] & igi_bit (matching.mates[a]));
          }
    }
}

static int
count_possible_new_pairs (const IgiPairingField *field)
{
  guint64 edges[IGI_MATCHING_MAX_VERTICES] = { 0 };
  IgiMatching matching;

  IGI_FOR_EACH_BIT (player, field->present)
    edges[player] = ~field->tallies[player].met & ~igi_bit (player);
  matching = igi_matching_new (field->present, edges);
  return igi_matching_complete (&matching);
}

/* Pairs a round, checks what holds for every round, and enters results. Returns its repeats. */
static int
play_round (IgiTournament *tournament, GRand *rand, IgiPairResult last_result)
{
  IgiPairingField before = igi_tournament_get_field (tournament);
  const IgiRound *round;
  guint64 seen;
  int n_repeats = 0;

  igi_tournament_pair_round (tournament);
  g_assert_cmpuint (igi_tournament_get_n_rounds (tournament), ==, before.n_rounds + 1);
  round = igi_tournament_get_current_round (tournament);
  g_assert_cmpuint (round->n_pairs, >, 0);
  seen = round->byes;
  for (guint i = 0; i < round->n_pairs; i++)
    {
      const guint *players = round->pairs[i].players;

      for (int seat = 0; seat < 2; seat++)
        {
          g_assert_false (seen & igi_bit (players[seat]));
          seen |= igi_bit (players[seat]);
        }
      n_repeats += (before.tallies[players[0]].met & igi_bit (players[1])) != 0;
      igi_tournament_set_result (tournament, round->pairs[i].id,
                                 g_rand_int_range (rand, 1, (int) last_result + 1));
    }
  g_assert_cmphex (seen, ==, before.present);

  if (igi_tournament_get_plan (tournament)->system == IGI_SYSTEM_SWISS)
    {
      g_assert_cmpint (igi_bits_count (round->byes), <=, 1);
      g_assert_cmpint (round->n_pairs - n_repeats, ==, count_possible_new_pairs (&before));
    }
  else
    {
      g_assert_cmpint (n_repeats, ==, 0);
      /* No two sit out who could have played each other. */
      IGI_FOR_EACH_BIT (player, round->byes)
        g_assert_cmphex (round->byes & ~before.tallies[player].met, ==, igi_bit (player));
    }
  return n_repeats;
}

static void
assert_fair (IgiTournament *tournament, int most_balance, guint most_byes)
{
  IgiPairingField field = igi_tournament_get_field (tournament);

  IGI_FOR_EACH_BIT (player, field.present)
    {
      g_assert_cmpint (ABS (field.tallies[player].balance), <=, most_balance);
      g_assert_cmpuint (field.tallies[player].byes, <=, most_byes);
    }
}

static void
assert_all_have_met (IgiTournament *tournament)
{
  IgiPairingField field = igi_tournament_get_field (tournament);

  IGI_FOR_EACH_BIT (player, field.present)
    g_assert_cmphex (field.present & ~field.tallies[player].met, ==, igi_bit (player));
}

static void
test_all_play_all (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint n = IGI_TOURNAMENT_MIN_PLAYERS; n <= IGI_TOURNAMENT_MAX_PLAYERS; n++)
    {
      g_autoptr (IgiTournament) tournament = make_tournament (rand, IGI_SYSTEM_ALL_PLAY_ALL, n, 0);

      while (!igi_tournament_is_finished (tournament))
        {
          g_assert_cmpuint (igi_tournament_get_total_rounds (tournament), ==, n - 1 + n % 2);
          play_round (tournament, rand, IGI_PAIR_DRAW);
          assert_fair (tournament, 2, n % 2);
        }
      assert_fair (tournament, n % 2 == 0, n % 2);
      assert_all_have_met (tournament);
    }
}

/* Up to 16 players, the longest Swiss leaves no pair to spare. */
static void
test_swiss (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint n = IGI_TOURNAMENT_MIN_PLAYERS; n <= IGI_TOURNAMENT_MAX_PLAYERS; n++)
    for (int i = 0; i < (n <= 16 ? 20 : 4); i++)
      {
        guint n_rounds = i % 2 ? igi_swiss_get_max_rounds (n) : igi_swiss_suggest_rounds (n);
        g_autoptr (IgiTournament) tournament =
            make_tournament (rand, IGI_SYSTEM_SWISS, n, n_rounds);

        while (!igi_tournament_is_finished (tournament))
          {
            g_assert_cmpint (play_round (tournament, rand, IGI_PAIR_DRAW), ==, 0);
            assert_fair (tournament, i % 2 ? 3 : 2, n % 2);
          }
        g_assert_cmpuint (igi_tournament_get_n_rounds (tournament), ==, n_rounds);
      }
}

static void
test_swiss_finds_one_winner (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint n = 8; n <= IGI_TOURNAMENT_MAX_PLAYERS; n *= 2)
    {
      guint n_rounds = igi_swiss_suggest_rounds (n);
      g_autoptr (IgiTournament) tournament = make_tournament (rand, IGI_SYSTEM_SWISS, n, n_rounds);
      IgiStandings standings;

      while (!igi_tournament_is_finished (tournament))
        play_round (tournament, rand, IGI_PAIR_SECOND_WINS);
      standings = igi_tournament_get_standings (tournament);
      g_assert_cmpuint (standings.rows[0].points, ==, (guint64) n_rounds * IGI_POINT);
      g_assert_cmpuint (standings.rows[1].points, <, standings.rows[0].points);
    }
}

static void
disturb (IgiTournament *tournament, GRand *rand)
{
  guint n_players = igi_tournament_get_n_players (tournament);
  guint player = g_rand_int_range (rand, 0, (int) n_players);
  const IgiRound *round = igi_tournament_get_round (
      tournament, g_rand_int_range (rand, 0, (int) igi_tournament_get_n_rounds (tournament)));

  if (g_rand_int_range (rand, 0, 3) == 0 && n_players < IGI_TOURNAMENT_MAX_PLAYERS)
    add_player (tournament);
  if (g_rand_boolean (rand))
    igi_tournament_set_left (tournament, player, !igi_tournament_has_left (tournament, player));
  igi_tournament_set_result (tournament, round->pairs[player % round->n_pairs].id,
                             g_rand_int_range (rand, 1, IGI_PAIR_NOT_PLAYED + 1));
}

static void
assert_survives_its_file (IgiTournament *tournament)
{
  g_autofree char *text = igi_tournament_format (tournament);
  g_autoptr (IgiTournament) read =
      igi_tournament_parse (igi_tournament_get_id (tournament), text, NULL);
  g_autoptr (IgiTournament) copy = igi_tournament_copy (read);
  g_autofree char *again = igi_tournament_format (copy);

  g_assert_cmpstr (again, ==, text);
}

/* A second bye only if whoever has had fewer could not rest without a repeat. */
static void
assert_bye_was_due (const IgiPairingField *before, const IgiRound *round)
{
  IGI_FOR_EACH_BIT (rested, round->byes)
    IGI_FOR_EACH_BIT (other, before->present)
      if (before->tallies[other].byes < before->tallies[rested].byes)
        {
          IgiPairingField without = *before;

          without.present &= ~igi_bit (other);
          g_assert_cmpint (count_possible_new_pairs (&without), <,
                           count_possible_new_pairs (before));
        }
}

static void
test_disturbed_swiss (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint n = IGI_TOURNAMENT_MIN_PLAYERS; n <= IGI_TOURNAMENT_MAX_PLAYERS; n++)
    for (int i = 0; i < 4; i++)
      {
        g_autoptr (IgiTournament) tournament =
            make_tournament (rand, IGI_SYSTEM_SWISS, n, igi_swiss_suggest_rounds (n));

        /* Past the planned rounds, so that small fields run out of new pairs. */
        while (igi_tournament_get_n_rounds (tournament) < 9 && igi_tournament_can_pair (tournament))
          {
            IgiPairingField before = igi_tournament_get_field (tournament);

            play_round (tournament, rand, IGI_PAIR_DRAW);
            assert_bye_was_due (&before, igi_tournament_get_current_round (tournament));
            disturb (tournament, rand);
          }
        assert_fair (tournament, 3, 9);
        assert_survives_its_file (tournament);
      }
}

static void
test_disturbed_all_play_all (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint n = IGI_TOURNAMENT_MIN_PLAYERS; n <= IGI_TOURNAMENT_MAX_PLAYERS; n++)
    {
      g_autoptr (IgiTournament) tournament = make_tournament (rand, IGI_SYSTEM_ALL_PLAY_ALL, n, 0);
      guint least_rounds;

      while (igi_tournament_get_n_rounds (tournament) <= n / 3 &&
             igi_tournament_can_pair (tournament))
        {
          play_round (tournament, rand, IGI_PAIR_DRAW);
          disturb (tournament, rand);
        }
      least_rounds = igi_tournament_get_total_rounds (tournament);
      while (!igi_tournament_is_finished (tournament))
        play_round (tournament, rand, IGI_PAIR_DRAW);
      g_assert_cmpuint (igi_tournament_get_n_rounds (tournament), <=, least_rounds + 1);
      assert_all_have_met (tournament);
      assert_fair (tournament, 2, G_MAXUINT);
      assert_survives_its_file (tournament);
    }
}

static void
test_latecomer_plays_at_once (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint n = IGI_TOURNAMENT_MIN_PLAYERS; n < IGI_TOURNAMENT_MAX_PLAYERS; n++)
    for (IgiTournamentSystem system = IGI_SYSTEM_SWISS; system <= IGI_SYSTEM_ALL_PLAY_ALL; system++)
      {
        g_autoptr (IgiTournament) tournament = make_tournament (rand, system, n, 3);

        play_round (tournament, rand, IGI_PAIR_DRAW);
        add_player (tournament);
        play_round (tournament, rand, IGI_PAIR_DRAW);
        g_assert_false (igi_tournament_get_current_round (tournament)->byes & igi_bit (n));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pairing/matching-is-largest", test_matching_is_largest);
  g_test_add_func ("/pairing/all-play-all", test_all_play_all);
  g_test_add_func ("/pairing/swiss", test_swiss);
  g_test_add_func ("/pairing/swiss-finds-one-winner", test_swiss_finds_one_winner);
  g_test_add_func ("/pairing/disturbed-swiss", test_disturbed_swiss);
  g_test_add_func ("/pairing/disturbed-all-play-all", test_disturbed_all_play_all);
  g_test_add_func ("/pairing/latecomer-plays-at-once", test_latecomer_plays_at_once);
  return g_test_run ();
}

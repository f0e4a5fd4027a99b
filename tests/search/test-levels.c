/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-level.h"
#include "support/igi-test-positions.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

enum
{
  RANDOM_PLAYER = -1,
  STRONGEST_NODES = 5000, /* a sliver of its real budget, to keep the test quick */
};

static IgiMove
choose (IgiSearch *search, const IgiPosition *position, int skill, guint32 seed)
{
  IgiSearchRequest request = igi_skill_request (skill, position->rules, seed);

  if (skill == IGI_SKILL_STRONGEST)
    request.limits = (IgiLimits){ .nodes = STRONGEST_NODES };
  return igi_search_run (search, position, &request).moves[0].line.moves[0];
}

static bool
collect_move (const IgiMove *move, const IgiPosition *after, void *data)
{
  g_array_append_vals (data, move, 1);
  return true;
}

/* Every legal move is as likely as any other. */
static IgiMove
choose_at_random (GRand *rand, const IgiPosition *position)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));

  igi_move_foreach (position, collect_move, moves);
  return g_array_index (moves, IgiMove, g_rand_int_range (rand, 0, (int) moves->len));
}

/* The percentage that @skill scores against @other, with each side in turn. */
static int
play_match (IgiRules rules, int skill, int other, int n_games)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (skill);
  int half_points = 0;

  for (int game = 0; game < n_games; game++)
    {
      IgiPosition position = igi_position_start (rules);
      IgiSide side = game % 2 == 0 ? IGI_SOUTH : IGI_NORTH;
      IgiResult result;

      while ((result = igi_position_result (&position)) == IGI_RESULT_NONE)
        {
          int player = position.side == side ? skill : other;
          IgiMove move = player == RANDOM_PLAYER ? choose_at_random (rand, &position)
                                                 : choose (search, &position, player, game);

          g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
        }
      half_points += result == IGI_RESULT_DRAW ? 1 : 2 * (result == igi_result_win_for (side));
    }

  g_test_message ("skill %d scores %.1f%% in %d games", skill, 50.0 * half_points / n_games,
                  n_games);
  return 50 * half_points / n_games;
}

static void
test_weakest_is_like_random (void)
{
  int score = play_match (IGI_RULES_STANDARD, igi_level_get_skill (1), RANDOM_PLAYER, 400);

  g_assert_cmpint (score, >=, 40);
  g_assert_cmpint (score, <, 60);
}

static void
test_ladder (gconstpointer data)
{
  IgiRules rules = GPOINTER_TO_INT (data);

  for (int level = IGI_LEVEL_WEAKEST + 1; level <= IGI_LEVEL_STRONGEST; level++)
    g_assert_cmpint (
        play_match (rules, igi_level_get_skill (level), igi_level_get_skill (level - 1), 30), >,
        60);
}

/* The higher steps take too long here: tools/measure-skills has them. */
static void
test_steps_are_fair (void)
{
  int score =
      play_match (IGI_RULES_STANDARD, igi_level_get_skill (2), igi_level_get_skill (1), 1000);

  g_assert_cmpint (score, >=, 70);
  g_assert_cmpint (score, <, 93);
  for (int skill = 1; skill <= 8; skill++)
    {
      score = play_match (IGI_RULES_STANDARD, skill, skill - 1, 1000);
      g_assert_cmpint (score, >=, 58);
      g_assert_cmpint (score, <, 75);
    }
}

static void
test_tsoro_ladder (void)
{
  for (int level = 2; level <= 3; level++)
    g_assert_cmpint (play_match (IGI_RULES_TSORO, igi_level_get_skill (level),
                                 igi_level_get_skill (level - 1), 100),
                     >, 60);
}

/* The careful player counts seeds after each move and its best reply, and sees no further. */
static void
test_careful_player_wins_tsoro (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  int n_games = g_test_thorough () ? 400 : 60;

  for (int level = IGI_LEVEL_WEAKEST; level <= 3; level++)
    {
      int wins = 0;

      for (int game = 0; game < n_games; game++)
        {
          IgiSearchRequest careful = { .limits.depth = 2, .seed = game };
          IgiPosition position = igi_position_start_tsoro (3);
          IgiSide side = game % 2 == 0 ? IGI_SOUTH : IGI_NORTH;

          while (igi_position_result (&position) == IGI_RESULT_NONE)
            {
              IgiMove move =
                  position.side == side
                      ? igi_search_run (search, &position, &careful).moves[0].line.moves[0]
                      : choose (search, &position, igi_level_get_skill (level), game);

              igi_move_play (&move, &position, &position);
            }
          wins += igi_position_result (&position) == igi_result_win_for (side);
        }
      g_test_message ("level %d loses %d of %d games", level, wins, n_games);
      g_assert_cmpint (wins, >=, n_games / 3);
    }
}

static void
test_win_in_one_despite_oversight (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  IgiPosition position = igi_position_start_tsoro (6);

  for (guint32 seed = 0; seed < 100; seed++)
    {
      IgiMove move = choose (search, &position, igi_level_get_skill (3), seed);
      IgiPosition after;

      igi_move_play (&move, &position, &after);
      g_assert_cmpint (igi_position_result (&after), ==, IGI_RESULT_SOUTH_WINS);
    }
}

/* The first moves of a game against replies that depend on the position alone. */
static char *
play_opening (IgiSearch *search, int level, guint32 seed)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  GString *moves = g_string_new (NULL);

  for (int ply = 0; ply < 20 && igi_position_result (&position) == IGI_RESULT_NONE; ply++)
    {
      IgiMove move = ply % 2 == 0 ? choose (search, &position, igi_level_get_skill (level), seed)
                                  : choose (search, &position, 7, 0);

      g_string_append (moves, igi_move_format (position.rules, &move).text);
      igi_move_play (&move, &position, &position);
    }
  return g_string_free_and_steal (moves);
}

static void
test_seeds_vary_the_play (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);

  for (int level = IGI_LEVEL_WEAKEST; level <= IGI_LEVEL_STRONGEST; level++)
    {
      g_autoptr (GHashTable) games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint32 seed = 0; seed < 20; seed++)
        g_hash_table_add (games, play_opening (search, level, seed));
      g_test_message ("level %d plays %u games", level, g_hash_table_size (games));
      g_assert_cmpuint (g_hash_table_size (games), >=, level < IGI_LEVEL_STRONGEST ? 10 : 2);
    }
}

static bool
leaves_a_reply (const IgiMove *move, const IgiPosition *after, void *data)
{
  return igi_position_result (after) != igi_result_win_for (igi_side_other (after->side));
}

static void
test_win_in_one_from_level_three (void)
{
  g_autoptr (IgiSearch) search = igi_search_new (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int found = 0; found < 60;)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move;

      if (igi_move_foreach (&position, leaves_a_reply, NULL))
        continue;
      move = choose (search, &position, igi_level_get_skill (3 + found % 3), found);
      igi_move_play (&move, &position, &position);
      g_assert_false (leaves_a_reply (&move, &position, NULL));
      found++;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/levels/ladder/standard", GINT_TO_POINTER (IGI_RULES_STANDARD),
                        test_ladder);
  g_test_add_data_func ("/levels/ladder/traditional", GINT_TO_POINTER (IGI_RULES_TRADITIONAL),
                        test_ladder);
  g_test_add_data_func ("/levels/ladder/fuva", GINT_TO_POINTER (IGI_RULES_FUVA), test_ladder);
  g_test_add_func ("/levels/steps-are-fair", test_steps_are_fair);
  g_test_add_func ("/levels/tsoro/ladder", test_tsoro_ladder);
  g_test_add_func ("/levels/weakest-is-like-random", test_weakest_is_like_random);
  g_test_add_func ("/levels/seeds-vary-the-play", test_seeds_vary_the_play);
  g_test_add_func ("/levels/win-in-one", test_win_in_one_from_level_three);
  g_test_add_func ("/levels/tsoro/careful-player-wins", test_careful_player_wins_tsoro);
  g_test_add_func ("/levels/tsoro/win-in-one", test_win_in_one_despite_oversight);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-warning.h"
#include "igi-test-oracle.h"

enum
{
  N_GAMES = 400,
};

/* South's f1 leaves the 12 seeds of column c to North, and c2 saves them. */
#define THREAT "igisoro 0,0,0,0,0,0,0,2/2,0,1,0,0,0,0,0/0,0,6,0,0,0,0,0/2,0,6,0,0,2,0,0 s 0"

static gboolean
warns (IgiWarningLog *log, const char *position_text, const char *move_text, IgiWarning *warning)
{
  IgiPosition position = igi_test_position (position_text);
  IgiMove move = igi_test_move (&position, move_text);
  g_autoptr (IgiGame) game = igi_game_new (&position);

  return igi_warning_find (log, game, &move, warning);
}

static void
test_asks_once (void)
{
  IgiWarningLog log = { 0 };
  IgiWarning warning;
  g_autofree char *words = NULL;

  g_assert_false (warns (&log, THREAT, "c2", &warning));
  g_assert_true (warns (&log, THREAT, "f1", &warning));
  words = igi_warning_word (&warning, NULL);
  g_assert_cmpstr (words, ==,
                   "Careful! After that move, the other player could eat 12 of your seeds.");
  g_assert_false (warns (&log, THREAT, "f1", &warning));
}

static void
test_needs_a_better_move (void)
{
  IgiWarningLog log = { 0 };
  IgiWarning warning;

  /* North wins after f1, but South has no other move. */
  g_assert_false (
      warns (&log, "igisoro 0,0,0,0,0,0,0,2/2,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,1,0,0,2,0,0 s 0",
             "f1", &warning));
}

static void
check_warning (const IgiWarning *warning)
{
  g_autofree char *words = igi_warning_word (warning, "Keza");
  IgiMoveReport played = igi_oracle_report (&warning->position, &warning->move);
  IgiMoveReport reply = igi_oracle_report (&played.after, &warning->reply);
  IgiMoveReport better = igi_oracle_report (&warning->position, &warning->better);
  int lost = 0;
  int values[2];

  if (g_str_equal (words, "Careful! After that move, Keza could win the game."))
    g_assert_cmpint (igi_position_result (&reply.after), ==,
                     igi_result_win_for (played.after.side));
  else
    {
      g_assert_true (igi_oracle_read (
          words, "Careful! After that move, Keza could eat (\\d+) of your seeds", values));
      g_assert_cmpint (reply.captured, ==, values[0]);
      g_assert_cmpint (igi_oracle_biggest_capture (&played.after), ==, values[0]);
      g_assert_cmpint (2 * igi_oracle_biggest_capture (&better.after), <, values[0]);
    }
  g_assert_false (igi_oracle_wins (&better.after, 1));

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (warning->pits & igi_pit_bit (pit))
      lost += played.after.seeds[pit];
  g_assert_cmpint (lost, ==, warning->seeds);
}

/* Both sides move at random. South is coached, and takes the better move when warned. */
static guint
play_coached (GRand *rand, IgiPosition position, guint *n_moves)
{
  g_autoptr (IgiGame) game = igi_game_new (&position);
  IgiWarningLog log = { 0 };
  IgiWarning warning;

  for (; !igi_game_is_over (game); position = igi_game_get_position (game))
    {
      IgiMove move = igi_test_random_move (rand, &position);

      *n_moves += position.side == IGI_SOUTH;
      if (position.side == IGI_SOUTH && igi_warning_find (&log, game, &move, &warning))
        {
          check_warning (&warning);
          g_assert_false (igi_warning_find (&log, game, &move, &warning));
          move = warning.better;
        }
      g_assert_true (igi_game_play (game, &move, NULL));
    }
  return log.count;
}

static void
test_true_and_seldom (void)
{
  for (int preset = 0; preset < IGI_N_PRESETS; preset++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      guint n_warnings = 0;
      guint n_moves = 0;

      for (int i = 0; i < N_GAMES; i++)
        n_warnings += play_coached (rand, igi_position_start (igi_presets[preset].rules), &n_moves);
      g_test_message ("%s: %.1f warnings in %.0f moves a game", igi_presets[preset].id,
                      (double) n_warnings / N_GAMES, (double) n_moves / N_GAMES);
      g_assert_cmpuint (n_warnings, >, N_GAMES / 2);
      g_assert_cmpuint (n_warnings * 4, <, n_moves);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/warning/asks-once", test_asks_once);
  g_test_add_func ("/warning/needs-a-better-move", test_needs_a_better_move);
  g_test_add_func ("/warning/true-and-seldom", test_true_and_seldom);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints a book of even openings; docs/measuring.md says how they are chosen and checked. */

#include <locale.h>
#include <signal.h>

#include "igi-openings.h"
#include "igi-referee.h"
#include "rules/igi-notation.h"

#define RATING_LIMITS "nodes 25000"

enum
{
  FEWEST_PLIES = 4,
  MOST_PLIES = 5,
  LARGEST_EVEN_SCORE = 250,
  N_PLAYERS = 3,
  N_GAMES = N_PLAYERS * (N_PLAYERS - 1),
  MOST_WINS = 4, /* for either side */
  MOST_REPEATS = 100000,
  PATIENCE_US = 10 * G_USEC_PER_SEC,
};

typedef struct
{
  GRand *rand;
  GHashTable *seen;
  IgiPlayer *rater;
  IgiPlayer *players[N_PLAYERS];
  int n_rated_even;
  int n_kept;
} Book;

static gboolean
draw_new_opening (Book *book, IgiPosition *opening, GError **error)
{
  for (int i = 0; i < MOST_REPEATS; i++)
    {
      *opening = igi_position_start_igisoro (IGI_RULES_STANDARD);
      igi_opening_play_random (opening, g_rand_int_range (book->rand, FEWEST_PLIES, MOST_PLIES + 1),
                               book->rand);
      if (g_hash_table_add (book->seen, g_strdup (igi_position_format (opening).text)))
        return TRUE;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "There are no more openings to try");
  return FALSE;
}

static gboolean
rate (Book *book, const IgiPosition *opening, gboolean *even, GError **error)
{
  IgiMove move;
  gint64 score;

  if (!igi_player_begin_game (book->rater, g_rand_int (book->rand), error) ||
      !igi_player_choose (book->rater, opening, &move, error))
    return FALSE;
  if (!igi_player_get_score (book->rater, &score))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The engine gave no score");
      return FALSE;
    }
  *even = ABS (score) <= LARGEST_EVEN_SCORE;
  return TRUE;
}

static gboolean
try_in_games (Book *book, const IgiPosition *opening, gboolean *even, GError **error)
{
  int results[IGI_RESULT_DRAW + 1] = { 0 };

  *even = TRUE;
  for (int i = 0; i < N_GAMES && *even; i++)
    {
      g_autoptr (IgiGame) game = igi_game_new (opening);
      int south = i % N_PLAYERS, north = (south + 1 + i / N_PLAYERS) % N_PLAYERS;
      IgiPlayer *seated[2] = { book->players[south], book->players[north] };
      IgiMoveVerdict verdict;

      if (!igi_referee_play (game, seated, book->rand, &verdict, error))
        return FALSE;
      if (verdict.forfeit != IGI_FORFEIT_NONE)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, "The engine forfeited a game");
          return FALSE;
        }
      results[verdict.result]++;
      *even = MAX (results[IGI_RESULT_SOUTH_WINS], results[IGI_RESULT_NORTH_WINS]) <= MOST_WINS;
    }
  return TRUE;
}

static gboolean
try_next_opening (Book *book, GError **error)
{
  IgiPosition opening;
  gboolean even;

  if (!draw_new_opening (book, &opening, error) || !rate (book, &opening, &even, error))
    return FALSE;
  book->n_rated_even += even;
  if (even && !try_in_games (book, &opening, &even, error))
    return FALSE;
  book->n_kept += even;
  if (even)
    g_print ("%s\n", igi_position_format (&opening).text);
  return TRUE;
}

static gboolean
print_book (const char *command, int count, guint32 seed, GError **error)
{
  const IgiPlayerSetup rating = { command, RATING_LIMITS, NULL, PATIENCE_US };
  /* With one budget, an engine would play much the same game each time, whatever its seed. */
  const IgiPlayerSetup playing[N_PLAYERS] = {
    { command, "nodes 450", NULL, PATIENCE_US },
    { command, "nodes 650", NULL, PATIENCE_US },
    { command, "nodes 900", NULL, PATIENCE_US },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (IgiPlayer) rater = igi_player_new (&rating);
  g_autoptr (IgiPlayer) weak = igi_player_new (&playing[0]);
  g_autoptr (IgiPlayer) middling = igi_player_new (&playing[1]);
  g_autoptr (IgiPlayer) strong = igi_player_new (&playing[2]);
  Book book = { .rand = rand, .seen = seen, .rater = rater, .players = { weak, middling, strong } };

  while (book.n_kept < count)
    if (!try_next_opening (&book, error))
      return FALSE;
  g_printerr ("Tried %u openings; %d were rated even, and %d of those played even\n",
              g_hash_table_size (seen), book.n_rated_even, book.n_kept);
  return TRUE;
}

int
main (int argc, char **argv)
{
  int count = 400, seed = 1;
  const GOptionEntry entries[] = {
    { "count", 'n', 0, G_OPTION_ARG_INT, &count, "Openings to find (400)", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides all that is random (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("ENGINE");
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  signal (SIGPIPE, SIG_IGN);
  g_option_context_set_summary (context, "Prints openings that a UGI engine finds even.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2 || count < 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message
                                        : "Give one engine and a count of at least 1; see --help");
      return 2;
    }
  if (print_book (argv[1], count, seed, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}

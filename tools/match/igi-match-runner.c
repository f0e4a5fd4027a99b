/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-match-runner.h"

#include "game/igi-game-text.h"
#include "igi-openings.h"
#include "rules/igi-notation.h"

typedef struct
{
  const IgiMatchRunner *series;
  GArray *openings;
  GMutex lock; /* guards the rest, and the series' outputs */
  int next_pair;
  IgiMatchStandings standings;
  GError *error;
} Run;

static gboolean
save_game (IgiGame *game, const char *folder, int number, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%05d.igisoro", folder, number);
  g_autofree char *text = igi_game_text_format (game);

  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, error);
}

static gboolean
write_moves (IgiGame *game, GOutputStream *stream, GError **error)
{
  static const char *const results[] = {
    [IGI_RESULT_SOUTH_WINS] = "p1win",
    [IGI_RESULT_NORTH_WINS] = "p2win",
    [IGI_RESULT_DRAW] = "draw",
  };
  IgiPosition first = igi_game_get_position_at (game, 0);
  g_autoptr (GString) line = g_string_new (igi_position_format (&first).text);

  for (guint ply = 0; ply < igi_game_get_n_moves (game); ply++)
    {
      IgiMove move = igi_game_get_move (game, ply);

      g_string_append_c (line, ply == 0 ? '\t' : ' ');
      g_string_append (line, igi_move_format (first.rules, &move).text);
    }
  return g_output_stream_printf (stream, NULL, NULL, error, "%s%s\t%s\n", line->str,
                                 igi_game_get_n_moves (game) == 0 ? "\t" : "",
                                 results[igi_game_get_outcome (game).result]);
}

static gboolean
record_game (Run *run, IgiGame *game, int number, IgiForfeit forfeit, int loser, GError **error)
{
  const IgiMatchRunner *series = run->series;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  if (forfeit != IGI_FORFEIT_NONE)
    {
      IgiPosition last = igi_game_get_position (game);
      guint n_comments;
      const IgiComment *comments = igi_game_get_comments (game, &n_comments);

      run->standings.forfeits[loser][forfeit]++;
      g_printerr ("Game %d, %s: %c forfeits: %s\n", number, igi_position_format (&last).text,
                  'A' + loser, comments[n_comments - 1].text);
    }
  return (series->games_folder == NULL || save_game (game, series->games_folder, number, error)) &&
         (series->moves == NULL || write_moves (game, series->moves, error));
}

static IgiPoints
points_for (IgiSide side, IgiResult result)
{
  if (result == IGI_RESULT_DRAW)
    return IGI_POINTS_DRAW;
  return result == igi_result_win_for (side) ? IGI_POINTS_WIN : IGI_POINTS_LOSS;
}

static gboolean
play_pair (Run *run, IgiPlayer *const players[2], int pair, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ run->series->seed, pair }, 2);
  IgiPosition opening = g_array_index (run->openings, IgiPosition, pair % run->openings->len);
  IgiPoints points[2];

  igi_opening_play_random (&opening, run->series->random_plies, rand);
  for (IgiSide side_of_a = IGI_SOUTH; side_of_a <= IGI_NORTH; side_of_a++)
    {
      IgiSide side_of_b = igi_side_other (side_of_a);
      IgiPlayer *seated[2] = { players[side_of_a], players[side_of_b] };
      g_autoptr (IgiGame) game = igi_game_new (&opening);
      IgiMoveVerdict verdict;

      igi_game_set_name (game, side_of_a, "A");
      igi_game_set_name (game, side_of_b, "B");
      if (!igi_referee_play (game, seated, rand, &verdict, error))
        return FALSE;
      points[side_of_a] = points_for (side_of_a, verdict.result);
      if (!record_game (run, game, 2 * pair + side_of_a + 1, verdict.forfeit,
                        points[side_of_a] == IGI_POINTS_WIN, error))
        return FALSE;
    }

  g_mutex_lock (&run->lock);
  igi_tally_add_pair (&run->standings.tally, points[0], points[1]);
  g_mutex_unlock (&run->lock);
  return TRUE;
}

static gboolean
claim_pair (Run *run, int *pair)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  *pair = run->next_pair++;
  return *pair < run->series->n_pairs && run->error == NULL;
}

static gpointer
play_pairs (gpointer data)
{
  Run *run = data;
  g_autoptr (IgiPlayer) a = igi_player_new (&run->series->players[0]);
  g_autoptr (IgiPlayer) b = igi_player_new (&run->series->players[1]);
  IgiPlayer *players[2] = { a, b };
  g_autoptr (GError) error = NULL;
  int pair;

  /* An engine that never starts is a mistake in the command, not a string of forfeits. */
  for (int i = 0; i < 2 && error == NULL; i++)
    if (!igi_player_begin_game (players[i], 0, &error))
      g_prefix_error (&error, "%s: ", run->series->players[i].command);

  while (error == NULL && claim_pair (run, &pair))
    play_pair (run, players, pair, &error);

  g_mutex_lock (&run->lock);
  for (int i = 0; i < 2; i++)
    run->standings.overrun_us[i] =
        MAX (run->standings.overrun_us[i], igi_player_get_overrun_us (players[i]));
  if (run->error == NULL)
    run->error = g_steal_pointer (&error);
  g_mutex_unlock (&run->lock);
  return NULL;
}

static GArray *
shuffle (GArray *openings, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GArray *shuffled = g_array_new (FALSE, FALSE, sizeof (IgiPosition));

  for (guint i = 0; i < openings->len; i++)
    g_array_insert_vals (shuffled, g_rand_int_range (rand, 0, i + 1),
                         &g_array_index (openings, IgiPosition, i), 1);
  return shuffled;
}

gboolean
igi_match_runner_play (const IgiMatchRunner *series, IgiMatchStandings *standings, GError **error)
{
  g_autoptr (GArray) openings = shuffle (series->openings, series->seed);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Run run = { .series = series, .openings = openings };

  g_mutex_init (&run.lock);
  for (int i = 0; i < MIN (series->concurrency, series->n_pairs); i++)
    g_ptr_array_add (threads, g_thread_new ("pairs", play_pairs, &run));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&run.lock);

  *standings = run.standings;
  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Times the reading and searching of a large library, and of games up to the greatest length. */

#include <glib/gstdio.h>

#include "game/igi-game-text.h"
#include "rules/igi-notation.h"
#include "store/igi-library-filter.h"

enum
{
  LIBRARY_GAMES = 5000,
  LIBRARY_MOVES = 60,
  FEWEST_SEEDS = 24,
  RUNS = 5,
  ROWS_IN_VIEW = 12,
};

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static gboolean
keeps_balance (IgiGame *game, const IgiMove *move)
{
  IgiPosition position = igi_game_get_position (game);

  return igi_move_play (move, &position, &position) == IGI_FAULT_NONE &&
         igi_position_count_seeds (&position, IGI_SOUTH) >= FEWEST_SEEDS &&
         igi_position_count_seeds (&position, IGI_NORTH) >= FEWEST_SEEDS;
}

static gboolean
play_any_move (IgiGame *game, GRand *random)
{
  for (int tries = 0; tries < 100; tries++)
    {
      char text[] = { (char) g_rand_int_range (random, 'a', 'i'),
                      (char) g_rand_int_range (random, '1', '5'), '\0' };
      IgiMove move;

      igi_move_parse (IGI_RULES_STANDARD, text, &move);
      if (keeps_balance (game, &move) && igi_game_play (game, &move, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Random play, which keeps the sides level and backs out of every ending. */
static char *
make_game_text (guint n_moves)
{
  IgiPosition first = igi_position_start_igisoro (IGI_RULES_STANDARD);
  g_autoptr (IgiGame) game = igi_game_new (&first);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  igi_game_set_name (game, IGI_SOUTH, "Aimée Keza");
  igi_game_set_level (game, IGI_NORTH, 3);
  while (igi_game_get_n_moves (game) < n_moves)
    if (!play_any_move (game, random))
      {
        guint played = igi_game_get_n_moves (game);
        guint back = (guint) g_rand_int_range (random, 1, 40);

        igi_game_truncate (game, played - MIN (played, back));
      }
  return igi_game_text_format (game);
}

static void
time_loading (guint n_moves)
{
  g_autofree char *text = make_game_text (n_moves);
  gint64 start = g_get_monotonic_time ();

  for (int run = 0; run < RUNS; run++)
    g_object_unref (igi_game_text_parse (text, -1, NULL));
  g_print ("A game of %u moves: %.1f ms\n", n_moves, milliseconds_since (start) / RUNS);
}

static void
position_loaded_cb (GObject *library, GAsyncResult *result, gpointer n_loaded)
{
  ++*(guint *) n_loaded;
}

static void
time_positions (IgiLibrary *library)
{
  gint64 start = g_get_monotonic_time ();
  guint n_loaded = 0;

  for (guint i = 0; i < ROWS_IN_VIEW; i++)
    {
      g_autoptr (IgiSavedGame) game = g_list_model_get_item (igi_library_get_games (library), i);

      igi_library_load_position_async (library, game, NULL, position_loaded_cb, &n_loaded);
    }
  while (n_loaded < ROWS_IN_VIEW)
    g_main_context_iteration (NULL, TRUE);
  g_print ("The last positions of %u games: %.1f ms\n", n_loaded, milliseconds_since (start));
}

static void
time_search (IgiLibraryFilter *filter)
{
  gint64 start = g_get_monotonic_time ();

  g_object_set (filter, "text", "aimee", NULL);
  g_print ("A search that finds %u games: %.1f ms\n",
           g_list_model_get_n_items (G_LIST_MODEL (filter)), milliseconds_since (start));
}

static void
time_library (const char *directory)
{
  g_autoptr (IgiStore) store = igi_store_new (directory);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (IgiLibrary) library = igi_library_new (store);
  g_autoptr (IgiLibraryFilter) filter = igi_library_filter_new (library);
  GListModel *games = G_LIST_MODEL (filter);

  while (igi_library_is_reading (library) && g_list_model_get_n_items (games) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_print ("The newest %u games: %.1f ms\n", g_list_model_get_n_items (games),
           milliseconds_since (start));
  while (igi_library_is_reading (library))
    g_main_context_iteration (NULL, TRUE);
  g_print ("All %u games: %.1f ms\n", g_list_model_get_n_items (games), milliseconds_since (start));
  time_positions (library);
  time_search (filter);
}

int
main (void)
{
  g_autofree char *directory = g_dir_make_tmp (NULL, NULL);
  g_autofree char *folder = g_build_filename (directory, "games", NULL);
  g_autofree char *text = make_game_text (LIBRARY_MOVES);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  g_mkdir (folder, 0700);
  for (guint i = 0; i < LIBRARY_GAMES; i++)
    {
      g_ptr_array_add (paths, g_strdup_printf ("%s/%05u.igisoro", folder, i));
      g_file_set_contents_full (paths->pdata[i], text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
  time_library (directory);
  for (guint i = 0; i < paths->len; i++)
    g_remove (paths->pdata[i]);
  g_rmdir (folder);
  g_rmdir (directory);

  for (guint n_moves = IGI_GAME_MAX_MOVES / 4; n_moves <= IGI_GAME_MAX_MOVES; n_moves *= 2)
    time_loading (n_moves);
  return 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "store/igi-exchange.h"
#include "store/igi-library.h"
#include "support/igi-test-store.h"

static void
put_game (guint number, const char *text)
{
  g_autofree char *name = g_strdup_printf ("games/%04u.igisoro", number);

  igi_test_put_file (name, text);
}

static IgiLibrary *
wait_read (IgiLibrary *library)
{
  while (igi_library_is_reading (library))
    g_main_context_iteration (NULL, TRUE);
  return library;
}

static guint
count_games (IgiLibrary *library)
{
  return g_list_model_get_n_items (igi_library_get_games (library));
}

static guint
count_on_disk (IgiStore *store)
{
  g_autoptr (IgiLibrary) library = wait_read (igi_library_new (store));

  return count_games (library);
}

static void
test_record (void)
{
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiLibrary) library = NULL;
  IgiResultCounts record;

  put_game (1, "[Format \"1\"] [North \"Computer 2\"] [Result \"1-0\"] d2");
  put_game (2, "[South \"Computer 2\"] d2 0-1");
  put_game (3, "[South \"Computer 2\"] d2 1-0");
  put_game (4, "[North \"Computer 2\"] d2");
  put_game (5, "[North \"Computer 3\"] d2 1/2-1/2");
  put_game (6, "[South \"Computer 2\"] [North \"Computer 2\"] d2 1-0");
  put_game (7, "\xff");
  put_game (8, "[Format \"1\"] [North \"Computer 2\"] [Skill \"3\"] [Result \"1-0\"] d2");
  put_game (9, "[Format \"2\"] [North \"Computer 2\"] [Result \"0-1\"] [Position "
               "\"fuva 2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,2,2,2,2,2,2,2 s 0\"] a1");
  library = wait_read (igi_library_new (store));

  record = igi_library_get_record (library, &igi_variants[0], 2);
  g_assert_cmpuint (record.won, ==, 2);
  g_assert_cmpuint (record.drawn, ==, 0);
  g_assert_cmpuint (record.lost, ==, 1);
  g_assert_cmpuint (igi_library_get_record (library, &igi_variants[0], 3).drawn, ==, 1);
  record = igi_library_get_record (library, igi_rules_get_variant (IGI_RULES_FUVA), 2);
  g_assert_cmpuint (record.won, ==, 0);
  g_assert_cmpuint (record.lost, ==, 1);
  g_assert_cmpuint (count_games (library), ==, 9);
}

static void
test_game_kept_while_reading (void)
{
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiGame) game = igi_game_text_parse ("d2", -1, NULL);
  g_autoptr (IgiLibrary) library = NULL;
  g_autoptr (IgiSavedGame) newest = NULL;

  for (guint i = 0; i < 120; i++)
    put_game (i, "d2");
  library = igi_library_new (store);
  igi_store_keep_game (store, game);
  g_assert_cmpuint (count_games (wait_read (library)), ==, 121);
  newest = g_list_model_get_item (igi_library_get_games (library), 0);
  g_assert_cmpstr (igi_saved_game_get_name (newest), ==, igi_store_get_game_name (game));

  igi_game_truncate (game, 0);
  g_assert_cmpuint (count_games (library), ==, 120);
  igi_store_flush (store);
}

static void
test_delete_and_restore (void)
{
  g_autofree char *deleted =
      g_build_filename (g_get_user_data_dir (), "deleted", "0001.igisoro", NULL);
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiLibrary) library = NULL;
  g_autoptr (IgiSavedGame) game = NULL;

  put_game (1, "d2");
  library = wait_read (igi_library_new (store));
  game = g_list_model_get_item (igi_library_get_games (library), 0);
  igi_library_delete (library, game);
  g_assert_cmpuint (count_on_disk (store), ==, 0);
  g_assert_true (g_file_test (deleted, G_FILE_TEST_EXISTS));
  igi_library_restore (library, game);
  g_assert_cmpuint (count_on_disk (store), ==, 1);

  igi_library_delete (library, game);
  igi_store_flush (store);
  g_assert_false (g_file_test (deleted, G_FILE_TEST_EXISTS));
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static IgiGame *
paste (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GArray) readings = NULL;
  IgiReading *first;

  igi_exchange_read_async (stream, on_read, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  readings = igi_exchange_read_finish (result, error);
  if (readings == NULL)
    return NULL;
  first = &g_array_index (readings, IgiReading, 0);
  if (first->error != NULL)
    g_propagate_error (error, g_steal_pointer (&first->error));
  return g_steal_pointer (&first->game);
}

static void
test_pasted_text (void)
{
  g_autofree char *huge = g_strnfill ((gsize) IGI_GAME_TEXT_MAX_BYTES * 2, ' ');
  g_autoptr (IgiGame) position = paste (
      " Igisoro\u00a00,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0\r\nn 0\n",
      NULL);
  g_autoptr (IgiGame) titled = paste ("Igisoro final\n[South \"Keza\"] d2", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (igi_game_get_position (position).side, ==, IGI_NORTH);
  g_assert_cmpuint (igi_game_get_n_moves (titled), ==, 1);
  g_assert_null (paste ("tsoro 1,2 s 0", &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_POSITION);
  g_clear_error (&error);
  g_assert_null (paste (huge, &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
}

static void
test_suggested_name (void)
{
  static const char *const cases[][2] = {
    { "d2", "Igisoro.igisoro" },
    { "[South \"Keza\"] [North \"明子\"] [Date \"25/12/2026\"]", "Keza-明子-25-12-2026.igisoro" },
    { "[South \"../<b>\\n\\\"a:\"] [North \"..\"]", "b-a.igisoro" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiGame) game = igi_game_text_parse (cases[i][0], -1, NULL);
      g_autofree char *name = igi_exchange_suggest_name (game);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/record", test_record);
  g_test_add_func ("/library/kept-while-reading", test_game_kept_while_reading);
  g_test_add_func ("/library/delete-and-restore", test_delete_and_restore);
  g_test_add_func ("/exchange/pasted-text", test_pasted_text);
  g_test_add_func ("/exchange/suggested-name", test_suggested_name);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "store/igi-exchange.h"
#include "store/igi-library-filter.h"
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
assert_listed (IgiLibraryFilter *filter, const char *expected)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (filter)); i++)
    {
      g_autoptr (IgiSavedGame) game = g_list_model_get_item (G_LIST_MODEL (filter), i);

      g_string_append_c (numbers, igi_saved_game_get_name (game)[3]);
    }
  g_assert_cmpstr (numbers->str, ==, expected);
}

static void
test_filter (void)
{
  static const struct
  {
    const char *text;
    guint variant, opponent, result;
    const char *listed;
  } cases[] = {
    { " ", 0, 0, 0, "7654321" },
    { "KEZ", 0, 0, 0, "21" },
    { "kéza", 0, 0, 0, "21" },
    { "aimee  keza", 0, 0, 0, "2" },
    { "w'akarere", 0, 0, 0, "3" },
    { "سلمى", 0, 0, 0, "3" },
    { "computer", 0, 0, 0, "" },
    { "", 1, 0, 0, "54321" },
    { "", 2, 0, 0, "6" },
    { "", 0, IGI_OPPONENT_FILTER_PERSON, 0, "632" },
    { "", 0, IGI_OPPONENT_FILTER_COMPUTER, 0, "541" },
    { "", 0, IGI_OPPONENT_FILTER_ADAPTIVE, 0, "5" },
    { "", 0, IGI_OPPONENT_FILTER_LEVEL_1 + 1, 0, "41" },
    { "", 0, 0, IGI_RESULT_FILTER_WON, "51" },
    { "", 0, 0, IGI_RESULT_FILTER_DRAWN, "2" },
    { "", 0, 0, IGI_RESULT_FILTER_LOST, "4" },
    { "", 0, 0, IGI_RESULT_FILTER_UNFINISHED, "6" },
    { "", 0, 0, IGI_RESULT_FILTER_STUDY, "3" },
    { "keza", 1, IGI_OPPONENT_FILTER_COMPUTER, IGI_RESULT_FILTER_WON, "1" },
  };
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiLibrary) library = NULL;
  g_autoptr (IgiLibraryFilter) filter = NULL;
  IgiPosition start = igi_position_start (IGI_RULES_TSORO);
  g_autoptr (IgiGame) tsoro = igi_game_new (&start);
  g_autofree char *text = igi_game_text_format (tsoro);

  put_game (1, "[South \"Keza\"] [North \"Computer 2\"] d2 1-0");
  put_game (2, "[South \"Aimée\"] [North \"Kéza\"] d2 1/2-1/2");
  put_game (3, "[Title \"Umukino w’akarere\"] [Study \"*\"] [North \"سَلْمى\"] d2");
  put_game (4, "[South \"Computer 2\"] d2 1-0");
  put_game (5, "[North \"Computer 2\"] [Skill \"3\"] d2 1-0");
  put_game (6, text);
  put_game (7, "\xff");
  library = igi_library_new (store);
  filter = igi_library_filter_new (library);
  wait_read (library);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_object_set (filter, "text", cases[i].text, "variant", cases[i].variant, "opponent",
                    cases[i].opponent, "result", cases[i].result, NULL);
      assert_listed (filter, cases[i].listed);
      g_assert_cmpint (igi_library_filter_is_set (filter), ==, i > 0);
    }
  igi_library_filter_clear (filter);
  assert_listed (filter, "7654321");
}

static void
set_title (IgiStore *store, const char *name, const char *title, GError **error)
{
  g_autoptr (IgiGame) game = igi_test_load_game (store, name, NULL);

  if (igi_game_text_set_title (game, title, error))
    igi_store_update_game (store, game);
}

static void
test_filter_follows_titles (void)
{
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiLibrary) library = NULL;
  g_autoptr (IgiLibraryFilter) filter = NULL;
  g_autoptr (IgiSavedGame) newest = NULL;

  for (guint i = 1; i <= 4; i++)
    put_game (i, i % 2 ? "[Title \"Final\"] d2" : "d2");
  library = wait_read (igi_library_new (store));
  filter = igi_library_filter_new (library);
  g_object_set (filter, "text", "final", NULL);
  assert_listed (filter, "31");

  newest = g_list_model_get_item (igi_library_get_games (library), 0);
  igi_library_delete (library, newest);
  assert_listed (filter, "31");
  set_title (store, "0002.igisoro", "The \"final\"\\", NULL);
  assert_listed (filter, "321");
  igi_library_restore (library, newest);
  set_title (store, "0003.igisoro", " ", NULL);
  assert_listed (filter, "21");
  igi_store_flush (store);
}

static void
test_title_never_costs_comments (void)
{
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autofree char *comment = g_strnfill (IGI_GAME_TEXT_MAX_BYTES - 200, 'x');
  g_autofree char *title = g_strnfill (200, 't');
  g_autofree char *text = g_strdup_printf ("d2 {%s}", comment);
  g_autoptr (GError) error = NULL;

  put_game (1, text);
  set_title (store, "0001.igisoro", title, &error);
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
  igi_store_flush (store);
  igi_test_assert_file ("games/0001.igisoro", text);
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

static const IgiPosition *
load_position (IgiLibrary *library, guint place)
{
  g_autoptr (IgiSavedGame) game = g_list_model_get_item (igi_library_get_games (library), place);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_null (igi_saved_game_get_last_position (game));
  igi_library_load_position_async (library, game, NULL, on_read, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return igi_library_load_position_finish (library, result);
}

static void
test_last_position (void)
{
  g_autoptr (IgiStore) store = igi_test_open_store ();
  g_autoptr (IgiGame) game = igi_game_text_parse ("d2 e3", -1, NULL);
  IgiPosition expected = igi_game_get_position (game);
  g_autoptr (IgiLibrary) library = NULL;

  put_game (1, "[Format \"1\"] [Result \"*\"] d2 zz9 d2 d2");
  put_game (2, "[Format \"1\"] [Result \"*\"] d2 e3");
  library = wait_read (igi_library_new (store));
  g_assert_true (igi_position_equal (load_position (library, 0), &expected));
  g_assert_null (load_position (library, 1));
}

static void
test_suggested_name (void)
{
  static const char *const cases[][2] = {
    { "d2", "Igisoro.igisoro" },
    { "[Title \"Final: game 2\"] [South \"Keza\"]", "Final-game-2.igisoro" },
    { "[Title \"?!\"] [South \"Keza\"]", "Keza.igisoro" },
    { "[South \"Keza\"] [North \"明子\"] [Date \"25/12/2026\"]", "Keza-明子-25-12-2026.igisoro" },
    { "[South \"../<b>\\n\\\"a:\"] [North \"..\"]", "b-a.igisoro" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IgiGame) game = igi_game_text_parse (cases[i][0], -1, NULL);
      g_autofree char *name = igi_exchange_suggest_name (game, ".igisoro");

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
  g_test_add_func ("/library/filter", test_filter);
  g_test_add_func ("/library/filter-follows-titles", test_filter_follows_titles);
  g_test_add_func ("/library/title-never-costs-comments", test_title_never_costs_comments);
  g_test_add_func ("/library/last-position", test_last_position);
  g_test_add_func ("/exchange/pasted-text", test_pasted_text);
  g_test_add_func ("/exchange/suggested-name", test_suggested_name);
  return g_test_run ();
}

#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "store/igi-store.h"
#include "support/igi-test-positions.h"

/* GLib gives each test a data directory of its own, and removes it afterwards. */
static char *
path_of (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
put_file (const char *name, const char *text)
{
  g_autofree char *path = path_of (name);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static GPtrArray *
list_files (const char *folder)
{
  g_autofree char *path = path_of (folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  return paths;
}

static guint
count_files (const char *folder)
{
  g_autoptr (GPtrArray) paths = list_files (folder);

  return paths->len;
}

static IgiStore *
open_store (void)
{
  return igi_store_new (g_get_user_data_dir ());
}

/* A task holds the store until its thread lets go, which wakes no main loop. */
static void
release_store (IgiStore *store)
{
  while (g_atomic_int_get (&G_OBJECT (store)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
  g_assert_finalize_object (store);
}

static IgiGame *
keep (IgiStore *store, const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  igi_store_keep_game (store, game);
  return game;
}

static void
play (IgiGame *game, const char *text)
{
  IgiPosition position = igi_game_get_position (game);
  IgiMove move = igi_test_move (&position, text);

  g_assert_true (igi_game_play (game, &move, NULL));
}

static void
on_loaded (GObject *store, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static IgiGame *
load (IgiStore *store, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_store_load_current_async (store, NULL, on_loaded, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return igi_store_load_current_finish (store, result, error);
}

/* What the next start of the app would find: a number of moves, or -1 for no game. */
static int
moves_to_continue (void)
{
  IgiStore *store = open_store ();
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = load (store, &error);

  g_assert_no_error (error);
  release_store (store);
  return game != NULL ? (int) igi_game_get_n_moves (game) : -1;
}

static void
test_continue (void)
{
  IgiStore *store = open_store ();
  IgiGame *game = keep (store, "*");

  g_assert_cmpint (moves_to_continue (), ==, -1);
  play (game, "d2");
  play (game, "e3");
  release_store (store);

  store = open_store ();
  game = load (store, NULL);
  igi_store_keep_game (store, game);
  play (game, "c2");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 3);
  g_assert_cmpuint (count_files ("games"), ==, 1);
  release_store (store);
  g_assert_finalize_object (game);
}

static void
test_replace_and_finish (void)
{
  IgiStore *store = open_store ();
  IgiGame *game;

  keep (store, "d2 e3");
  game = keep (store, "*");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 2);

  play (game, "a2");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 1);

  igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT });
  release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, -1);
  g_assert_cmpuint (count_files ("games"), ==, 2);
}

static void
test_undone_to_start (void)
{
  IgiStore *store = open_store ();
  IgiGame *game = keep (store, "d2");

  igi_store_flush (store);
  igi_game_truncate (game, 0);
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, -1);
  g_assert_cmpuint (count_files ("games"), ==, 0);

  play (game, "a2");
  release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 1);
}

static void
test_pointer (void)
{
  put_file ("games/1.igisoro", "d2");
  put_file ("games/2.igisoro", "d2 e3");
  put_file ("current-game", "1.igisoro\n");
  g_assert_cmpint (moves_to_continue (), ==, 1);
  put_file ("current-game", "../games/1.igisoro\n");
  g_assert_cmpint (moves_to_continue (), ==, 2);
}

static void
assert_refused (const char *text, IgiError code, const char *folder)
{
  IgiStore *store = open_store ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autofree char *kept = NULL;

  put_file ("games/1.igisoro", text);
  put_file ("current-game", "1.igisoro\n");
  g_assert_null (load (store, &error));
  g_assert_error (error, IGI_ERROR, (int) code);

  paths = list_files (folder);
  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_nonnull (strstr (error->message, paths->pdata[0]));
  g_assert_nonnull (strstr (error->message, "Line 1: "));

  keep (store, "d2");
  release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 1);
  g_assert_true (g_file_get_contents (paths->pdata[0], &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, text);
}

static void
test_damaged (void)
{
  assert_refused ("d2 e", IGI_ERROR_MOVE, "damaged");
  g_assert_cmpuint (count_files ("games"), ==, 1);
}

static void
test_newer_format (void)
{
  assert_refused ("[Format \"2\"]", IGI_ERROR_NEWER_FORMAT, "games");
  g_assert_cmpuint (count_files ("damaged"), ==, 0);
}

static void
count (guint *counter)
{
  (*counter)++;
}

/* A file in the folder's place stops root too, which permissions would not. */
static void
test_write_failure (void)
{
  g_autofree char *obstacle = path_of ("games");
  IgiStore *store = open_store ();
  guint failures = 0;
  IgiGame *game;
  IgiGame *loaded;

  put_file ("games", "");
  g_signal_connect_swapped (store, "write-failed", G_CALLBACK (count), &failures);
  keep (store, "d2 1-0");
  while (failures == 0)
    g_main_context_iteration (NULL, TRUE);
  game = keep (store, "d2 e3");
  igi_store_flush (store);
  g_assert_cmpuint (failures, ==, 1);

  loaded = load (store, NULL);
  g_assert_cmpuint (igi_game_get_n_moves (loaded), ==, 2);
  g_object_unref (loaded);

  g_assert_no_errno (g_unlink (obstacle));
  play (game, "c2");
  release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 3);
  g_assert_cmpuint (count_files ("games"), ==, 2);
}

static void
add_game (IgiStore *store, const char *name, const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  igi_store_add_game (store, name, game);
  igi_store_flush (store);
}

static void
test_added_game_is_not_continued (void)
{
  g_autofree char *pointer = path_of ("current-game");
  IgiStore *store = open_store ();

  add_game (store, "9997.igisoro", "1. d2 e3 *");
  g_assert_cmpint (moves_to_continue (), ==, -1);

  keep (store, "1. d2 *");
  add_game (store, "9998.igisoro", "1. d2 e3 *");
  add_game (store, "9998.igisoro", "1. d2 e3 2. c2 *");
  g_assert_cmpint (moves_to_continue (), ==, 1);
  g_assert_cmpuint (count_files ("games"), ==, 3);

  /* Without the pointer, the newest game until now is the one to continue. */
  g_assert_no_errno (g_unlink (pointer));
  add_game (store, "9999.igisoro", "1. d2 e3 *");
  g_assert_cmpint (moves_to_continue (), ==, 3);
  release_store (store);
}

static IgiKeptTicket *
load_ticket (IgiStore *store, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_store_load_ticket_async (store, NULL, on_loaded, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return igi_store_load_ticket_finish (store, result, error);
}

static void
test_ticket (void)
{
  IgiKeptTicket kept = { " [Ticket]\nToken=a\\n;é\n", "a.igisoro", TRUE };
  g_autofree char *path = path_of ("online-game.ini");
  g_autoptr (IgiKeptTicket) loaded = NULL;
  g_autoptr (GError) error = NULL;
  IgiStore *store = open_store ();
  GStatBuf status;

  put_file ("online-game.ini", "readable by all");
  g_assert_no_errno (g_chmod (path, 0644));
  igi_store_keep_ticket (store, &(IgiKeptTicket){ .text = "earlier" });
  igi_store_keep_ticket (store, &kept);
  loaded = load_ticket (store, NULL);
  g_assert_cmpstr (loaded->text, ==, kept.text);
  g_assert_cmpstr (loaded->game_name, ==, kept.game_name);
  g_assert_true (loaded->paused);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  igi_store_keep_ticket (store, NULL);
  g_assert_null (load_ticket (store, &error));
  g_assert_no_error (error);
  release_store (store);
}

static void
test_damaged_ticket (void)
{
  g_autoptr (IgiKeptTicket) loaded = NULL;
  g_autoptr (GError) error = NULL;
  IgiStore *store = open_store ();

  put_file ("online-game.ini", "[Online]\nTicket=a\nGame=../outside.igisoro\n");
  loaded = load_ticket (store, NULL);
  g_assert_null (strchr (loaded->game_name, '/'));

  put_file ("online-game.ini", "[Online");
  g_assert_null (load_ticket (store, &error));
  g_assert_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE);
  g_clear_error (&error);

  igi_store_set_ticket_aside (store);
  g_assert_null (load_ticket (store, &error));
  g_assert_no_error (error);
  g_assert_cmpuint (count_files ("damaged"), ==, 1);
  release_store (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/store/continue", test_continue);
  g_test_add_func ("/store/replace-and-finish", test_replace_and_finish);
  g_test_add_func ("/store/undone-to-start", test_undone_to_start);
  g_test_add_func ("/store/pointer", test_pointer);
  g_test_add_func ("/store/damaged", test_damaged);
  g_test_add_func ("/store/newer-format", test_newer_format);
  g_test_add_func ("/store/write-failure", test_write_failure);
  g_test_add_func ("/store/added-game-is-not-continued", test_added_game_is_not_continued);
  g_test_add_func ("/store/ticket", test_ticket);
  g_test_add_func ("/store/damaged-ticket", test_damaged_ticket);
  return g_test_run ();
}

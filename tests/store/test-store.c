/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "store/igi-exchange.h"
#include "store/igi-library.h"
#include "support/igi-test-positions.h"
#include "support/igi-test-store.h"

static GPtrArray *
list_files (const char *folder)
{
  g_autofree char *path = igi_test_build_path (folder);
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

/* What the next start of the app would find: a number of moves, or -1 for no game. */
static int
moves_to_continue (void)
{
  IgiStore *store = igi_test_open_store ();
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_test_load_current (store, &error);

  g_assert_no_error (error);
  igi_test_release_store (store);
  return game != NULL ? (int) igi_game_get_n_moves (game) : -1;
}

static void
test_continue (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiGame *game = keep (store, "*");

  g_assert_cmpint (moves_to_continue (), ==, -1);
  play (game, "d2");
  play (game, "e3");
  igi_test_release_store (store);

  store = igi_test_open_store ();
  game = igi_test_load_current (store, NULL);
  igi_store_keep_game (store, game);
  play (game, "c2");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 3);
  g_assert_cmpuint (count_files ("games"), ==, 1);
  igi_test_release_store (store);
  g_assert_finalize_object (game);
}

static void
test_replace_and_finish (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiGame *game;

  keep (store, "d2 e3");
  game = keep (store, "*");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 2);

  play (game, "a2");
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, 1);

  igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT });
  igi_test_release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, -1);
  g_assert_cmpuint (count_files ("games"), ==, 2);
}

static void
test_undone_to_start (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiGame *game = keep (store, "d2");

  igi_store_flush (store);
  igi_game_truncate (game, 0);
  igi_store_flush (store);
  g_assert_cmpint (moves_to_continue (), ==, -1);
  g_assert_cmpuint (count_files ("games"), ==, 0);

  play (game, "a2");
  igi_test_release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 1);
}

static void
test_pointer (void)
{
  igi_test_put_file ("games/1.igisoro", "d2");
  igi_test_put_file ("games/2.igisoro", "d2 e3");
  igi_test_put_file ("current-game", "1.igisoro\n");
  g_assert_cmpint (moves_to_continue (), ==, 1);
  igi_test_put_file ("current-game", "../games/1.igisoro\n");
  g_assert_cmpint (moves_to_continue (), ==, 2);
}

static void
test_listed_game_goes_on_in_its_file (void)
{
  IgiStore *store = igi_test_open_store ();
  g_autoptr (IgiGame) game = NULL;

  igi_test_put_file ("games/1.igisoro", "d2");
  igi_test_put_file ("games/2.igisoro", "a2");
  game = igi_test_load_game (store, "1.igisoro", NULL);
  igi_store_keep_game (store, game);
  play (game, "e3");
  igi_test_release_store (store);
  igi_test_assert_file ("current-game", "1.igisoro\n");
  g_assert_cmpint (moves_to_continue (), ==, 2);
  g_assert_cmpuint (count_files ("games"), ==, 2);
}

static void
assert_refused (const char *text, IgiError code, const char *folder)
{
  IgiStore *store = igi_test_open_store ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autofree char *kept = NULL;

  igi_test_put_file ("games/1.igisoro", text);
  igi_test_put_file ("current-game", "1.igisoro\n");
  g_assert_null (igi_test_load_current (store, &error));
  g_assert_error (error, IGI_ERROR, (int) code);

  paths = list_files (folder);
  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_nonnull (strstr (error->message, paths->pdata[0]));
  g_assert_nonnull (strstr (error->message, "Line 1: "));

  keep (store, "d2");
  igi_test_release_store (store);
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
  assert_refused ("[Format \"3\"]", IGI_ERROR_NEWER_FORMAT, "games");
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
  g_autofree char *obstacle = igi_test_build_path ("games");
  IgiStore *store = igi_test_open_store ();
  guint failures = 0;
  IgiGame *game;
  IgiGame *loaded;

  igi_test_put_file ("games", "");
  g_signal_connect_swapped (igi_store_get_queue (store), "write-failed", G_CALLBACK (count),
                            &failures);
  keep (store, "d2 1-0");
  while (failures == 0)
    g_main_context_iteration (NULL, TRUE);
  game = keep (store, "d2 e3");
  igi_store_flush (store);
  g_assert_cmpuint (failures, ==, 1);

  loaded = igi_test_load_current (store, NULL);
  g_assert_cmpuint (igi_game_get_n_moves (loaded), ==, 2);
  g_object_unref (loaded);

  g_assert_no_errno (g_unlink (obstacle));
  play (game, "c2");
  igi_test_release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 3);
  g_assert_cmpuint (count_files ("games"), ==, 2);
}

static void
test_catching_up (void)
{
  g_autofree char *obstacle = igi_test_build_path ("games");
  IgiStore *store = igi_test_open_store ();
  IgiLibrary *library;
  guint caught_up = 0;

  igi_test_put_file ("games", "");
  g_signal_connect_swapped (igi_store_get_queue (store), "caught-up", G_CALLBACK (count),
                            &caught_up);
  keep (store, "d2 1-0");
  keep (store, "d2 e3");
  g_assert_false (igi_store_flush (store));

  library = igi_library_new (store);
  while (igi_library_is_reading (library))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (g_list_model_get_n_items (igi_library_get_games (library)), ==, 2);
  g_object_unref (library);

  g_assert_no_errno (g_unlink (obstacle));
  while (caught_up == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (count_files ("games"), ==, 2);
  igi_test_release_store (store);
}

static void
test_claim (void)
{
  IgiStore *first = igi_test_open_store ();
  IgiStore *second = igi_test_open_store ();

  g_assert_true (igi_store_claim (first));
  g_assert_false (igi_store_claim (second));
  igi_test_release_store (first);
  g_assert_true (igi_store_claim (second));
  igi_test_release_store (second);
}

static void
export_refused_cb (GObject *file, GAsyncResult *result, gpointer error)
{
  g_assert_false (igi_exchange_save_finish (result, error));
}

static void
test_outgrown_game_keeps_its_whole_file (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiGame *game = keep (store, "d2");
  g_autofree char *bare = igi_game_text_format (game);
  g_autofree char *comment =
      g_strnfill (IGI_GAME_TEXT_MAX_BYTES - strlen (bare) - strlen (" {}"), 'x');
  g_autofree char *name = g_build_filename ("games", igi_store_get_game_name (game), NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *whole = NULL;
  g_autoptr (GError) error = NULL;
  guint warnings = 0;

  g_signal_connect_swapped (store, "game-abridged", G_CALLBACK (count), &warnings);
  igi_game_add_comment (game, comment);
  whole = igi_game_text_format (game);
  g_assert_cmpuint (strlen (whole), ==, IGI_GAME_TEXT_MAX_BYTES);
  g_assert_cmpuint (warnings, ==, 0);

  play (game, "e3");
  play (game, "c2");
  g_assert_cmpuint (warnings, ==, 1);
  igi_exchange_save_async (file, game, export_refused_cb, (gpointer) &error);
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);

  igi_test_release_store (store);
  g_assert_cmpint (moves_to_continue (), ==, 3);
  igi_test_assert_file (name, whole);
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
  g_autofree char *pointer = igi_test_build_path ("current-game");
  IgiStore *store = igi_test_open_store ();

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
  igi_test_release_store (store);
}

static void
test_ticket (void)
{
  IgiKeptTicket kept = { " [Ticket]\nToken=a\\n;é\n", "a.igisoro", TRUE };
  g_autofree char *path = igi_test_build_path ("online-game.ini");
  g_autoptr (IgiKeptTicket) loaded = NULL;
  g_autoptr (GError) error = NULL;
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);
  GStatBuf status;

  igi_test_put_file ("online-game.ini", "readable by all");
  g_assert_no_errno (g_chmod (path, 0644));
  igi_ticket_store_keep (tickets, &(IgiKeptTicket){ .text = "earlier" });
  igi_ticket_store_keep (tickets, &kept);
  loaded = igi_test_load_ticket (store, NULL);
  g_assert_cmpstr (loaded->text, ==, kept.text);
  g_assert_cmpstr (loaded->game_name, ==, kept.game_name);
  g_assert_true (loaded->paused);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);

  igi_ticket_store_keep (tickets, NULL);
  g_assert_null (igi_test_load_ticket (store, &error));
  g_assert_no_error (error);
  igi_test_release (tickets);
  igi_test_release_store (store);
}

static void
test_damaged_ticket (void)
{
  g_autoptr (IgiKeptTicket) loaded = NULL;
  g_autoptr (GError) error = NULL;
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);

  igi_test_put_file ("online-game.ini", "[Online]\nTicket=a\nGame=../outside.igisoro\n");
  loaded = igi_test_load_ticket (store, NULL);
  g_assert_null (strchr (loaded->game_name, '/'));

  igi_test_put_file ("online-game.ini", "[Online");
  g_assert_null (igi_test_load_ticket (store, &error));
  g_assert_error (error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE);
  g_clear_error (&error);

  igi_ticket_store_set_aside (tickets);
  g_assert_null (igi_test_load_ticket (store, &error));
  g_assert_no_error (error);
  g_assert_cmpuint (count_files ("damaged"), ==, 1);
  igi_test_release (tickets);
  igi_test_release_store (store);
}

static void
test_departures (void)
{
  g_autofree char *path = igi_test_build_path ("departures/a.ini");
  g_autoptr (GHashTable) loaded = NULL;
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);
  GStatBuf status;

  igi_ticket_store_keep_departure (tickets, "a", "first");
  igi_ticket_store_keep_departure (tickets, "b.igisoro", "second");
  igi_ticket_store_keep_departure (tickets, "c", "third");
  igi_store_flush (store);
  igi_ticket_store_keep_departure (tickets, "c", NULL);
  loaded = igi_test_load_departures (store);
  g_assert_cmpuint (g_hash_table_size (loaded), ==, 2);
  g_assert_cmpstr (g_hash_table_lookup (loaded, "a"), ==, "first");
  g_assert_cmpstr (g_hash_table_lookup (loaded, "b.igisoro"), ==, "second");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  igi_test_release (tickets);
  igi_test_release_store (store);
}

/* A folder that is not empty can be neither replaced nor removed, even by root. */
static void
block_file (const char *name)
{
  g_autofree char *inside = g_build_filename (name, "obstacle", NULL);

  igi_test_put_file (inside, "");
}

static void
unblock_file (const char *name)
{
  g_autofree char *path = igi_test_build_path (name);
  g_autofree char *inside = g_build_filename (path, "obstacle", NULL);

  g_assert_no_errno (g_unlink (inside));
  g_assert_no_errno (g_rmdir (path));
}

static void
test_blocked_ticket_holds_up_no_game (void)
{
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);

  block_file ("online-game.ini");
  igi_ticket_store_keep (tickets, &(IgiKeptTicket){ .text = "ticket" });
  keep (store, "d2 e3");
  g_assert_false (igi_store_flush (store));
  g_assert_cmpint (moves_to_continue (), ==, 2);
  igi_test_release (tickets);
  igi_test_release_store (store);
}

static void
test_pointer_follows_its_game (void)
{
  g_autofree char *path = igi_test_build_path ("games/1.igisoro");
  IgiStore *store = igi_test_open_store ();
  g_autoptr (IgiGame) blocked = NULL;

  igi_test_put_file ("games/1.igisoro", "d2");
  blocked = igi_test_load_game (store, "1.igisoro", NULL);
  g_assert_no_errno (g_unlink (path));
  block_file ("games/1.igisoro");
  igi_test_put_file ("current-game", "none.igisoro\n");

  igi_store_keep_game (store, blocked);
  g_assert_false (igi_store_flush (store));
  igi_test_assert_file ("current-game", "none.igisoro\n");

  keep (store, "d2 e3");
  g_assert_false (igi_store_flush (store));
  g_assert_cmpint (moves_to_continue (), ==, 2);

  unblock_file ("games/1.igisoro");
  g_assert_true (igi_store_flush (store));
  g_assert_cmpint (moves_to_continue (), ==, 2);
  igi_test_release_store (store);
}

static void
test_ticket_stays_until_its_game_is_saved (void)
{
  g_autoptr (IgiGame) game = igi_game_text_parse ("d2 1-0", -1, NULL);
  IgiStore *store = igi_test_open_store ();
  IgiTicketStore *tickets = igi_ticket_store_new (store);

  igi_ticket_store_keep (tickets, &(IgiKeptTicket){ "ticket", "1.igisoro", FALSE });
  igi_ticket_store_keep_departure (tickets, "a", "departure");
  igi_store_flush (store);
  block_file ("games/1.igisoro");
  igi_ticket_store_add_game (tickets, "1.igisoro", game);
  add_game (store, "2.igisoro", "d2 e3");
  igi_ticket_store_keep (tickets, NULL);
  igi_ticket_store_keep_departure (tickets, "a", NULL);
  g_assert_false (igi_store_flush (store));
  igi_test_assert_file ("online-game.ini",
                        "[Online]\nTicket=ticket\nGame=1.igisoro\nPaused=false\n");
  igi_test_assert_file ("departures/a.ini", "departure");

  unblock_file ("games/1.igisoro");
  g_assert_true (igi_store_flush (store));
  igi_test_assert_file ("online-game.ini", NULL);
  igi_test_assert_file ("departures/a.ini", NULL);
  igi_test_release (tickets);
  igi_test_release_store (store);
}

static void
test_files_saved_on_windows (void)
{
  g_autoptr (IgiKeptTicket) ticket = NULL;
  g_autoptr (GHashTable) departures = NULL;
  IgiStore *store = igi_test_open_store ();

  igi_test_put_file ("games/1.igisoro", "\ufeff[South \"Keza\"]\r\n\r\n1. d2\r\n");
  igi_test_put_file ("games/2.igisoro", "d2 e3");
  igi_test_put_file ("current-game", "\ufeff1.igisoro\r\n");
  g_assert_cmpint (moves_to_continue (), ==, 1);

  igi_test_put_file ("online-game.ini",
                     "\ufeff[Online]\r\nTicket=a\rGame=3.igisoro \r\nPaused=true\r");
  ticket = igi_test_load_ticket (store, NULL);
  g_assert_cmpstr (ticket->text, ==, "a");
  g_assert_cmpstr (ticket->game_name, ==, "3.igisoro");
  g_assert_true (ticket->paused);

  igi_test_put_file ("departures/a.ini", "\ufeff[Ticket]\r\nVersion=1\r\n");
  departures = igi_test_load_departures (store);
  g_assert_cmpstr (g_hash_table_lookup (departures, "a"), ==, "[Ticket]\nVersion=1\n");
  igi_test_release_store (store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/store/continue", test_continue);
  g_test_add_func ("/store/replace-and-finish", test_replace_and_finish);
  g_test_add_func ("/store/undone-to-start", test_undone_to_start);
  g_test_add_func ("/store/pointer", test_pointer);
  g_test_add_func ("/store/listed-game-goes-on", test_listed_game_goes_on_in_its_file);
  g_test_add_func ("/store/damaged", test_damaged);
  g_test_add_func ("/store/newer-format", test_newer_format);
  g_test_add_func ("/store/write-failure", test_write_failure);
  g_test_add_func ("/store/catching-up", test_catching_up);
  g_test_add_func ("/store/claim", test_claim);
  g_test_add_func ("/store/outgrown-game", test_outgrown_game_keeps_its_whole_file);
  g_test_add_func ("/store/added-game-is-not-continued", test_added_game_is_not_continued);
  g_test_add_func ("/store/ticket", test_ticket);
  g_test_add_func ("/store/damaged-ticket", test_damaged_ticket);
  g_test_add_func ("/store/departures", test_departures);
  g_test_add_func ("/store/blocked-ticket", test_blocked_ticket_holds_up_no_game);
  g_test_add_func ("/store/pointer-follows-its-game", test_pointer_follows_its_game);
  g_test_add_func ("/store/ticket-stays", test_ticket_stays_until_its_game_is_saved);
  g_test_add_func ("/store/saved-on-windows", test_files_saved_on_windows);
  return g_test_run ();
}

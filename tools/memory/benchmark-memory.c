/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays game after game in the real window, and prints how much memory the process holds. */

#include <malloc.h>
#include <unistd.h>

#include "ui/board/igi-board.h"
#include "ui/igi-application.h"
#include "ui/igi-language.h"
#include "ui/igi-window.h"

enum
{
  GAMES_IN_A_MATCH = 5,
  GAMES_BETWEEN_REVIEWS = 10,
  GLANCE_MS = 100,
  REVIEW_MS = 1000,
};

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
linger (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
  while (g_main_context_pending (NULL) && milliseconds-- > 0)
    g_main_context_iteration (NULL, FALSE);
}

static GtkWidget *
find_board (GtkWidget *widget)
{
  GtkWidget *board = IGI_IS_BOARD (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && board == NULL;
       child = gtk_widget_get_next_sibling (child))
    board = find_board (child);
  return board;
}

static GtkWidget *
get_page (IgiWindow *window)
{
  AdwBin *pages = ADW_BIN (igi_navigator_get_pages (igi_window_get_navigator (window)));

  return GTK_WIDGET (
      adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (adw_bin_get_child (pages))));
}

static IgiWindow *
get_window (IgiApplication *application)
{
  return IGI_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

static void
activate (IgiWindow *window, const char *action, guint milliseconds)
{
  if (!gtk_widget_activate_action (get_page (window), action, NULL))
    g_error ("There is no action %s here", action);
  linger (milliseconds);
}

static bool
add_pit (const IgiMove *move, const IgiPosition *after, void *pits)
{
  guint pit = move->pit;

  g_array_append_val (pits, pit);
  return true;
}

/* To its end, with random moves. Returns their number, the computer's included. */
static guint
play_game (IgiApplication *application)
{
  GtkWidget *board = find_board (get_page (get_window (application)));
  IgiMatch *match = igi_session_continue (igi_application_get_session (application));
  IgiGame *game = igi_match_get_game (match);

  while (igi_game_get_outcome (game).result == IGI_RESULT_NONE)
    {
      g_autoptr (GArray) pits = g_array_new (FALSE, FALSE, sizeof (guint));
      IgiPosition position = igi_game_get_position (game);

      if (igi_match_allows (match, IGI_MATCH_MOVE))
        {
          igi_move_foreach (&position, add_pit, pits);
          g_signal_emit_by_name (
              board, "pit-activated",
              g_array_index (pits, guint, g_random_int_range (0, (int) pits->len)));
        }
      linger (1);
    }
  linger (GLANCE_MS);
  return igi_game_get_n_moves (game);
}

static void
begin_match (IgiApplication *application, int level)
{
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_STANDARD);
  g_autoptr (IgiGame) game = igi_game_new (&start);

  igi_game_set_level (game, IGI_NORTH, level);
  igi_navigator_play (igi_window_get_navigator (get_window (application)), game);
}

static void
print_memory (guint n_games, guint n_moves)
{
  struct mallinfo2 heap = mallinfo2 ();
  g_autofree char *pages = NULL;
  g_auto (GStrv) fields = NULL;

  if (!g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL))
    g_error ("This needs Linux's /proc");
  fields = g_strsplit (pages, " ", -1);
  g_print ("%5u %6u %12.1f %8.2f\n", n_games, n_moves,
           g_ascii_strtod (fields[1], NULL) * getpagesize () / 1e6,
           (double) (heap.uordblks + heap.hblkhd) / 1e6);
}

static void
play_games (IgiApplication *application)
{
  IgiWindow *window = get_window (application);
  guint n_moves = 0;

  g_print ("Games  Moves  Resident MB  Heap MB\n");
  for (guint number = 1; number <= 200; number++)
    {
      if (number % GAMES_IN_A_MATCH == 1)
        begin_match (application, (int) (number / GAMES_IN_A_MATCH % 3));
      else
        {
          activate (window, "game.rematch", 1);
          activate (window, "navigation.pop", 1);
          activate (window, "window.continue", 1);
        }
      n_moves += play_game (application);

      if (number % GAMES_BETWEEN_REVIEWS == 0)
        {
          activate (window, "game.review", REVIEW_MS);
          activate (window, "window.library", GLANCE_MS);
          activate (window, "navigation.pop", GLANCE_MS);
        }
      if (number == 20 || number % 50 == 0)
        print_memory (number, n_moves);
    }
}

int
main (void)
{
  g_autoptr (IgiApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  igi_language_init ();
  g_random_set_seed (1);
  application = igi_application_new ();
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    g_error ("%s", error->message);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_settings_set_string (igi_application_get_settings (application), "speed", "instant");
  g_application_activate (G_APPLICATION (application));
  linger (GLANCE_MS);

  play_games (application);
  gtk_window_destroy (GTK_WINDOW (get_window (application)));
  return igi_session_close (igi_application_get_session (application)) ? EXIT_SUCCESS
                                                                       : EXIT_FAILURE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a page sees of the board view: its signals, and their order. */

#include "config.h"

#include "support/igi-test-positions.h"
#include "ui/board/igi-board-view.h"

/* South's d2 can reverse on its second lap, and North can reply h4. */
#define REVERSE \
  "igisoro+reverse 0,0,0,0,3,0,0,2/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0"

typedef struct
{
  GtkWidget *window;
  IgiBoardView *view;
  IgiGame *game;
  GString *signals;
} Fixture;

static void
record (Fixture *f, IgiBoardView *view)
{
  g_string_append_printf (f->signals, "%s;",
                          g_signal_name (g_signal_get_invocation_hint (view)->signal_id));
}

static void
move_entered_cb (Fixture *f, const IgiMove *move, IgiBoardView *view)
{
  record (f, view);
  g_assert_true (igi_game_play (f->game, move, NULL));
}

static void
assert_signals (Fixture *f, const char *expected)
{
  g_assert_cmpstr (f->signals->str, ==, expected);
  g_string_truncate (f->signals, 0);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autoptr (GSettings) settings = g_settings_new (IGI_APP_ID);
  g_autoptr (IgiSounds) sounds = igi_sounds_new ();
  IgiPosition position = igi_test_position (REVERSE);

  g_object_set (sounds, "enabled", FALSE, NULL);
  g_settings_set_string (settings, "speed", "instant");
  f->window = gtk_window_new ();
  f->view = g_object_ref_sink (g_object_new (IGI_TYPE_BOARD_VIEW, NULL));
  f->game = igi_game_new (&position);
  f->signals = g_string_new (NULL);
  gtk_window_set_child (GTK_WINDOW (f->window), GTK_WIDGET (f->view));
  igi_board_view_set_up (f->view, settings, sounds);
  igi_board_view_show_game (f->view, f->game, 0);

  g_signal_connect_swapped (f->view, "move-entered", G_CALLBACK (move_entered_cb), f);
  g_signal_connect_swapped (f->view, "draft-changed", G_CALLBACK (record), f);
  g_signal_connect_swapped (f->view, "move-shown", G_CALLBACK (record), f);
  g_signal_connect_swapped (f->view, "settled", G_CALLBACK (record), f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_assert_finalize_object (f->view);
  g_assert_finalize_object (f->game);
  g_string_free (f->signals, TRUE);
}

/* The board is found as the parent of the focused pit. */
static void
begin_draft (Fixture *f)
{
  GtkWidget *board;

  gtk_widget_grab_focus (GTK_WIDGET (f->view));
  board = gtk_widget_get_parent (gtk_window_get_focus (GTK_WINDOW (f->window)));
  g_signal_emit_by_name (board, "pit-activated", (guint) igi_pit_parse (IGI_RULES_REVERSE, "d2"));
  g_assert_true (igi_board_view_is_drafting (f->view));
  assert_signals (f, "draft-changed;");
}

static void
test_move_is_entered_before_it_is_shown (Fixture *f, gconstpointer unused)
{
  begin_draft (f);
  gtk_widget_activate_action (GTK_WIDGET (f->view), "board.choose", "b", TRUE);
  assert_signals (f, "move-entered;move-shown;settled;");
  g_assert_cmpint (igi_game_get_move (f->game, 0).n_choices, ==, 1);
}

static void
test_refusing_drops_the_draft (Fixture *f, gconstpointer unused)
{
  begin_draft (f);
  igi_board_view_refuse_moves (f->view, "Not now");
  g_assert_false (igi_board_view_is_drafting (f->view));
  assert_signals (f, "draft-changed;");
}

static void
test_catch_up (Fixture *f, gconstpointer unused)
{
  static const char *const moves[] = { "d2", "h4" };
  IgiPosition shown;
  IgiPosition last;

  begin_draft (f);
  igi_board_view_catch_up (f->view, f->game);
  assert_signals (f, "");

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      IgiPosition position = igi_game_get_position (f->game);
      IgiMove move = igi_test_move (&position, moves[i]);

      g_assert_true (igi_game_play (f->game, &move, NULL));
    }
  igi_board_view_catch_up (f->view, f->game);
  assert_signals (f, "draft-changed;move-shown;settled;move-shown;settled;");
  shown = igi_board_view_get_position (f->view);
  last = igi_game_get_position (f->game);
  g_assert_true (igi_position_equal (&shown, &last));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/board-view/move-is-entered-before-it-is-shown", test_move_is_entered_before_it_is_shown);
  add ("/board-view/refusing-drops-the-draft", test_refusing_drops_the_draft);
  add ("/board-view/catch-up", test_catch_up);
  return g_test_run ();
}

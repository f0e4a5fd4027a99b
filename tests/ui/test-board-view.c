/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a page sees of the board view: its signals, and their order. */

#include "config.h"

#include "coach/igi-captures.h"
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

static GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static IgiPitSet
get_marks (Fixture *f, IgiMark mark)
{
  return igi_board_get_marks (IGI_BOARD (find_widget (f->window, IGI_TYPE_BOARD)), mark);
}

static void
show (Fixture *f, const char *position_text)
{
  IgiPosition position = igi_test_position (position_text);
  g_autoptr (IgiGame) game = igi_game_new (&position);

  igi_board_view_set_name (f->view, IGI_NORTH, "Keza");
  igi_board_view_show_game (f->view, game, 0);
}

static void
assert_caption_after (Fixture *f, const char *move_text, const char *caption)
{
  IgiPosition position = igi_board_view_get_position (f->view);
  IgiMove move = igi_test_move (&position, move_text);

  igi_board_view_queue_move (f->view, &move);
  g_assert_cmpstr (
      gtk_inscription_get_text (GTK_INSCRIPTION (find_widget (f->window, GTK_TYPE_INSCRIPTION))),
      ==, caption);
}

static void
test_explanation_outlasts_an_instant_reply (Fixture *f, gconstpointer unused)
{
  const char *why = "Your last seed landed on seeds and ate the 5 seeds facing it.";

  igi_board_view_explain_captures (f->view, TRUE);
  igi_board_view_hide_coordinates (f->view, TRUE);
  show (f, "igisoro 0,0,2,0,0,0,0,2/0,0,3,0,0,0,2,0/0,0,1,0,0,3,0,0/0,0,0,0,2,0,0,0 s 0");
  assert_caption_after (f, "f2", why);
  assert_caption_after (f, "h4", why);
  g_assert_cmpuint (get_marks (f, IGI_MARK_CAPTURER), ==,
                    igi_pit_bit (igi_pit_parse (IGI_RULES_STANDARD, "c2")));
  assert_caption_after (f, "e1", "You sowed, and ate nothing.");
  g_assert_cmpuint (get_marks (f, IGI_MARK_CAPTURER), ==, 0);
}

static void
test_explanation_follows_the_variant (Fixture *f, gconstpointer unused)
{
  igi_board_view_explain_captures (f->view, TRUE);
  show (f, "tsoro+acw 0,0,0,0,0,0,0/0,2,0,0,0,0,0/0,0,0,2,0,0,0/0,2,0,0,0,1,0 n 11");
  assert_caption_after (f, "b3",
                        "Keza’s last seed fell in the inner row and ate the 2 seeds facing it.");
}

static void
test_win_is_explained (Fixture *f, gconstpointer unused)
{
  show (f, "igisoro 1,0,2,0,0,0,0,0/0,0,3,0,0,1,0,0/0,0,1,0,0,3,0,0/0,0,0,0,2,0,0,0 s 0");
  igi_board_view_explain_win (f->view);
  g_assert_cmpuint (get_marks (f, IGI_MARK_LOST), ==, 0);
  assert_caption_after (f, "f2", "Keza has only single seeds left, and cannot sow.");
  g_assert_cmpint (igi_pit_side (igi_first_pit (get_marks (f, IGI_MARK_LOST))), ==, IGI_NORTH);

  show (f, "igisoro 0,0,2,0,0,0,0,0/0,0,3,0,0,0,0,0/0,0,1,0,0,3,0,0/0,0,0,0,2,0,0,0 s 0");
  g_assert_cmpuint (get_marks (f, IGI_MARK_LOST), ==, 0);
  assert_caption_after (f, "f2", "Keza has no seeds left.");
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
  add ("/board-view/explanation-outlasts-an-instant-reply",
       test_explanation_outlasts_an_instant_reply);
  add ("/board-view/explanation-follows-the-variant", test_explanation_follows_the_variant);
  add ("/board-view/win-is-explained", test_win_is_explained);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-game-page.h"

#include <glib/gi18n.h>

#include "app/igi-move-hint.h"
#include "app/igi-new-game.h"
#include "rules/igi-variant.h"
#include "ui/board/igi-words.h"
#include "ui/pages/play/igi-clock-display.h"
#include "ui/pages/play/igi-opponent-bar.h"
#include "ui/pages/play/igi-result-bar.h"
#include "ui/pages/play/igi-warning-bar.h"
#include "ui/print/igi-printing.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-celebration.h"
#include "ui/widgets/igi-game-io.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-move-list.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-reveal-view.h"
#include "ui/widgets/igi-toggle.h"
#include "ui/widgets/igi-widget-utils.h"

#define COUNTDOWN_MOVES 20

struct _IgiGamePage
{
  AdwNavigationPage parent_instance;

  AdwToolbarView *bars;
  AdwWindowTitle *heading;
  GtkWidget *undo_buttons;
  GtkWidget *hint_button;
  GtkLabel *rules_label;
  GtkLabel *match_label;
  AdwBanner *countdown;
  AdwBanner *history_banner;
  AdwOverlaySplitView *split_view;
  IgiBoardView *board;
  IgiMoveList *move_list;
  IgiResultBar *result;
  IgiWarningBar *warning;
  IgiCelebration *celebration;

  IgiSession *session;
  IgiCoach *coach;
  IgiSounds *sounds;
  IgiMatchCursor *cursor;
  IgiMatch *match; /* the cursor's */
  IgiGame *game;   /* the one on the board */
  IgiMoveHint *hint;
  IgiClockDisplay *clocks;
  gboolean awaits_result; /* the page has seen this game unfinished */
};

enum
{
  PROP_COACHED = 1,
};

G_DEFINE_FINAL_TYPE (IgiGamePage, igi_game_page, ADW_TYPE_NAVIGATION_PAGE)

static const char *
word_input_state (IgiInputState state)
{
  switch (state)
    {
    case IGI_INPUT_BROWSING:
      return _ ("This is an earlier move. Go back to the game to play.");
    case IGI_INPUT_GAME_OVER:
      return _ ("The game is over.");
    case IGI_INPUT_SENDING:
      return _ ("Your move is being sent.");
    case IGI_INPUT_NOT_YOUR_TURN:
      return _ ("It is not your turn.");
    default:
      return NULL;
    }
}

static void
refresh_rules (IgiGamePage *self, const IgiPosition *shown)
{
  gboolean is_limit_fixed = !igi_rules_get_variant (shown->rules)->capture_restarts_clock;
  int left = igi_rules_draw_clock (shown->rules) - shown->clock;
  gboolean is_near = left <= COUNTDOWN_MOVES && !igi_match_cursor_is_at_result (self->cursor);
  g_autofree char *moves = g_strdup_printf (ngettext ("%d move left", "%d moves left", left), left);
  g_autofree char *rules =
      g_strjoin (" · ", igi_rules_get_summary (shown->rules), is_limit_fixed ? moves : NULL, NULL);
  g_autofree char *warning =
      g_strdup_printf (is_limit_fixed ? ngettext ("A draw in %d move", "A draw in %d moves", left)
                                      : ngettext ("A draw in %d move, unless someone eats",
                                                  "A draw in %d moves, unless someone eats", left),
                       left);

  if (is_near && left % 5 == 0 && !g_str_equal (warning, adw_banner_get_title (self->countdown)))
    igi_announce (GTK_WIDGET (self), warning);
  adw_banner_set_title (self->countdown, is_near ? warning : "");
  adw_banner_set_revealed (self->countdown, is_near);
  gtk_label_set_text (self->rules_label, rules);
}

static void
refresh_score (IgiGamePage *self)
{
  g_autofree char *terms = igi_players_describe_match (self->game);

  igi_players_show_score (self->board, igi_match_cursor_get_score (self->cursor));
  gtk_label_set_text (self->match_label, terms);
  gtk_widget_set_visible (GTK_WIDGET (self->match_label), *terms != '\0');
}

static gboolean
is_timed (IgiGamePage *self)
{
  return igi_game_get_terms (self->game).time.seconds > 0;
}

/* The coach's questions and pauses have no place under a clock. */
static gboolean
is_coached (IgiGamePage *self)
{
  return self->game != NULL && igi_game_is_coached (self->game) && !is_timed (self);
}

static void
enable (IgiGamePage *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

static void
refresh_actions (IgiGamePage *self)
{
  IgiPosition shown = igi_match_cursor_get_position (self->cursor);
  gboolean is_drafting = igi_board_view_is_drafting (self->board);
  gboolean may_coach = igi_match_allows (self->match, IGI_MATCH_COACH);
  gboolean may_hint = may_coach && !is_drafting &&
                      igi_board_view_get_n_pending (self->board) == 0 &&
                      igi_match_cursor_get_input_state (self->cursor) == IGI_INPUT_ALLOWED;

  if (self->hint != NULL &&
      (!may_hint || !igi_position_equal (&shown, &igi_move_hint_get_advice (self->hint)->position)))
    {
      igi_board_view_set_marks (self->board, IGI_MARK_ANSWER, 0);
      g_clear_object (&self->hint);
    }
  igi_board_view_warn_of_danger (
      self->board, may_coach && g_settings_get_boolean (igi_session_get_settings (self->session),
                                                        "show-danger"));

  enable (self, "game.coached",
          igi_game_get_computer_level (self->game) > 0 && igi_game_has_person (self->game) &&
              !is_timed (self));
  enable (self, "game.undo",
          is_drafting || igi_warning_bar_is_open (self->warning) ||
              igi_match_allows (self->match, IGI_MATCH_UNDO));
  enable (self, "game.redo", igi_match_allows (self->match, IGI_MATCH_REDO));
  enable (self, "game.resign", igi_match_allows (self->match, IGI_MATCH_RESIGN));
  enable (self, "game.offer-draw", igi_match_allows (self->match, IGI_MATCH_OFFER_DRAW));
  enable (self, "game.rematch", igi_match_allows (self->match, IGI_MATCH_REMATCH));
  enable (self, "game.previous", igi_match_cursor_get_ply (self->cursor) > 0);
  enable (self, "game.next", igi_match_cursor_is_browsing (self->cursor));
  enable (self, "game.latest", igi_match_cursor_is_browsing (self->cursor));
  enable (self, "game.read-clocks", is_timed (self));
  enable (self, "game.share-watching", IGI_IS_ONLINE_MATCH (self->match));
  enable (self, "game.hint", may_hint);
  enable (self, "game.watch-kuvuna", igi_game_get_opening (self->game, &(IgiOpening){ 0 }));
  enable (self, "game.study", may_coach);
  enable (self, "game.review", may_coach && igi_game_get_n_moves (self->game) > 0);
}

static void
reveal_result (IgiGamePage *self)
{
  IgiResult result = igi_game_get_outcome (self->game).result;
  IgiSide winner = result == IGI_RESULT_SOUTH_WINS ? IGI_SOUTH : IGI_NORTH;
  gboolean is_won = result != IGI_RESULT_DRAW && igi_match_is_played_here (self->match, winner);
  int level = igi_session_take_suggested_level (self->session, self->match);
  IgiMatchScore score = igi_match_cursor_get_score (self->cursor);

  igi_result_bar_reveal (self->result, self->match, score);
  if (level != 0)
    igi_result_bar_suggest_level (self->result, igi_game_get_computer_level (self->game), level);
  if (self->awaits_result)
    igi_sounds_play (self->sounds, is_won ? IGI_SOUND_WIN : IGI_SOUND_GAME_OVER);
  if (self->awaits_result && is_won && !igi_match_score_is_open (score))
    igi_celebration_play (self->celebration);
  self->awaits_result = FALSE;
}

static void
refresh (IgiGamePage *self)
{
  IgiPosition shown = igi_board_view_get_position (self->board);
  guint ply = igi_match_cursor_get_ply (self->cursor);
  gboolean is_browsing = igi_match_cursor_is_browsing (self->cursor);
  gboolean is_at_end = igi_match_cursor_is_at_end (self->cursor);
  g_autofree char *turn = igi_words_turn (igi_players_get_name (self->game, shown.side));

  adw_window_title_set_title (self->heading, is_at_end ? _ ("Game Over") : turn);
  igi_board_view_refuse_moves (self->board,
                               word_input_state (igi_match_cursor_get_input_state (self->cursor)));
  igi_board_view_set_finished (self->board, is_at_end);
  adw_banner_set_revealed (self->history_banner, is_browsing);
  igi_move_list_show (self->move_list, self->game,
                      is_browsing ? igi_game_get_n_moves (self->game) : ply, ply);
  refresh_rules (self, &shown);
  refresh_score (self);
  refresh_actions (self);

  if (!igi_match_cursor_is_at_result (self->cursor))
    gtk_widget_set_visible (GTK_WIDGET (self->result), FALSE);
  else if (!gtk_widget_get_visible (GTK_WIDGET (self->result)))
    reveal_result (self);
}

static void
go_to (IgiGamePage *self, guint ply)
{
  igi_warning_bar_close (self->warning);
  igi_match_cursor_go_to (self->cursor, ply);
  igi_board_view_show_game (self->board, self->game, ply);
  igi_board_view_explain_win (self->board);
  refresh (self);
}

static void
go_to_latest (IgiGamePage *self)
{
  go_to (self, igi_game_get_n_moves (self->game));
}

static void
say_turn (IgiGamePage *self, const char *event)
{
  IgiSide side = igi_game_get_position (self->game).side;
  g_autofree char *turn = igi_words_turn (igi_players_get_name (self->game, side));
  g_autofree char *text = g_strjoin (" ", event, turn, NULL);

  if (igi_game_get_outcome (self->game).result == IGI_RESULT_NONE)
    igi_board_view_say (self->board, text);
}

static void
turned_cb (IgiGamePage *self)
{
  igi_board_view_set_near_side (self->board, igi_match_cursor_get_near_side (self->cursor));
}

static void
show_game (IgiGamePage *self, gboolean keeps_place)
{
  IgiGame *game = igi_match_get_game (self->match);
  g_autofree char *computer = igi_players_describe_computer (game);
  const char *people = IGI_IS_ONLINE_MATCH (self->match) ? _ ("Online Game") : _ ("Two Players");

  g_set_object (&self->game, game);
  self->awaits_result = igi_game_get_outcome (game).result == IGI_RESULT_NONE;
  adw_window_title_set_subtitle (self->heading, computer != NULL ? computer : people);
  igi_players_seat (self->board, game);
  igi_board_view_explain_captures (self->board, is_coached (self));
  g_object_notify (G_OBJECT (self), "coached");
  turned_cb (self);
  go_to (self, keeps_place ? igi_match_cursor_get_ply (self->cursor) : igi_game_get_n_moves (game));
}

static void
match_changed_cb (IgiGamePage *self)
{
  gboolean is_sending = IGI_IS_ONLINE_MATCH (self->match) &&
                        igi_online_match_get_ticket (IGI_ONLINE_MATCH (self->match))->has_move;
  guint n_moves = igi_game_get_n_moves (self->game);

  /* The set-up's page takes the place of this one. */
  if (IGI_IS_ONLINE_MATCH (self->match) &&
      igi_online_match_is_setting_up (IGI_ONLINE_MATCH (self->match)))
    return;
  if (igi_match_get_game (self->match) != self->game)
    {
      show_game (self, FALSE);
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
      say_turn (self, _ ("A new game begins."));
      return;
    }

  self->awaits_result |= igi_game_get_outcome (self->game).result == IGI_RESULT_NONE;
  if (igi_warning_bar_is_open (self->warning) ||
      n_moves + is_sending < igi_board_view_get_ply (self->board))
    go_to_latest (self);
  if (!igi_match_cursor_is_browsing (self->cursor))
    igi_board_view_catch_up (self->board, self->game);
  refresh (self);
}

static void
submit (IgiGamePage *self, const IgiMove *move)
{
  g_autoptr (GError) error = NULL;

  if (!igi_match_submit (self->match, move, &error))
    {
      go_to_latest (self);
      igi_board_view_say (self->board, error->message);
    }
}

static void
move_entered_cb (IgiGamePage *self, const IgiMove *move)
{
  IgiWarning warning;

  igi_warning_bar_close (self->warning);
  if (is_coached (self) && igi_coach_warns (self->coach, self->game, move, &warning))
    {
      g_clear_object (&self->hint);
      igi_warning_bar_ask (self->warning, self->board, self->game, &warning);
      refresh_actions (self);
    }
  else
    submit (self, move);
}

static void
think_again (IgiGamePage *self)
{
  go_to_latest (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  igi_board_view_say (self->board, _ ("The move was not played. Choose a pit."));
}

/* The board sows the move when the match reports it. */
static void
play_anyway (IgiGamePage *self, const IgiMove *move)
{
  go_to_latest (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  submit (self, move);
}

static void
move_shown_cb (IgiGamePage *self)
{
  /* The coach is showing moves that have not been played. */
  if (igi_warning_bar_is_open (self->warning))
    return;
  igi_match_cursor_advance (self->cursor, igi_board_view_get_ply (self->board) -
                                              igi_board_view_get_n_pending (self->board));
  refresh (self);
}

static void
move_refused_cb (IgiGamePage *self, const GError *error)
{
  /* Translators: %s is a sentence that says why. */
  g_autofree char *text = g_strdup_printf (_ ("Your move was put back. %s"), error->message);

  go_to_latest (self);
  igi_board_view_say (self->board, text);
}

static void
draw_declined_cb (IgiGamePage *self)
{
  igi_board_view_say (self->board, _ ("The draw was declined. The game goes on."));
}

/* The game may have moved on while a question was open. */
static void
perform (IgiGamePage *self, IgiMatchAction action)
{
  if (!igi_match_allows (self->match, action))
    return;
  igi_match_perform (self->match, action);
  go_to_latest (self);
}

static void
undo (IgiGamePage *self)
{
  if (igi_board_view_is_drafting (self->board))
    {
      igi_board_view_drop_draft (self->board);
      return;
    }
  if (igi_warning_bar_is_open (self->warning))
    {
      think_again (self);
      return;
    }
  perform (self, IGI_MATCH_UNDO);
  say_turn (self, _ ("The move was taken back."));
}

static void
redo (IgiGamePage *self)
{
  /* The moves are restored at once, not sown and spoken again. */
  g_signal_handlers_block_by_func (self->match, match_changed_cb, self);
  perform (self, IGI_MATCH_REDO);
  g_signal_handlers_unblock_by_func (self->match, match_changed_cb, self);
  say_turn (self, _ ("The move was played again."));
}

static void
rematch (IgiGamePage *self)
{
  /* In this order, since a set-up takes the place of this page. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  igi_match_perform (self->match, IGI_MATCH_REMATCH);
}

static gboolean
both_play_here (IgiGamePage *self)
{
  return igi_match_is_played_here (self->match, IGI_SOUTH) &&
         igi_match_is_played_here (self->match, IGI_NORTH);
}

static void
resign (IgiGamePage *self)
{
  perform (self, IGI_MATCH_RESIGN);
}

static void
ask_to_resign (IgiGamePage *self)
{
  const char *name = igi_players_get_name (self->game, igi_game_get_position (self->game).side);
  g_autofree char *body = both_play_here (self)
                              ? g_strdup_printf (_ ("%s will lose this game."), name)
                              : g_strdup (_ ("You will lose this game."));
  IgiQuestion question = { _ ("Resign?"), body, _ ("_Keep Playing"), _ ("_Resign"), FALSE };

  igi_alert_ask (GTK_WIDGET (self), &question, G_CALLBACK (resign), self);
}

static void
agree_draw (IgiGamePage *self)
{
  perform (self, IGI_MATCH_OFFER_DRAW);
}

static void
offer_draw (IgiGamePage *self)
{
  IgiQuestion question = { _ ("End in a Draw?"), _ ("Both players must agree. Nobody will win."),
                           _ ("_Keep Playing"), _ ("_Agree"), FALSE };

  if (both_play_here (self))
    igi_alert_ask (GTK_WIDGET (self), &question, G_CALLBACK (agree_draw), self);
  else
    igi_match_perform (self->match, IGI_MATCH_OFFER_DRAW);
}

static void
show_previous (IgiGamePage *self)
{
  go_to (self, igi_match_cursor_get_ply (self->cursor) - 1);
  gtk_widget_activate_action (GTK_WIDGET (self->board), "board.read-move", NULL);
}

static void
show_next (IgiGamePage *self)
{
  /* A second press overtakes the sowing of the first. */
  if (igi_board_view_get_n_pending (self->board) > 0)
    go_to (self, igi_board_view_get_ply (self->board));
  if (igi_match_cursor_is_browsing (self->cursor))
    igi_board_view_queue_next (self->board, self->game);
}

static void
show_latest (IgiGamePage *self)
{
  go_to_latest (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
turn_board (IgiGamePage *self)
{
  igi_toggle (self->cursor, "turned");
}

static void
toggle_moves (IgiGamePage *self)
{
  igi_toggle_sidebar (self->split_view);
}

static void
hint_step_cb (IgiGamePage *self)
{
  const IgiAdvice *advice = igi_move_hint_get_advice (self->hint);
  gboolean is_first = igi_move_hint_get_step (self->hint) == 1;
  g_autofree char *words =
      is_first ? igi_advice_word_pit (advice) : igi_advice_word_reason (advice);

  igi_board_view_set_marks (self->board, IGI_MARK_ANSWER, igi_pit_bit (advice->move.pit));
  igi_board_view_suggest (self->board, is_first ? NULL : &advice->move);
  igi_board_view_say (self->board, words);
}

static void
give_hint (IgiGamePage *self)
{
  IgiPosition position = igi_game_get_position (self->game);

  if (igi_warning_bar_is_open (self->warning))
    think_again (self);
  if (self->hint != NULL)
    {
      igi_move_hint_tell_more (self->hint);
      return;
    }
  self->hint = igi_move_hint_new (&position);
  g_signal_connect_swapped (self->hint, "notify::step", G_CALLBACK (hint_step_cb), self);
}

static void
read_clocks (IgiGamePage *self)
{
  igi_clock_display_say_times (self->clocks);
}

static void
review (IgiGamePage *self)
{
  g_signal_emit_by_name (self, "review-wanted", self->game);
}

static void
watch_kuvuna (IgiGamePage *self)
{
  adw_dialog_present (igi_reveal_dialog_new (self->game, igi_board_view_get_near_side (self->board),
                                             igi_session_get_settings (self->session),
                                             self->sounds),
                      GTK_WIDGET (self));
}

static void
share_watching (IgiGamePage *self)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (IGI_ONLINE_MATCH (self->match));

  gtk_widget_activate_action (GTK_WIDGET (self), "window.share-watching", "s", ticket->code.text);
}

static void
study (IgiGamePage *self)
{
  g_signal_emit_by_name (self, "study-wanted", self->game, igi_match_cursor_get_ply (self->cursor));
}

static void
print (IgiGamePage *self)
{
  igi_print_game (GTK_WIDGET (self), self->game);
}

static void
copy_game (IgiGamePage *self)
{
  igi_game_io_copy_game (GTK_WIDGET (self), self->game);
}

static void
copy_position (IgiGamePage *self)
{
  IgiPosition position = igi_board_view_get_position (self->board);

  igi_game_io_copy_position (GTK_WIDGET (self), &position);
}

static void
save (IgiGamePage *self)
{
  igi_game_io_save_as (GTK_WIDGET (self), self->game);
}

/* Like a signal's handler, each function leaves out the arguments that it does not need. */
static const struct
{
  const char *name;
  void (*activate) (IgiGamePage *self);
  const char *keys;
} actions[] = {
  { "game.undo", undo, "<Control>z" },
  { "game.redo", redo, "<Control><Shift>z|<Control>y" },
  { "game.rematch", rematch, NULL },
  { "game.resign", ask_to_resign, NULL },
  { "game.offer-draw", offer_draw, NULL },
  { "game.previous", show_previous, "Page_Up" },
  { "game.next", show_next, "Page_Down" },
  { "game.latest", show_latest, NULL },
  { "game.turn-board", turn_board, "<Control>t" },
  { "game.toggle-moves", toggle_moves, "F9" },
  { "game.hint", give_hint, "h" },
  { "game.share-watching", share_watching, NULL },
  { "game.read-clocks", read_clocks, "c" },
  { "game.review", review, NULL },
  { "game.study", study, NULL },
  { "game.watch-kuvuna", watch_kuvuna, NULL },
  { "game.save", save, "<Control>s" },
  { "game.print", print, "<Control>p" },
  { "game.copy-game", copy_game, "<Control>c" },
  { "game.copy-position", copy_position, "<Control><Shift>c" },
};

static void
try_level (GtkWidget *widget, const char *name, GVariant *level)
{
  igi_new_game_choose_level (igi_session_get_settings (IGI_GAME_PAGE (widget)->session),
                             g_variant_get_int32 (level));
  gtk_widget_activate_action (widget, "window.play-computer", NULL);
}

static void
hide_help_buttons (IgiGamePage *self)
{
  gtk_widget_set_visible (self->undo_buttons, FALSE);
  gtk_widget_set_visible (self->hint_button, FALSE);
}

static void
go_online (IgiGamePage *self, IgiOnlineMatch *match)
{
  IgiOpponentBar *bar = g_object_new (IGI_TYPE_OPPONENT_BAR, NULL);

  igi_opponent_bar_follow (bar, match);
  adw_toolbar_view_add_top_bar (self->bars, GTK_WIDGET (bar));
  hide_help_buttons (self);
  igi_listen (self->board, bar, "answered", G_CALLBACK (gtk_widget_grab_focus));
  igi_listen (self, match, "move-refused", G_CALLBACK (move_refused_cb));
}

AdwNavigationPage *
igi_game_page_new (IgiMatchCursor *cursor, IgiSession *session, IgiCoach *coach, IgiSounds *sounds)
{
  IgiGamePage *self = g_object_new (IGI_TYPE_GAME_PAGE, NULL);
  GSettings *settings = igi_session_get_settings (session);
  gboolean missed_first_move =
      !igi_match_cursor_is_browsing (cursor) && igi_match_cursor_get_ply (cursor) == 0 &&
      igi_game_get_n_moves (igi_match_get_game (igi_match_cursor_get_match (cursor))) > 0;

  self->session = g_object_ref (session);
  self->coach = g_object_ref (coach);
  self->sounds = g_object_ref (sounds);
  self->cursor = g_object_ref (cursor);
  self->match = igi_match_cursor_get_match (cursor);
  igi_board_view_set_up (self->board, settings, sounds);
  if (IGI_IS_ONLINE_MATCH (self->match))
    go_online (self, IGI_ONLINE_MATCH (self->match));

  g_object_bind_property (cursor, "show-moves", self->split_view, "show-sidebar",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  igi_listen (self, cursor, "notify::turned", G_CALLBACK (turned_cb));
  igi_listen (self, self->match, "changed", G_CALLBACK (match_changed_cb));
  igi_listen (self, self->match, "draw-declined", G_CALLBACK (draw_declined_cb));
  igi_listen (self, settings, "changed::show-danger", G_CALLBACK (refresh_actions));
  show_game (self, igi_match_cursor_is_browsing (cursor));
  self->clocks = igi_clock_display_new (self->match, self->board, sounds);
  if (is_timed (self))
    hide_help_buttons (self);

  /* It was played while the opening was being shown, and is sown once this page is in view. */
  if (missed_first_move)
    {
      igi_match_cursor_advance (cursor, 0);
      igi_board_view_show_game (self->board, self->game, 0);
      refresh (self);
      g_signal_connect (self, "shown", G_CALLBACK (match_changed_cb), NULL);
    }
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_game_page_shown (AdwNavigationPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (IGI_GAME_PAGE (page)->board));
}

static void
igi_game_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, is_coached (IGI_GAME_PAGE (object)));
}

static void
igi_game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiGamePage *self = IGI_GAME_PAGE (object);

  if (igi_warning_bar_is_open (self->warning))
    think_again (self);
  igi_game_set_coached (self->game, g_value_get_boolean (value));
  igi_board_view_explain_captures (self->board, is_coached (self));
}

static void
igi_game_page_dispose (GObject *object)
{
  IgiGamePage *self = IGI_GAME_PAGE (object);

  g_clear_object (&self->clocks);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_GAME_PAGE);
  g_clear_object (&self->hint);
  g_clear_object (&self->game);
  g_clear_object (&self->cursor);
  g_clear_object (&self->sounds);
  g_clear_object (&self->coach);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_game_page_parent_class)->dispose (object);
}

static void
igi_game_page_class_init (IgiGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_game_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = igi_game_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = igi_game_page_set_property;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_game_page_shown;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COACHED,
      g_param_spec_boolean ("coached", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("study-wanted", IGI_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, IGI_TYPE_GAME, G_TYPE_UINT);
  g_signal_new ("review-wanted", IGI_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  g_type_ensure (IGI_TYPE_CELEBRATION);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_MOVE_LIST);
  g_type_ensure (IGI_TYPE_RESULT_BAR);
  g_type_ensure (IGI_TYPE_WARNING_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, bars);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, undo_buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, rules_label);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, match_label);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, countdown);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, history_banner);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, split_view);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, move_list);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, result);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, warning);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, celebration);
  gtk_widget_class_bind_template_callback (widget_class, think_again);
  gtk_widget_class_bind_template_callback (widget_class, play_anyway);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, refresh_actions);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (
        widget_class, actions[i].name, NULL,
        (GtkWidgetActionActivateFunc) G_CALLBACK (actions[i].activate));
  gtk_widget_class_install_action (widget_class, "game.try-level", "i", try_level);
  gtk_widget_class_install_property_action (widget_class, "game.coached", "coached");
}

static void
igi_game_page_init (IgiGamePage *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_widget_init_template (GTK_WIDGET (self));

  /* The keys work wherever the focus is in the window. */
  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      gtk_shortcut_controller_add_shortcut (
          keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                  gtk_named_action_new (actions[i].name)));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

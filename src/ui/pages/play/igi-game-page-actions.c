/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-game-page-private.h"

#include <glib/gi18n.h>

#include "game/igi-opened-match.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-players.h"

static void
go_to_latest (IgiGamePage *self)
{
  igi_game_page_go_to (self, igi_game_get_n_moves (self->game));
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

void
igi_game_page_say_turn (IgiGamePage *self, const char *event)
{
  IgiSide side = igi_game_get_position (self->game).side;
  g_autofree char *turn = igi_words_turn (igi_players_get_name (self->game, side));
  g_autofree char *text = g_strjoin (" ", event, turn, NULL);

  if (igi_game_get_outcome (self->game).result == IGI_RESULT_NONE)
    igi_board_view_say (self->table, text);
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  if (igi_board_view_is_drafting (self->table))
    {
      igi_board_view_drop_draft (self->table);
      return;
    }
  perform (self, IGI_MATCH_UNDO);
  igi_game_page_say_turn (self, _ ("The move was taken back."));
}

static void
redo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  /* So that the moves are restored at once, not sown and spoken again. */
  self->browsing = TRUE;
  perform (self, IGI_MATCH_REDO);
  igi_game_page_say_turn (self, _ ("The move was played again."));
}

static void
rematch (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  perform (self, IGI_MATCH_REMATCH);
  gtk_widget_grab_focus (GTK_WIDGET (self->table));
  igi_game_page_say_turn (self, _ ("A new game begins."));
}

static void
resign_confirmed_cb (IgiGamePage *self)
{
  perform (self, IGI_MATCH_RESIGN);
}

static void
draw_confirmed_cb (IgiGamePage *self)
{
  perform (self, IGI_MATCH_OFFER_DRAW);
}

static void
confirm (
    IgiGamePage *self, const char *question, const char *body, const char *answer, GCallback cb)
{
  AdwDialog *dialog = adw_alert_dialog_new (question, body);

  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "close", _ ("_Keep Playing"), "yes",
                                  answer, NULL);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "close");
  g_signal_connect_object (dialog, "response::yes", cb, self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static gboolean
both_play_here (IgiGamePage *self)
{
  return igi_match_is_played_here (self->match, IGI_SOUTH) &&
         igi_match_is_played_here (self->match, IGI_NORTH);
}

static void
resign (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);
  IgiSide side = igi_game_get_position (self->game).side;
  g_autofree char *body = NULL;

  if (both_play_here (self))
    body = g_strdup_printf (_ ("%s will lose this game."), igi_players_get_name (self->game, side));
  confirm (self, _ ("Resign?"), body != NULL ? body : _ ("You will lose this game."), _ ("_Resign"),
           G_CALLBACK (resign_confirmed_cb));
}

static void
offer_draw (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  if (both_play_here (self))
    confirm (self, _ ("End in a Draw?"), _ ("Both players must agree. Nobody will win."),
             _ ("_Agree"), G_CALLBACK (draw_confirmed_cb));
  else
    igi_match_perform (self->match, IGI_MATCH_OFFER_DRAW);
}

static void
turn_board (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *table = IGI_GAME_PAGE (widget)->table;

  igi_board_view_set_near_side (table, igi_side_other (igi_board_view_get_near_side (table)));
}

static void
toggle_moves (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  AdwOverlaySplitView *view = IGI_GAME_PAGE (widget)->split_view;

  adw_overlay_split_view_set_show_sidebar (view, !adw_overlay_split_view_get_show_sidebar (view));
}

static void
show_previous (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  igi_game_page_go_to (self, igi_game_page_get_shown_ply (self) - 1);
  gtk_widget_activate_action (GTK_WIDGET (self->table), "table.read-move", NULL);
}

static void
show_next (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  /* A second press overtakes the sowing of the first. */
  if (igi_board_view_get_n_pending (self->table) > 0)
    igi_game_page_go_to (self, igi_board_view_get_ply (self->table));
  if (self->browsing)
    igi_board_view_queue_next (self->table, self->game);
}

static void
show_latest (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  go_to_latest (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

static void
show_first (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_game_page_rewind (IGI_GAME_PAGE (widget));
}

/* An unfinished game goes on from its end. Anywhere else a new game begins. */
static void
continue_here (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);
  guint ply = igi_game_page_get_shown_ply (self);
  g_autoptr (IgiGame) branch = NULL;

  if (ply == igi_game_get_n_moves (self->game) && igi_match_is_at_rest (self->match) &&
      igi_opened_match_resume (IGI_OPENED_MATCH (self->match)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->table));
      return;
    }
  branch = igi_game_branch (self->game, ply);
  g_signal_emit_by_name (self, "branched", branch);
}

static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  IgiMatchAction action;
} match_actions[] = {
  { "game.undo", undo, IGI_MATCH_UNDO },
  { "game.redo", redo, IGI_MATCH_REDO },
  { "game.resign", resign, IGI_MATCH_RESIGN },
  { "game.offer-draw", offer_draw, IGI_MATCH_OFFER_DRAW },
  { "game.rematch", rematch, IGI_MATCH_REMATCH },
};

void
igi_game_page_refresh_actions (IgiGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  IgiPosition shown = igi_board_view_get_position (self->table);

  for (gsize i = 0; i < G_N_ELEMENTS (match_actions); i++)
    gtk_widget_action_set_enabled (widget, match_actions[i].name,
                                   igi_match_allows (self->match, match_actions[i].action));
  if (igi_board_view_is_drafting (self->table))
    gtk_widget_action_set_enabled (widget, "game.undo", TRUE);
  gtk_widget_action_set_enabled (widget, "game.previous", igi_game_page_get_shown_ply (self) > 0);
  gtk_widget_action_set_enabled (widget, "game.next", self->browsing);
  igi_game_page_refresh_coach (self);
  gtk_widget_action_set_enabled (widget, "game.first", igi_game_page_get_shown_ply (self) > 0);
  gtk_widget_action_set_enabled (widget, "game.latest", self->browsing);
  gtk_widget_action_set_enabled (widget, "game.continue-here",
                                 igi_position_result (&shown) == IGI_RESULT_NONE &&
                                     igi_match_allows (self->match, IGI_MATCH_COACH));
}

void
igi_game_page_class_init_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (match_actions); i++)
    gtk_widget_class_install_action (widget_class, match_actions[i].name, NULL,
                                     match_actions[i].activate);
  gtk_widget_class_install_action (widget_class, "game.turn-board", NULL, turn_board);
  gtk_widget_class_install_action (widget_class, "game.toggle-moves", NULL, toggle_moves);
  gtk_widget_class_install_action (widget_class, "game.previous", NULL, show_previous);
  gtk_widget_class_install_action (widget_class, "game.next", NULL, show_next);
  gtk_widget_class_install_action (widget_class, "game.latest", NULL, show_latest);
  gtk_widget_class_install_action (widget_class, "game.first", NULL, show_first);
  gtk_widget_class_install_action (widget_class, "game.continue-here", NULL, continue_here);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the game page does differently for an opponent who is elsewhere. */

#include "config.h"

#include "ui/pages/play/igi-game-page-private.h"

#include <glib/gi18n.h>

#include "ui/pages/play/igi-opponent-bar.h"

gboolean
igi_game_page_is_sending (IgiGamePage *self)
{
  return IGI_IS_ONLINE_MATCH (self->match) &&
         igi_online_match_get_ticket (IGI_ONLINE_MATCH (self->match))->has_move;
}

/* The server no longer has the game. */
gboolean
igi_game_page_is_lost (IgiGamePage *self)
{
  return IGI_IS_ONLINE_MATCH (self->match) &&
         igi_online_match_get_link_state (IGI_ONLINE_MATCH (self->match)) == IGI_LINK_GONE;
}

static void
move_refused_cb (IgiGamePage *self, const GError *error)
{
  /* Translators: %s is a sentence that says why. */
  g_autofree char *text = g_strdup_printf (_ ("Your move was put back. %s"), error->message);

  igi_game_page_go_to (self, igi_game_get_n_moves (self->game));
  igi_board_view_say (self->table, text);
}

/* The rematch begins when the second player asks for it, which need not be here. */
static void
match_changed_cb (IgiGamePage *self)
{
  if (igi_match_get_game (self->match) == self->game)
    return;
  igi_game_page_follow_match (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->table));
  igi_game_page_say_turn (self, _ ("A new game begins."));
}

void
igi_game_page_go_online (IgiGamePage *self, IgiOnlineMatch *match)
{
  IgiOpponentBar *bar = g_object_new (IGI_TYPE_OPPONENT_BAR, NULL);

  igi_opponent_bar_follow (bar, match);
  adw_toolbar_view_add_top_bar (self->bars, GTK_WIDGET (bar));
  gtk_widget_set_visible (self->undo_buttons, FALSE);
  gtk_widget_set_visible (self->hint_button, FALSE);
  gtk_actionable_set_action_name (self->new_game_button, "window.online");

  g_signal_connect_object (bar, "answered", G_CALLBACK (gtk_widget_grab_focus), self->table,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "move-refused", G_CALLBACK (move_refused_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "changed", G_CALLBACK (match_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
igi_game_page_class_init_online (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, bars);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, undo_buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, new_game_button);
}

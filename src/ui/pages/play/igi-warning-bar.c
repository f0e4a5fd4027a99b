/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-warning-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

/* How long the end of the reply stays on the board. */
#define LINGER_MS 2500

struct _IgiWarningBar
{
  AdwBin parent_instance;

  GtkLabel *words;
  GtkWidget *think_button;

  IgiBoardView *board; /* NULL while closed */
  IgiGame *game;
  IgiWarning warning;
  guint put_back_id;
};

G_DEFINE_FINAL_TYPE (IgiWarningBar, igi_warning_bar, ADW_TYPE_BIN)

static void
show_game (IgiWarningBar *self)
{
  g_clear_handle_id (&self->put_back_id, g_source_remove);
  igi_board_view_show_game (self->board, self->game, igi_game_get_n_moves (self->game));
  igi_board_view_clear_marks (self->board);
}

/* Another pit can be chosen at once, without answering first. */
static void
show_question (IgiWarningBar *self)
{
  show_game (self);
  igi_board_view_insist_on_sowing (self->board, FALSE);
  igi_board_view_refuse_moves (self->board, NULL);
  igi_board_view_set_marks (self->board, IGI_MARK_CHOSEN, igi_pit_bit (self->warning.move.pit));
  igi_board_view_set_marks (self->board, IGI_MARK_DANGER, self->warning.pits);
}

static void
put_back (gpointer user_data)
{
  IgiWarningBar *self = user_data;

  self->put_back_id = 0;
  show_question (self);
  igi_board_view_say (self->board, _ ("That was only a look. The seeds are back in their pits."));
}

static void
settled_cb (IgiWarningBar *self)
{
  self->put_back_id = g_timeout_add_once (LINGER_MS, put_back, self);
}

static void
show_reply_cb (IgiWarningBar *self)
{
  if (self->board == NULL)
    return;
  show_game (self);
  igi_board_view_refuse_moves (self->board, _ ("The coach is showing what could happen."));
  igi_board_view_insist_on_sowing (self->board, TRUE);
  igi_board_view_queue_move (self->board, &self->warning.move);
  igi_board_view_queue_move (self->board, &self->warning.reply);
}

static void
withdraw (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (IGI_WARNING_BAR (widget)->board != NULL)
    g_signal_emit_by_name (widget, "withdrawn");
}

static void
confirm_cb (IgiWarningBar *self)
{
  if (self->board != NULL)
    g_signal_emit_by_name (self, "confirmed", &self->warning.move);
}

void
igi_warning_bar_ask (IgiWarningBar *self,
                     IgiBoardView *board,
                     IgiGame *game,
                     const IgiWarning *warning)
{
  const char *opponent = igi_players_get_name (game, igi_side_other (warning->position.side));
  g_autofree char *words = igi_warning_word (warning, opponent);

  g_return_if_fail (self->board == NULL);

  self->board = board;
  self->game = game;
  self->warning = *warning;
  igi_listen (self, board, "settled", G_CALLBACK (settled_cb));
  show_question (self);

  gtk_label_set_text (self->words, words);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->think_button);
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_announce (GTK_WIDGET (self), words);
}

gboolean
igi_warning_bar_is_open (IgiWarningBar *self)
{
  return self->board != NULL;
}

void
igi_warning_bar_close (IgiWarningBar *self)
{
  IgiBoardView *board = g_steal_pointer (&self->board);

  if (board == NULL)
    return;
  g_clear_handle_id (&self->put_back_id, g_source_remove);
  g_signal_handlers_disconnect_by_data (board, self);
  igi_board_view_insist_on_sowing (board, FALSE);
  igi_board_view_clear_marks (board);
  igi_repeat_guard_arm (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
igi_warning_bar_dispose (GObject *object)
{
  g_clear_handle_id (&IGI_WARNING_BAR (object)->put_back_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_WARNING_BAR);

  G_OBJECT_CLASS (igi_warning_bar_parent_class)->dispose (object);
}

static void
igi_warning_bar_class_init (IgiWarningBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_warning_bar_dispose;

  g_signal_new ("withdrawn", IGI_TYPE_WARNING_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("confirmed", IGI_TYPE_WARNING_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-warning-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiWarningBar, words);
  gtk_widget_class_bind_template_child (widget_class, IgiWarningBar, think_button);
  gtk_widget_class_bind_template_callback (widget_class, show_reply_cb);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);

  gtk_widget_class_install_action (widget_class, "warning.withdraw", NULL, withdraw);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "warning.withdraw", NULL);
}

static void
igi_warning_bar_init (IgiWarningBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

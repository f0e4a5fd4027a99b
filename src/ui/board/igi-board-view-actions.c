/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table's buttons and keys: controlling the sowing, and reading the board out. */

#include "config.h"

#include "ui/board/igi-board-view-private.h"

#include <glib/gi18n.h>

#include "ui/board/igi-words.h"
#include "ui/widgets/igi-announce.h"

static void
set_paused (IgiBoardView *self, gboolean paused)
{
  GtkWidget *button = GTK_WIDGET (self->pause_button);
  const char *label = paused ? _ ("Resume") : _ ("Pause");

  self->paused = paused;
  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text (button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  if (paused)
    gtk_widget_add_css_class (button, "suggested-action");
  else
    gtk_widget_remove_css_class (button, "suggested-action");
}

static void
run_stride (IgiBoardView *self, IgiStride stride)
{
  /* A press that comes early completes the stride before it, and so is not lost. */
  if (self->paused && self->stride != IGI_STRIDE_NONE)
    igi_board_view_advance (self, G_MAXINT);

  set_paused (self, TRUE);
  self->stride = stride;
  igi_board_view_advance (self, 0);
}

static void
toggle_pause (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);

  set_paused (self, !self->paused);
  self->stride = IGI_STRIDE_STEP;
  igi_board_view_advance (self, 0);
}

static void
step_seed (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  run_stride (IGI_BOARD_VIEW (widget), IGI_STRIDE_SEED);
}

static void
step_lap (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  run_stride (IGI_BOARD_VIEW (widget), IGI_STRIDE_LAP);
}

static void
skip (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);

  set_paused (self, FALSE);
  igi_board_view_advance (self, G_MAXINT);
}

static void
replay (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  IgiPlayback current = self->playback;

  if (self->sowing == IGI_SOWING_NONE)
    igi_board_view_begin_sowing (self, IGI_SOWING_REPLAY, &self->last_before, &self->last_move);
  else
    igi_board_view_begin_sowing (self, self->sowing, &current.before, &current.move);
  igi_board_view_advance (self, 0);
}

static void
speak (IgiBoardView *self, char *text)
{
  g_autofree char *owned = text;

  igi_announce (GTK_WIDGET (self), owned);
}

static void
read_totals (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);

  speak (self, igi_words_totals ((const char *const *) self->names, &self->position));
}

static void
read_move (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);

  if (self->last_move.pit == IGI_NO_PIT)
    speak (self, igi_words_turn (self->names[self->position.side]));
  else
    speak (self, igi_words_move_summary ((const char *const *) self->names, &self->last_before,
                                         &self->last_move));
}

static void
read_row (GtkWidget *widget, const char *action_name, GVariant *row)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);

  speak (self, igi_words_row (&self->position, g_variant_get_int32 (row) - 1));
}

void
igi_board_view_refresh_actions (IgiBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean sowing = self->sowing != IGI_SOWING_NONE;
  GtkWidget *focus = gtk_widget_get_focus_child (self->controls);

  gtk_widget_action_set_enabled (widget, "table.step-seed", sowing);
  gtk_widget_action_set_enabled (widget, "table.step-lap", sowing);
  gtk_widget_action_set_enabled (widget, "table.skip", sowing);
  gtk_widget_action_set_enabled (widget, "table.take-back", igi_board_view_is_drafting (self));
  gtk_widget_action_set_enabled (widget, "table.replay",
                                 sowing ? self->sowing != IGI_SOWING_DRAFT
                                        : self->last_move.pit != IGI_NO_PIT);

  /* The keyboard would be left on a dead button. */
  if (focus != NULL && !gtk_widget_get_sensitive (focus))
    gtk_widget_grab_focus (widget);
}

void
igi_board_view_class_init_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "table.pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "table.step-seed", NULL, step_seed);
  gtk_widget_class_install_action (widget_class, "table.step-lap", NULL, step_lap);
  gtk_widget_class_install_action (widget_class, "table.skip", NULL, skip);
  gtk_widget_class_install_action (widget_class, "table.replay", NULL, replay);
  gtk_widget_class_install_action (widget_class, "table.read-move", NULL, read_move);
  gtk_widget_class_install_action (widget_class, "table.read-totals", NULL, read_totals);
  gtk_widget_class_install_action (widget_class, "table.read-row", "i", read_row);
}

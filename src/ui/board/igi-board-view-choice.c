/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A choice in the user's move: both ways are shown, and either is taken on the board or by its
 * button. */

#include "config.h"

#include "ui/board/igi-board-view-private.h"

#include <glib/gi18n.h>

static const struct
{
  const char *question;
  const char *labels[2]; /* the plain course, and the departure */
} wordings[] = {
  [IGI_CHOICE_REVERSE] = { N_ ("Reverse and eat, or sow on?"), { N_ ("Sow On"), N_ ("Reverse") } },
  [IGI_CHOICE_PASS] = { N_ ("Eat these seeds, or pass?"), { N_ ("Eat"), N_ ("Pass") } },
  [IGI_CHOICE_CLOCKWISE] = { N_ ("Which way will the seeds go in this game?"),
                             { N_ ("Anticlockwise"), N_ ("Clockwise") } },
};

/* The way that eats, which Enter takes. */
static gboolean
departs_by_default (IgiBoardView *self)
{
  return self->playback.step.choice == IGI_CHOICE_REVERSE;
}

static IgiTurn
take_way (IgiBoardView *self, gboolean departs)
{
  IgiTurn turn = self->playback.ahead;

  if (departs)
    igi_turn_depart (&turn);
  return turn;
}

static IgiPathLap
trace_way (IgiBoardView *self, gboolean departs)
{
  return igi_preview_way (take_way (self, departs), igi_board_view_get_preview (self));
}

static IgiPitSet
find_targets (IgiBoardView *self, gboolean departs)
{
  IgiRules rules = self->position.rules;
  IgiPathLap lap = trace_way (self, departs);
  IgiPit end = igi_pit_advance (rules, lap.origin, lap.clockwise ? -lap.seeds : lap.seeds);

  if (lap.landing != IGI_PATH_CAPTURE)
    return igi_pit_bit (end);
  return igi_pit_bit (end) | igi_pit_bit (igi_pit_facing_inner (rules, end)) |
         igi_pit_bit (igi_pit_facing_outer (rules, end));
}

static void
label_way (IgiBoardView *self, gboolean departs)
{
  GtkWidget *button = departs ? self->depart_button : self->plain_button;
  const char *label = _ (wordings[self->playback.step.choice].labels[departs]);
  int captured = igi_preview_count_captured (take_way (self, departs));
  g_autofree char *text = NULL;
  g_autofree char *description = NULL;

  if (igi_board_view_get_preview (self) != IGI_PREVIEW_NONE)
    {
      text = g_strdup_printf ("%s  +%d", label, captured);
      description = g_strdup_printf (
          ngettext ("This way eats %d seed in all.", "This way eats %d seeds in all.", captured),
          captured);
    }
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                      text != NULL ? text : label);
  gtk_widget_set_tooltip_text (button, description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);

  if (departs == departs_by_default (self) && self->playback.step.choice != IGI_CHOICE_CLOCKWISE)
    gtk_widget_add_css_class (button, "suggested-action");
  else
    gtk_widget_remove_css_class (button, "suggested-action");
}

void
igi_board_view_ask_choice (IgiBoardView *self)
{
  gboolean first = departs_by_default (self);
  IgiPathLap ways[] = { trace_way (self, first), trace_way (self, !first) };

  igi_board_set_ways (self->board, ways);
  label_way (self, FALSE);
  label_way (self, TRUE);
  gtk_stack_set_visible_child (self->bar, self->choices);
  gtk_widget_grab_focus (first ? self->depart_button : self->plain_button);
  igi_board_view_say (self, _ (wordings[self->playback.step.choice].question));
}

static void
choose (IgiBoardView *self, gboolean departs)
{
  if (departs)
    igi_playback_depart (&self->playback);
  self->step_begun = TRUE;
  igi_board_set_path (self->board, NULL, 0);
  igi_board_focus_pit (self->board, self->playback.move.pit);
  gtk_stack_set_visible_child (self->bar, self->controls);
  igi_board_view_continue_draft (self);
}

gboolean
igi_board_view_choose_by_pit (IgiBoardView *self, IgiPit pit)
{
  gboolean first = departs_by_default (self);
  gboolean is_first = (find_targets (self, first) & igi_pit_bit (pit)) != 0;

  if (!is_first && !(find_targets (self, !first) & igi_pit_bit (pit)))
    return FALSE;
  choose (self, is_first ? first : !first);
  return TRUE;
}

static void
choose_by_button (GtkWidget *widget, const char *action_name, GVariant *departs)
{
  if (igi_board_view_awaits_choice (IGI_BOARD_VIEW (widget)))
    choose (IGI_BOARD_VIEW (widget), g_variant_get_boolean (departs));
}

static void
take_back (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_board_view_drop_draft (IGI_BOARD_VIEW (widget));
}

void
igi_board_view_class_init_choice (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "table.choose", "b", choose_by_button);
  gtk_widget_class_install_action (widget_class, "table.take-back", NULL, take_back);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "table.take-back", NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-choice-bar.h"

#include <glib/gi18n.h>

#include "game/igi-draft.h"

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

struct _IgiChoiceBar
{
  GtkBox parent_instance;

  GtkWidget *buttons[2]; /* in the order of the labels */
};

G_DEFINE_FINAL_TYPE (IgiChoiceBar, igi_choice_bar, GTK_TYPE_BOX)

static void
label_button (GtkWidget *button, const IgiTurn *turn, gboolean departs, gboolean shows_captures)
{
  const char *label = _ (wordings[turn->offer].labels[departs]);
  int captured = igi_draft_count_captured (turn, departs);
  g_autofree char *text = NULL;
  g_autofree char *description = NULL;

  if (shows_captures)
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
  gtk_widget_remove_css_class (button, "suggested-action");
}

const char *
igi_choice_bar_ask (IgiChoiceBar *self, const IgiTurn *turn, gboolean shows_captures)
{
  GtkWidget *default_button = self->buttons[igi_draft_get_default_answer (turn->offer)];

  for (int departs = FALSE; departs <= TRUE; departs++)
    label_button (self->buttons[departs], turn, departs, shows_captures);
  if (turn->offer != IGI_CHOICE_CLOCKWISE)
    gtk_widget_add_css_class (default_button, "suggested-action");
  gtk_widget_grab_focus (default_button);
  return _ (wordings[turn->offer].question);
}

static void
igi_choice_bar_class_init (IgiChoiceBarClass *klass)
{
}

static void
igi_choice_bar_init (IgiChoiceBar *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 12, NULL);
  for (int departs = FALSE; departs <= TRUE; departs++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, NULL);

      self->buttons[departs] =
          g_object_new (GTK_TYPE_BUTTON, "child", label, "action-target",
                        g_variant_new_boolean (departs), "action-name", "table.choose", NULL);
      gtk_box_append (GTK_BOX (self), self->buttons[departs]);
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/help/igi-help-passage.h"

struct _IgiHelpPassage
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (IgiHelpPassage, igi_help_passage, GTK_TYPE_BOX)

static void
igi_help_passage_class_init (IgiHelpPassageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkWidgetClass *plain_class = g_type_class_peek (GTK_TYPE_WIDGET);

  /* A GtkBox hands the focus straight to its children. */
  widget_class->focus = plain_class->focus;
  widget_class->grab_focus = plain_class->grab_focus;
  gtk_widget_class_set_css_name (widget_class, "passage");
}

static void
igi_help_passage_init (IgiHelpPassage *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

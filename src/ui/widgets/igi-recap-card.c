/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-recap-card.h"

#include "ui/board/igi-diagram.h"

static GtkWidget *
build_diagram (IgiChapter *chapter, const IgiRecapPoint *point)
{
  GtkWidget *diagram = igi_diagram_new (&point->position, igi_recap_point_get_text (point));

  igi_diagram_set_marks (IGI_DIAGRAM (diagram), IGI_MARK_HIGHLIGHT, point->shown);
  igi_diagram_hide_coordinates (IGI_DIAGRAM (diagram), igi_chapter_is_part_one (chapter));
  if (point->move.pit != IGI_NO_PIT)
    igi_diagram_set_move (IGI_DIAGRAM (diagram), &point->move);
  return diagram;
}

static GtkWidget *
build_point (IgiChapter *chapter, const IgiRecapPoint *point)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  if (point->has_position)
    gtk_box_append (GTK_BOX (box), build_diagram (chapter, point));
  else
    gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", igi_recap_point_get_text (point), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 24,
                                "max-width-chars", 30, "justify", GTK_JUSTIFY_CENTER, NULL));
  return box;
}

char *
igi_recap_card_describe (IgiChapter *chapter)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < igi_chapter_get_n_points (chapter); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            igi_recap_point_get_text (igi_chapter_get_point (chapter, i)));
  return g_string_free_and_steal (text);
}

GtkWidget *
igi_recap_card_new (IgiChapter *chapter)
{
  const char *title = igi_chapter_get_title (chapter);
  g_autofree char *description = igi_recap_card_describe (chapter);
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "orientation",
                    GTK_ORIENTATION_VERTICAL, "overflow", GTK_OVERFLOW_HIDDEN, "can-focus", FALSE,
                    "can-target", FALSE, NULL);
  GtkWidget *sign =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label", title,
                    "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *points = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "max-children-per-line", 2, NULL);

  for (guint i = 0; i < igi_chapter_get_n_points (chapter); i++)
    gtk_flow_box_append (GTK_FLOW_BOX (points),
                         build_point (chapter, igi_chapter_get_point (chapter, i)));
  gtk_box_append (GTK_BOX (card), sign);
  gtk_box_append (GTK_BOX (card), points);
  gtk_widget_add_css_class (sign, "sign");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "recap-card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  return card;
}

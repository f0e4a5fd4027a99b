/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-recap-card.h"

#include "ui/board/igi-diagram.h"

/* The points stand in two columns if there is room. GtkFlowBox would let the pictures overlap. */

static int
get_min_column_width (GtkWidget *points)
{
  int widest = 1, width;

  for (GtkWidget *point = gtk_widget_get_first_child (points); point != NULL;
       point = gtk_widget_get_next_sibling (point))
    {
      gtk_widget_measure (point, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      widest = MAX (widest, width);
    }
  return widest;
}

/* Returns the height. */
static int
lay_out (GtkWidget *points, int width, gboolean allocates)
{
  int n_columns = CLAMP (width / get_min_column_width (points), 1, 2);
  GtkAllocation cell = { .width = width / n_columns };
  int index = 0, bottom = 0;

  for (GtkWidget *point = gtk_widget_get_first_child (points); point != NULL;
       point = gtk_widget_get_next_sibling (point), index++)
    {
      cell.x = index % n_columns * cell.width;
      if (cell.x == 0)
        cell.y = bottom;
      if (cell.x == 0 && gtk_widget_get_next_sibling (point) == NULL)
        cell.x = (width - cell.width) / 2;
      gtk_widget_measure (point, GTK_ORIENTATION_VERTICAL, cell.width, NULL, &cell.height, NULL,
                          NULL);
      if (allocates)
        gtk_widget_size_allocate (point, &cell, -1);
      bottom = MAX (bottom, cell.y + cell.height);
    }
  return bottom;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *points)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *points,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = get_min_column_width (points);
  *natural = *minimum * 8 / 3;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *natural = lay_out (points, for_size >= 0 ? for_size : *natural, FALSE);
      *minimum = for_size >= 0 ? *natural : 0;
    }
}

static void
allocate (GtkWidget *points, int width, int height, int baseline)
{
  lay_out (points, width, TRUE);
}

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
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", igi_recap_point_get_text (point), "wrap",
                                TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 28,
                                "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (box, "point");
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
  GtkWidget *points = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_layout_manager (points,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  for (guint i = 0; i < igi_chapter_get_n_points (chapter); i++)
    gtk_box_append (GTK_BOX (points), build_point (chapter, igi_chapter_get_point (chapter, i)));
  gtk_box_append (GTK_BOX (card), sign);
  gtk_box_append (GTK_BOX (card), points);
  gtk_widget_add_css_class (sign, "sign");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "recap-card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  return card;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/study/igi-chances-graph.h"

#include <math.h>

#include "ui/widgets/igi-grades.h"

/* Leaves room for a mark at the very edge. */
#define INSET 7.0

struct _IgiChancesGraph
{
  GtkDrawingArea parent_instance;

  IgiReview *review;
  guint ply;
};

G_DEFINE_FINAL_TYPE (IgiChancesGraph, igi_chances_graph, GTK_TYPE_DRAWING_AREA)

static guint
count_moves (IgiChancesGraph *self)
{
  return igi_game_get_n_moves (igi_review_get_game (self->review));
}

static double
get_ply_width (IgiChancesGraph *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) / MAX (count_moves (self), 1);
}

static double
get_x (IgiChancesGraph *self, guint ply)
{
  return INSET + ply * get_ply_width (self);
}

static double
get_y (IgiChancesGraph *self, int percent)
{
  return INSET + (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * INSET) * (100 - percent) / 100;
}

static void
set_ink (cairo_t *cr, GdkRGBA ink, float alpha)
{
  ink.alpha *= alpha;
  gdk_cairo_set_source_rgba (cr, &ink);
}

static void
draw_curve (IgiChancesGraph *self, cairo_t *cr, GdkRGBA ink)
{
  double first_x = -1;
  double last_x = 0;

  for (guint ply = 0; ply <= count_moves (self); ply++)
    {
      int percent = igi_grades_get_percent (self->review, ply);

      if (percent < 0)
        continue;
      last_x = get_x (self, ply);
      if (first_x < 0)
        first_x = last_x;
      cairo_line_to (cr, last_x, get_y (self, percent));
    }
  if (first_x < 0)
    return;

  set_ink (cr, ink, 0.9F);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, last_x, get_y (self, 0));
  cairo_line_to (cr, first_x, get_y (self, 0));
  set_ink (cr, ink, 0.15F);
  cairo_fill (cr);
}

static void
draw_marks (IgiChancesGraph *self, cairo_t *cr, GdkRGBA ink)
{
  /* A dot, a triangle and a diamond. */
  static const struct
  {
    int corners;
    double radius;
    GdkRGBA colour;
  } marks[] = {
    [IGI_GRADE_INACCURACY] = { 12, 3, { 0.96F, 0.83F, 0.18F, 1 } },
    [IGI_GRADE_MISTAKE] = { 3, 6, { 1, 0.47F, 0, 1 } },
    [IGI_GRADE_BLUNDER] = { 4, 6.5, { 0.88F, 0.11F, 0.14F, 1 } },
  };

  cairo_set_line_width (cr, 1);
  for (guint ply = 1; ply <= count_moves (self); ply++)
    {
      IgiGrade grade = igi_review_get_grade (self->review, ply - 1);
      int percent = igi_grades_get_percent (self->review, ply);

      for (int corner = 0; percent >= 0 && corner < marks[grade].corners; corner++)
        {
          double angle = 2 * G_PI * corner / marks[grade].corners;

          cairo_line_to (cr, get_x (self, ply) + marks[grade].radius * sin (angle),
                         get_y (self, percent) - marks[grade].radius * cos (angle));
        }
      cairo_close_path (cr);
      set_ink (cr, marks[grade].colour, 1);
      cairo_fill_preserve (cr);
      set_ink (cr, ink, 1);
      cairo_stroke (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  IgiChancesGraph *self = IGI_CHANCES_GRAPH (area);
  GdkRGBA ink;

  gtk_widget_get_color (GTK_WIDGET (self), &ink);
  set_ink (cr, ink, 0.3F);
  cairo_rectangle (cr, 0, round (get_y (self, 50)), width, 1);
  cairo_fill (cr);
  set_ink (cr, ink, 0.6F);
  cairo_rectangle (cr, round (get_x (self, self->ply)) - 1, 0, 2, height);
  cairo_fill (cr);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_curve (self, cr, ink);
  draw_marks (self, cr, ink);
}

void
igi_chances_graph_show (IgiChancesGraph *self, IgiReview *review, guint ply)
{
  g_autofree char *chances = igi_grades_word_chances (review, ply);

  g_return_if_fail (IGI_IS_CHANCES_GRAPH (self));

  g_set_object (&self->review, review);
  self->ply = ply;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count_moves (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) ply,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  chances != NULL ? chances : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (IgiChancesGraph *self, long wanted)
{
  guint ply = (guint) CLAMP (wanted, 0, (long) count_moves (self));

  if (ply != self->ply)
    g_signal_emit_by_name (self, "ply-chosen", ply);
}

static void
dragged_cb (IgiChancesGraph *self, double unused_x, double unused_y, GtkGesture *drag)
{
  double x = 0;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (gtk_gesture_get_point (
          drag, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)), &x, NULL))
    choose (self, lround ((x - INSET) / get_ply_width (self)));
}

static gboolean
step (GtkWidget *widget, GVariant *way, gpointer user_data)
{
  IgiChancesGraph *self = IGI_CHANCES_GRAPH (widget);

  choose (self, (long) self->ply + g_variant_get_int32 (way));
  return TRUE;
}

static void
igi_chances_graph_dispose (GObject *object)
{
  g_clear_object (&IGI_CHANCES_GRAPH (object)->review);

  G_OBJECT_CLASS (igi_chances_graph_parent_class)->dispose (object);
}

static void
igi_chances_graph_class_init (IgiChancesGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_chances_graph_dispose;

  g_signal_new ("ply-chosen", IGI_TYPE_CHANCES_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, step, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, step, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
igi_chances_graph_init (IgiChancesGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

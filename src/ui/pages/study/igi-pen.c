/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-pen.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-widget-utils.h"

struct _IgiPen
{
  GObject parent_instance;

  IgiBoardView *view;
  IgiDrawing drawing;
  gboolean active;
  IgiPit chosen;  /* the first of two */
  IgiPit pressed; /* where the drag began */
  gboolean drags; /* the press is the pen's, and not the pit's */
};

G_DEFINE_FINAL_TYPE (IgiPen, igi_pen, G_TYPE_OBJECT)

static void
choose (IgiPen *self, IgiPit pit)
{
  if (self->chosen != pit)
    igi_board_view_set_marks (self->view, IGI_MARK_CHOSEN, igi_pit_bit (pit));
  self->chosen = pit;
}

void
igi_pen_show (IgiPen *self, const IgiDrawing *drawing)
{
  self->drawing = *drawing;
  choose (self, IGI_NO_PIT);
  igi_board_view_set_drawing (self->view, drawing);
}

static void
pit_picked_cb (IgiPen *self, guint pit)
{
  IgiPit from = self->chosen;

  choose (self, from == IGI_NO_PIT ? pit : IGI_NO_PIT);
  if (from != IGI_NO_PIT)
    g_signal_emit_by_name (self, "stroke", (guint) from, pit);
}

static IgiPit
find_pit (IgiPen *self, GtkGestureDrag *drag, double dx, double dy)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  return igi_board_find_pit (igi_board_view_get_board (self->view), x + dx, y + dy);
}

static void
claim (IgiPen *self, GtkGestureDrag *drag)
{
  self->drags = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
drag_begin_cb (IgiPen *self, double x, double y, GtkGestureDrag *drag)
{
  self->pressed = find_pit (self, drag, 0, 0);
  self->drags = FALSE;
  if (self->pressed != IGI_NO_PIT &&
      (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_SECONDARY ||
       gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag)) & GDK_SHIFT_MASK))
    claim (self, drag);
}

static void
drag_update_cb (IgiPen *self, double dx, double dy, GtkGestureDrag *drag)
{
  IgiPit pit = find_pit (self, drag, dx, dy);
  IgiDrawing preview = self->drawing;

  if (self->active && self->pressed != IGI_NO_PIT && pit != self->pressed)
    claim (self, drag);
  if (!self->drags)
    return;
  if (pit != self->pressed)
    preview.arrows[self->pressed] |= igi_pit_bit (pit);
  igi_board_view_set_drawing (self->view, &preview);
}

static void
drag_end_cb (IgiPen *self, double dx, double dy, GtkGestureDrag *drag)
{
  IgiPit pit = find_pit (self, drag, dx, dy);

  if (!self->drags)
    return;
  igi_pen_show (self, &self->drawing);
  if (pit != IGI_NO_PIT)
    g_signal_emit_by_name (self, "stroke", (guint) self->pressed, (guint) pit);
}

IgiPen *
igi_pen_new (IgiBoardView *view)
{
  IgiPen *self = g_object_new (IGI_TYPE_PEN, NULL);
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, "propagation-phase",
                                           GTK_PHASE_CAPTURE, NULL);

  self->view = view;
  igi_listen (self, view, "pit-picked", G_CALLBACK (pit_picked_cb));
  igi_listen (self, drag, "drag-begin", G_CALLBACK (drag_begin_cb));
  igi_listen (self, drag, "drag-update", G_CALLBACK (drag_update_cb));
  igi_listen (self, drag, "drag-end", G_CALLBACK (drag_end_cb));
  gtk_widget_add_controller (GTK_WIDGET (igi_board_view_get_board (view)), drag);
  return self;
}

static void
igi_pen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, IGI_PEN (object)->active);
}

static void
igi_pen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiPen *self = IGI_PEN (object);

  self->active = g_value_get_boolean (value);
  choose (self, IGI_NO_PIT);
  if (igi_board_view_is_drafting (self->view))
    igi_board_view_drop_draft (self->view);
  igi_board_view_set_picking (self->view, self->active);
  igi_board_view_say (
      self->view, self->active ? _ ("Choose two pits for an arrow, or one pit twice for a ring.")
                               : _ ("Choose a pit to play it."));
}

static void
igi_pen_class_init (IgiPenClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = igi_pen_get_property;
  G_OBJECT_CLASS (klass)->set_property = igi_pen_set_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("active", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("stroke", IGI_TYPE_PEN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_UINT, G_TYPE_UINT);
}

static void
igi_pen_init (IgiPen *self)
{
  self->chosen = IGI_NO_PIT;
}

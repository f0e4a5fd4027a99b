/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-pit.h"

#include "ui/board/igi-board-geometry.h"

typedef enum
{
  POINTING_HOVER = 1 << 0,
  POINTING_FOCUS = 1 << 1,
  POINTING_HOLD = 1 << 2,
} Pointing;

struct _IgiBoardPit
{
  GtkButton parent_instance;

  guint pointing;
  gboolean press_plays;
};

G_DEFINE_FINAL_TYPE (IgiBoardPit, igi_board_pit, GTK_TYPE_BUTTON)

static void
set_pointing (IgiBoardPit *self, Pointing way, gboolean active)
{
  guint pointing = active ? self->pointing | way : self->pointing & ~way;

  if (pointing == self->pointing)
    return;

  self->pointing = pointing;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "pointing-changed", active);
}

static GtkWindow *
get_window (IgiBoardPit *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
}

/* Until it is first shown, a window claims a visible focus though no key has been pressed. */
static gboolean
get_keyboard_in_use (IgiBoardPit *self)
{
  GtkWindow *window = get_window (self);

  return window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)) &&
         gtk_window_get_focus_visible (window);
}

static void
set_keyboard_in_use (IgiBoardPit *self, gboolean in_use)
{
  GtkWindow *window = get_window (self);

  if (window != NULL)
    gtk_window_set_focus_visible (window, in_use);
}

static void
on_pressed (IgiBoardPit *self, int n_press, double x, double y)
{
  self->press_plays = n_press == 1;
  set_keyboard_in_use (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_pointing (self, POINTING_FOCUS, FALSE);
}

static void
on_released (IgiBoardPit *self, int n_press, double x, double y, GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->press_plays && gtk_widget_contains (GTK_WIDGET (self), x, y))
    g_signal_emit_by_name (self, "clicked");
}

static void
on_held (IgiBoardPit *self)
{
  self->press_plays = FALSE;
  set_pointing (self, POINTING_HOLD, TRUE);
}

static void
on_hold_ended (IgiBoardPit *self)
{
  set_pointing (self, POINTING_HOLD, FALSE);
}

static void
on_entered (IgiBoardPit *self)
{
  set_pointing (self, POINTING_HOVER, TRUE);
}

static void
on_left (IgiBoardPit *self)
{
  set_pointing (self, POINTING_HOVER, FALSE);
}

/* GTK hides a visible focus after a few seconds; a player who is thinking must keep it. */
static void
igi_board_pit_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  IgiBoardPit *self = IGI_BOARD_PIT (widget);
  GtkStateFlags flags = gtk_widget_get_state_flags (widget);

  GTK_WIDGET_CLASS (igi_board_pit_parent_class)->state_flags_changed (widget, previous);
  if ((flags ^ previous) & GTK_STATE_FLAG_FOCUSED)
    set_pointing (self, POINTING_FOCUS,
                  (flags & GTK_STATE_FLAG_FOCUSED) && get_keyboard_in_use (self));
}

static void
igi_board_pit_unmap (GtkWidget *widget)
{
  set_pointing (IGI_BOARD_PIT (widget), POINTING_HOVER | POINTING_HOLD, FALSE);
  GTK_WIDGET_CLASS (igi_board_pit_parent_class)->unmap (widget);
}

/* Clicks at once; GtkButton's own handler waits a quarter of a second. */
static void
igi_board_pit_activate (GtkButton *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
snapshot_frame (GtkSnapshot *snapshot, GskRoundedRect shape, float width, GdkRGBA colour)
{
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

static void
igi_board_pit_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiBoardPit *self = IGI_BOARD_PIT (widget);
  graphene_rect_t cell =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  float size = cell.size.width;
  GskRoundedRect shape;

  if (self->pointing != 0)
    {
      float inset = size * (float) (0.5 - IGI_HOLLOW_RADIUS);
      graphene_rect_t hollow;

      graphene_rect_inset_r (&cell, inset, inset, &hollow);
      gsk_rounded_rect_init_from_rect (&shape, &hollow,
                                       MIN (hollow.size.width, hollow.size.height) / 2);
      gtk_snapshot_push_rounded_clip (snapshot, &shape);
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 0.85F, 0.6F, 0.22F }, &hollow);
      gtk_snapshot_pop (snapshot);
    }

  if (self->pointing & POINTING_FOCUS)
    {
      float width = (float) MAX (2, (int) (size / 26));

      gsk_rounded_rect_init_from_rect (&shape, &cell, size / 5);
      snapshot_frame (snapshot, shape, width + 2, (GdkRGBA){ 0.1F, 0.05F, 0, 0.85F });
      gsk_rounded_rect_shrink (&shape, 1, 1, 1, 1);
      snapshot_frame (snapshot, shape, width, (GdkRGBA){ 1, 1, 1, 1 });
    }
}

static void
igi_board_pit_class_init (IgiBoardPitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = igi_board_pit_snapshot;
  widget_class->state_flags_changed = igi_board_pit_state_flags_changed;
  widget_class->unmap = igi_board_pit_unmap;
  GTK_BUTTON_CLASS (klass)->activate = igi_board_pit_activate;

  g_signal_new ("pointing-changed", IGI_TYPE_BOARD_PIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  /* With a CSS name other than "button", the theme paints no background. */
  gtk_widget_class_set_css_name (widget_class, "pit");
}

/* GtkButton's own gesture would also count a double click's second half, and a long press. */
static void
disable_inherited_gesture (IgiBoardPit *self)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static void
add_gesture (IgiBoardPit *self, GtkGesture *gesture)
{
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (gesture), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (gesture));
}

static void
igi_board_pit_init (IgiBoardPit *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  disable_inherited_gesture (self);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  add_gesture (self, click);

  gtk_event_controller_set_static_name (GTK_EVENT_CONTROLLER (hold), "pit-hold");
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_held), self);
  g_signal_connect_swapped (hold, "end", G_CALLBACK (on_hold_ended), self);
  add_gesture (self, hold);
  gtk_gesture_group (hold, click);

  gtk_event_controller_set_static_name (motion, "pit-hover");
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}

gboolean
igi_board_pit_is_pointed_at (IgiBoardPit *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_PIT (self), FALSE);

  return self->pointing != 0;
}

void
igi_board_pit_focus_by_key (IgiBoardPit *self)
{
  g_return_if_fail (IGI_IS_BOARD_PIT (self));

  set_keyboard_in_use (self, TRUE);
  if (gtk_widget_grab_focus (GTK_WIDGET (self)))
    set_pointing (self, POINTING_FOCUS, TRUE);
}

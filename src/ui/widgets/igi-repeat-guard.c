/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-repeat-guard.h"

#include <math.h>

#include "ui/widgets/igi-click-guard.h"

#define GUARD_KEY "igi-repeat-guard"

enum
{
  /* In pixels. GTK's distance for a double click is too short for a finger. */
  REPEAT_DISTANCE = 32,
};

typedef struct
{
  gboolean armed;

  /* Of the last press. The time is the event's own, which a busy main loop does not change. */
  guint keycode; /* 0 for a click or a tap */
  guint32 time;
  gboolean held;
  GtkWidget *native; /* weak: the window or a popover */
  double x, y;       /* in @native */
  gboolean had_control;
  GtkWidget *control; /* weak */
} RepeatGuard;

static void
repeat_guard_free (gpointer data)
{
  RepeatGuard *self = data;

  g_clear_weak_pointer (&self->native);
  g_clear_weak_pointer (&self->control);
  g_free (self);
}

/* What the last press would reach if it were made now. */
static GtkWidget *
find_control (RepeatGuard *self)
{
  GtkWidget *widget;

  if (self->native == NULL || !gtk_widget_get_mapped (self->native))
    return NULL;
  if (self->keycode != 0)
    return gtk_root_get_focus (gtk_widget_get_root (self->native));

  widget = gtk_widget_pick (self->native, self->x, self->y, GTK_PICK_INSENSITIVE);
  while (widget != NULL && !GTK_IS_BUTTON (widget) && !gtk_widget_get_focusable (widget))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

static gboolean
has_lost_control (RepeatGuard *self)
{
  return self->had_control && (self->control == NULL || find_control (self) != self->control);
}

static void
take_press (RepeatGuard *self, GdkEvent *event)
{
  GtkNative *native = gtk_native_get_for_surface (gdk_event_get_surface (event));
  gboolean is_key = gdk_event_get_event_type (event) == GDK_KEY_PRESS;
  guint keycode = is_key ? gdk_key_event_get_keycode (event) : 0;
  guint32 time = gdk_event_get_time (event);
  double x = 0, y = 0, left, top;
  gboolean is_repeat;
  int interval;

  if (!is_key && gdk_event_get_position (event, &x, &y))
    {
      gtk_native_get_surface_transform (native, &left, &top);
      x -= left;
      y -= top;
    }
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (native)), "gtk-double-click-time", &interval,
                NULL);
  is_repeat =
      keycode == self->keycode && (self->held || time - self->time <= (guint32) interval) &&
      (GTK_WIDGET (native) != self->native || hypot (x - self->x, y - self->y) <= REPEAT_DISTANCE);
  self->armed = is_repeat && (self->armed || has_lost_control (self));

  self->keycode = keycode;
  self->time = time;
  self->held = is_key;
  self->x = x;
  self->y = y;
  g_set_weak_pointer (&self->native, GTK_WIDGET (native));
  g_set_weak_pointer (&self->control, igi_event_is_press (event) ? find_control (self) : NULL);
  self->had_control = self->control != NULL;
}

static gboolean
event_cb (GtkWidget *widget, GdkEvent *event)
{
  RepeatGuard *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), GUARD_KEY);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_RELEASE)
    self->held = FALSE;
  if (type != GDK_KEY_PRESS && type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;
  take_press (self, event);
  return self->armed ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
}

static void
watch_events (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  /* Otherwise a dialog would keep its events from the window. */
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), widget);
  gtk_widget_add_controller (widget, controller);
}

/* The events of an open menu never pass through the window. It takes the focus as it opens. */
static void
focus_changed_cb (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover == NULL || g_object_get_data (G_OBJECT (popover), GUARD_KEY) != NULL)
    return;
  g_object_set_data (G_OBJECT (popover), GUARD_KEY, popover);
  watch_events (popover);
}

void
igi_repeat_guard_install (GtkWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), GUARD_KEY, g_new0 (RepeatGuard, 1), repeat_guard_free);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), NULL);
  watch_events (GTK_WIDGET (window));
}

void
igi_repeat_guard_arm (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  RepeatGuard *self = window != NULL ? g_object_get_data (G_OBJECT (window), GUARD_KEY) : NULL;

  if (self != NULL)
    self->armed = TRUE;
}

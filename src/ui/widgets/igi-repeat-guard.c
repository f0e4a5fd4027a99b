/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-repeat-guard.h"

#define GUARD_KEY "igi-repeat-guard"

typedef struct
{
  gboolean armed;

  /* Of the last press. The time is the event's own, which a busy main loop does not change. */
  guint keycode; /* 0 for a click or a tap */
  guint32 time;
  gboolean held;
} RepeatGuard;

/* Each window has one. */
static RepeatGuard *
get_guard (GtkWidget *widget)
{
  GObject *window = G_OBJECT (gtk_widget_get_root (widget));

  if (g_object_get_data (window, GUARD_KEY) == NULL)
    g_object_set_data_full (window, GUARD_KEY, g_new0 (RepeatGuard, 1), g_free);
  return g_object_get_data (window, GUARD_KEY);
}

static gboolean
event_cb (GtkWidget *widget, GdkEvent *event)
{
  RepeatGuard *guard = get_guard (widget);
  GdkEventType type = gdk_event_get_event_type (event);
  guint keycode = type == GDK_KEY_PRESS ? gdk_key_event_get_keycode (event) : 0;
  guint32 time = gdk_event_get_time (event);
  int interval;

  if (type == GDK_KEY_RELEASE)
    guard->held = FALSE;
  if (type != GDK_KEY_PRESS && type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval, NULL);
  if (keycode != guard->keycode || (!guard->held && time - guard->time > (guint32) interval))
    guard->armed = FALSE;
  guard->keycode = keycode;
  guard->time = time;
  guard->held = type == GDK_KEY_PRESS;
  return guard->armed ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
}

void
igi_repeat_guard_install (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), widget);
  gtk_widget_add_controller (widget, controller);
}

void
igi_repeat_guard_arm (GtkWidget *widget)
{
  if (gtk_widget_get_root (widget) != NULL)
    get_guard (widget)->armed = TRUE;
}

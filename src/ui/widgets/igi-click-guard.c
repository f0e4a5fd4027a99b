/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-click-guard.h"

gboolean
igi_event_is_press (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  return type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || key == GDK_KEY_Return ||
         key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
}

static gboolean
event_cb (const gint64 *end_time, GdkEvent *event)
{
  return igi_event_is_press (event) && g_get_monotonic_time () < *end_time;
}

static void
map_cb (GtkWidget *widget, gint64 *end_time)
{
  int milliseconds;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &milliseconds, NULL);
  *end_time = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
}

void
igi_click_guard_add (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  gint64 *end_time = g_new0 (gint64, 1);

  g_object_set_data_full (G_OBJECT (controller), "end-time", end_time, g_free);
  g_signal_connect (widget, "map", G_CALLBACK (map_cb), end_time);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (event_cb), end_time);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
}

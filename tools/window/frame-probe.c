/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Preloaded into a GTK program, prints "frame END OWN WHOLE" in µs after each frame.
 * END is on the monotonic clock. OWN covers ticks, layout and snapshots; WHOLE adds the renderer.
 */

#include <gtk/gtk.h>

typedef struct
{
  gint64 begun;
  gint64 snapshot_taken;
} Frame;

static gboolean
before_paint_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  Frame *frame = data;

  *frame = (Frame){ .begun = g_get_monotonic_time () };
  return TRUE;
}

/* GTK takes the snapshot and renders it in one handler. Widgets keep their snapshots, so taking
 * them just before separates the two without doing anything twice. */
static gboolean
paint_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  Frame *frame = data;

  if (gtk_widget_get_frame_clock (window) == g_value_get_object (&values[0]))
    gtk_widget_snapshot_child (window, gtk_widget_get_first_child (window), snapshot);
  frame->snapshot_taken = g_get_monotonic_time ();
  return TRUE;
}

static gboolean
after_paint_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  const Frame *frame = data;
  gint64 now = g_get_monotonic_time ();

  if (frame->snapshot_taken != 0)
    g_print ("frame %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", now,
             frame->snapshot_taken - frame->begun, now - frame->begun);
  return TRUE;
}

static void
add_hook (const char *signal, GSignalEmissionHook hook, Frame *frame)
{
  g_signal_add_emission_hook (g_signal_lookup (signal, GDK_TYPE_FRAME_CLOCK), 0, hook, frame, NULL);
}

__attribute__ ((constructor)) static void
attach (void)
{
  Frame *frame = g_new0 (Frame, 1);

  g_unsetenv ("LD_PRELOAD");
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  add_hook ("before-paint", before_paint_hook, frame);
  add_hook ("paint", paint_hook, frame);
  add_hook ("after-paint", after_paint_hook, frame);
}

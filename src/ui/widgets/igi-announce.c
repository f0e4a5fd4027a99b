/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-announce.h"

typedef struct
{
  GtkWidget *window;
  char *text;
} Announcement;

static void
announcement_free (gpointer data)
{
  Announcement *announcement = data;

  g_object_unref (announcement->window);
  g_free (announcement->text);
  g_free (announcement);
}

/* With no accessibility bus GTK falls back on its test context, where announcing crashes. */
static gboolean
has_listeners (GtkWidget *window)
{
  GtkATContext *context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));
  gboolean is_real =
      context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");

  g_clear_object (&context);
  return is_real;
}

static gboolean
announce_cb (gpointer data)
{
  Announcement *announcement = data;

  if (gtk_widget_get_mapped (announcement->window) && has_listeners (announcement->window))
    gtk_accessible_announce (GTK_ACCESSIBLE (announcement->window), announcement->text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  return G_SOURCE_REMOVE;
}

void
igi_announce (GtkWidget *widget, const char *text)
{
  Announcement *announcement;

  if (!gtk_widget_get_mapped (widget))
    return;

  /* GTK drops the announcement of a widget that no screen reader has looked at yet; the window is
   * always known. */
  announcement = g_new (Announcement, 1);
  announcement->window = g_object_ref (GTK_WIDGET (gtk_widget_get_root (widget)));
  announcement->text = g_strdup (text);

  /* Orca breaks off whatever it is saying when the focus moves or the focused pit is renamed, so
   * the words wait until the caller has done all that. */
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_cb, announcement, announcement_free);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-icon-cache.h"

#include <gtk/gtk.h>

static GThread *main_thread;
static void (*toolkit_dispose) (GObject *icon);

/* The reference is kept for good: if the main thread dropped it early, this one would still be the
 * last. The app shows only some dozens of small icons. */
static void
dispose_icon (GObject *icon)
{
  if (g_thread_self () == main_thread)
    toolkit_dispose (icon);
  else
    g_object_ref (icon);
}

void
igi_icon_cache_protect (void)
{
  /* GTK makes the icons and gives no signal for them, so only their class can be reached. */
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  g_return_if_fail (main_thread == NULL);

  main_thread = g_thread_self ();
  toolkit_dispose = icon_class->dispose;
  icon_class->dispose = dispose_icon;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-motion.h"

gboolean
igi_motion_is_reduced (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  gboolean animations;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  /* New in GTK 4.22. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-interface-reduced-motion"))
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);
  return !animations || reduced != 0;
}

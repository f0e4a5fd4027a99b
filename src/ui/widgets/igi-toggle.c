/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-toggle.h"

void
igi_toggle (gpointer object, const char *property)
{
  gboolean value;

  g_object_get (object, property, &value, NULL);
  g_object_set (object, property, !value, NULL);
}

void
igi_toggle_sidebar (AdwOverlaySplitView *view)
{
  if (gtk_widget_get_width (GTK_WIDGET (view)) > 0)
    igi_toggle (view, "show-sidebar");
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-toast.h"

#include <adwaita.h>

void
igi_toast (GtkWidget *widget, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  if (overlay != NULL && gtk_widget_get_root (overlay) != NULL)
    adw_toast_overlay_add_toast (
        ADW_TOAST_OVERLAY (overlay),
        g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", text, "timeout", 2, NULL));
}

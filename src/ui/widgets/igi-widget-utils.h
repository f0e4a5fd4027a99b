/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Short forms of calls that many widgets make. */

#pragma once

#include <gtk/gtk.h>

/* Has @signal call @callback with @object first, for as long as @object lives. Returns @source. */
static inline gpointer
igi_listen (gpointer object, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, object, G_CONNECT_SWAPPED);
  return source;
}

static inline void
igi_widget_set_css_class (gpointer widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

/* What a screen reader calls it, in place of a button's own label. */
static inline void
igi_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

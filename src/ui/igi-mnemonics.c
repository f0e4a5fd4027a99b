/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-mnemonics.h"

#include <gtk/gtk.h>

static void
correct_name (GtkLabel *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (label), -1);
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_LABEL (widget) && gtk_label_get_use_underline (widget))
    {
      correct_name (widget);
      g_signal_handlers_disconnect_by_func (widget, correct_name, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (correct_name), NULL);
    }
  return TRUE;
}

void
igi_mnemonics_correct_names (void)
{
  /* A signal exists only once its class does. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  if (gtk_get_minor_version () < 18)
    g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                                on_any_map, NULL, NULL);
}

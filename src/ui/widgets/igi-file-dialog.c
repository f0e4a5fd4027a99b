/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-file-dialog.h"

#include <glib/gi18n.h>

GtkFileDialog *
igi_file_dialog_new (const char *title, const char *accept, const char *kind, const char *suffix)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) ours = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (ours, kind);
  gtk_file_filter_add_suffix (ours, suffix);
  g_list_store_append (filters, ours);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
  /* A "default-filter" without this list crashes xdg-desktop-portal-gtk 1.14. */
  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "accept-label", accept, "filters",
                       filters, NULL);
}

gboolean
igi_file_dialog_is_dismissal (const GError *error)
{
  return g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
         g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes the place of GTK's calls that lead out of the app, for libadwaita too: no link is opened,
 * nothing is printed, and the file chooser always answers with one file in the private home. */

#include <gtk/gtk.h>

static void
answer (gpointer source, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, user_data);

  g_task_return_boolean (task, TRUE);
}

void
gtk_uri_launcher_launch (GtkUriLauncher *self,
                         GtkWindow *parent,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  answer (self, callback, user_data);
}

gboolean
gtk_uri_launcher_launch_finish (GtkUriLauncher *self, GAsyncResult *result, GError **error)
{
  g_set_error_literal (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED, "Links stay closed");
  return FALSE;
}

void
gtk_show_uri (GtkWindow *parent, const char *uri, guint32 timestamp)
{
}

void
gtk_file_dialog_open (GtkFileDialog *self,
                      GtkWindow *parent,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  answer (self, callback, user_data);
}

void
gtk_file_dialog_save (GtkFileDialog *self,
                      GtkWindow *parent,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  answer (self, callback, user_data);
}

GFile *
gtk_file_dialog_open_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  return g_file_new_build_filename (g_get_home_dir (), "chosen.igisoro", NULL);
}

GFile *
gtk_file_dialog_save_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  return gtk_file_dialog_open_finish (self, result, error);
}

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op,
                         GtkPrintOperationAction action,
                         GtkWindow *parent,
                         GError **error)
{
  g_signal_emit_by_name (op, "done", GTK_PRINT_OPERATION_RESULT_CANCEL);
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

void
gtk_file_dialog_select_folder (GtkFileDialog *self,
                               GtkWindow *parent,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  answer (self, callback, user_data);
}

GFile *
gtk_file_dialog_select_folder_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  return g_file_new_for_path (g_get_home_dir ());
}

void
gtk_file_dialog_open_multiple (GtkFileDialog *self,
                               GtkWindow *parent,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  answer (self, callback, user_data);
}

/* That file, and the progress of a learner from another computer. */
GListModel *
gtk_file_dialog_open_multiple_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  g_autoptr (GFile) chosen = gtk_file_dialog_open_finish (self, result, error);
  g_autoptr (GFile) carried = g_file_new_build_filename (g_get_home_dir (), "carried", NULL);
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  g_file_set_contents (g_file_peek_path (carried), "[Learner]\nFormat=1\nName=Keza\nBestStreak=3\n",
                       -1, NULL);
  g_list_store_append (files, chosen);
  g_list_store_append (files, carried);
  return G_LIST_MODEL (files);
}

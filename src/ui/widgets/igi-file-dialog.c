/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-file-dialog.h"

#include <glib/gi18n.h>

#include "store/igi-exchange.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-toast.h"

#define ASKING_KEY "igi-file-dialog-asking"

/* The page or dialog that began it may close before the disk has answered. */
typedef struct
{
  GtkWidget *overlay;
  GtkWidget *window; /* weak */
  char *success;
  IgiSaveFunc save;
  gpointer data;
  GDestroyNotify destroy;
} SaveJob;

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

static void
end_job (SaveJob *job, const GError *error)
{
  if (error == NULL)
    igi_toast (job->overlay, job->success);
  else if (job->window != NULL && !igi_file_dialog_is_dismissal (error))
    igi_alert_show (job->window, _ ("Could Not Save"), error->message);

  job->destroy (job->data);
  g_object_unref (job->overlay);
  g_clear_weak_pointer (&job->window);
  g_free (job->success);
  g_free (job);
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;

  igi_exchange_save_finish (result, &error);
  end_job (job, error);
  g_application_release (g_application_get_default ());
}

static void
file_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  SaveJob *job = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  g_object_set_data (G_OBJECT (job->overlay), ASKING_KEY, NULL);
  if (file == NULL)
    {
      end_job (job, error);
      return;
    }

  /* The file is finished even if the window closes. */
  g_application_hold (g_application_get_default ());
  job->save (file, job->data, saved_cb, job);
}

void
igi_file_dialog_save (GtkFileDialog *dialog,
                      GtkWidget *parent,
                      const char *success,
                      IgiSaveFunc save,
                      gpointer data,
                      GDestroyNotify destroy)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY);
  SaveJob *job;

  if (g_object_get_data (G_OBJECT (overlay), ASKING_KEY) != NULL)
    {
      destroy (data);
      return;
    }

  job = g_new (SaveJob, 1);
  *job = (SaveJob){ g_object_ref (overlay), NULL, g_strdup (success), save, data, destroy };
  g_set_weak_pointer (&job->window, GTK_WIDGET (gtk_widget_get_root (parent)));
  g_object_set_data (G_OBJECT (overlay), ASKING_KEY, job);
  gtk_file_dialog_save (dialog, GTK_WINDOW (job->window), NULL, file_chosen_cb, job);
}

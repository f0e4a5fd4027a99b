/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-register-io.h"

#include <glib/gi18n.h>

#include "learn/igi-register.h"
#include "store/igi-exchange.h"
#include "store/igi-learner-files.h"
#include "ui/pages/class/igi-arrivals-dialog.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-file-dialog.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-toast.h"

typedef struct
{
  GtkWidget *overlay; /* outlives the page, which may be closed before the disk has answered */
  IgiLearners *learners;
} FileJob;

static FileJob *
file_job_new (GtkWidget *parent, IgiLearners *learners)
{
  FileJob *self = g_new0 (FileJob, 1);

  igi_repeat_guard_arm (parent);
  self->overlay = g_object_ref (gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY));
  self->learners = g_object_ref (learners);
  return self;
}

static void
file_job_free (FileJob *self)
{
  g_object_unref (self->overlay);
  g_object_unref (self->learners);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FileJob, file_job_free)

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

/* Saving */

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FileJob) job = user_data;
  g_autoptr (GError) error = NULL;

  if (igi_exchange_save_finish (result, &error))
    igi_toast (job->overlay, _ ("Progress saved"));
  else
    igi_alert_show (job->overlay, _ ("Could Not Save"), error->message);
  g_application_release (g_application_get_default ());
}

static void
folder_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FileJob) job = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) everyone = igi_learners_list (job->learners);
  g_autoptr (GFile) folder =
      gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (folder == NULL)
    {
      if (!igi_file_dialog_is_dismissal (error))
        igi_alert_show (job->overlay, _ ("Could Not Save"), error->message);
      return;
    }

  /* The files are finished even if the window closes. */
  g_application_hold (g_application_get_default ());
  igi_learner_files_save_async (folder, everyone, saved_cb, g_steal_pointer (&job));
}

/* Takes @text. */
static void
save_text (GtkFileDialog *dialog, GtkWidget *parent, const char *success, char *text)
{
  igi_repeat_guard_arm (parent);
  igi_file_dialog_save (dialog, parent, success, (IgiSaveFunc) igi_exchange_save_text_async, text,
                        g_free);
}

void
igi_register_io_save_csv (GtkWidget *parent, IgiLearners *learners)
{
  g_autoptr (GtkFileDialog) dialog =
      igi_file_dialog_new (_ ("Save the Register"), _ ("_Save"), "CSV", "csv");
  g_autoptr (GPtrArray) everyone = igi_learners_list (learners);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *name = g_strdup_printf ("%s-%s.csv", _ ("Register"), date);
  char *text = igi_register_format_csv (everyone, igi_learners_get_course (learners));

  gtk_file_dialog_set_initial_name (dialog, name);
  save_text (dialog, parent, _ ("Register saved"), text);
}

void
igi_register_io_save_learner (GtkWidget *parent, IgiLearner *learner)
{
  g_autoptr (GtkFileDialog) dialog = igi_file_dialog_new (
      _ ("Save Progress"), _ ("_Save"), _ ("Learner’s progress"), IGI_LEARNER_FILE_EXTENSION);
  g_autofree char *name = igi_learner_files_suggest_name (learner);

  gtk_file_dialog_set_initial_name (dialog, name);
  save_text (dialog, parent, _ ("Progress saved"), igi_learner_format_to_carry (learner));
}

void
igi_register_io_save_everyone (GtkWidget *parent, IgiLearners *learners)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", _ ("Save Everyone’s Progress"), "accept-label",
                    _ ("_Save"), NULL);

  gtk_file_dialog_select_folder (dialog, get_window (parent), NULL, folder_chosen_cb,
                                 file_job_new (parent, learners));
}

/* Bringing in */

static void
refuse (FileJob *job, const GError *error)
{
  igi_alert_show (job->overlay, _ ("Could Not Open a Learner’s Progress"), error->message);
}

static void
files_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FileJob) job = user_data;
  g_autoptr (GError) failures = NULL;
  g_autoptr (GPtrArray) carried = igi_learner_files_read_finish (result, &failures);

  if (carried->len > 0 && get_window (job->overlay) != NULL)
    igi_arrivals_dialog_bring_in (job->overlay, job->learners, carried);
  if (failures != NULL)
    refuse (job, failures);
}

static void
files_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FileJob) job = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (files != NULL)
    igi_learner_files_read_async (files, files_read_cb, g_steal_pointer (&job));
  else if (!igi_file_dialog_is_dismissal (error))
    refuse (job, error);
}

void
igi_register_io_bring_in (GtkWidget *parent, IgiLearners *learners)
{
  g_autoptr (GtkFileDialog) dialog = igi_file_dialog_new (
      _ ("Bring In Progress"), _ ("_Open"), _ ("Learner’s progress"), IGI_LEARNER_FILE_EXTENSION);

  gtk_file_dialog_open_multiple (dialog, get_window (parent), NULL, files_chosen_cb,
                                 file_job_new (parent, learners));
}

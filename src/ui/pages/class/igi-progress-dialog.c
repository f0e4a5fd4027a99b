/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-progress-dialog.h"

#include <glib/gi18n.h>

#include "learn/igi-register.h"
#include "ui/pages/class/igi-register-io.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-learner-edit.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-widget-utils.h"

#define LEARNER_KEY "igi-learner"

struct _IgiProgressDialog
{
  AdwDialog parent_instance;

  AdwPreferencesGroup *chapters;

  GtkWidget *overlay; /* the window's, which outlives its dialogs */
  IgiLearners *learners;
  IgiLearner *learner;
  gboolean is_done;
};

G_DEFINE_FINAL_TYPE (IgiProgressDialog, igi_progress_dialog, ADW_TYPE_DIALOG)

/* FALSE for the second of a doubled press. */
static gboolean
finish (IgiProgressDialog *self)
{
  if (self->is_done)
    return FALSE;
  self->is_done = TRUE;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_close (ADW_DIALOG (self));
  return TRUE;
}

static void
save_cb (IgiProgressDialog *dialog)
{
  g_autoptr (IgiProgressDialog) self = g_object_ref (dialog);

  if (finish (self))
    igi_register_io_save_learner (self->overlay, self->learner);
}

static void
rename_cb (IgiProgressDialog *self)
{
  igi_learner_edit_rename (GTK_WIDGET (self), self->learners, self->learner);
}

static void
bring_back_cb (GObject *toast, IgiLearners *learners)
{
  igi_learners_enrol (learners, g_object_get_data (toast, LEARNER_KEY));
}

static void
remove_cb (IgiProgressDialog *dialog)
{
  g_autoptr (IgiProgressDialog) self = g_object_ref (dialog);
  AdwToast *toast;

  if (!finish (self))
    return;
  toast = igi_learner_edit_new_removal_toast (self->learner);
  g_object_set_data_full (G_OBJECT (toast), LEARNER_KEY, g_object_ref (self->learner),
                          g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (bring_back_cb), self->learners,
                           G_CONNECT_DEFAULT);
  igi_learners_remove_learner (self->learners, self->learner);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->overlay), toast);
}

static void
show_name (IgiProgressDialog *self)
{
  adw_dialog_set_title (ADW_DIALOG (self), igi_register_word_name (self->learner));
}

static void
add_chapter (IgiProgressDialog *self, IgiCourse *course, guint index)
{
  IgiChapter *chapter = igi_course_get_chapter (course, index);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, igi_chapter_get_title (chapter));
  g_autofree char *count = g_strdup_printf (_ ("Lessons finished: %u of %u"),
                                            igi_register_count_finished (self->learner, chapter),
                                            igi_chapter_get_n_lessons (chapter));

  adw_preferences_group_add (self->chapters,
                             g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                           "subtitle", count, NULL));
}

void
igi_progress_dialog_present (GtkWidget *parent, IgiLearners *learners, IgiLearner *learner)
{
  IgiProgressDialog *self = g_object_new (IGI_TYPE_PROGRESS_DIALOG, NULL);
  IgiCourse *course = igi_learners_get_course (learners);
  g_autofree char *stars = igi_stars_describe_total (igi_learner_count_stars (learner, course));

  self->overlay = gtk_widget_get_ancestor (parent, ADW_TYPE_TOAST_OVERLAY);
  self->learners = g_object_ref (learners);
  self->learner = g_object_ref (learner);
  adw_preferences_group_set_title (self->chapters, stars);
  for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
    add_chapter (self, course, i);
  igi_listen (self, learner, "changed", G_CALLBACK (show_name));
  show_name (self);
  igi_repeat_guard_arm (parent);
  adw_dialog_present (ADW_DIALOG (self), parent);
}

static void
igi_progress_dialog_dispose (GObject *object)
{
  IgiProgressDialog *self = IGI_PROGRESS_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_PROGRESS_DIALOG);
  g_clear_object (&self->learners);
  g_clear_object (&self->learner);

  G_OBJECT_CLASS (igi_progress_dialog_parent_class)->dispose (object);
}

static void
igi_progress_dialog_class_init (IgiProgressDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_progress_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-progress-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiProgressDialog, chapters);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
igi_progress_dialog_init (IgiProgressDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (GTK_WIDGET (self));
}

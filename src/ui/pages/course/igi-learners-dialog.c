/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-learners-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"

struct _IgiLearnersDialog
{
  AdwPreferencesDialog parent_instance;

  GtkEditable *name_row;
  GtkListBox *list;

  IgiLearners *classroom;
};

G_DEFINE_FINAL_TYPE (IgiLearnersDialog, igi_learners_dialog, ADW_TYPE_PREFERENCES_DIALOG)

const char *
igi_learners_dialog_get_name (IgiLearner *learner)
{
  const char *name = igi_learner_get_name (learner);

  return name != NULL ? name : _ ("Learner");
}

static IgiLearner *
get_learner_of (IgiLearnersDialog *self, GtkWidget *widget)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW));

  return g_list_model_get_item (igi_learners_get_learners (self->classroom),
                                gtk_list_box_row_get_index (row));
}

static void
name_changed_cb (IgiLearnersDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));

  igi_learner_set_name (igi_learners_get_learner (self->classroom), *name != '\0' ? name : NULL);
}

static void
show_name (IgiLearnersDialog *self)
{
  const char *name = igi_learner_get_name (igi_learners_get_learner (self->classroom));

  g_signal_handlers_block_by_func (self->name_row, name_changed_cb, self);
  gtk_editable_set_text (self->name_row, name != NULL ? name : "");
  g_signal_handlers_unblock_by_func (self->name_row, name_changed_cb, self);
}

static void
add_cb (IgiLearnersDialog *self)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();

  igi_learners_set_learner (self->classroom, learner);
  show_name (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}

static void
choose_cb (IgiLearnersDialog *self, GtkWidget *button)
{
  g_autoptr (IgiLearner) learner = get_learner_of (self, button);

  igi_learners_set_learner (self->classroom, learner);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
undo_removal_cb (IgiLearnersDialog *self, GObject *toast)
{
  igi_learners_set_learner (self->classroom, g_object_get_data (toast, "learner"));
  show_name (self);
}

static void
remove_cb (IgiLearnersDialog *self, GtkWidget *button)
{
  IgiLearner *learner = get_learner_of (self, button);
  g_autofree char *title =
      g_strdup_printf (_ ("Removed: %s"), igi_learners_dialog_get_name (learner));
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", title,
                                  "button-label", _ ("_Bring Back"), "timeout", 0, NULL);

  g_object_set_data_full (G_OBJECT (toast), "learner", learner, g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_removal_cb), self,
                           G_CONNECT_SWAPPED);
  igi_learners_remove_learner (self->classroom, learner);
  show_name (self);
  adw_preferences_dialog_add_toast (ADW_PREFERENCES_DIALOG (self), toast);
}

static void
name_row_after (GtkWidget *row, IgiLearner *learner)
{
  const char *name = igi_learners_dialog_get_name (learner);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  adw_avatar_set_text (ADW_AVATAR (gtk_button_get_child (GTK_BUTTON (
                           adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row))))),
                       name);
}

static GtkWidget *
build_row (gpointer learner, gpointer self)
{
  GtkWidget *choose = g_object_new (GTK_TYPE_BUTTON, "child", adw_avatar_new (32, NULL, TRUE),
                                    "valign", GTK_ALIGN_CENTER, "focusable", FALSE, NULL);
  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                    "has-frame", FALSE, "tooltip-text", _ ("Remove"), NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                 "activatable-widget", choose, NULL);

  gtk_widget_set_css_classes (choose, (const char *[]){ "flat", "circular", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove"), -1);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), choose);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), remove);
  g_signal_connect_swapped (choose, "clicked", G_CALLBACK (choose_cb), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_cb), self);
  g_signal_connect_object (learner, "changed", G_CALLBACK (name_row_after), row, G_CONNECT_SWAPPED);
  name_row_after (row, learner);
  return row;
}

AdwDialog *
igi_learners_dialog_new (IgiLearners *classroom)
{
  IgiLearnersDialog *self = g_object_new (IGI_TYPE_LEARNERS_DIALOG, NULL);

  self->classroom = g_object_ref (classroom);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name_row)),
                           IGI_PLAYERS_MAX_NAME);
  show_name (self);
  gtk_list_box_bind_model (self->list, igi_learners_get_learners (classroom), build_row, self,
                           NULL);
  return ADW_DIALOG (self);
}

static void
igi_learners_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_LEARNERS_DIALOG);
  g_clear_object (&IGI_LEARNERS_DIALOG (object)->classroom);

  G_OBJECT_CLASS (igi_learners_dialog_parent_class)->dispose (object);
}

static void
igi_learners_dialog_class_init (IgiLearnersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_learners_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/course/igi-learners-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
igi_learners_dialog_init (IgiLearnersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

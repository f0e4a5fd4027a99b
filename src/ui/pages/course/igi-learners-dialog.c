/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-learners-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"

#define LEARNER_KEY "igi-learner"

struct _IgiLearnersDialog
{
  AdwPreferencesDialog parent_instance;

  GtkEditable *name_row;
  GtkListBox *list;
  GtkWidget *removed_group;
  GtkListBox *removed_list;

  IgiLearners *learners;
};

G_DEFINE_FINAL_TYPE (IgiLearnersDialog, igi_learners_dialog, ADW_TYPE_PREFERENCES_DIALOG)

const char *
igi_learners_dialog_get_name (IgiLearner *learner)
{
  const char *name = igi_learner_get_name (learner);

  return name != NULL ? name : _ ("Learner");
}

static void
name_changed_cb (IgiLearnersDialog *self)
{
  igi_learner_set_name (igi_learners_get_learner (self->learners),
                        gtk_editable_get_text (self->name_row));
}

static void
show_name (IgiLearnersDialog *self)
{
  const char *name = igi_learner_get_name (igi_learners_get_learner (self->learners));

  g_signal_handlers_block_by_func (self->name_row, name_changed_cb, self);
  gtk_editable_set_text (self->name_row, name != NULL ? name : "");
  g_signal_handlers_unblock_by_func (self->name_row, name_changed_cb, self);
}

/* @handler gets the dialog and @source, which carries the learner. */
static void
connect_for_learner (IgiLearnersDialog *self,
                     gpointer source,
                     const char *signal,
                     GCallback handler,
                     IgiLearner *learner)
{
  g_object_set_data_full (source, LEARNER_KEY, g_object_ref (learner), g_object_unref);
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
set_current (IgiLearnersDialog *self, IgiLearner *learner)
{
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_learners_set_learner (self->learners, learner);
}

static void
add_cb (IgiLearnersDialog *self)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();

  set_current (self, learner);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}

static void
choose_cb (IgiLearnersDialog *self, GObject *button)
{
  set_current (self, g_object_get_data (button, LEARNER_KEY));
  adw_dialog_close (ADW_DIALOG (self));
}

static void
bring_back_cb (IgiLearnersDialog *self, GObject *source)
{
  set_current (self, g_object_get_data (source, LEARNER_KEY));
}

static void
remove_cb (IgiLearnersDialog *self, GObject *button)
{
  IgiLearner *learner = g_object_get_data (button, LEARNER_KEY);
  g_autofree char *title =
      g_strdup_printf (_ ("Removed: %s"), igi_learners_dialog_get_name (learner));
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", title,
                                  "button-label", _ ("_Bring Back"), "timeout", 0, NULL);

  connect_for_learner (self, toast, "button-clicked", G_CALLBACK (bring_back_cb), learner);
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_learners_remove_learner (self->learners, learner);
  adw_preferences_dialog_add_toast (ADW_PREFERENCES_DIALOG (self), toast);
}

static void
update_title (AdwPreferencesRow *row, IgiLearner *learner)
{
  adw_preferences_row_set_title (row, igi_learners_dialog_get_name (learner));
}

static GtkWidget *
build_row (IgiLearner *learner, GtkWidget *button)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_signal_connect_object (learner, "changed", G_CALLBACK (update_title), row, G_CONNECT_SWAPPED);
  update_title (ADW_PREFERENCES_ROW (row), learner);
  return row;
}

static GtkWidget *
build_learner_row (gpointer learner, gpointer self)
{
  GtkWidget *avatar = adw_avatar_new (32, NULL, TRUE);
  GtkWidget *choose = g_object_new (GTK_TYPE_BUTTON, "child", avatar, "valign", GTK_ALIGN_CENTER,
                                    "focusable", FALSE, NULL);
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "has-frame", FALSE, "tooltip-text", _ ("Remove"), NULL);
  GtkWidget *row = build_row (learner, remove);

  gtk_widget_set_css_classes (choose, (const char *[]){ "flat", "circular", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Remove"), -1);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), choose);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), choose);
  g_object_bind_property (row, "title", avatar, "text", G_BINDING_SYNC_CREATE);
  connect_for_learner (self, choose, "clicked", G_CALLBACK (choose_cb), learner);
  connect_for_learner (self, remove, "clicked", G_CALLBACK (remove_cb), learner);
  return row;
}

static GtkWidget *
build_removed_row (gpointer learner, gpointer self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Bring Back"));

  connect_for_learner (self, button, "clicked", G_CALLBACK (bring_back_cb), learner);
  return build_row (learner, button);
}

AdwDialog *
igi_learners_dialog_new (IgiLearners *learners)
{
  IgiLearnersDialog *self = g_object_new (IGI_TYPE_LEARNERS_DIALOG, NULL);
  GListModel *removed = igi_learners_get_removed (learners);

  self->learners = g_object_ref (learners);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name_row)),
                           IGI_PLAYERS_MAX_NAME);
  g_signal_connect_object (learners, "notify::current", G_CALLBACK (show_name), self,
                           G_CONNECT_SWAPPED);
  show_name (self);
  gtk_list_box_bind_model (self->list, igi_learners_get_learners (learners), build_learner_row,
                           self, NULL);
  gtk_list_box_bind_model (self->removed_list, removed, build_removed_row, self, NULL);
  g_object_bind_property (removed, "n-items", self->removed_group, "visible",
                          G_BINDING_SYNC_CREATE);
  return ADW_DIALOG (self);
}

static void
igi_learners_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_LEARNERS_DIALOG);
  g_clear_object (&IGI_LEARNERS_DIALOG (object)->learners);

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
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, removed_group);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, removed_list);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
igi_learners_dialog_init (IgiLearnersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

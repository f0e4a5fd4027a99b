/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-learners-dialog.h"

#include <glib/gi18n.h>

#include "game/igi-name-list.h"
#include "learn/igi-register.h"
#include "ui/widgets/igi-learner-edit.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-widget-utils.h"

#define LEARNER_KEY "igi-learner"

struct _IgiLearnersDialog
{
  AdwDialog parent_instance;

  AdwToastOverlay *toasts;
  GtkListBox *list;
  GtkWidget *removed_group;
  GtkListBox *removed_list;
  GtkEntry *name_entry;
  GtkWidget *add_button;
  GtkLabel *taken_label;

  IgiLearners *learners;
};

G_DEFINE_FINAL_TYPE (IgiLearnersDialog, igi_learners_dialog, ADW_TYPE_DIALOG)

static char *
describe_stars (IgiLearnersDialog *self, IgiLearner *learner)
{
  return igi_stars_describe_total (
      igi_learner_count_stars (learner, igi_learners_get_course (self->learners)));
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
  igi_listen (self, source, signal, handler);
}

static void
finish (IgiLearnersDialog *self)
{
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_close (ADW_DIALOG (self));
}

/* Someone new */

static gboolean
check_name (IgiLearnersDialog *self)
{
  return igi_learner_edit_check_name (self->learners, NULL, GTK_EDITABLE (self->name_entry),
                                      self->taken_label);
}

static void
name_changed_cb (IgiLearnersDialog *self)
{
  gtk_widget_set_sensitive (self->add_button, check_name (self));
}

static void
add_newcomer (IgiLearnersDialog *self)
{
  igi_learners_add_learner (self->learners,
                            gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));
  finish (self);
}

static void
claim_cb (IgiLearnersDialog *self)
{
  igi_learner_set_name (igi_learners_get_learner (self->learners),
                        gtk_editable_get_text (GTK_EDITABLE (self->name_entry)));
  finish (self);
}

/* There is no default answer, and Escape decides nothing. */
static void
ask_whose_progress (IgiLearnersDialog *self)
{
  guint stars = igi_learner_count_stars (igi_learners_get_learner (self->learners),
                                         igi_learners_get_course (self->learners));
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Was That You?"), _ ("Someone has begun here without giving a name.")));

  if (stars > 0)
    adw_alert_dialog_format_body (
        alert,
        ngettext ("Someone has earned %u star here without giving a name.",
                  "Someone has earned %u stars here without giving a name.", stars),
        stars);
  adw_alert_dialog_add_responses (alert, "new", _ ("_No, I Am New"), "claim",
                                  _ ("_Yes, That Was Me"), NULL);
  igi_listen (self, alert, "response::new", G_CALLBACK (add_newcomer));
  igi_listen (self, alert, "response::claim", G_CALLBACK (claim_cb));
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
add_cb (IgiLearnersDialog *self)
{
  if (!check_name (self))
    return;
  if (igi_learners_has_unclaimed_progress (self->learners))
    ask_whose_progress (self);
  else
    add_newcomer (self);
}

/* The lists */

static void
choose_cb (IgiLearnersDialog *self, GObject *button)
{
  igi_learners_set_learner (self->learners, g_object_get_data (button, LEARNER_KEY));
  finish (self);
}

static void
bring_back_cb (IgiLearnersDialog *self, GObject *button)
{
  igi_learners_set_learner (self->learners, g_object_get_data (button, LEARNER_KEY));
}

static void
rename_cb (IgiLearnersDialog *self, GObject *button)
{
  igi_learner_edit_rename (GTK_WIDGET (self), self->learners,
                           g_object_get_data (button, LEARNER_KEY));
}

static void
remove_cb (IgiLearnersDialog *self, GObject *button)
{
  IgiLearner *learner = g_object_get_data (button, LEARNER_KEY);
  AdwToast *toast = igi_learner_edit_new_removal_toast (learner);

  connect_for_learner (self, toast, "button-clicked", G_CALLBACK (bring_back_cb), learner);
  igi_learners_remove_learner (self->learners, learner);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
update_title (AdwPreferencesRow *row, IgiLearner *learner)
{
  adw_preferences_row_set_title (row, igi_register_word_name (learner));
}

static AdwActionRow *
build_row (IgiLearnersDialog *self, IgiLearner *learner)
{
  g_autofree char *stars = describe_stars (self, learner);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                    "subtitle", stars, NULL);

  igi_listen (row, learner, "changed", G_CALLBACK (update_title));
  update_title (ADW_PREFERENCES_ROW (row), learner);
  return row;
}

static GtkWidget *
add_icon_button (AdwActionRow *row, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);

  igi_widget_set_accessible_name (button, name);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
update_tick (GtkWidget *tick, GParamSpec *pspec, IgiLearners *learners)
{
  gtk_widget_set_visible (tick, g_object_get_data (G_OBJECT (tick), LEARNER_KEY) ==
                                    igi_learners_get_learner (learners));
}

/* Shows while @learner is the current one. */
static GtkWidget *
build_tick (IgiLearnersDialog *self, IgiLearner *learner)
{
  GtkWidget *tick = gtk_image_new_from_icon_name ("object-select-symbolic");

  igi_widget_set_accessible_name (tick, _ ("Learning Now"));
  g_object_set_data (G_OBJECT (tick), LEARNER_KEY, learner);
  igi_listen (tick, self->learners, "notify::current", G_CALLBACK (update_tick));
  update_tick (tick, NULL, self->learners);
  return tick;
}

static GtkWidget *
build_learner_row (gpointer learner, gpointer self)
{
  GtkWidget *avatar = adw_avatar_new (36, NULL, igi_learner_get_name (learner) != NULL);
  GtkWidget *choose = g_object_new (GTK_TYPE_BUTTON, "child", avatar, "valign", GTK_ALIGN_CENTER,
                                    "focusable", FALSE, NULL);
  AdwActionRow *row = build_row (self, learner);

  gtk_widget_set_css_classes (choose, (const char *[]){ "flat", "circular", NULL });
  adw_action_row_add_prefix (row, choose);
  adw_action_row_add_suffix (row, build_tick (self, learner));
  adw_action_row_set_activatable_widget (row, choose);
  g_object_bind_property (row, "title", avatar, "text", G_BINDING_SYNC_CREATE);
  connect_for_learner (self, choose, "clicked", G_CALLBACK (choose_cb), learner);
  connect_for_learner (self, add_icon_button (row, "document-edit-symbolic", _ ("Rename")),
                       "clicked", G_CALLBACK (rename_cb), learner);
  connect_for_learner (self, add_icon_button (row, "user-trash-symbolic", _ ("Remove")), "clicked",
                       G_CALLBACK (remove_cb), learner);
  return GTK_WIDGET (row);
}

static GtkWidget *
build_removed_row (gpointer learner, gpointer self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Bring Back"), "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = build_row (self, learner);

  adw_action_row_add_suffix (row, button);
  connect_for_learner (self, button, "clicked", G_CALLBACK (bring_back_cb), learner);
  return GTK_WIDGET (row);
}

static gboolean
is_someone (gpointer learner, gpointer unused)
{
  return !igi_learner_is_blank (learner);
}

AdwDialog *
igi_learners_dialog_new (IgiLearners *learners)
{
  IgiLearnersDialog *self = g_object_new (IGI_TYPE_LEARNERS_DIALOG, NULL);
  GListModel *removed = igi_learners_get_removed (learners);
  g_autoptr (GtkFilterListModel) listed =
      gtk_filter_list_model_new (g_object_ref (igi_learners_get_learners (learners)),
                                 GTK_FILTER (gtk_custom_filter_new (is_someone, NULL, NULL)));

  self->learners = g_object_ref (learners);
  igi_listen (self, removed, "notify::n-items", G_CALLBACK (name_changed_cb));
  gtk_entry_set_max_length (self->name_entry, IGI_NAME_MAX_LENGTH);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (listed), build_learner_row, self, NULL);
  gtk_list_box_bind_model (self->removed_list, removed, build_removed_row, self, NULL);
  g_object_bind_property (listed, "n-items", self->list, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (removed, "n-items", self->removed_group, "visible",
                          G_BINDING_SYNC_CREATE);
  if (igi_learner_get_name (igi_learners_get_learner (learners)) == NULL)
    adw_dialog_set_focus (ADW_DIALOG (self), GTK_WIDGET (self->name_entry));
  return ADW_DIALOG (self);
}

static void
igi_learners_dialog_dispose (GObject *object)
{
  IgiLearnersDialog *self = IGI_LEARNERS_DIALOG (object);

  /* The lists may outlive the dialog, which builds their rows. */
  if (self->list != NULL)
    {
      gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
      gtk_list_box_bind_model (self->removed_list, NULL, NULL, NULL, NULL);
    }
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_LEARNERS_DIALOG);
  g_clear_object (&self->learners);

  G_OBJECT_CLASS (igi_learners_dialog_parent_class)->dispose (object);
}

static void
igi_learners_dialog_class_init (IgiLearnersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_learners_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/course/igi-learners-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, list);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, removed_group);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, removed_list);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, IgiLearnersDialog, taken_label);
  gtk_widget_class_bind_template_callback (widget_class, name_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
igi_learners_dialog_init (IgiLearnersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

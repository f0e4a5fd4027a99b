/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-learner-edit.h"

#include <glib/gi18n.h>

#include "game/igi-name-list.h"
#include "game/igi-string.h"
#include "learn/igi-register.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

#define LEARNER_KEY "igi-learner"

gboolean
igi_learner_edit_check_name (IgiLearners *learners,
                             IgiLearner *owner,
                             GtkEditable *entry,
                             GtkLabel *warning)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  IgiLearner *namesake = igi_learners_find_by_name (learners, name);
  gboolean is_taken = namesake != NULL && namesake != owner;

  gtk_widget_set_visible (GTK_WIDGET (warning), is_taken);
  if (is_taken)
    igi_announce (GTK_WIDGET (entry), gtk_label_get_text (warning));
  return *name != '\0' && !is_taken;
}

static void
name_changed_cb (GtkWidget *entry, IgiLearners *learners)
{
  gboolean is_allowed = igi_learner_edit_check_name (
      learners, g_object_get_data (G_OBJECT (entry), LEARNER_KEY), GTK_EDITABLE (entry),
      GTK_LABEL (gtk_widget_get_next_sibling (entry)));

  adw_alert_dialog_set_response_enabled (
      ADW_ALERT_DIALOG (gtk_widget_get_ancestor (entry, ADW_TYPE_ALERT_DIALOG)), "rename",
      is_allowed);
}

static void
confirmed_cb (GtkEditable *entry)
{
  igi_repeat_guard_arm (GTK_WIDGET (entry));
  igi_learner_set_name (g_object_get_data (G_OBJECT (entry), LEARNER_KEY),
                        gtk_editable_get_text (entry));
}

void
igi_learner_edit_rename (GtkWidget *parent, IgiLearners *learners, IgiLearner *learner)
{
  const char *name = igi_learner_get_name (learner);
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Rename"), _ ("This is still the same learner, with the same stars.")));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name != NULL ? name : "", "max-length",
                                   IGI_NAME_MAX_LENGTH, "activates-default", TRUE, NULL);

  igi_widget_set_accessible_name (entry, _ ("Your Name"));
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                _ ("Someone here has this name. Add your other name too."), "wrap",
                                TRUE, "visible", FALSE, NULL));
  adw_alert_dialog_set_extra_child (alert, box);
  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "rename", _ ("_Rename"), NULL);
  adw_alert_dialog_set_default_response (alert, "rename");
  adw_alert_dialog_set_response_enabled (alert, "rename", FALSE);
  g_object_set_data_full (G_OBJECT (entry), LEARNER_KEY, g_object_ref (learner), g_object_unref);
  g_signal_connect_object (entry, "changed", G_CALLBACK (name_changed_cb), learners,
                           G_CONNECT_DEFAULT);
  igi_listen (entry, alert, "response::rename", G_CALLBACK (confirmed_cb));
  igi_repeat_guard_arm (parent);
  adw_dialog_set_focus (ADW_DIALOG (alert), entry);
  adw_dialog_present (ADW_DIALOG (alert), parent);
}

AdwToast *
igi_learner_edit_new_removal_toast (IgiLearner *learner)
{
  g_autofree char *name = igi_string_embed (igi_register_word_name (learner));
  g_autofree char *title = g_strdup_printf (_ ("Removed: %s"), name);

  return g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "title", title, "button-label",
                       _ ("_Bring Back"), "timeout", 10, NULL);
}

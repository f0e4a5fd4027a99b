/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/online/igi-online-rules-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-terms-group.h"

struct _IgiOnlineRulesDialog
{
  AdwDialog parent_instance;

  IgiRulesGroup *rules_group;
  IgiTermsGroup *terms_group;
  GtkButton *start_button;
};

G_DEFINE_FINAL_TYPE (IgiOnlineRulesDialog, igi_online_rules_dialog, ADW_TYPE_DIALOG)

static void
start_cb (IgiOnlineRulesDialog *self)
{
  IgiTerms terms;
  IgiPosition first = igi_terms_group_confirm (self->terms_group, &terms);

  /* The button still works while the dialog fades, and a doubled press must not ask twice. */
  g_signal_handlers_disconnect_by_data (self->start_button, self);
  g_object_ref (self);
  adw_dialog_close (ADW_DIALOG (self));
  g_signal_emit_by_name (self, "chosen", &first, &terms);
  g_object_unref (self);
}

AdwDialog *
igi_online_rules_dialog_new (GSettings *settings, gboolean for_friend)
{
  IgiOnlineRulesDialog *self = g_object_new (IGI_TYPE_ONLINE_RULES_DIALOG, NULL);

  igi_terms_group_set_up (self->terms_group, self->rules_group, settings,
                          for_friend ? IGI_OPPONENT_FRIEND : IGI_OPPONENT_STRANGER);
  adw_dialog_set_title (ADW_DIALOG (self),
                        for_friend ? _ ("Invite a Friend") : _ ("Find a Player"));
  gtk_button_set_label (self->start_button, for_friend ? _ ("_Invite") : _ ("_Find"));
  return ADW_DIALOG (self);
}

static void
igi_online_rules_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_ONLINE_RULES_DIALOG);

  G_OBJECT_CLASS (igi_online_rules_dialog_parent_class)->dispose (object);
}

static void
igi_online_rules_dialog_class_init (IgiOnlineRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_online_rules_dialog_dispose;

  g_signal_new ("chosen", IGI_TYPE_ONLINE_RULES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);

  g_type_ensure (IGI_TYPE_RULES_GROUP);
  g_type_ensure (IGI_TYPE_TERMS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/online/igi-online-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, terms_group);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
igi_online_rules_dialog_init (IgiOnlineRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

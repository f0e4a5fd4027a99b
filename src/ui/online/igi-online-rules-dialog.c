#include "config.h"

#include "ui/online/igi-online-rules-dialog.h"

#include <glib/gi18n.h>

#include "rules/igi-position.h"
#include "ui/widgets/igi-rules-group.h"

struct _IgiOnlineRulesDialog
{
  AdwDialog parent_instance;

  IgiRulesGroup *rules_group;
  AdwSwitchRow *setup_row;
  AdwActionRow *seeds_row;
  GtkSpinButton *seeds;
  GtkButton *start_button;

  GSettings *settings;
  gboolean for_friend;
};

G_DEFINE_FINAL_TYPE (IgiOnlineRulesDialog, igi_online_rules_dialog, ADW_TYPE_DIALOG)

static void
start_cb (IgiOnlineRulesDialog *self)
{
  IgiRules rules = igi_rules_group_get_rules (self->rules_group);
  gboolean is_tsoro = igi_rules_is_tsoro (rules);
  IgiPosition first =
      is_tsoro ? igi_position_start_tsoro (gtk_spin_button_get_value_as_int (self->seeds))
               : igi_position_start_igisoro (rules);

  g_settings_set_flags (self->settings, "rules", rules);

  g_object_ref (self);
  adw_dialog_close (ADW_DIALOG (self));
  g_signal_emit_by_name (self, "chosen", &first,
                         !is_tsoro && adw_switch_row_get_active (self->setup_row));
  g_object_unref (self);
}

static void
show_options (IgiOnlineRulesDialog *self)
{
  gboolean is_tsoro = igi_rules_is_tsoro (igi_rules_group_get_rules (self->rules_group));

  gtk_widget_set_visible (GTK_WIDGET (self->setup_row), !is_tsoro && self->for_friend);
  gtk_widget_set_visible (GTK_WIDGET (self->seeds_row), is_tsoro);
  adw_action_row_set_subtitle (
      self->seeds_row, gtk_spin_button_get_value_as_int (self->seeds) == 6
                           ? _ ("With six seeds, the first player can win with the first move.")
                           : "");
}

AdwDialog *
igi_online_rules_dialog_new (GSettings *settings, gboolean for_friend)
{
  IgiOnlineRulesDialog *self = g_object_new (IGI_TYPE_ONLINE_RULES_DIALOG, NULL);

  self->settings = g_object_ref (settings);
  self->for_friend = for_friend;
  g_settings_bind (settings, "tsoro-seeds", self->seeds, "value", G_SETTINGS_BIND_DEFAULT);
  igi_rules_group_set_rules (self->rules_group, g_settings_get_flags (settings, "rules"));
  show_options (self);
  adw_dialog_set_title (ADW_DIALOG (self),
                        for_friend ? _ ("Invite a Friend") : _ ("Find a Player"));
  gtk_button_set_label (self->start_button, for_friend ? _ ("_Invite") : _ ("_Find"));
  return ADW_DIALOG (self);
}

static void
igi_online_rules_dialog_dispose (GObject *object)
{
  IgiOnlineRulesDialog *self = IGI_ONLINE_RULES_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_ONLINE_RULES_DIALOG);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_online_rules_dialog_parent_class)->dispose (object);
}

static void
igi_online_rules_dialog_class_init (IgiOnlineRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_online_rules_dialog_dispose;

  g_signal_new ("chosen", IGI_TYPE_ONLINE_RULES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);

  g_type_ensure (IGI_TYPE_RULES_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/online/igi-online-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, setup_row);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, seeds_row);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, seeds);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlineRulesDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_options);
}

static void
igi_online_rules_dialog_init (IgiOnlineRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

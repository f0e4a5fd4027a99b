/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-seeds-group.h"

#include <glib/gi18n.h>

struct _IgiSeedsGroup
{
  AdwPreferencesGroup parent_instance;

  AdwSwitchRow *setup_row;
  AdwActionRow *seeds_row;
  GtkSpinButton *seeds;

  IgiRulesGroup *rules_group;
  GSettings *settings;
  gboolean offers_setup;
};

G_DEFINE_FINAL_TYPE (IgiSeedsGroup, igi_seeds_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
is_tsoro (IgiSeedsGroup *self)
{
  return igi_rules_is_tsoro (igi_rules_group_get_rules (self->rules_group));
}

static void
refresh (IgiSeedsGroup *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->setup_row), self->offers_setup && !is_tsoro (self));
  gtk_widget_set_visible (GTK_WIDGET (self->seeds_row), is_tsoro (self));
  adw_action_row_set_subtitle (
      self->seeds_row, gtk_spin_button_get_value_as_int (self->seeds) == 6
                           ? _ ("With six seeds, the first player can win with the first move.")
                           : "");
}

void
igi_seeds_group_set_up (IgiSeedsGroup *self, IgiRulesGroup *rules_group, GSettings *settings)
{
  g_return_if_fail (IGI_IS_SEEDS_GROUP (self) && self->settings == NULL);

  self->rules_group = g_object_ref (rules_group);
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "tsoro-seeds", self->seeds, "value", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (rules_group, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  igi_rules_group_set_rules (rules_group, g_settings_get_flags (settings, "rules"));
}

AdwSwitchRow *
igi_seeds_group_offer_setup (IgiSeedsGroup *self, const char *explanation)
{
  g_return_val_if_fail (IGI_IS_SEEDS_GROUP (self), NULL);

  self->offers_setup = TRUE;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->setup_row), explanation);
  refresh (self);
  return self->setup_row;
}

gboolean
igi_seeds_group_wants_setup (IgiSeedsGroup *self)
{
  g_return_val_if_fail (IGI_IS_SEEDS_GROUP (self), FALSE);

  return !is_tsoro (self) && adw_switch_row_get_active (self->setup_row);
}

IgiPosition
igi_seeds_group_confirm (IgiSeedsGroup *self)
{
  IgiRules rules;

  g_return_val_if_fail (IGI_IS_SEEDS_GROUP (self), (IgiPosition){ 0 });

  rules = igi_rules_group_get_rules (self->rules_group);
  g_settings_set_flags (self->settings, "rules", rules);
  return is_tsoro (self) ? igi_position_start_tsoro (gtk_spin_button_get_value_as_int (self->seeds))
                         : igi_position_start_igisoro (rules);
}

static void
igi_seeds_group_dispose (GObject *object)
{
  IgiSeedsGroup *self = IGI_SEEDS_GROUP (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_SEEDS_GROUP);
  g_clear_object (&self->rules_group);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_seeds_group_parent_class)->dispose (object);
}

static void
igi_seeds_group_class_init (IgiSeedsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_seeds_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-seeds-group.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiSeedsGroup, setup_row);
  gtk_widget_class_bind_template_child (widget_class, IgiSeedsGroup, seeds_row);
  gtk_widget_class_bind_template_child (widget_class, IgiSeedsGroup, seeds);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
igi_seeds_group_init (IgiSeedsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

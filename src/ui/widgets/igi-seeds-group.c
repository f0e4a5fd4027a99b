/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-seeds-group.h"

#include <glib/gi18n.h>

#include "app/igi-new-game.h"

struct _IgiSeedsGroup
{
  AdwPreferencesGroup parent_instance;

  AdwSwitchRow *setup_row;
  AdwActionRow *seeds_row;
  GtkAdjustment *seeds;

  IgiRulesGroup *rules_group;
  GSettings *settings;
  gboolean offers_setup;
};

G_DEFINE_FINAL_TYPE (IgiSeedsGroup, igi_seeds_group, ADW_TYPE_PREFERENCES_GROUP)

static const IgiVariant *
get_variant (IgiSeedsGroup *self)
{
  return igi_rules_get_variant (igi_rules_group_get_rules (self->rules_group));
}

static void
refresh_warning (IgiSeedsGroup *self)
{
  gboolean wins =
      (int) gtk_adjustment_get_value (self->seeds) == get_variant (self)->start.winning_seeds;

  adw_action_row_set_subtitle (
      self->seeds_row,
      wins ? _ ("With six seeds, the first player can win with the first move.") : "");
}

static void
refresh (IgiSeedsGroup *self)
{
  const IgiVariant *variant = get_variant (self);
  g_autofree char *key = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->setup_row),
                          self->offers_setup && variant->offers_setup);
  gtk_widget_set_visible (GTK_WIDGET (self->seeds_row), igi_variant_chooses_seeds (variant));
  if (!igi_variant_chooses_seeds (variant))
    return;

  /* Unbound first, or a narrower range would be written to another variant's key. */
  key = igi_new_game_get_seeds_key (variant);
  g_settings_unbind (self->seeds, "value");
  gtk_adjustment_configure (self->seeds, variant->start.seeds, variant->start.min_seeds,
                            variant->start.max_seeds, 1, 0, 0);
  g_settings_bind (self->settings, key, self->seeds, "value", G_SETTINGS_BIND_DEFAULT);
}

void
igi_seeds_group_set_up (IgiSeedsGroup *self, IgiRulesGroup *rules_group, GSettings *settings)
{
  g_return_if_fail (IGI_IS_SEEDS_GROUP (self) && self->settings == NULL);

  self->rules_group = g_object_ref (rules_group);
  self->settings = g_object_ref (settings);
  igi_rules_group_set_rules (rules_group, igi_new_game_get_rules (settings));
  g_signal_connect_object (rules_group, "notify::rules", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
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

  return get_variant (self)->offers_setup && adw_switch_row_get_active (self->setup_row);
}

IgiPosition
igi_seeds_group_confirm (IgiSeedsGroup *self)
{
  g_return_val_if_fail (IGI_IS_SEEDS_GROUP (self), (IgiPosition){ 0 });

  return igi_new_game_choose_rules (self->settings, igi_rules_group_get_rules (self->rules_group));
}

static void
igi_seeds_group_dispose (GObject *object)
{
  IgiSeedsGroup *self = IGI_SEEDS_GROUP (object);

  if (self->seeds != NULL)
    g_settings_unbind (self->seeds, "value");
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
  gtk_widget_class_bind_template_callback (widget_class, refresh_warning);
}

static void
igi_seeds_group_init (IgiSeedsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

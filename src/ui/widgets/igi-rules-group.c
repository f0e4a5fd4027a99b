/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-rules-group.h"

#include <glib/gi18n.h>

struct _IgiRulesGroup
{
  AdwPreferencesGroup parent_instance;

  GtkToggleButton *standard;
  GtkToggleButton *traditional;
  GtkToggleButton *custom;
  GtkToggleButton *tsoro;
  GtkLabel *explanation;
  GtkWidget *options;
  AdwSwitchRow *reverse;
  AdwSwitchRow *pass;
  AdwSwitchRow *lap;

  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IgiRulesGroup, igi_rules_group, ADW_TYPE_PREFERENCES_GROUP)

IgiRules
igi_rules_group_get_rules (IgiRulesGroup *self)
{
  g_return_val_if_fail (IGI_IS_RULES_GROUP (self), IGI_RULES_STANDARD);

  if (gtk_toggle_button_get_active (self->tsoro))
    return IGI_RULES_TSORO;
  return (adw_switch_row_get_active (self->reverse) ? IGI_RULES_REVERSE : 0) |
         (adw_switch_row_get_active (self->pass) ? IGI_RULES_PASS : 0) |
         (adw_switch_row_get_active (self->lap) ? IGI_RULES_LAP : 0);
}

static const char *
explain (IgiRulesGroup *self, GtkToggleButton *preset)
{
  if (preset == self->standard)
    return _ ("Igisoro at its simplest: sow, relay and eat.");
  if (preset == self->traditional)
    return _ ("Igisoro with all three traditional rules.");
  if (preset == self->custom)
    return _ ("Igisoro with the traditional rules that you choose.");
  return _ ("Zimbabwe’s game, on seven columns: win all the seeds.");
}

static void
show_rules (IgiRulesGroup *self, GtkToggleButton *preset, IgiRules rules)
{
  self->updating = TRUE;
  gtk_toggle_button_set_active (preset, TRUE);
  adw_switch_row_set_active (self->reverse, (rules & IGI_RULES_REVERSE) != 0);
  adw_switch_row_set_active (self->pass, (rules & IGI_RULES_PASS) != 0);
  adw_switch_row_set_active (self->lap, (rules & IGI_RULES_LAP) != 0);
  self->updating = FALSE;

  gtk_label_set_text (self->explanation, explain (self, preset));
  gtk_widget_set_visible (self->options, preset == self->traditional || preset == self->custom);
  g_signal_emit_by_name (self, "changed");
}

void
igi_rules_group_set_rules (IgiRulesGroup *self, IgiRules rules)
{
  g_return_if_fail (IGI_IS_RULES_GROUP (self));

  if (igi_rules_is_tsoro (rules))
    show_rules (self, self->tsoro, rules);
  else if (rules == IGI_RULES_STANDARD)
    show_rules (self, self->standard, rules);
  else
    show_rules (self, rules == IGI_RULES_TRADITIONAL ? self->traditional : self->custom, rules);
}

static void
preset_toggled_cb (IgiRulesGroup *self, GtkToggleButton *preset)
{
  if (self->updating || !gtk_toggle_button_get_active (preset))
    return;
  if (preset == self->standard)
    show_rules (self, preset, IGI_RULES_STANDARD);
  else if (preset == self->traditional)
    show_rules (self, preset, IGI_RULES_TRADITIONAL);
  else
    show_rules (self, preset, igi_rules_group_get_rules (self));
}

static void
option_changed_cb (IgiRulesGroup *self)
{
  if (!self->updating)
    show_rules (self, self->custom, igi_rules_group_get_rules (self));
}

static void
igi_rules_group_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_RULES_GROUP);

  G_OBJECT_CLASS (igi_rules_group_parent_class)->dispose (object);
}

static void
igi_rules_group_class_init (IgiRulesGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_rules_group_dispose;

  g_signal_new ("changed", IGI_TYPE_RULES_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-rules-group.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, standard);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, traditional);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, custom);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, tsoro);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, explanation);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, options);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, reverse);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, pass);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, lap);
  gtk_widget_class_bind_template_callback (widget_class, preset_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, option_changed_cb);
}

static void
igi_rules_group_init (IgiRulesGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_rules_group_set_rules (self, IGI_RULES_STANDARD);
}

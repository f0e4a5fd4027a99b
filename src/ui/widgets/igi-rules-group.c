/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-rules-group.h"

#include <glib/gi18n.h>

#include "game/igi-rules-words.h"

enum
{
  PROP_RULES = 1,
};

struct _IgiRulesGroup
{
  AdwPreferencesGroup parent_instance;

  GtkBox *first_row;
  GtkBox *second_row;
  GtkLabel *explanation;
  GtkWidget *options;
  AdwSwitchRow *reverse;
  AdwSwitchRow *pass;
  AdwSwitchRow *lap;

  GtkToggleButton *presets[IGI_N_PRESETS];
  GtkToggleButton *custom;
  IgiRules rules;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IgiRulesGroup, igi_rules_group, ADW_TYPE_PREFERENCES_GROUP)

IgiRules
igi_rules_group_get_rules (IgiRulesGroup *self)
{
  g_return_val_if_fail (IGI_IS_RULES_GROUP (self), IGI_RULES_STANDARD);

  return self->rules;
}

static void
show_rules (IgiRulesGroup *self, GtkToggleButton *button, IgiRules rules)
{
  gboolean custom = button == self->custom;

  self->updating = TRUE;
  gtk_toggle_button_set_active (button, TRUE);
  adw_switch_row_set_active (self->reverse, (rules & IGI_RULES_REVERSE) != 0);
  adw_switch_row_set_active (self->pass, (rules & IGI_RULES_PASS) != 0);
  adw_switch_row_set_active (self->lap, (rules & IGI_RULES_LAP) != 0);
  self->updating = FALSE;

  gtk_label_set_text (self->explanation,
                      custom ? _ ("Igisoro with the traditional rules that you choose.")
                             : igi_rules_get_explanation (rules));
  gtk_widget_set_visible (self->options, custom);
  if (self->rules == rules)
    return;
  self->rules = rules;
  g_object_notify (G_OBJECT (self), "rules");
}

void
igi_rules_group_set_rules (IgiRulesGroup *self, IgiRules rules)
{
  GtkToggleButton *button;

  g_return_if_fail (IGI_IS_RULES_GROUP (self) && rules == igi_rules_without_direction (rules));

  if (self->rules == rules)
    return;
  button = self->custom;
  for (int i = 0; i < IGI_N_PRESETS; i++)
    if (igi_presets[i].rules == rules)
      button = self->presets[i];
  show_rules (self, button, rules);
}

static void
choose_custom (IgiRulesGroup *self)
{
  if (!self->updating)
    show_rules (self, self->custom,
                (adw_switch_row_get_active (self->reverse) ? IGI_RULES_REVERSE : 0) |
                    (adw_switch_row_get_active (self->pass) ? IGI_RULES_PASS : 0) |
                    (adw_switch_row_get_active (self->lap) ? IGI_RULES_LAP : 0));
}

static void
toggled_cb (IgiRulesGroup *self, GtkToggleButton *button)
{
  if (self->updating || !gtk_toggle_button_get_active (button))
    return;
  if (button == self->custom)
    choose_custom (self);
  for (int i = 0; i < IGI_N_PRESETS; i++)
    if (button == self->presets[i])
      show_rules (self, button, igi_presets[i].rules);
}

static GtkToggleButton *
add_button (IgiRulesGroup *self, GtkBox *row, const char *label)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "can-shrink", TRUE,
                                    "hexpand", TRUE, "group", self->presets[0], NULL);

  g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_box_append (row, button);
  return GTK_TOGGLE_BUTTON (button);
}

static void
igi_rules_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, IGI_RULES_GROUP (object)->rules);
}

static void
igi_rules_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  igi_rules_group_set_rules (IGI_RULES_GROUP (object), g_value_get_uint (value));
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = igi_rules_group_get_property;
  object_class->set_property = igi_rules_group_set_property;
  object_class->dispose = igi_rules_group_dispose;

  g_object_class_install_property (
      object_class, PROP_RULES,
      g_param_spec_uint ("rules", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-rules-group.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, first_row);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, second_row);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, explanation);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, options);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, reverse);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, pass);
  gtk_widget_class_bind_template_child (widget_class, IgiRulesGroup, lap);
  gtk_widget_class_bind_template_callback (widget_class, choose_custom);
}

static void
igi_rules_group_init (IgiRulesGroup *self)
{
  GtkBox *row;

  gtk_widget_init_template (GTK_WIDGET (self));
  row = self->first_row;
  for (int i = 0; i < IGI_N_PRESETS; i++)
    {
      self->presets[i] = add_button (self, row, igi_rules_get_label (igi_presets[i].rules));

      /* Custom mixes the options of this preset, so it stands next to it. Other games follow below.
       */
      if (igi_presets[i].rules == IGI_RULES_TRADITIONAL)
        {
          self->custom = add_button (self, row, _ ("Custom"));
          row = self->second_row;
        }
    }
  show_rules (self, self->presets[0], igi_presets[0].rules);
}

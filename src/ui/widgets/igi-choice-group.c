/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-choice-group.h"

#include "ui/widgets/igi-widget-utils.h"

enum
{
  PROP_VALUE = 1,
};

struct _IgiChoiceGroup
{
  AdwPreferencesGroup parent_instance;

  GtkBox *buttons;
  int value;
};

G_DEFINE_FINAL_TYPE (IgiChoiceGroup, igi_choice_group, ADW_TYPE_PREFERENCES_GROUP)

int
igi_choice_group_get_value (IgiChoiceGroup *self)
{
  g_return_val_if_fail (IGI_IS_CHOICE_GROUP (self), 0);

  return self->value;
}

void
igi_choice_group_set_value (IgiChoiceGroup *self, int value)
{
  if (igi_choice_group_get_value (self) == value)
    return;
  self->value = value;
  g_object_notify (G_OBJECT (self), "value");
}

void
igi_choice_group_add (IgiChoiceGroup *self, int value, const char *label, const char *name)
{
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", text, "hexpand", TRUE, "tooltip-text", name, "action-target",
      g_variant_new_int32 (value), "action-name", "choice.value", NULL);

  igi_widget_set_accessible_name (button, name != NULL ? name : label);
  gtk_box_append (self->buttons, button);
}

static void
igi_choice_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, IGI_CHOICE_GROUP (object)->value);
}

static void
igi_choice_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  igi_choice_group_set_value (IGI_CHOICE_GROUP (object), g_value_get_int (value));
}

static void
igi_choice_group_class_init (IgiChoiceGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_choice_group_get_property;
  object_class->set_property = igi_choice_group_set_property;

  g_object_class_install_property (
      object_class, PROP_VALUE,
      g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (GTK_WIDGET_CLASS (klass), "choice.value", "value");
}

static void
igi_choice_group_init (IgiChoiceGroup *self)
{
  self->buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_widget_add_css_class (GTK_WIDGET (self->buttons), "choices");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->buttons));
}

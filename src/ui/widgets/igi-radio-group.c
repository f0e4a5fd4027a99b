/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-radio-group.h"

#include <glib/gi18n.h>

#include "rules/igi-rules.h"

enum
{
  PROP_VALUE = 1,
};

struct _IgiRadioGroup
{
  AdwPreferencesGroup parent_instance;

  GtkCheckButton *first_button;
  guint value;
};

G_DEFINE_FINAL_TYPE (IgiRadioGroup, igi_radio_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
value_to_active (GBinding *binding, const GValue *value, GValue *active, gpointer own_value)
{
  g_value_set_boolean (active, g_value_get_uint (value) == GPOINTER_TO_UINT (own_value));
  return TRUE;
}

/* A button that goes off leaves the value to the one that comes on. */
static gboolean
active_to_value (GBinding *binding, const GValue *active, GValue *value, gpointer own_value)
{
  g_value_set_uint (value, GPOINTER_TO_UINT (own_value));
  return g_value_get_boolean (active);
}

void
igi_radio_group_add (IgiRadioGroup *self, guint value, const char *title)
{
  GtkWidget *button, *row;

  g_return_if_fail (IGI_IS_RADIO_GROUP (self));

  button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "group",
                         self->first_button, NULL);
  if (self->first_button == NULL)
    self->first_button = GTK_CHECK_BUTTON (button);
  g_object_bind_property_full (self, "value", button, "active",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE, value_to_active,
                               active_to_value, GUINT_TO_POINTER (value), NULL);

  /* Markup is turned off first, or the row would parse the title. */
  row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), button);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);
}

void
igi_radio_group_add_sides (IgiRadioGroup *self)
{
  igi_radio_group_add (self, IGI_SOUTH, _ ("South (Rows 1 and 2)"));
  igi_radio_group_add (self, IGI_NORTH, _ ("North (Rows 3 and 4)"));
}

static void
igi_radio_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, IGI_RADIO_GROUP (object)->value);
}

static void
igi_radio_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiRadioGroup *self = IGI_RADIO_GROUP (object);

  if (self->value == g_value_get_uint (value))
    return;
  self->value = g_value_get_uint (value);
  g_object_notify_by_pspec (object, pspec);
}

static void
igi_radio_group_class_init (IgiRadioGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_radio_group_get_property;
  object_class->set_property = igi_radio_group_set_property;

  g_object_class_install_property (
      object_class, PROP_VALUE,
      g_param_spec_uint ("value", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
igi_radio_group_init (IgiRadioGroup *self)
{
}

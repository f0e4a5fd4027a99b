/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/preferences/igi-preferences-dialog.h"

#include <glib/gi18n.h>

#include "client/igi-address.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPreferencesDialog
{
  AdwPreferencesDialog parent_instance;

  AdwPreferencesGroup *speed_group;
  AdwPreferencesGroup *preview_group;
  GtkEditable *server_row;
  AdwPreferencesGroup *server_group;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (IgiPreferencesDialog, igi_preferences_dialog, ADW_TYPE_PREFERENCES_DIALOG)

/* An error replaces the group's description, since below the entry it would be out of sight. */
static void
explain_server (IgiPreferencesDialog *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (
      error != NULL
          ? error->message
          : _ ("Leave the address empty to play on the same network only. There is no public server."),
      -1);

  adw_preferences_group_set_description (self->server_group, markup);
  igi_widget_set_css_class (self->server_group, "error", error != NULL);
}

/* Only a valid address, or none, reaches the settings. */
static void
apply_server (IgiPreferencesDialog *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->server_row)));
  g_autoptr (GError) error = NULL;
  g_autofree char *server = *text != '\0' ? igi_address_parse (text, &error) : g_strdup ("");

  explain_server (self, error);
  if (server != NULL)
    g_settings_set_string (self->settings, "server", server);
  else
    igi_announce (GTK_WIDGET (self), error->message);
}

AdwDialog *
igi_preferences_dialog_new (GSettings *settings)
{
  static const char *const keys[] = { "speed",       "preview",    "sound", "ask-before-eating",
                                      "show-danger", "hide-counts" };
  IgiPreferencesDialog *self = g_object_new (IGI_TYPE_PREFERENCES_DIALOG, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autofree char *server = g_settings_get_string (settings, "server");

  self->settings = g_object_ref (settings);
  gtk_editable_set_text (self->server_row, server);
  explain_server (self, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  return ADW_DIALOG (self);
}

static void
igi_preferences_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_PREFERENCES_DIALOG);
  g_clear_object (&IGI_PREFERENCES_DIALOG (object)->settings);

  G_OBJECT_CLASS (igi_preferences_dialog_parent_class)->dispose (object);
}

static void
igi_preferences_dialog_class_init (IgiPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_preferences_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/igisoro/pages/preferences/igi-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPreferencesDialog, speed_group);
  gtk_widget_class_bind_template_child (widget_class, IgiPreferencesDialog, preview_group);
  gtk_widget_class_bind_template_child (widget_class, IgiPreferencesDialog, server_row);
  gtk_widget_class_bind_template_child (widget_class, IgiPreferencesDialog, server_group);
  gtk_widget_class_bind_template_callback (widget_class, apply_server);
}

static void
add_choice (AdwPreferencesGroup *group,
            const char *action,
            const char *value,
            const char *title,
            const char *subtitle)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "action-name", action,
                    "action-target", g_variant_new_string (value), NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                 "activatable-widget", button, NULL);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), button);
  adw_preferences_group_add (group, row);
}

static void
igi_preferences_dialog_init (IgiPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_choice (self->speed_group, "settings.speed", "slow", _ ("Slow"), "");
  add_choice (self->speed_group, "settings.speed", "normal", _ ("Normal"), "");
  add_choice (self->speed_group, "settings.speed", "fast", _ ("Fast"), "");
  add_choice (self->speed_group, "settings.speed", "instant", _ ("Instant"), "");

  add_choice (self->preview_group, "settings.preview", "first-lap", _ ("Show the First Lap"),
              _ ("See where the last seed falls"));
  add_choice (self->preview_group, "settings.preview", "whole-path", _ ("Show the Whole Path"),
              _ ("See every lap, to the end of the move"));
  add_choice (self->preview_group, "settings.preview", "none", _ ("Count for Myself"),
              _ ("See nothing before playing"));
}

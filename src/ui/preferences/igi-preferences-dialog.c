#include "ui/preferences/igi-preferences-dialog.h"

struct _IgiPreferencesDialog
{
  AdwPreferencesDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (IgiPreferencesDialog, igi_preferences_dialog, ADW_TYPE_PREFERENCES_DIALOG)

AdwDialog *
igi_preferences_dialog_new (GSettings *settings)
{
  static const char *const keys[] = { "speed", "preview", "sound", "ask-before-eating",
                                      "show-danger" };
  GtkWidget *self = g_object_new (IGI_TYPE_PREFERENCES_DIALOG, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (self, "settings", G_ACTION_GROUP (actions));
  return ADW_DIALOG (self);
}

static void
igi_preferences_dialog_class_init (IgiPreferencesDialogClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/igisoro/preferences/igi-preferences-dialog.ui");
}

static void
igi_preferences_dialog_init (IgiPreferencesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

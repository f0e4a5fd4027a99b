/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-window-private.h"

#include <glib/gi18n.h>

#include "ui/igi-language.h"
#include "ui/pages/about/igi-about.h"
#include "ui/pages/help/igi-help-dialog.h"
#include "ui/pages/home/igi-home-page.h"
#include "ui/pages/preferences/igi-preferences-dialog.h"
#include "ui/pages/shortcuts/igi-shortcuts-dialog.h"

#define SHORTCUTS_KEY "igi-lent-shortcuts"

G_DEFINE_FINAL_TYPE (IgiWindow, igi_window, ADW_TYPE_APPLICATION_WINDOW)

IgiApplication *
igi_window_get_application (IgiWindow *self)
{
  return IGI_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));
}

GSettings *
igi_window_get_settings (IgiWindow *self)
{
  return igi_application_get_settings (igi_window_get_application (self));
}

IgiSounds *
igi_window_get_sounds (IgiWindow *self)
{
  return igi_application_get_sounds (igi_window_get_application (self));
}

static void
game_changed_cb (IgiHomePage *home, IgiApplication *application)
{
  igi_home_page_set_game (home, igi_application_get_game (application));
}

static AdwNavigationPage *
build_home_page (IgiWindow *self, gpointer application)
{
  IgiHomePage *home = g_object_new (IGI_TYPE_HOME_PAGE, NULL);
  IgiLearners *learners = igi_application_get_learners (application);
  IgiOnline *online = igi_application_get_online (application);

  g_signal_connect_object (application, "game-changed", G_CALLBACK (game_changed_cb), home,
                           G_CONNECT_SWAPPED);
  game_changed_cb (home, application);
  g_signal_connect_object (learners, "changed", G_CALLBACK (igi_home_page_show_progress), home,
                           G_CONNECT_SWAPPED);
  igi_home_page_show_progress (home, learners);
  g_signal_connect_object (online, "changed", G_CALLBACK (igi_home_page_show_online), home,
                           G_CONNECT_SWAPPED);
  igi_home_page_show_online (home, online);
  return ADW_NAVIGATION_PAGE (home);
}

static void
show_preferences (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_preferences_dialog_new (igi_window_get_settings (IGI_WINDOW (widget))),
                      widget);
}

void
igi_window_rebuild (IgiWindow *self)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));
  gboolean in_preferences = IGI_IS_PREFERENCES_DIALOG (dialog);

  if (dialog != NULL)
    adw_dialog_force_close (dialog);
  igi_window_rebuild_pages (self);
  igi_window_rebuild_hosting_bar (self);
  if (in_preferences)
    show_preferences (GTK_WIDGET (self), NULL, NULL);
}

void
igi_window_show_error (IgiWindow *self, const char *heading, const char *body)
{
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
show_shortcuts (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_shortcuts_dialog_new (), widget);
}

static void
show_help (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_help_dialog_new (igi_language_get ()), widget);
}

static void
show_about (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  adw_dialog_present (igi_about_new (), widget);
}

static void
add_shortcut (GtkShortcutController *controller, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
}

/* A dialog keeps every key from the window, even those that concern the whole window. */
static void
lend_shortcuts (AdwDialog *dialog)
{
  GtkShortcutController *controller;

  if (g_object_get_data (G_OBJECT (dialog), SHORTCUTS_KEY) != NULL)
    return;
  controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  add_shortcut (controller, "<Control>q", "app.quit");
  add_shortcut (controller, "F11", "window.fullscreen");
  g_object_set_data (G_OBJECT (dialog), SHORTCUTS_KEY, controller);
  gtk_widget_add_controller (GTK_WIDGET (dialog), GTK_EVENT_CONTROLLER (controller));
}

/* If a resize turns a closing dialog into the other kind of sheet, libadwaita 1.9 lets go of it in
 * the middle of its layout, and crashes. */
static void
outlive_layout_cb (AdwDialog *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
visible_dialog_cb (GtkWidget *widget)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (widget));
  gboolean is_clear = dialog == NULL;

  if (!is_clear)
    {
      lend_shortcuts (dialog);
      g_signal_connect (dialog, "unmap", G_CALLBACK (outlive_layout_cb), NULL);
    }

  /* One dialog at a time: a held key would otherwise stack them. */
  gtk_widget_action_set_enabled (widget, "window.new-game", is_clear);
  gtk_widget_action_set_enabled (widget, "window.preferences", is_clear);
  gtk_widget_action_set_enabled (widget, "window.shortcuts", is_clear);
  gtk_widget_action_set_enabled (widget, "window.help", is_clear);
}

/* A narrow header bar needs the room for its title. */
static void
keep_only_close_button_cb (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  g_autofree char *layout = NULL;

  g_object_get (settings, "gtk-decoration-layout", &layout, NULL);
  g_object_set (settings, "gtk-decoration-layout",
                g_pattern_match_simple ("*close*:*", layout) ? "close:" : ":close", NULL);
}

static void
restore_window_buttons_cb (GtkWidget *widget)
{
  gtk_settings_reset_property (gtk_widget_get_settings (widget), "gtk-decoration-layout");
}

/* Text grows with the window: each breakpoint is named after its style class. */
static void
breakpoint_cb (GtkWidget *widget)
{
  AdwBreakpoint *current =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (widget));

  gtk_widget_remove_css_class (widget, "narrow");
  gtk_widget_remove_css_class (widget, "roomy");
  gtk_widget_remove_css_class (widget, "projected");
  if (current != NULL)
    gtk_widget_add_css_class (widget, gtk_buildable_get_buildable_id (GTK_BUILDABLE (current)));
}

/* Only now is it known whether the command line leads past the home page. */
static void
map_cb (IgiWindow *self)
{
  AdwNavigationPage *page = adw_navigation_view_get_visible_page (self->navigation);

  if (IGI_IS_HOME_PAGE (page) && gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    igi_home_page_focus_learn (IGI_HOME_PAGE (page));
}

IgiWindow *
igi_window_new (IgiApplication *application)
{
  IgiWindow *self = g_object_new (IGI_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = igi_application_get_settings (application);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  igi_window_push_page (self, build_home_page, application);
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
  igi_window_follow_online (self);
  igi_window_follow_hosting (self);
  return self;
}

static void
igi_window_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_WINDOW);

  G_OBJECT_CLASS (igi_window_parent_class)->dispose (object);
}

static void
igi_window_class_init (IgiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/igi-window.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, navigation);
  gtk_widget_class_bind_template_callback (widget_class, visible_dialog_cb);
  gtk_widget_class_bind_template_callback (widget_class, breakpoint_cb);
  gtk_widget_class_bind_template_callback (widget_class, keep_only_close_button_cb);
  gtk_widget_class_bind_template_callback (widget_class, restore_window_buttons_cb);

  gtk_widget_class_install_action (widget_class, "window.help", NULL, show_help);
  gtk_widget_class_install_action (widget_class, "window.preferences", NULL, show_preferences);
  gtk_widget_class_install_action (widget_class, "window.shortcuts", NULL, show_shortcuts);
  gtk_widget_class_install_action (widget_class, "window.about", NULL, show_about);
  gtk_widget_class_install_property_action (widget_class, "window.fullscreen", "fullscreened");

  igi_window_class_init_files (widget_class);
  igi_window_class_init_coach (widget_class);
  igi_window_class_init_games (widget_class);
  igi_window_class_init_hosting (widget_class);
  igi_window_class_init_learn (widget_class);
  igi_window_class_init_online (widget_class);
  igi_window_class_init_play (widget_class);
  igi_window_class_init_setup (widget_class);
}

static void
igi_window_init (IgiWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_window_init_files (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-window.h"

#include <glib/gi18n.h>

#include "ui/igi-language.h"
#include "ui/igi-session-alerts.h"
#include "ui/pages/about/igi-about.h"
#include "ui/pages/help/igi-help-dialog.h"
#include "ui/pages/open/igi-open-dialog.h"
#include "ui/pages/preferences/igi-preferences-dialog.h"
#include "ui/pages/shortcuts/igi-shortcuts-dialog.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-game-io.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

#define PREPARED_KEY "igi-prepared"
/* Added to the window's least height, all of which the pages need. */
#define HOSTING_BAR_HEIGHT 40

struct _IgiWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwBin *hosting_bar;

  IgiSession *session;
  IgiNavigator *navigator;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (IgiWindow, igi_window, ADW_TYPE_APPLICATION_WINDOW)

static AdwDialog *
get_dialog (IgiWindow *self)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiWindow *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  AdwDialog *dialog;

  if (g_str_equal (name, "preferences"))
    dialog = igi_preferences_dialog_new (igi_session_get_settings (self->session));
  else if (g_str_equal (name, "help"))
    dialog = igi_help_dialog_new (igi_language_get ());
  else if (g_str_equal (name, "shortcuts"))
    dialog = igi_shortcuts_dialog_new ();
  else
    dialog = igi_about_new ();
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
view_game (GtkWidget *window, IgiGame *game)
{
  igi_navigator_study (IGI_WINDOW (window)->navigator, game);
}

static void
game_read_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) readings = g_task_propagate_pointer (G_TASK (result), &error);

  if (readings != NULL && gtk_window_get_application (GTK_WINDOW (window)) != NULL)
    igi_open_dialog_choose (GTK_WIDGET (window), readings, view_game);
  else if (readings == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    igi_alert_show (GTK_WIDGET (window), _ ("Could Not Open the Game"), error->message);
}

static GTask *
begin_reading (IgiWindow *self)
{
  return g_task_new (self, NULL, game_read_cb, NULL);
}

void
igi_window_open_file (IgiWindow *self, GFile *file)
{
  igi_game_io_read_file (begin_reading (self), file);
}

static void
open_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  igi_game_io_read_chosen_file (begin_reading (user_data));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  igi_game_io_read_clipboard (begin_reading (user_data));
}

static gboolean
accept_cb (IgiWindow *self, GdkDrop *drop)
{
  return get_dialog (self) == NULL && igi_game_io_accepts_drop (drop);
}

static gboolean
drop_cb (IgiWindow *self, GdkDrop *drop)
{
  igi_game_io_read_drop (begin_reading (self), drop);
  return TRUE;
}

static void
show_hosting_bar (IgiWindow *self, gboolean shown)
{
  g_autoptr (GtkBuilder) builder = NULL;
  int height;

  if (shown == (adw_bin_get_child (self->hosting_bar) != NULL))
    return;
  if (shown)
    builder = gtk_builder_new_from_resource ("/igisoro/pages/online/igi-hosting-bar.ui");
  adw_bin_set_child (self->hosting_bar,
                     shown ? GTK_WIDGET (gtk_builder_get_object (builder, "bar")) : NULL);
  gtk_widget_get_size_request (GTK_WIDGET (self), NULL, &height);
  g_object_set (self, "height-request", height + (shown ? 1 : -1) * HOSTING_BAR_HEIGHT, NULL);
}

static void
hosting_changed_cb (IgiWindow *self, GParamSpec *pspec, IgiHosting *hosting)
{
  show_hosting_bar (self, igi_hosting_is_on (hosting));
  if (igi_hosting_is_on (hosting))
    igi_announce (GTK_WIDGET (self), _ ("This computer is hosting games"));
}

static void
stop_hosting (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  igi_session_alerts_stop_hosting (user_data);
}

void
igi_window_rebuild (IgiWindow *self)
{
  gboolean in_preferences = IGI_IS_PREFERENCES_DIALOG (get_dialog (self));
  gboolean is_hosting = adw_bin_get_child (self->hosting_bar) != NULL;

  if (get_dialog (self) != NULL)
    adw_dialog_force_close (get_dialog (self));
  igi_page_stack_rebuild (igi_navigator_get_pages (self->navigator));
  show_hosting_bar (self, FALSE);
  show_hosting_bar (self, is_hosting);
  if (in_preferences)
    adw_dialog_present (igi_preferences_dialog_new (igi_session_get_settings (self->session)),
                        GTK_WIDGET (self));
}

static void
add_shortcut (GtkShortcutController *controller, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
}

/* If a resize turns a closing dialog into the other kind of sheet, libadwaita 1.9 lets go of it in
 * the middle of its layout, and crashes. */
static void
outlive_layout_cb (AdwDialog *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
prepare_dialog (AdwDialog *dialog)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  /* A dialog keeps every key from the window, even those that concern the whole window. */
  add_shortcut (controller, "<Control>q", "app.quit");
  add_shortcut (controller, "F11", "window.fullscreen");
  gtk_widget_add_controller (GTK_WIDGET (dialog), GTK_EVENT_CONTROLLER (controller));
  g_signal_connect (dialog, "unmap", G_CALLBACK (outlive_layout_cb), NULL);
  g_object_set_data (G_OBJECT (dialog), PREPARED_KEY, dialog);
}

static void
visible_dialog_cb (IgiWindow *self)
{
  /* One dialog at a time: a held key would otherwise stack them. */
  static const char *const openers[] = { "new-game", "preferences", "shortcuts",
                                         "help",     "open",        "paste" };
  AdwDialog *dialog = get_dialog (self);

  if (dialog != NULL && g_object_get_data (G_OBJECT (dialog), PREPARED_KEY) == NULL)
    prepare_dialog (dialog);
  for (gsize i = 0; self->actions != NULL && i < G_N_ELEMENTS (openers); i++)
    g_object_set (g_action_map_lookup_action (G_ACTION_MAP (self->actions), openers[i]), "enabled",
                  dialog == NULL, NULL);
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

IgiWindow *
igi_window_new (GtkApplication *application, IgiSession *session)
{
  static const GActionEntry entries[] = {
    { .name = "preferences", .activate = show_dialog },
    { .name = "help", .activate = show_dialog },
    { .name = "shortcuts", .activate = show_dialog },
    { .name = "about", .activate = show_dialog },
    { .name = "open", .activate = open_game },
    { .name = "paste", .activate = paste },
    { .name = "stop-hosting", .activate = stop_hosting },
  };
  IgiWindow *self = g_object_new (IGI_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = igi_session_get_settings (session);
  g_autoptr (IgiSounds) sounds = igi_sounds_new ();

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sound", sounds, "enabled", G_SETTINGS_BIND_GET);

  self->session = g_object_ref (session);
  self->actions = g_simple_action_group_new ();
  self->navigator = igi_navigator_new (session, sounds, G_ACTION_MAP (self->actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "window", G_ACTION_GROUP (self->actions));
  adw_toast_overlay_set_child (self->toasts,
                               GTK_WIDGET (igi_navigator_get_pages (self->navigator)));

  igi_session_alerts_connect (session, GTK_WINDOW (self), GTK_WIDGET (self->toasts));
  igi_listen (self, igi_online_get_hosting (igi_session_get_online (session)), "notify::on",
              G_CALLBACK (hosting_changed_cb));
  return self;
}

IgiNavigator *
igi_window_get_navigator (IgiWindow *self)
{
  return self->navigator;
}

static void
igi_window_dispose (GObject *object)
{
  IgiWindow *self = IGI_WINDOW (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->navigator);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_WINDOW);

  G_OBJECT_CLASS (igi_window_parent_class)->dispose (object);
}

static void
igi_window_class_init (IgiWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/igi-window.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, IgiWindow, hosting_bar);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, drop_cb);
  gtk_widget_class_bind_template_callback (widget_class, visible_dialog_cb);
  gtk_widget_class_bind_template_callback (widget_class, breakpoint_cb);
  gtk_widget_class_bind_template_callback (widget_class, keep_only_close_button_cb);
  gtk_widget_class_bind_template_callback (widget_class, restore_window_buttons_cb);

  gtk_widget_class_install_property_action (widget_class, "window.fullscreen", "fullscreened");

  /* An entry that has the focus sees these keys first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "window.new-game",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "window.open",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "window.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_comma, GDK_CONTROL_MASK,
                                       "window.preferences", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_question, GDK_CONTROL_MASK,
                                       "window.shortcuts", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "window.help", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "window.fullscreen", NULL);
}

static void
igi_window_init (IgiWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_repeat_guard_install (GTK_WINDOW (self));
}

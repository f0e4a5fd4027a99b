/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "ui/igi-icon-cache.h"
#include "ui/igi-language.h"
#include "ui/igi-launch.h"
#include "ui/igi-mnemonics.h"
#include "ui/igi-session-alerts.h"
#include "ui/igi-window.h"

#define RETRY_INTERVAL_MS 500

struct _IgiApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  IgiSession *session;

  /* While a copy of the app in another desktop session has the user's files. */
  GtkWindow *waiting_window;
  GApplicationCommandLine *postponed;
  guint retry;
};

G_DEFINE_FINAL_TYPE (IgiApplication, igi_application, ADW_TYPE_APPLICATION)

/* NULL before the session has opened, and once the window has closed. */
static IgiWindow *
get_window (IgiApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (IGI_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

static void
use_language (IgiApplication *self, const char *language)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  if (igi_language_is_known (language) && !g_str_equal (language, igi_language_get ()))
    {
      igi_language_set (language);
      if (get_window (self) != NULL)
        igi_window_rebuild (get_window (self));
    }
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (igi_language_get ()));
}

static void
change_language (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  IgiApplication *self = user_data;
  const char *language = g_variant_get_string (value, NULL);

  if (!igi_language_is_known (language))
    return;
  g_settings_set_string (self->settings, "language", language);
  use_language (self, language);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  if (get_window (user_data) != NULL)
    igi_session_alerts_close (GTK_WINDOW (get_window (user_data)));
  else
    g_application_quit (user_data);
}

static gboolean
terminate_cb (gpointer user_data)
{
  g_application_quit (user_data);
  return G_SOURCE_CONTINUE;
}

static gboolean
open_session (IgiApplication *self)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "igisoro", NULL);

  if (self->session == NULL)
    self->session = igi_session_open (directory, self->settings);
  return self->session != NULL;
}

static void
follow_command_line (IgiApplication *self, IgiWindow *window, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GFile) file = igi_launch_get_file (command_line);
  g_autoptr (IgiGame) game = igi_launch_get_game (options, self->settings);
  guint lesson = igi_launch_get_lesson (options);

  if (file != NULL)
    igi_window_open_file (window, file);
  else if (game != NULL)
    igi_navigator_play (igi_window_get_navigator (window), game);
  else if (lesson != 0)
    gtk_widget_activate_action (GTK_WIDGET (window), "window.lesson", "u", lesson);
}

static GtkWindow *
build_waiting_window (IgiApplication *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Quit"), "use-underline", TRUE,
                                    "action-name", "app.quit", "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *status = g_object_new (
      ADW_TYPE_STATUS_PAGE, "icon-name", "igi-app", "title", _ ("Igisoro Is Already Open"),
      "description",
      _ ("Your games and progress are in use on another screen. Quit Igisoro there, and it will "
         "open here."),
      "child", button, NULL);
  GtkWidget *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", status, NULL);
  GtkWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", self, "title", "Igisoro",
                    "default-width", 360, "default-height", 560, "content", view, NULL);

  gtk_widget_add_css_class (button, "pill");
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (terminate_cb), self);
  return window;
}

static gboolean
retry_cb (gpointer user_data)
{
  IgiApplication *self = user_data;

  if (!open_session (self))
    return G_SOURCE_CONTINUE;
  self->retry = 0;
  g_application_activate (G_APPLICATION (self));
  return G_SOURCE_REMOVE;
}

static void
igi_application_activate (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);
  IgiWindow *window = get_window (self);

  if (!open_session (self))
    {
      if (self->waiting_window == NULL)
        {
          self->waiting_window = build_waiting_window (self);
          self->retry = g_timeout_add (RETRY_INTERVAL_MS, retry_cb, self);
        }
      gtk_window_present (self->waiting_window);
      return;
    }

  if (window == NULL)
    window = igi_window_new (GTK_APPLICATION (self), self->session);
  if (self->postponed != NULL)
    follow_command_line (self, window, self->postponed);
  gtk_window_present (GTK_WINDOW (window));

  g_clear_object (&self->postponed);
  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_pointer (&self->waiting_window, gtk_window_destroy);
}

static int
igi_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  IgiApplication *self = IGI_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  const char *language;

  if (g_variant_dict_lookup (options, "language", "&s", &language))
    use_language (self, language);
  g_set_object (&self->postponed, command_line);
  g_application_activate (application);
  return EXIT_SUCCESS;
}

static int
igi_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (igi_launch_check (options, &error))
    return -1;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}

static void
igi_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "language", .parameter_type = "s", .state = "''", .change_state = change_language },
    { .name = "quit", .activate = quit },
  };
  IgiApplication *self = IGI_APPLICATION (application);
  g_autofree char *language = NULL;

  G_APPLICATION_CLASS (igi_application_parent_class)->startup (application);

  g_set_application_name ("Igisoro");
  gtk_window_set_default_icon_name (IGI_APP_ID);
  igi_icon_cache_protect ();
  igi_mnemonics_correct_names ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });

  self->settings = g_settings_new (IGI_APP_ID);
  language = g_settings_get_string (self->settings, "language");
  igi_language_cover_toolkit ();
  use_language (self, language);

  /* Logging out must flush the store as quitting does. */
  g_unix_signal_add (SIGTERM, terminate_cb, self);
  g_unix_signal_add (SIGINT, terminate_cb, self);
}

static void
igi_application_shutdown (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);

  if (get_window (self) != NULL)
    gtk_window_destroy (GTK_WINDOW (get_window (self)));
  if (self->session != NULL && !igi_session_close (self->session))
    g_printerr ("%s\n", _ ("Your latest moves and progress could not be saved."));

  G_APPLICATION_CLASS (igi_application_parent_class)->shutdown (application);
}

static void
igi_application_dispose (GObject *object)
{
  IgiApplication *self = IGI_APPLICATION (object);

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_object (&self->postponed);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_application_parent_class)->dispose (object);
}

static void
igi_application_class_init (IgiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_application_dispose;
  application_class->startup = igi_application_startup;
  application_class->shutdown = igi_application_shutdown;
  application_class->activate = igi_application_activate;
  application_class->handle_local_options = igi_application_handle_local_options;
  application_class->command_line = igi_application_command_line;
}

static void
igi_application_init (IgiApplication *self)
{
  igi_launch_add_options (G_APPLICATION (self));
}

IgiApplication *
igi_application_new (void)
{
  return g_object_new (IGI_TYPE_APPLICATION, "application-id", IGI_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, "resource-base-path", "/igisoro",
                       "version", IGI_VERSION, NULL);
}

GSettings *
igi_application_get_settings (IgiApplication *self)
{
  return self->settings;
}

IgiSession *
igi_application_get_session (IgiApplication *self)
{
  return self->session;
}

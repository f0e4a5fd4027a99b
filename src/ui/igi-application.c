/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-application-private.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "ui/igi-language.h"
#include "ui/igi-launch.h"

G_DEFINE_FINAL_TYPE (IgiApplication, igi_application, ADW_TYPE_APPLICATION)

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
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->settings;
}

IgiSounds *
igi_application_get_sounds (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->sounds;
}

IgiLearners *
igi_application_get_learners (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->learners;
}

IgiOnline *
igi_application_get_online (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->online;
}

IgiWindow *
igi_application_get_window (IgiApplication *self)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL;
       link = link->next)
    if (IGI_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

void
igi_application_report_error (IgiApplication *self, const char *heading, const GError *error)
{
  if (igi_application_get_window (self) != NULL)
    igi_window_show_error (igi_application_get_window (self), heading, error->message);
  else
    g_printerr ("%s: %s\n", heading, error->message);
}

static void
progress_unreadable_cb (IgiApplication *self, const GError *error)
{
  igi_application_report_error (self, _ ("Could Not Open a Learner’s Progress"), error);
}

static void
open_wanted_lesson (IgiApplication *self)
{
  guint number = self->wanted_lesson;

  if (number == 0 || igi_learners_get_learner (self->learners) == NULL ||
      igi_application_get_window (self) == NULL)
    return;
  self->wanted_lesson = 0;
  gtk_widget_activate_action (GTK_WIDGET (igi_application_get_window (self)), "window.lesson", "u",
                              number);
}

static void
use_language (IgiApplication *self, const char *language)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  if (!igi_language_is_known (language) || g_str_equal (language, igi_language_get ()))
    return;

  igi_language_set (language);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (language));
  if (igi_application_get_window (self) != NULL)
    igi_window_rebuild (igi_application_get_window (self));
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
  igi_application_request_quit (user_data);
}

static gboolean
terminate_cb (gpointer user_data)
{
  g_application_quit (user_data);
  return G_SOURCE_CONTINUE;
}

static void
add_actions (IgiApplication *self)
{
  static const GActionEntry actions[] = {
    { .name = "language", .parameter_type = "s", .state = "''", .change_state = change_language },
    { .name = "quit", .activate = quit },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "language")),
      g_variant_new_string (igi_language_get ()));
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
}

static gboolean
close_request_cb (IgiApplication *self)
{
  igi_application_request_quit (self);
  return GDK_EVENT_STOP;
}

static void
igi_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (igi_application_parent_class)->window_added (application, window);
  g_signal_connect_swapped (window, "close-request", G_CALLBACK (close_request_cb), application);
}

static char *
build_home_path (const char *folder)
{
  return g_build_filename (g_get_user_data_dir (), "igisoro", folder, NULL);
}

gboolean
igi_application_open_home (IgiApplication *self)
{
  g_autofree char *host_folder = build_home_path ("host");

  if (self->learners != NULL)
    return TRUE;
  if (!igi_store_claim (self->store))
    return FALSE;

  self->learners = igi_learners_new (self->store, self->settings);
  g_signal_connect_swapped (self->learners, "changed", G_CALLBACK (open_wanted_lesson), self);
  g_signal_connect_swapped (self->learners, "load-failed", G_CALLBACK (progress_unreadable_cb),
                            self);
  self->online = igi_online_new (self->store, self->settings, host_folder);
  return TRUE;
}

static void
igi_application_startup (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);
  g_autofree char *directory = build_home_path (NULL);
  g_autofree char *language = NULL;

  G_APPLICATION_CLASS (igi_application_parent_class)->startup (application);

  g_set_application_name ("Igisoro");
  gtk_window_set_default_icon_name (IGI_APP_ID);
  igi_language_cover_toolkit ();
  add_actions (self);

  self->settings = g_settings_new (IGI_APP_ID);
  language = g_settings_get_string (self->settings, "language");
  use_language (self, language);

  self->sounds = igi_sounds_new ();
  g_settings_bind (self->settings, "sound", self->sounds, "enabled", G_SETTINGS_BIND_GET);

  self->store = igi_store_new (directory);
  igi_application_follow_store (self);

  /* Logging out must flush the store as quitting does. */
  g_unix_signal_add (SIGTERM, terminate_cb, self);
  g_unix_signal_add (SIGINT, terminate_cb, self);
}

static void
igi_application_shutdown (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);

  if (igi_application_get_window (self) != NULL)
    gtk_window_destroy (GTK_WINDOW (igi_application_get_window (self)));
  g_clear_object (&self->match);
  if (!igi_store_flush (self->store))
    g_printerr ("%s\n", _ ("Your latest moves and progress could not be saved."));

  G_APPLICATION_CLASS (igi_application_parent_class)->shutdown (application);
}

static void
ensure_window (IgiApplication *self)
{
  if (igi_application_get_window (self) != NULL)
    return;
  igi_window_new (self);
  igi_application_load_saved_game (self);
  igi_online_load (self->online);
}

static void
igi_application_activate (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);

  if (self->waiting == NULL && igi_application_open_home (self))
    {
      ensure_window (self);
      gtk_window_present (GTK_WINDOW (igi_application_get_window (self)));
    }
  else
    igi_application_wait_for_home (self, NULL);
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

static int
igi_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  IgiApplication *self = IGI_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GFile) file = igi_launch_get_file (command_line);
  g_autoptr (IgiGame) game = igi_launch_get_game (options, self->settings);
  const char *language;

  if (g_variant_dict_lookup (options, "language", "&s", &language))
    use_language (self, language);
  if (self->waiting != NULL || !igi_application_open_home (self))
    {
      igi_application_wait_for_home (self, command_line);
      return EXIT_SUCCESS;
    }
  ensure_window (self);

  if (file != NULL)
    igi_window_open_file (igi_application_get_window (self), file);
  else if (game != NULL)
    igi_application_play (self, game);
  self->wanted_lesson = igi_launch_get_lesson (options);
  open_wanted_lesson (self);
  g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
igi_application_dispose (GObject *object)
{
  IgiApplication *self = IGI_APPLICATION (object);

  g_clear_handle_id (&self->next_claim, g_source_remove);
  g_clear_object (&self->command_line);
  g_clear_object (&self->saved_game);
  g_clear_object (&self->online);
  g_clear_object (&self->library);
  g_clear_object (&self->learners);
  g_clear_object (&self->store);
  g_clear_object (&self->sounds);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_application_parent_class)->dispose (object);
}

static void
igi_application_class_init (IgiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_application_dispose;
  GTK_APPLICATION_CLASS (klass)->window_added = igi_application_window_added;
  application_class->startup = igi_application_startup;
  application_class->shutdown = igi_application_shutdown;
  application_class->activate = igi_application_activate;
  application_class->handle_local_options = igi_application_handle_local_options;
  application_class->command_line = igi_application_command_line;

  g_signal_new ("game-changed", IGI_TYPE_APPLICATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_application_init (IgiApplication *self)
{
  igi_launch_add_options (G_APPLICATION (self));
}

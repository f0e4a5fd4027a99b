#include "config.h"

#include "ui/igi-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "game/igi-game-text.h"
#include "game/igi-local-match.h"
#include "store/igi-store.h"
#include "ui/igi-language.h"
#include "ui/igi-launch.h"
#include "ui/igi-window.h"

struct _IgiApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  IgiStore *store;
  IgiSounds *sounds;
  IgiClassroom *classroom;
  guint wanted_lesson; /* by the command line, before the learners have loaded */
  IgiGame *saved_game; /* until it is continued or replaced */
  IgiMatch *match;
};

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

IgiClassroom *
igi_application_get_classroom (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->classroom;
}

static IgiWindow *
get_window (IgiApplication *self)
{
  return IGI_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (self)));
}

static void
report_error (IgiApplication *self, const char *heading, const GError *error)
{
  if (get_window (self) != NULL)
    igi_window_show_error (get_window (self), heading, error->message);
  else
    g_printerr ("%s: %s\n", heading, error->message);
}

static void
match_changed_cb (IgiApplication *self)
{
  igi_store_keep_game (self->store, igi_match_get_game (self->match));
  g_signal_emit_by_name (self, "game-changed");
}

static void
start_match (IgiApplication *self, IgiGame *game)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
  self->match = igi_local_match_new (game);
  g_clear_object (&self->saved_game);

  g_signal_connect_swapped (self->match, "changed", G_CALLBACK (match_changed_cb), self);
  match_changed_cb (self);
}

IgiGame *
igi_application_get_game (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->match != NULL ? igi_match_get_game (self->match) : self->saved_game;
}

IgiMatch *
igi_application_get_match (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  if (self->saved_game != NULL)
    start_match (self, self->saved_game);
  return self->match;
}

void
igi_application_play (IgiApplication *self, IgiGame *game)
{
  g_return_if_fail (IGI_IS_APPLICATION (self));
  g_return_if_fail (IGI_IS_GAME (game));

  start_match (self, game);
  igi_window_show_game (get_window (self));
}

static void
saved_game_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiApplication) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_store_load_current_finish (IGI_STORE (source), result, &error);

  if (error != NULL)
    report_error (self, _ ("The Last Game Cannot Be Continued"), error);
  if (game != NULL && self->match == NULL)
    {
      self->saved_game = g_steal_pointer (&game);
      g_signal_emit_by_name (self, "game-changed");
    }
}

static void
write_failed_cb (IgiApplication *self, const GError *error)
{
  report_error (self, _ ("Could Not Save"), error);
}

static void
progress_unreadable_cb (IgiApplication *self, const GError *error)
{
  report_error (self, _ ("Could Not Open a Learner’s Progress"), error);
}

static void
open_wanted_lesson (IgiApplication *self)
{
  guint number = self->wanted_lesson;

  if (number == 0 || igi_classroom_get_learner (self->classroom) == NULL || get_window (self) == NULL)
    return;
  self->wanted_lesson = 0;
  gtk_widget_activate_action (GTK_WIDGET (get_window (self)), "window.lesson", "u", number);
}

static void
load_file_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  IgiGame *game = igi_game_text_load (file, cancellable, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
file_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiApplication *self = IGI_APPLICATION (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = g_task_propagate_pointer (G_TASK (result), &error);

  if (game == NULL)
    report_error (self, _ ("Could Not Open the Game"), error);
  else if (get_window (self) != NULL)
    igi_application_play (self, game);
}

static void
open_file (IgiApplication *self, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, file_loaded_cb, NULL);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_file_thread);
}

static void
use_language (IgiApplication *self, const char *language)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  if (!igi_language_is_known (language) || g_str_equal (language, igi_language_get ()))
    return;

  igi_language_set (language);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (language));
  if (get_window (self) != NULL)
    igi_window_rebuild (get_window (self));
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
  g_application_quit (user_data);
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

static void
igi_application_startup (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "igisoro", NULL);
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
  g_signal_connect_swapped (self->store, "write-failed", G_CALLBACK (write_failed_cb), self);

  self->classroom = igi_classroom_new (self->store, self->settings);
  g_signal_connect_swapped (self->classroom, "changed", G_CALLBACK (open_wanted_lesson), self);
  g_signal_connect_swapped (self->classroom, "load-failed", G_CALLBACK (progress_unreadable_cb), self);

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
  g_clear_object (&self->match);
  igi_store_flush (self->store);

  G_APPLICATION_CLASS (igi_application_parent_class)->shutdown (application);
}

static void
ensure_window (IgiApplication *self)
{
  if (get_window (self) != NULL)
    return;
  igi_window_new (self);
  igi_store_load_current_async (self->store, NULL, saved_game_loaded_cb, g_object_ref (self));
}

static void
igi_application_activate (GApplication *application)
{
  IgiApplication *self = IGI_APPLICATION (application);

  ensure_window (self);
  gtk_window_present (GTK_WINDOW (get_window (self)));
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
  ensure_window (self);

  if (file != NULL)
    open_file (self, file);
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

  g_clear_object (&self->saved_game);
  g_clear_object (&self->classroom);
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

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Random input for the real window. The script "run" gives it a home and a network of its own.
 * The seed fixes all that happens: the choices, the order of threads, and the time. */

#include "igi-monkey.h"

#include <stdio.h>
#include <unistd.h>

#include "igi-monkey-machine.h"
#include "ui/igi-language.h"

enum
{
  HANG_SECONDS = 300,
  MAX_ACTION_MS = 30,
  SEAT_WAIT_MS = 5000,
  ENOUGH_TO_REACH_ALL = 20000, /* actions */
};

typedef struct
{
  IgiMonkey monkey;
  int n_actions;
  int status;
} Trial;

void
igi_monkey_log (IgiMonkey *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *digest = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  igi_monkey_digest_window (self, text);
  digest = igi_monkey_get_digest (self);
  g_print ("%u %s [%s] %s\n", ++self->n_done, digest,
           G_OBJECT_TYPE_NAME (igi_monkey_get_place (self)), text);
  igi_monkey_count_visit (self);
}

static void
resize (IgiMonkey *self)
{
  static const int sizes[][2] = { { 360, 480 }, { 360, 640 }, { 360, 640 }, { 481, 520 },
                                  { 640, 480 }, { 700, 560 }, { 800, 620 }, { 1410, 910 } };
  const int *size = sizes[igi_monkey_pick (self, G_N_ELEMENTS (sizes))];

  igi_monkey_log (self, "resize to %d by %d", size[0], size[1]);
  gtk_window_set_default_size (GTK_WINDOW (igi_monkey_get_window (self)), size[0], size[1]);
}

static void
change_language (IgiMonkey *self)
{
  const char *const *languages = igi_language_list ();
  const char *language = languages[igi_monkey_pick (self, g_strv_length ((GStrv) languages))];

  igi_monkey_log (self, "language %s", language);
  g_action_group_activate_action (G_ACTION_GROUP (self->application), "language",
                                  g_variant_new_string (language));
}

/* Without animations the app sows at once, whatever the speed. */
static void
change_preferences (IgiMonkey *self)
{
  GSettings *settings = igi_application_get_settings (self->application);
  gboolean animated = igi_monkey_chance (self, 25);

  igi_monkey_log (self, "preferences, %s", animated ? "animated" : "instant");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
  g_settings_set_enum (settings, "speed", (int) igi_monkey_pick (self, 4));
  g_settings_set_enum (settings, "preview", (int) igi_monkey_pick (self, 3));
  g_settings_set_boolean (settings, "free-setup", igi_monkey_chance (self, 40));
  g_settings_set_int (settings, "match-length", (int) igi_monkey_pick (self, 3));
  g_settings_set_boolean (settings, "show-danger", igi_monkey_chance (self, 50));
  g_settings_set_boolean (settings, "ask-before-eating", igi_monkey_chance (self, 50));
}

static void
move_focus (IgiMonkey *self)
{
  GtkDirectionType direction = igi_monkey_pick (self, GTK_DIR_RIGHT + 1);

  igi_monkey_log (self, "move the focus %d", direction);
  g_signal_emit_by_name (igi_monkey_get_window (self), "move-focus", direction);
}

/* Long enough for toasts to go, and for connections and players to time out. */
static void
look_away (IgiMonkey *self)
{
  guint seconds = 1 + igi_monkey_pick (self, igi_monkey_chance (self, 20) ? 300 : 10);

  igi_monkey_log (self, "stall for %u s", seconds);
  igi_machine_stall (seconds * G_TIME_SPAN_SECOND);
}

/* Chance alone would seldom enter three players, or ask for a second tournament. */
static void
run_tournament (IgiMonkey *self)
{
  IgiClub *club = igi_session_get_club (igi_application_get_session (self->application));
  IgiTournamentPlan plan = { igi_monkey_pick (self, 2),
                             2,
                             igi_position_start (IGI_RULES_STANDARD),
                             { .wins = igi_monkey_pick (self, 2) } };
  const char *names[] = { "Keza", "<b>Mugisha & co</b", "%s%n", "مرحبا", "_Uwase", NULL };
  GtkWidget *view;

  if (!igi_club_is_loaded (club) || ADW_IS_DIALOG (igi_monkey_get_place (self)))
    return;
  igi_monkey_log (self, "open the tournament");
  if (igi_club_get_tournament (club) == NULL)
    g_assert_true (igi_club_start (club, "<i>&", &plan, names, NULL));
  gtk_widget_activate_action (igi_monkey_get_place (self), "window.tournament", NULL);
  view = igi_monkey_find_named (igi_monkey_get_place (self), "IgiTournamentView");
  if (view != NULL && igi_monkey_chance (self, 10))
    gtk_widget_activate_action (view, "tournament.new", NULL);
}

/* One that finds nothing to act on is not counted. */
static const struct
{
  void (*act) (IgiMonkey *self);
  int weight;
} actions[] = {
  { igi_monkey_use_control, 200 },
  { igi_monkey_press_pits, 140 },
  { igi_monkey_use_shortcut, 50 },
  { igi_monkey_go_back, 30 },
  { igi_monkey_act_as_opponent, 20 },
  { move_focus, 10 },
  { igi_monkey_fill_clipboard, 4 },
  { change_preferences, 4 },
  { resize, 3 },
  { change_language, 4 },
  { look_away, 3 },
  { run_tournament, 3 },
};

static void
act (IgiMonkey *self)
{
  int total = 0;
  gsize chosen = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      total += actions[i].weight;
      if (g_rand_int_range (self->rand, 0, total) < actions[i].weight)
        chosen = i;
    }
  actions[chosen].act (self);
}

static void
finish (Trial *trial)
{
  guint n_missed = igi_monkey_report_visits (&trial->monkey);

  igi_monkey_digest_window (&trial->monkey, "quit");
  if (n_missed > 0 && trial->n_actions >= ENOUGH_TO_REACH_ALL)
    trial->status = EXIT_FAILURE;
  g_application_quit (G_APPLICATION (trial->monkey.application));
}

/* The search for a player takes seconds, which random input would never leave alone. */
static gboolean
waits_for_seat (IgiMonkey *self)
{
  IgiOnline *online = igi_session_get_online (igi_application_get_session (self->application));
  gboolean is_requesting;

  g_object_get (online, "requesting", &is_requesting, NULL);
  return is_requesting && igi_monkey_chance (self, 50);
}

static gboolean
step_cb (gpointer user_data)
{
  Trial *trial = user_data;
  IgiMonkey *self = &trial->monkey;
  guint n_before = self->n_done;

  alarm (HANG_SECONDS);
  if (self->n_done >= (guint) trial->n_actions)
    {
      finish (trial);
      return G_SOURCE_REMOVE;
    }
  act (self);

  /* A typed word can be a host's name, and the app is to talk only to itself. */
  g_settings_reset (igi_application_get_settings (self->application), "server");

  /* Drawing in software costs more than all the rest, so most frames are only laid out. */
  if (self->n_done > n_before)
    {
      gtk_widget_set_opacity (gtk_window_get_child (GTK_WINDOW (igi_monkey_get_window (self))),
                              self->n_done % 50 < 5);
      igi_machine_stall (igi_monkey_pick (self, MAX_ACTION_MS) * G_TIME_SPAN_MILLISECOND);
    }

  /* Either as input that has queued up, or after the main loop has caught up and idled a while.
   * libadwaita's About dialog must not close before an idle call of its own has run. */
  if (waits_for_seat (self))
    g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, SEAT_WAIT_MS, step_cb, trial, NULL);
  else if (self->n_done == n_before ||
           (igi_monkey_chance (self, 70) && !ADW_IS_ABOUT_DIALOG (igi_monkey_get_place (self))))
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, step_cb, trial, NULL);
  else
    g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE,
                        igi_monkey_pick (self, igi_monkey_chance (self, 10) ? 200 : 20), step_cb,
                        trial, NULL);
  return G_SOURCE_REMOVE;
}

static void
append_ancestors (GString *message, GtkWidget *widget)
{
  g_autofree char *address = g_strdup_printf ("%p", (void *) widget);
  GtkWidget *above = widget;

  if (strstr (message->str, address) != NULL)
    while ((above = gtk_widget_get_parent (above)) != NULL)
      g_string_append_printf (message, ", in %s", G_OBJECT_TYPE_NAME (above));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_ancestors (message, child);
}

/* A warning gives only a widget's type and address, which does not say where it is. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  IgiMonkey *self = user_data;
  g_autofree GLogField *copy = g_memdup2 (fields, n_fields * sizeof *fields);
  g_autoptr (GString) message = g_string_new (NULL);

  if ((level & G_LOG_LEVEL_WARNING) != 0 && self->application != NULL &&
      igi_monkey_get_window (self) != NULL)
    for (gsize i = 0; i < n_fields; i++)
      if (g_str_equal (fields[i].key, "MESSAGE"))
        {
          g_string_append_len (message, fields[i].value, fields[i].length);
          append_ancestors (message, igi_monkey_get_window (self));
          copy[i] = (GLogField){ "MESSAGE", message->str, -1 };
        }
  return g_log_writer_default (level, copy, n_fields, NULL);
}

static gboolean
sync_display (GSource *source, int *timeout)
{
  gdk_display_sync (gdk_display_get_default ());
  *timeout = -1;
  return FALSE;
}

/* The X server runs in real time. With its answers in before each turn of the main loop, its events
 * always come in the same turn. */
static void
keep_step_with_display (void)
{
  static GSourceFuncs funcs = { .prepare = sync_display };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (GSource));

  g_source_set_priority (source, G_MININT);
  g_source_attach (source, NULL);
}

static void
activate_cb (Trial *trial)
{
  keep_step_with_display ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_settings_set_boolean (igi_application_get_settings (trial->monkey.application), "sound", FALSE);
  gtk_window_set_default_size (GTK_WINDOW (igi_monkey_get_window (&trial->monkey)), 640, 480);
  g_idle_add (step_cb, trial);
}

int
main (int argc, char **argv)
{
  static Trial trial = { .n_actions = 300 };
  IgiMonkey *self = &trial.monkey;
  int seed = 1;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed", "N" },
    { "actions", 0, 0, G_OPTION_ARG_INT, &trial.n_actions, "How many actions", "N" },
    { "online", 0, 0, G_OPTION_ARG_NONE, &self->online, "The network is only loopback", NULL },
    { "verbose", 0, 0, G_OPTION_ARG_NONE, &self->verbose, "Print what is in the digest", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *digest = NULL;

  igi_language_init ();
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  g_assert_no_error (error);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  g_log_set_writer_func (write_log, self, NULL);
  g_print ("# seed %d, %d actions, %s\n", seed, trial.n_actions,
           self->online ? "online too" : "nothing online: there is no network namespace");

  igi_machine_start (seed);
  self->rand = g_rand_new_with_seed (g_random_int ());
  self->digest = g_checksum_new (G_CHECKSUM_MD5);
  self->uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->visits = g_hash_table_new (g_str_hash, g_str_equal);
  self->lobby = igi_lobby_new (NULL);
  self->application = igi_application_new ();
  g_signal_connect_data (self->application, "activate", G_CALLBACK (activate_cb), &trial, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_assert_cmpint (g_application_run (G_APPLICATION (self->application), 1, argv), ==, 0);
  g_assert_cmpuint (self->n_done, >=, trial.n_actions);

  g_clear_object (&self->opponent);
  g_object_unref (self->lobby);
  g_clear_object (&self->application);

  igi_monkey_digest_files (self, g_get_user_data_dir ());
  digest = igi_monkey_get_digest (self);
  g_print ("# digest %s\n", digest);

  g_checksum_free (self->digest);
  g_hash_table_unref (self->visits);
  g_hash_table_unref (self->uses);
  g_rand_free (self->rand);
  return trial.status;
}

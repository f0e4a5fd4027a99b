/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-launch.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"
#include "learn/igi-course.h"
#include "search/igi-level.h"
#include "ui/igi-language.h"

/* The languages' codes, with English first. Interned, since GOption keeps the pointer. */
static const char *
join_languages (const char *separator)
{
  g_autoptr (GString) codes = g_string_new ("en");

  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    if (!g_str_equal (*code, "en"))
      g_string_append_printf (codes, "%s%s", separator, *code);
  return g_intern_string (codes->str);
}

void
igi_launch_add_options (GApplication *application)
{
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Use this language this time"),
      join_languages ("|") },
    { "opponent", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Start a game against a person, or a level of the computer"), "human|1..5" },
    { "position", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a game from a position"),
      N_ ("TEXT") },
    { "lesson", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a lesson of the course, by its number"),
      "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, entries);
}

/* The level, 0 for a person, or -1. */
static int
parse_opponent (const char *text)
{
  guint64 level;

  if (g_str_equal (text, "human"))
    return 0;
  return g_ascii_string_to_unsigned (text, 10, 1, IGI_LEVEL_STRONGEST, &level, NULL) ? (int) level
                                                                                     : -1;
}

static gboolean G_GNUC_PRINTF (2, 3) refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

static gboolean
asks_for_game (GVariantDict *options)
{
  return g_variant_dict_contains (options, "opponent") ||
         g_variant_dict_contains (options, "position");
}

guint
igi_launch_get_lesson (GVariantDict *options)
{
  guint64 number = 0;
  const char *text;

  if (g_variant_dict_lookup (options, "lesson", "&s", &text))
    g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &number, NULL);
  return (guint) number;
}

static gboolean
check_lesson (GVariantDict *options, GError **error)
{
  g_autoptr (IgiCourse) course = igi_course_load (error);

  if (course == NULL)
    return FALSE;
  if (asks_for_game (options) || g_variant_dict_contains (options, G_OPTION_REMAINING))
    return refuse (error, _ ("A lesson and a game cannot be opened together."));
  if (igi_course_get_lesson (course, igi_launch_get_lesson (options)) == NULL)
    return refuse (error, _ ("The lesson must be a number from 1 to %u."),
                   igi_course_get_n_lessons (course));
  return TRUE;
}

gboolean
igi_launch_check (GVariantDict *options, GError **error)
{
  g_autofree const char **files = NULL;
  IgiPosition position;
  const char *text;

  if (g_variant_dict_lookup (options, "language", "&s", &text))
    {
      if (!igi_language_is_known (text))
        return refuse (error, _ ("The language must be one of these: %s."), join_languages (", "));
      igi_language_set (text);
    }
  if (g_variant_dict_lookup (options, "opponent", "&s", &text) && parse_opponent (text) < 0)
    return refuse (error, _ ("The opponent must be “human” or a level from 1 to 5."));
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files) &&
      (files[1] != NULL || asks_for_game (options)))
    return refuse (error, _ ("Only one game can be opened at a time."));
  if (g_variant_dict_contains (options, "lesson"))
    return check_lesson (options, error);

  return !g_variant_dict_lookup (options, "position", "&s", &text) ||
         igi_read_position (text, &position, error);
}

GFile *
igi_launch_get_file (GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **files = NULL;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files))
    return NULL;
  return g_application_command_line_create_file_for_arg (command_line, files[0]);
}

IgiGame *
igi_launch_get_game (GVariantDict *options, GSettings *settings)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  int level = g_settings_get_int (settings, "level");
  const char *text;
  IgiGame *game;

  if (!asks_for_game (options))
    return NULL;
  if (g_variant_dict_lookup (options, "position", "&s", &text))
    igi_position_parse (text, &position);
  if (g_variant_dict_lookup (options, "opponent", "&s", &text))
    level = parse_opponent (text);

  game = igi_game_new (&position);
  igi_game_set_level (game, igi_side_other (position.side), level);
  igi_game_set_home_side (game, position.side);
  return game;
}

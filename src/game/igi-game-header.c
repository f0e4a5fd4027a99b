/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-game-header.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "search/igi-level.h"

struct _IgiGameHeader
{
  char *fields[IGI_N_FIELDS];
  GPtrArray *tags; /* the other tags: name, value, name, value… */
  gboolean has_position;
  IgiPosition first;
  int levels[2];
  IgiResult result;
};

IgiGameHeader *
igi_game_header_new (void)
{
  IgiGameHeader *self = g_new0 (IgiGameHeader, 1);

  self->tags = g_ptr_array_new_with_free_func (g_free);
  self->first = igi_position_start (IGI_RULES_STANDARD);
  return self;
}

void
igi_game_header_free (IgiGameHeader *self)
{
  for (int field = 0; field < IGI_N_FIELDS; field++)
    g_free (self->fields[field]);
  g_ptr_array_unref (self->tags);
  g_free (self);
}

static gboolean
fail (GError **error, IgiError code, const char *message)
{
  g_set_error_literal (error, IGI_ERROR, code, message);
  return FALSE;
}

static gboolean
read_format (const char *value, GError **error)
{
  char *end;
  double version = g_ascii_strtod (value, &end);

  if (version > IGI_FORMAT_VERSION)
    return fail (error, IGI_ERROR_NEWER_FORMAT,
                 _ ("This game is in a newer format. Update Igisoro to open it."));
  if (!(version >= 1) || version != (int) version || *end != '\0')
    return fail (error, IGI_ERROR_SYNTAX, _ ("The format must be a number, such as 1."));
  return TRUE;
}

static gboolean
read_level (const char *value, int *level, GError **error)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (value, 10, 0, IGI_LEVEL_STRONGEST, &number, NULL))
    return fail (error, IGI_ERROR_SYNTAX, _ ("A level must be 1 to 5, or 0 for a person."));
  *level = (int) number;
  return TRUE;
}

gboolean
igi_game_header_state_position (IgiGameHeader *self, const char *text, GError **error)
{
  g_autofree char *plain = igi_string_plain_spaces (text);
  IgiPosition position;

  if (!igi_read_position (plain, &position, error))
    return FALSE;
  if (self->has_position && !igi_position_equal (&position, &self->first))
    return fail (error, IGI_ERROR_POSITION, _ ("This position differs from the one above."));
  self->has_position = TRUE;
  self->first = position;
  return TRUE;
}

/* "*" states nothing, so it gives way to a result from elsewhere. */
gboolean
igi_game_header_state_result (IgiGameHeader *self, IgiResult result, GError **error)
{
  if (result == IGI_RESULT_NONE)
    return TRUE;
  if (self->result != IGI_RESULT_NONE && self->result != result)
    return fail (error, IGI_ERROR_SYNTAX, _ ("This result differs from the one above."));
  self->result = result;
  return TRUE;
}

static gboolean
read_field (IgiGameHeader *self, IgiField field, GError **error)
{
  g_autofree char *value = igi_string_plain_spaces (self->fields[field]);
  IgiResult result = IGI_RESULT_NONE;

  switch (field)
    {
    case IGI_FIELD_FORMAT:
      return read_format (value, error);
    case IGI_FIELD_SOUTH_LEVEL:
    case IGI_FIELD_NORTH_LEVEL:
      return read_level (value, &self->levels[field - IGI_FIELD_SOUTH_LEVEL], error);
    case IGI_FIELD_POSITION:
      return igi_game_header_state_position (self, value, error);
    case IGI_FIELD_RESULT:
      if (*value != '\0' && !igi_syntax_parse_result (value, &result))
        return fail (error, IGI_ERROR_SYNTAX, _ ("A result must be 1-0, 0-1, 1/2-1/2 or *."));
      return igi_game_header_state_result (self, result, error);
    default:
      return TRUE;
    }
}

gboolean
igi_game_header_add_tag (IgiGameHeader *self, const char *name, const char *value, GError **error)
{
  IgiField field = igi_syntax_find_field (name);

  if (field == IGI_N_FIELDS)
    {
      g_ptr_array_add (self->tags, g_strdup (name));
      g_ptr_array_add (self->tags, g_strdup (value));
      return TRUE;
    }
  g_return_val_if_fail (self->fields[field] == NULL, FALSE);
  self->fields[field] = g_strdup (value);
  return read_field (self, field, error);
}

gboolean
igi_game_header_has_position (IgiGameHeader *self)
{
  return self->has_position;
}

IgiPosition
igi_game_header_get_position (IgiGameHeader *self)
{
  return self->first;
}

IgiGame *
igi_game_header_make_game (IgiGameHeader *self)
{
  IgiGame *game = igi_game_new (&self->first);

  igi_game_set_tag (game, IGI_TAG_DATE, NULL);
  for (guint i = 0; i < self->tags->len; i += 2)
    igi_game_add_tag (game, self->tags->pdata[i], self->tags->pdata[i + 1]);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      const char *name = self->fields[IGI_FIELD_SOUTH + side];
      int level = self->fields[IGI_FIELD_SOUTH_LEVEL + side] != NULL
                      ? self->levels[side]
                      : igi_syntax_computer_level (name);

      igi_game_set_level (game, side, level);
      igi_game_set_name (game, side, level == 0 ? name : NULL);
    }
  return game;
}

static IgiEnding
find_ending (const char *termination, IgiResult result)
{
  g_autofree char *word = igi_string_plain_spaces (termination != NULL ? termination : "");
  g_autofree char *name = g_ascii_strdown (word, -1);
  IgiEnding ending = igi_syntax_find_ending (name);

  return igi_syntax_is_conclusion ((IgiOutcome){ result, ending }) ? ending : IGI_ENDING_UNSTATED;
}

gboolean
igi_game_header_conclude (IgiGameHeader *self, IgiGame *game, GError **error)
{
  const char *termination = self->fields[IGI_FIELD_TERMINATION];
  IgiResult played = igi_game_get_outcome (game).result;

  if (self->result != IGI_RESULT_NONE && self->result != played)
    {
      if (played != IGI_RESULT_NONE)
        {
          g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                       /* Translators: %s is a result, such as 1-0. */
                       _ ("This result does not match the moves, which end in %s."),
                       igi_syntax_result_text (played));
          return FALSE;
        }
      igi_game_conclude (game,
                         (IgiOutcome){ self->result, find_ending (termination, self->result) });
    }

  if (termination != NULL && igi_syntax_ending_text (igi_game_get_outcome (game).ending) == NULL)
    igi_game_add_tag (game, IGI_TAG_TERMINATION, termination);
  return TRUE;
}

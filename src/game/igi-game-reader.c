/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-game-text.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-scanner.h"
#include "game/igi-game-syntax.h"
#include "search/igi-level.h"

enum
{
  QUOTED_CHARACTERS = 24
};

typedef struct
{
  IgiScanner scanner;
  gboolean summary;
  const char *blamed; /* where the error is, if not at the last token */
  char *fields[IGI_N_FIELDS];
  GPtrArray *tags;     /* the other tags: name, value, name, value… */
  GPtrArray *preamble; /* the comments above the moves */
  IgiPosition first;
  int levels[2];
  IgiResult result;
  const char *result_start;
  IgiGame *game;
} GameReader;

static gboolean
fail (GError **error, IgiError code, const char *message)
{
  g_set_error_literal (error, IGI_ERROR, code, message);
  return FALSE;
}

static gboolean
fail_several_games (GError **error)
{
  return fail (error, IGI_ERROR_SYNTAX,
               _ ("Another game seems to start here. A file can hold only one game."));
}

static void
reword (GError **error, char *message)
{
  g_free ((*error)->message);
  (*error)->message = message;
}

/* Short, and safe to print on a terminal. */
static char *
excerpt (const char *text)
{
  GString *shown = g_string_new (NULL);

  for (int i = 0; i < QUOTED_CHARACTERS && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      g_string_append_unichar (shown, g_unichar_isprint (character) ? character : 0xFFFD);
    }
  if (*text != '\0')
    g_string_append (shown, "…");
  return g_string_free_and_steal (shown);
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

/* "*" states nothing, so it gives way to a result from elsewhere. */
static gboolean
state_result (GameReader *self, IgiResult result, GError **error)
{
  if (result == IGI_RESULT_NONE)
    return TRUE;
  if (self->result != IGI_RESULT_NONE && self->result != result)
    return fail (error, IGI_ERROR_SYNTAX, _ ("This result differs from the one above."));
  self->result = result;
  self->result_start = self->scanner.start;
  return TRUE;
}

static gboolean
read_field (GameReader *self, IgiField field, GError **error)
{
  g_autofree char *value = igi_syntax_plain_spaces (self->fields[field]);
  IgiResult result = IGI_RESULT_NONE;

  switch (field)
    {
    case IGI_FIELD_FORMAT:
      return read_format (value, error);
    case IGI_FIELD_SOUTH_LEVEL:
    case IGI_FIELD_NORTH_LEVEL:
      return read_level (value, &self->levels[field - IGI_FIELD_SOUTH_LEVEL], error);
    case IGI_FIELD_POSITION:
      return igi_read_position (value, &self->first, error);
    case IGI_FIELD_RESULT:
      if (*value != '\0' && !igi_syntax_parse_result (value, &result))
        return fail (error, IGI_ERROR_SYNTAX, _ ("A result must be 1-0, 0-1, 1/2-1/2 or *."));
      return state_result (self, result, error);
    default:
      return TRUE;
    }
}

static gboolean
read_tag (GameReader *self, GError **error)
{
  const char *name = self->scanner.name->str;
  const char *value = self->scanner.text->str;
  IgiField field = igi_syntax_find_field (name);

  if (field == IGI_N_FIELDS)
    {
      g_ptr_array_add (self->tags, g_strdup (name));
      g_ptr_array_add (self->tags, g_strdup (value));
      return TRUE;
    }
  if (self->fields[field] != NULL)
    {
      g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                   /* Translators: %s is a tag's name, such as “Position”. */
                   _ ("The tag “%s” is here twice. A file can hold only one game."), name);
      return FALSE;
    }
  self->fields[field] = g_strdup (value);
  return read_field (self, field, error);
}

/* Stops at the first word. */
static gboolean
read_header (GameReader *self, GError **error)
{
  gboolean empty = TRUE;

  for (; igi_scanner_next (&self->scanner, error); empty = FALSE)
    switch (self->scanner.kind)
      {
      case IGI_TOKEN_TAG:
        if (!read_tag (self, error))
          return FALSE;
        break;
      case IGI_TOKEN_COMMENT:
        g_ptr_array_add (self->preamble, g_strdup (self->scanner.text->str));
        break;
      case IGI_TOKEN_WORD:
        return TRUE;
      case IGI_TOKEN_END:
        return !empty || fail (error, IGI_ERROR_SYNTAX, _ ("There is no game here."));
      }
  return FALSE;
}

static gboolean
read_move (GameReader *self, const char *word, GError **error)
{
  IgiFault fault;
  IgiMove move;
  g_autofree char *shown = NULL;

  fault = igi_move_parse (self->first.rules, word, &move);
  if (fault != IGI_FAULT_NONE)
    fail (error, IGI_ERROR_MOVE, igi_fault_message (fault));
  else if (igi_game_play (self->game, &move, error))
    return TRUE;

  shown = excerpt (word);
  /* Translators: the first %s is a word from a file, the second a whole sentence that says why. */
  reword (error, g_strdup_printf (_ ("“%s” cannot be played. %s"), shown, (*error)->message));
  return FALSE;
}

/* A number without a dot is a move number only before a move: elsewhere it may be a move that has
 * lost its letter. */
static gboolean
is_bare_move_number (GameReader *self, const char *word)
{
  const char *next = self->scanner.cursor;

  if (word[strspn (word, "0123456789")] != '\0')
    return FALSE;
  while (igi_syntax_is_space (next) || *next == ',' || *next == ';')
    next = g_utf8_next_char (next);
  return g_ascii_isalpha (*next);
}

static gboolean
read_moves (GameReader *self, GError **error)
{
  gboolean after_result = FALSE;

  while (self->scanner.kind != IGI_TOKEN_END)
    {
      const char *text = self->scanner.text->str;
      IgiResult result;

      if (self->scanner.kind == IGI_TOKEN_COMMENT)
        igi_game_add_comment (self->game, text);
      else if (self->scanner.kind == IGI_TOKEN_TAG || after_result)
        return fail_several_games (error);
      else if (igi_syntax_parse_result (text, &result))
        {
          after_result = TRUE;
          if (!state_result (self, result, error))
            return FALSE;
        }
      else if (!is_bare_move_number (self, text) && !read_move (self, text, error))
        return FALSE;

      if (!igi_scanner_next (&self->scanner, error))
        return FALSE;
    }
  return TRUE;
}

static IgiEnding
find_ending (const char *termination, IgiResult result)
{
  g_autofree char *word = igi_syntax_plain_spaces (termination != NULL ? termination : "");
  g_autofree char *name = g_ascii_strdown (word, -1);
  IgiEnding ending = igi_syntax_find_ending (name);

  return igi_syntax_is_conclusion ((IgiOutcome){ result, ending }) ? ending : IGI_ENDING_UNSTATED;
}

static gboolean
settle_outcome (GameReader *self, GError **error)
{
  const char *termination = self->fields[IGI_FIELD_TERMINATION];
  IgiResult played = igi_game_get_outcome (self->game).result;

  if (self->result != IGI_RESULT_NONE && self->result != played)
    {
      if (played != IGI_RESULT_NONE)
        {
          self->blamed = self->result_start;
          g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                       /* Translators: %s is a result, such as 1-0. */
                       _ ("This result does not match the moves, which end in %s."),
                       igi_syntax_result_text (played));
          return FALSE;
        }
      igi_game_conclude (self->game,
                         (IgiOutcome){ self->result, find_ending (termination, self->result) });
    }

  if (termination != NULL &&
      igi_syntax_ending_text (igi_game_get_outcome (self->game).ending) == NULL)
    igi_game_add_tag (self->game, IGI_TAG_TERMINATION, termination);
  return TRUE;
}

static void
seat_player (GameReader *self, IgiSide side)
{
  const char *name = self->fields[IGI_FIELD_SOUTH + side];
  int level = self->levels[side];

  if (self->fields[IGI_FIELD_SOUTH_LEVEL + side] == NULL)
    level = igi_syntax_computer_level (name);
  igi_game_set_level (self->game, side, level);
  igi_game_set_name (self->game, side, level == 0 ? name : NULL);
}

static gboolean
can_skip_moves (GameReader *self)
{
  return self->summary && self->fields[IGI_FIELD_FORMAT] != NULL &&
         self->fields[IGI_FIELD_RESULT] != NULL;
}

static gboolean
read_game (GameReader *self, GError **error)
{
  if (!read_header (self, error))
    return FALSE;

  self->game = igi_game_new (&self->first);
  igi_game_set_tag (self->game, IGI_TAG_DATE, NULL);
  seat_player (self, IGI_SOUTH);
  seat_player (self, IGI_NORTH);
  for (guint i = 0; i < self->preamble->len; i++)
    igi_game_add_comment (self->game, self->preamble->pdata[i]);

  if (!(can_skip_moves (self) || read_moves (self, error)) || !settle_outcome (self, error))
    return FALSE;

  /* Last, because every move looks through the tags. */
  for (guint i = 0; i < self->tags->len; i += 2)
    igi_game_add_tag (self->game, self->tags->pdata[i], self->tags->pdata[i + 1]);
  return TRUE;
}

static void
name_line (GError **error, const char *text, const char *place)
{
  g_autofree char *above = igi_syntax_unify_newlines (text, place - text);
  guint line = 1;

  for (const char *at = above; *at != '\0'; at++)
    line += *at == '\n';
  /* Translators: %s is a whole sentence that says what is wrong on that line of a file. */
  reword (error, g_strdup_printf (_ ("Line %u: %s"), line, (*error)->message));
}

static IgiGame *
parse_unified (const char *text, gboolean summary, GError **error)
{
  GameReader reader = {
    .summary = summary,
    .tags = g_ptr_array_new_with_free_func (g_free),
    .preamble = g_ptr_array_new_with_free_func (g_free),
    .first = igi_position_start_igisoro (IGI_RULES_STANDARD),
  };

  igi_scanner_init (&reader.scanner, text);
  if (!read_game (&reader, error))
    {
      name_line (error, text, reader.blamed != NULL ? reader.blamed : reader.scanner.start);
      g_clear_object (&reader.game);
    }

  igi_scanner_clear (&reader.scanner);
  for (int field = 0; field < IGI_N_FIELDS; field++)
    g_free (reader.fields[field]);
  g_ptr_array_unref (reader.tags);
  g_ptr_array_unref (reader.preamble);
  return reader.game;
}

static IgiGame *
parse (const char *text, gssize length, gboolean summary, GError **error)
{
  GError *failure = NULL;
  IgiGame *game = NULL;
  const char *invalid;
  gsize size;

  g_return_val_if_fail (text != NULL, NULL);

  size = length < 0 ? strlen (text) : (gsize) length;
  if (size > IGI_GAME_TEXT_MAX_BYTES)
    fail (&failure, IGI_ERROR_TOO_LARGE, _ ("This is too large for a game: the limit is 1 MiB."));
  else if (!g_utf8_validate_len (text, size, &invalid))
    {
      fail (&failure, IGI_ERROR_SYNTAX, _ ("This is not UTF-8 text. Save the file as UTF-8."));
      name_line (&failure, text, invalid);
    }
  else
    {
      g_autofree char *unified = igi_syntax_unify_newlines (text, size);

      game = parse_unified (unified, summary, &failure);
    }

  if (failure != NULL)
    g_propagate_error (error, failure);
  return game;
}

static IgiGame *
load (GFile *file, gboolean summary, GCancellable *cancellable, GError **error)
{
  /* One byte past the limit shows that a file is too large, however long it goes on. */
  const gsize capacity = IGI_GAME_TEXT_MAX_BYTES + 1;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *text = NULL;
  gsize size;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;
  text = g_malloc (capacity);
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), text, capacity, &size, cancellable, error))
    return NULL;
  return parse (text, (gssize) size, summary, error);
}

IgiGame *
igi_game_text_parse (const char *text, gssize length, GError **error)
{
  return parse (text, length, FALSE, error);
}

IgiGame *
igi_game_text_parse_summary (const char *text, GError **error)
{
  return parse (text, -1, TRUE, error);
}

IgiGame *
igi_game_text_load (GFile *file, GCancellable *cancellable, GError **error)
{
  return load (file, FALSE, cancellable, error);
}

IgiGame *
igi_game_text_load_summary (GFile *file, GError **error)
{
  return load (file, TRUE, NULL, error);
}

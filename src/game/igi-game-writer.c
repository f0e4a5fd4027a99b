/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-text.h"

#include "game/igi-game-syntax.h"
#include "rules/igi-notation.h"

enum
{
  LINE_WIDTH = 72,
  BARE_NAME_CHARACTERS = 1000,
};

typedef struct
{
  IgiGame *game;
  gboolean bare; /* leaves out all that has no bound on its size */
  GString *out;
  gsize line_start;
} GameWriter;

static void
write_tag (GameWriter *self, const char *name, const char *value)
{
  g_string_append_printf (self->out, "[%s \"", name);
  for (; *value != '\0'; value++)
    {
      if (strchr ("\"\\\n", *value) != NULL)
        g_string_append_c (self->out, '\\');
      g_string_append_c (self->out, *value == '\n' ? 'n' : *value);
    }
  g_string_append (self->out, "\"]\n");
}

static void
write_field (GameWriter *self, IgiField field, const char *value)
{
  if (value != NULL)
    write_tag (self, igi_syntax_field_name (field), value);
}

static void
write_player (GameWriter *self, IgiSide side)
{
  const char *name = igi_game_get_name (self->game, side);
  int level = igi_game_get_level (self->game, side);
  const char level_text[] = { (char) ('0' + level), '\0' };
  g_autofree char *written = NULL;

  if (level > 0)
    written = igi_syntax_computer_name (level);
  else if (name != NULL && self->bare && g_utf8_strlen (name, -1) > BARE_NAME_CHARACTERS)
    written = g_utf8_substring (name, 0, BARE_NAME_CHARACTERS);
  else
    written = g_strdup (name);
  write_field (self, IGI_FIELD_SOUTH + side, written);

  /* Level 0 keeps a person who is called "Computer 3" a person. */
  if (igi_syntax_computer_level (written) > 0)
    write_field (self, IGI_FIELD_SOUTH_LEVEL + side, level_text);
}

static void
write_header (GameWriter *self)
{
  IgiPosition first = igi_game_get_position_at (self->game, 0);
  IgiOutcome outcome = igi_game_get_outcome (self->game);
  const char *termination = igi_syntax_ending_text (outcome.ending);
  guint n_tags;
  const IgiTag *tags = igi_game_get_tags (self->game, &n_tags);
  g_autofree char *format = g_strdup_printf ("%d", igi_rules_get_variant (first.rules)->format);

  write_field (self, IGI_FIELD_FORMAT, format);
  write_player (self, IGI_SOUTH);
  write_player (self, IGI_NORTH);
  for (guint i = 0; i < n_tags && !self->bare; i++)
    if (igi_syntax_find_field (tags[i].name) == IGI_N_FIELDS)
      write_tag (self, tags[i].name, tags[i].value);
  write_field (self, IGI_FIELD_POSITION, igi_position_format (&first).text);
  write_field (self, IGI_FIELD_RESULT, igi_syntax_result_text (outcome.result));

  if (termination == NULL && !self->bare)
    termination = igi_game_get_tag (self->game, IGI_TAG_TERMINATION);
  write_field (self, IGI_FIELD_TERMINATION, termination);
}

static void
write_word (GameWriter *self, const char *word)
{
  gsize column = self->out->len - self->line_start;

  if (column > 0 && column + 1 + strlen (word) > LINE_WIDTH)
    {
      g_string_append_c (self->out, '\n');
      self->line_start = self->out->len;
    }
  else if (column > 0)
    g_string_append_c (self->out, ' ');
  g_string_append (self->out, word);
}

static void
write_comment (GameWriter *self, const char *text)
{
  g_autoptr (GString) word = g_string_new ("{");
  gsize backslashes = 0;

  for (;; text++)
    {
      /* Doubled before a brace, the closing one too, so that they do not escape it. */
      if (*text == '}' || *text == '\0')
        g_string_append_len (word, text - backslashes, (gssize) backslashes);
      if (*text == '\0')
        break;
      if (*text == '}')
        g_string_append_c (word, '\\');
      g_string_append_c (word, *text);
      backslashes = *text == '\\' ? backslashes + 1 : 0;
    }
  g_string_append_c (word, '}');
  write_word (self, word->str);
}

/* A number counts a move and its reply, whichever side starts. */
static void
write_move (GameWriter *self, guint ply)
{
  IgiMove move = igi_game_get_move (self->game, ply);
  IgiMoveText text = igi_move_format (igi_game_get_position_at (self->game, ply).rules, &move);
  g_autofree char *numbered = NULL;

  if (ply % 2 == 0)
    numbered = g_strdup_printf ("%u. %s", ply / 2 + 1, text.text);
  write_word (self, numbered != NULL ? numbered : text.text);
}

static char *
write_game (IgiGame *game, gboolean bare)
{
  GameWriter writer = { .game = game, .bare = bare, .out = g_string_new (NULL) };
  guint n_moves = igi_game_get_n_moves (game);
  guint n_comments;
  const IgiComment *comments = igi_game_get_comments (game, &n_comments);
  guint next = 0;

  write_header (&writer);
  g_string_append_c (writer.out, '\n');
  writer.line_start = writer.out->len;

  for (guint ply = 0; ply <= n_moves; ply++)
    {
      for (; !bare && next < n_comments && comments[next].ply == ply; next++)
        write_comment (&writer, comments[next].text);
      if (ply < n_moves)
        write_move (&writer, ply);
    }
  if (writer.out->len > writer.line_start)
    g_string_append_c (writer.out, '\n');
  return g_string_free_and_steal (writer.out);
}

char *
igi_game_text_format_full (IgiGame *game, gboolean *is_abridged)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  text = write_game (game, FALSE);
  *is_abridged = strlen (text) > IGI_GAME_TEXT_MAX_BYTES;
  return *is_abridged ? write_game (game, TRUE) : g_steal_pointer (&text);
}

char *
igi_game_text_format (IgiGame *game)
{
  gboolean is_abridged;

  return igi_game_text_format_full (game, &is_abridged);
}

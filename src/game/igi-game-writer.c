/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-text.h"

#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "rules/igi-notation.h"

enum
{
  LINE_WIDTH = 72,
  BARE_NAME_CHARACTERS = 1000,
};

typedef struct
{
  IgiGame *game;
  IgiMoveTree *tree;
  GArray *moves; /* IgiListedMove */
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

/* Version 1.0 reads neither a glyph nor a side line. */
static gboolean
has_notes (GameWriter *self)
{
  for (guint i = 0; i < self->moves->len && !self->bare; i++)
    {
      const IgiListedMove *listed = &g_array_index (self->moves, IgiListedMove, i);

      if (listed->depth > 0 || igi_move_tree_get (self->tree, listed->node)->glyph != 0)
        return TRUE;
    }
  return FALSE;
}

static void
write_header (GameWriter *self)
{
  IgiPosition first = igi_game_get_position_at (self->game, 0);
  IgiOutcome outcome = igi_game_get_outcome (self->game);
  const char *termination = igi_syntax_ending_text (outcome.ending);
  guint n_tags;
  const IgiTag *tags = igi_game_get_tags (self->game, &n_tags);
  g_autofree char *format = g_strdup_printf (
      "%d", has_notes (self) ? IGI_FORMAT_VERSION : igi_rules_get_variant (first.rules)->format);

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

static void
write_comments (GameWriter *self, const IgiMoveNode *node)
{
  for (guint i = 0; !self->bare && node->comments != NULL && i < node->comments->len; i++)
    write_comment (self, node->comments->pdata[i]);
}

static void
write_move (GameWriter *self, const IgiListedMove *listed)
{
  const IgiMoveNode *node = igi_move_tree_get (self->tree, listed->node);
  g_autoptr (GString) word = g_string_new (listed->opens ? "(" : "");
  g_autofree char *number = igi_format_move_number (node->ply);

  if (node->ply % 2 == 1 || listed->opens || listed->resumes)
    g_string_append_printf (word, "%s ", number);
  g_string_append (word, igi_move_format (node->position.rules, &node->move).text);
  if (!self->bare)
    g_string_append (word, igi_glyph_get_text (node->glyph));
  if (!self->bare && node->glyph >= IGI_N_GLYPHS)
    g_string_append_printf (word, " $%u", node->glyph);

  write_word (self, word->str);
  write_comments (self, node);
  for (guint i = 0; i < listed->closes; i++)
    g_string_append_c (self->out, ')');
}

static char *
write_game (IgiGame *game, IgiMoveTree *tree, gboolean bare)
{
  g_autoptr (GArray) moves = igi_move_tree_list (tree);
  GameWriter writer = {
    .game = game, .tree = tree, .moves = moves, .bare = bare, .out = g_string_new (NULL)
  };

  write_header (&writer);
  g_string_append_c (writer.out, '\n');
  writer.line_start = writer.out->len;

  write_comments (&writer, igi_move_tree_get (tree, IGI_ROOT_NODE));
  for (guint i = 0; i < moves->len; i++)
    if (!bare || g_array_index (moves, IgiListedMove, i).depth == 0)
      write_move (&writer, &g_array_index (moves, IgiListedMove, i));
  if (writer.out->len > writer.line_start)
    g_string_append_c (writer.out, '\n');
  return g_string_free_and_steal (writer.out);
}

char *
igi_game_text_format_full (IgiGame *game, gboolean *is_abridged)
{
  g_autoptr (IgiMoveTree) tree = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  tree = igi_game_make_tree (game);
  text = write_game (game, tree, FALSE);
  *is_abridged = strlen (text) > IGI_GAME_TEXT_MAX_BYTES;
  return *is_abridged ? write_game (game, tree, TRUE) : g_steal_pointer (&text);
}

char *
igi_game_text_format (IgiGame *game)
{
  gboolean is_abridged;

  return igi_game_text_format_full (game, &is_abridged);
}

/* Even for the usual start: without it the text would be empty, or another tag would be taken. */
static gboolean
needs_position_tag (IgiGame *game)
{
  guint n_tags;
  const IgiTag *tags = igi_game_get_tags (game, &n_tags);

  for (guint i = 0; i < n_tags; i++)
    if (igi_syntax_tag_holds_position (tags[i].name, tags[i].value))
      return TRUE;
  return igi_game_get_n_moves (game) == 0;
}

char *
igi_game_text_format_message (IgiGame *game)
{
  IgiPosition usual = igi_position_start (IGI_RULES_STANDARD);
  g_autofree char *position =
      g_strdup_printf ("[Position \"%s\"]", igi_position_format (&usual).text);
  const char *const needless[] = {
    "[Format \"1\"]",
    "[Result \"*\"]",
    "[" IGI_TAG_COACH " ",
    "[" IGI_TAG_COUNTED " ",
    "[" IGI_TAG_HOSTED " ",
    "[" IGI_TAG_STUDY " ",
    needs_position_tag (game) ? NULL : position,
  };
  g_autofree char *text = igi_game_text_format (game);
  GString *message = g_string_new (NULL);
  const char *line = text;

  for (const char *end; *line == '['; line = end + 1)
    {
      gboolean is_needed = TRUE;

      end = strchr (line, '\n');
      for (gsize i = 0; i < G_N_ELEMENTS (needless); i++)
        is_needed &= needless[i] == NULL || !g_str_has_prefix (line, needless[i]);
      if (is_needed)
        g_string_append_len (message, line, end + 1 - line);
    }
  return g_strstrip (g_string_free_and_steal (g_string_append (message, line + 1)));
}

char *
igi_game_text_format_whole (IgiGame *game, IgiMoveTree *tree, GError **error)
{
  g_autoptr (IgiMoveTree) own = tree == NULL ? igi_game_make_tree (game) : NULL;
  g_autofree char *text = write_game (game, tree != NULL ? tree : own, FALSE);

  return igi_game_text_check_size (strlen (text), error) ? g_steal_pointer (&text) : NULL;
}

gboolean
igi_game_text_set_title (IgiGame *game, const char *title, GError **error)
{
  g_autoptr (IgiGame) titled = igi_game_copy (game);
  g_autofree char *plain = igi_string_plain_spaces (title);
  const char *value = *plain != '\0' ? plain : NULL;
  g_autofree char *text = NULL;

  igi_game_set_tag (titled, IGI_TAG_TITLE, value);
  text = igi_game_text_format_whole (titled, NULL, error);
  if (text != NULL)
    igi_game_set_tag (game, IGI_TAG_TITLE, value);
  return text != NULL;
}

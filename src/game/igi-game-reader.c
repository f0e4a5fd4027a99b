/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-game-reader.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-game-header.h"
#include "game/igi-game-scanner.h"
#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "game/igi-string.h"

enum
{
  QUOTED_CHARACTERS = 24
};

/* Reads the tokens of one game. */
typedef struct
{
  const char *text;
  const IgiToken *tokens; /* the text's first */
  const IgiToken *start;
  const IgiToken *end;
  const IgiToken *token; /* the next to read, and the one to blame for an error */
  const IgiToken *result;
  IgiGameHeader *header;
  GPtrArray *titles; /* and comments above the moves */
  IgiMoveTree *tree;
  guint n_main;
  guint n_side;
} GameReader;

/* Errors */

static gboolean
fail (GError **error, IgiError code, const char *message)
{
  g_set_error_literal (error, IGI_ERROR, code, message);
  return FALSE;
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
refuse_word (const IgiToken *word, const char *cause, GError **error)
{
  g_autofree char *start = excerpt (word->text);
  g_autofree char *shown = igi_string_embed (start);

  g_set_error (error, IGI_ERROR, IGI_ERROR_MOVE,
               /* Translators: the first %s is a word from a file, the second a whole sentence that
                * says why. */
               _ ("“%s” cannot be played. %s"), shown, cause);
  return FALSE;
}

static gboolean
refuse (GameReader *self, const IgiToken *token, GError **error)
{
  self->token = token;
  switch (token->kind)
    {
    case IGI_TOKEN_BROKEN_TAG:
      /* Translators: keep the example as it is. */
      return fail (error, IGI_ERROR_SYNTAX, _ ("A tag must look like this: [South \"Keza\"]"));
    case IGI_TOKEN_BROKEN_COMMENT:
      return fail (error, IGI_ERROR_SYNTAX, _ ("This comment has no “}” to close it."));
    case IGI_TOKEN_OPEN:
    case IGI_TOKEN_CLOSE:
      return fail (error, IGI_ERROR_SYNTAX,
                   _ ("A side line must follow a move, and stand between “(” and “)”."));
    case IGI_TOKEN_MENTION:
      if (token->starts_line)
        return refuse_word (token + 1, igi_fault_message (IGI_FAULT_NOT_A_MOVE), error);
      return refuse_word (token, _ ("It stands among other words. Put those between “{” and “}”."),
                          error);
    default:
      return refuse_word (token, igi_fault_message (IGI_FAULT_NOT_A_MOVE), error);
    }
}

/* Prose */

static const IgiToken *
skip_prose (const IgiToken *token, const IgiToken *end)
{
  while (token < end && igi_token_is_prose (token))
    token++;
  return token;
}

/* Whether a new line or sentence starts at @token. */
static gboolean
follows_break (const IgiToken *token)
{
  const char *mark = token->start - 1;

  if (token->starts_line)
    return TRUE;
  while (mark >= token[-1].end && *mark == ' ')
    mark--;
  return strchr (".:!?", *mark) != NULL;
}

/* Whether @word, the nearest to the moves, may be one of them mistyped. "A" or "by" may, unless
 * its line goes on with @neighbour, a word that cannot. */
static gboolean
is_mistyped (const IgiToken *word, const IgiToken *neighbour)
{
  gboolean is_mixed = strpbrk (word->text, "0123456789") != NULL && strlen (word->text) > 1;

  return igi_token_is_near_move (word) &&
         (is_mixed || neighbour == NULL || igi_token_is_near_move (neighbour));
}

/* The prose up to @end as it was written, with the punctuation of its own lines. */
static char *
copy_prose (GameReader *self, const IgiToken *end)
{
  const char *from = self->token->start;
  const char *to = end[-1].end;

  if (self->token->starts_line)
    while (from > self->text && from[-1] != '\n')
      from--;
  if (self->token > self->tokens)
    from = MAX (from, self->token[-1].end);
  while (*to != '\0' && *to != '\n' && (end == self->end || to < end->start))
    to++;
  return g_strstrip (g_strndup (from, to - from));
}

static gboolean
marks_start (const IgiToken *token, const IgiToken *end)
{
  return token < end && (token->kind == IGI_TOKEN_TAG || token->kind == IGI_TOKEN_POSITION ||
                         (token->kind == IGI_TOKEN_NUMBER && token->value == 1));
}

/* Since the sides take turns, leaving out one move makes the next illegal. So a title may name the
 * pits of one side, as "Class B2" does, if a tag or a number shows where the game starts. */
static gboolean
read_title (GameReader *self, GError **error)
{
  const IgiToken *end = skip_prose (self->token, self->end);
  const IgiToken *last = end - 1;
  guint sides = 0;

  for (const IgiToken *word = self->token; word < end; word++)
    if (word->kind == IGI_TOKEN_MENTION &&
        ((sides |= word->text[1] < '3' ? 1 : 2) == 3 || !marks_start (end, self->end)))
      return refuse (self, word, error);

  if (end < self->end && end->kind == IGI_TOKEN_MOVE && !follows_break (end) &&
      igi_token_is_near_move (last))
    return refuse (self, last, error);
  if (end < self->end && end->kind != IGI_TOKEN_TAG && strpbrk (last->text, "0123456789") != NULL &&
      igi_token_is_near_move (last) && (last->starts_line || igi_token_is_near_move (last - 1)))
    return refuse (self, last, error);

  g_ptr_array_add (self->titles, copy_prose (self, end));
  self->token = end;
  return TRUE;
}

/* Nothing after a signature would show that it hid a move, so it is held to more. */
static gboolean
read_signature (GameReader *self, guint node, GError **error)
{
  const IgiToken *first = self->token;
  const IgiToken *end = skip_prose (first, self->end);
  gboolean is_over =
      self->n_main > 0 && self->result != NULL && self->result->kind == IGI_TOKEN_RESULT;
  g_autofree char *signature = NULL;

  if (!is_over)
    {
      const IgiToken *second = first + 1 < end && !first[1].starts_line ? first + 1 : NULL;

      if (!follows_break (first) || (first[-1].kind == IGI_TOKEN_NUMBER && !first->starts_line) ||
          is_mistyped (first, second))
        return refuse (self, first, error);
      if (g_ascii_isdigit (*first->text) && second != NULL && igi_token_is_near_move (second))
        return refuse (self, second, error);
      for (const IgiToken *word = first; word < end; word++)
        if (word->kind == IGI_TOKEN_MENTION)
          return refuse (self, word, error);
    }

  signature = copy_prose (self, end);
  igi_move_tree_add_comment (self->tree, node, signature);
  self->token = end;
  return TRUE;
}

/* The header */

static gboolean
has_field (GameReader *self, IgiField field)
{
  for (const IgiToken *token = self->start; token < self->end; token++)
    if (token->kind == IGI_TOKEN_TAG && igi_syntax_find_field (token->name) == field)
      return TRUE;
  return FALSE;
}

static gboolean
read_tag (GameReader *self, gboolean has_position_tag, GError **error)
{
  const IgiToken *tag = self->token;
  IgiField field = igi_syntax_find_field (tag->name);

  if (field == IGI_FIELD_RESULT)
    self->result = tag;
  if (field == IGI_N_FIELDS && !has_position_tag &&
      igi_syntax_tag_holds_position (tag->name, tag->text))
    return igi_game_header_state_position (self->header, tag->text, error);
  return igi_game_header_add_tag (self->header, tag->name, tag->text, error);
}

static gboolean
read_result (GameReader *self, GError **error)
{
  self->result = self->token;
  return igi_game_header_state_result (self->header, self->token->value, error);
}

static gboolean
read_header_token (GameReader *self, gboolean has_position_tag, GError **error)
{
  switch (self->token->kind)
    {
    case IGI_TOKEN_TAG:
      return read_tag (self, has_position_tag, error);
    case IGI_TOKEN_POSITION:
      return igi_game_header_state_position (self->header, self->token->text, error);
    case IGI_TOKEN_RESULT:
      return read_result (self, error);
    case IGI_TOKEN_COMMENT:
      g_ptr_array_add (self->titles, g_strdup (self->token->text));
      return TRUE;
    case IGI_TOKEN_BROKEN_TAG:
    case IGI_TOKEN_BROKEN_COMMENT:
      return refuse (self, self->token, error);
    default:
      return TRUE;
    }
}

/* Stops at the first move. Prose that leads to no move and no tag is a game that could not be
 * read, unless it describes a position. */
static gboolean
read_header (GameReader *self, GError **error)
{
  gboolean has_position_tag = has_field (self, IGI_FIELD_POSITION);
  const IgiToken *title = NULL;

  while (self->token < self->end && self->token->kind != IGI_TOKEN_MOVE)
    if (igi_token_is_prose (self->token))
      {
        if (title == NULL && skip_prose (self->token, self->end) == self->end &&
            igi_game_header_has_position (self->header))
          return TRUE;
        title = self->token;
        if (!read_title (self, error))
          return FALSE;
      }
    else if (!read_header_token (self, has_position_tag, error))
      return FALSE;
    else
      {
        if (self->token->kind == IGI_TOKEN_TAG || self->token->kind == IGI_TOKEN_POSITION)
          title = NULL;
        self->token++;
      }

  /* A numbering that starts late shows that the title was the first moves. */
  if (title != NULL && (self->token == self->end ||
                        (self->token[-1].kind == IGI_TOKEN_NUMBER && self->token[-1].value > 1 &&
                         !igi_game_header_has_position (self->header))))
    return refuse (self, title, error);
  return TRUE;
}

/* The moves */

static gboolean
read_move (GameReader *self, guint *node, guint depth, GError **error)
{
  IgiPosition position = igi_move_tree_get (self->tree, *node)->position;
  IgiMove move;
  IgiFault fault = igi_move_parse (position.rules, self->token->text, &move);

  if (fault == IGI_FAULT_NONE)
    fault = igi_move_play (&move, &position, &position);
  if (fault != IGI_FAULT_NONE)
    return refuse_word (self->token, igi_fault_message (fault), error);
  ++*(depth == 0 ? &self->n_main : &self->n_side);
  if (!igi_move_tree_check_limits (self->n_main, self->n_side, 0, error))
    return FALSE;
  *node = igi_move_tree_add (self->tree, *node, &move, &position);
  return TRUE;
}

/* A side line that has been opened. */
typedef struct
{
  const IgiToken *bracket;
  guint replaced; /* the move that it is played instead of */
} SideLine;

/* @node is the last move read, or where the line starts. */
static gboolean
read_bracket (GameReader *self, GArray *open, guint *node, GError **error)
{
  const SideLine *line = open->len > 0 ? &g_array_index (open, SideLine, open->len - 1) : NULL;
  guint start =
      line != NULL ? igi_move_tree_get (self->tree, line->replaced)->parent : IGI_ROOT_NODE;

  if (self->token->kind == IGI_TOKEN_CLOSE && line != NULL)
    {
      *node = line->replaced;
      g_array_set_size (open, open->len - 1);
      return TRUE;
    }
  if (self->token->kind == IGI_TOKEN_CLOSE || *node == start)
    return refuse (self, self->token, error);
  g_array_append_vals (open, &(SideLine){ self->token, *node }, 1);
  *node = igi_move_tree_get (self->tree, *node)->parent;
  return igi_move_tree_check_limits (0, 0, open->len, error);
}

static const IgiToken *
find_last_move (GameReader *self)
{
  const IgiToken *last = self->end - 1;

  while (last > self->start && last->kind != IGI_TOKEN_MOVE)
    last--;
  return last;
}

/* A comment at the start of a side line goes to its first move, which is the next node. */
static void
add_comments (GameReader *self, guint node, GPtrArray *comments)
{
  for (guint i = 0; i < comments->len; i++)
    igi_move_tree_add_comment (self->tree, node, comments->pdata[i]);
  g_ptr_array_set_size (comments, 0);
}

static gboolean
read_moves (GameReader *self, GError **error)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (SideLine));
  g_autoptr (GPtrArray) comments = g_ptr_array_new ();
  const IgiToken *last_move = find_last_move (self);
  gboolean has_move = TRUE; /* the line that is being read */
  guint node = IGI_ROOT_NODE;

  for (; self->token < self->end; self->token++)
    {
      const IgiToken *token = self->token;
      gboolean is_read = TRUE;

      switch (token->kind)
        {
        case IGI_TOKEN_NUMBER:
          break;
        case IGI_TOKEN_MOVE:
          is_read = has_move = read_move (self, &node, open->len, error);
          break;
        case IGI_TOKEN_GLYPH:
          if (has_move && igi_move_tree_get (self->tree, node)->glyph == IGI_GLYPH_NONE)
            igi_move_tree_set_glyph (self->tree, node, token->value);
          break;
        case IGI_TOKEN_COMMENT:
          g_ptr_array_add (comments, token->text);
          break;
        case IGI_TOKEN_OPEN:
        case IGI_TOKEN_CLOSE:
          is_read = read_bracket (self, open, &node, error);
          has_move = token->kind == IGI_TOKEN_CLOSE;
          break;
        case IGI_TOKEN_RESULT:
          is_read = open->len > 0 || read_result (self, error);
          break;
        default:
          if (!igi_token_is_prose (token) || token < last_move || open->len > 0)
            return refuse (self, token, error);
          if (!read_signature (self, node, error))
            return FALSE;
          self->token--;
        }
      if (!is_read)
        return FALSE;
      if (has_move)
        add_comments (self, node, comments);
    }
  return open->len == 0 || refuse (self, g_array_index (open, SideLine, 0).bracket, error);
}

/* Games */

static gboolean
read_game (GameReader *self, IgiGame **game, GError **error)
{
  IgiPosition first;
  gboolean is_whole;

  if (!read_header (self, error))
    return FALSE;

  first = igi_game_header_get_position (self->header);
  self->tree = igi_move_tree_new (&first);
  add_comments (self, IGI_ROOT_NODE, self->titles);
  is_whole = read_moves (self, error);
  if (!is_whole && self->n_main == 0)
    return FALSE;

  *game = igi_game_header_make_game (self->header);
  igi_game_set_tree (*game, self->tree, (IgiOutcome){ 0 });
  if (is_whole)
    self->token = self->result;
  return is_whole && igi_game_header_conclude (self->header, *game, error);
}

/* Counts on from the place that it was last asked for, so that a text is gone through once. */
typedef struct
{
  const char *place;
  guint line;
} LineCounter;

static guint
count_lines (LineCounter *counter, const char *place)
{
  for (; counter->place < place; counter->place++)
    counter->line += *counter->place == '\n';
  return counter->line;
}

static void
name_line (GError *error, guint line)
{
  g_autofree char *cause = error->message;

  /* Translators: %s is a whole sentence that says what is wrong on that line of a file. */
  error->message = g_strdup_printf (_ ("Line %u: %s"), line, cause);
}

static IgiReading
read_tokens (const char *text, GArray *tokens, guint start, guint end, LineCounter *lines)
{
  const IgiToken *all = &g_array_index (tokens, IgiToken, 0);
  g_autoptr (IgiGameHeader) header = igi_game_header_new ();
  g_autoptr (GPtrArray) titles = g_ptr_array_new_with_free_func (g_free);
  GameReader reader = { .text = text,
                        .tokens = all,
                        .start = all + start,
                        .end = all + end,
                        .token = all + start,
                        .header = header,
                        .titles = titles };
  IgiReading reading = { .line = count_lines (lines, all[start].start) };

  if (!read_game (&reader, &reading.game, &reading.error))
    name_line (reading.error, count_lines (lines, reader.token->start));
  g_clear_pointer (&reader.tree, igi_move_tree_unref);
  return reading;
}

/* The prose between two games is the second one's title, but for any mistyped moves. */
static guint
find_title (const IgiToken *tokens, guint start, guint next)
{
  guint title = next;

  while (title > start + 1 &&
         (igi_token_is_prose (&tokens[title - 1]) || tokens[title - 1].kind == IGI_TOKEN_NUMBER))
    title--;
  while (title < next && (!tokens[title].starts_line || igi_token_is_near_move (&tokens[title]) ||
                          tokens[title].kind == IGI_TOKEN_MENTION))
    title++;
  return title;
}

/* A bit for a tag or a position that a game has only one of, and 0 for any other token. */
static guint
get_unique_bit (const IgiToken *token)
{
  IgiField field =
      token->kind == IGI_TOKEN_TAG ? igi_syntax_find_field (token->name) : IGI_N_FIELDS;

  return token->kind == IGI_TOKEN_POSITION || field != IGI_N_FIELDS ? 1U << field : 0;
}

static guint
find_game_end (GArray *array, guint start)
{
  const IgiToken *tokens = &g_array_index (array, IgiToken, 0);
  guint seen = 0, n_moves = 0, first_number = 1;
  gboolean has_result = FALSE;
  int depth = 0;

  for (guint i = start; i < array->len; i++)
    {
      const IgiToken *token = &tokens[i];
      gboolean is_header = token->kind == IGI_TOKEN_TAG || token->kind == IGI_TOKEN_POSITION;
      gboolean is_number = token->kind == IGI_TOKEN_NUMBER && depth == 0 && i + 1 < array->len &&
                           token[1].kind != IGI_TOKEN_WORD;

      if ((is_header && n_moves > 0) || (seen & get_unique_bit (token)) != 0 ||
          (token->kind == IGI_TOKEN_MOVE && has_result) ||
          (is_number && n_moves >= 2 && token->value <= first_number))
        return find_title (tokens, start, i);

      seen |= get_unique_bit (token);
      if (is_number && n_moves == 0)
        first_number = token->value;
      if (n_moves > 0)
        depth += (token->kind == IGI_TOKEN_OPEN) - (token->kind == IGI_TOKEN_CLOSE && depth > 0);
      n_moves += token->kind == IGI_TOKEN_MOVE && depth == 0;
      has_result |= token->kind == IGI_TOKEN_RESULT && depth == 0 && n_moves > 0;
    }
  return array->len;
}

static void
clear_reading (gpointer data)
{
  IgiReading *reading = data;

  g_clear_object (&reading->game);
  g_clear_error (&reading->error);
}

/* A terminated copy with LF line ends. */
static char *
accept_text (const char *text, gssize length, GError **error)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *valid = NULL;
  const char *invalid;
  GError *failure = NULL;

  if (!igi_game_text_check_size (size, error))
    return NULL;

  g_utf8_validate_len (text, size, &invalid);
  valid = igi_string_unify_newlines (text, invalid - text);
  if (invalid == text + size)
    return g_steal_pointer (&valid);

  fail (&failure, IGI_ERROR_SYNTAX, _ ("This is not UTF-8 text. Save the file as UTF-8."));
  name_line (failure, count_lines (&(LineCounter){ valid, 1 }, valid + strlen (valid)));
  g_propagate_error (error, failure);
  return NULL;
}

static gboolean
has_content (GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    switch (g_array_index (tokens, IgiToken, i).kind)
      {
      case IGI_TOKEN_NUMBER:
      case IGI_TOKEN_OPEN:
      case IGI_TOKEN_CLOSE:
        break;
      default:
        return TRUE;
      }
  return FALSE;
}

GArray *
igi_read_games (const char *text, gssize length, GError **error)
{
  g_autofree char *plain = accept_text (text, length, error);
  g_autoptr (GArray) tokens = plain != NULL ? igi_scan_game (plain) : NULL;
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (IgiReading));
  LineCounter lines = { plain, 1 };

  if (plain == NULL)
    return NULL;
  if (!has_content (tokens))
    {
      g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX, _ ("Line %u: %s"),
                   count_lines (&lines, plain + strlen (plain)), _ ("There is no game here."));
      return NULL;
    }

  g_array_set_clear_func (readings, clear_reading);
  for (guint start = 0, end; start < tokens->len; start = end)
    {
      IgiReading reading;

      if (readings->len == IGI_READING_MAX_GAMES)
        {
          fail (error, IGI_ERROR_TOO_LARGE, _ ("A file cannot hold more than 1,000 games."));
          return NULL;
        }
      end = find_game_end (tokens, start);
      reading = read_tokens (plain, tokens, start, end, &lines);
      g_array_append_val (readings, reading);
    }
  return g_steal_pointer (&readings);
}

IgiGame *
igi_read_summary (const char *text, gssize length)
{
  const guint needed = 1U << IGI_FIELD_FORMAT | 1U << IGI_FIELD_RESULT;
  g_autofree char *plain = accept_text (text, length, NULL);
  g_autoptr (GArray) tags = plain != NULL ? igi_scan_first_tags (plain) : NULL;
  IgiReading reading;
  guint seen = 0;

  for (guint i = 0; tags != NULL && i < tags->len; i++)
    seen |= get_unique_bit (&g_array_index (tags, IgiToken, i));
  if ((seen & needed) != needed || find_game_end (tags, 0) < tags->len)
    return NULL;

  reading = read_tokens (plain, tags, 0, tags->len, &(LineCounter){ plain, 1 });
  if (reading.error != NULL)
    clear_reading (&reading);
  return reading.game;
}

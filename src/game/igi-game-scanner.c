/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-scanner.h"

#include "game/igi-game-syntax.h"
#include "game/igi-move-tree.h"
#include "game/igi-string.h"
#include "rules/igi-notation.h"

#define QUOTES "\"“”„«»'‘’"

/* Parts of the patterns below. */
#define SPACE "[\\h\\p{Cf}]"
#define GAP "[\\s\\p{Cf}]++"
#define DASH "\\h?[-–—−:]\\h?"
#define PIT "\\b[a-h][1-4]"
#define TAG_START "\\[" SPACE "*+[\\p{L}\\p{N}_-]++" SPACE "*+[" QUOTES "]"
#define FIELD "(?:format|(?:south|north)(?:level)?|position|fen|result|termination)\\b"
#define IDLE "(?:(?!" PIT "|" TAG_START ")[^\\n{])"

/* Kinds that never leave the scanner. */
enum
{
  SKIPPED = IGI_TOKEN_BROKEN_COMMENT + 1,
  ASIDE, /* words in round brackets: a comment after a move, and prose after prose */
};

/* The first pattern that matches decides. They ignore case, and capture nothing. */
static const struct
{
  int kind;
  const char *pattern;
} lexicon[] = {
  /* A chat's date, time and name: "[26/12/2026, 10:15] Keza: ". */
  { SKIPPED, "^" IDLE "{0,40}?\\b\\d\\d?:\\d\\d(?::\\d\\d)?(?:\\h?[ap]\\.?m)?\\b"
             "(?:" IDLE "{0,80}?[:>](?=\\s))?" },
  { IGI_TOKEN_TAG, TAG_START },
  { IGI_TOKEN_BROKEN_TAG,
    "\\[" SPACE "*+" FIELD "|" FIELD "\\h*+[" QUOTES "][^\\n\\]]{0,200}+\\]" },
  { IGI_TOKEN_COMMENT, "\\{" },
  /* Anything like a row of seeds, so that a damaged position is reported and not skipped. */
  { IGI_TOKEN_POSITION,
    "(?:[a-z+]{1,40}+" GAP "\\d++,\\d++(?=[,/]\\d|\\h[sn]\\b)|(?:[a-z+]{1,40}+" GAP ")?"
    "\\d++(?:(?:,\\h*+|\\h++)\\d++){6})(?:[,/\\h]++\\d++)*+"
    "(?:" GAP "[a-z]\\b(?:" GAP "\\d++)?)?" },
  { IGI_TOKEN_RESULT, "(?:1" DASH "0|0" DASH "1|(?:1/2|½)" DASH "(?:1/2|½))(?!\\w|[-./:]\\d)"
                      "|(?<=\\w\\h)\\*(?!\\S)|(?<!\\S)\\*(?=\\h*+$)" },
  /* A date, an address, the line above a signature, and characters that show a damaged text. */
  { IGI_TOKEN_WORD,
    "\\d++(?:(?:[-/:]\\d++)++|(?:\\.\\d++){2,}+)|\\w[\\w.+-]{0,63}+@[\\w.-]++|https?://\\S++"
    "|^--\\h*+$|\\}|(?!\\s)\\p{Cc}" },
  { IGI_TOKEN_NUMBER, "(?:move|turn|no\\.?|intambwe)\\h*+\\d++\\b|[(\\[]\\d++[)\\]]"
                      "|\\d++(?:[.…):]|\\p{M}++)" },
  /* A name before a single move, and a smiley. */
  { SKIPPED, "\\p{L}[\\p{L}\\p{M}'’\\h]{0,30}+(?:(?<=\\h)\\d)?:"
             "(?=\\h*+(?:\\w{0,3}\\d\\w*+|\\w{1,3}\\b)(?![^\\p{L}\\n{(]{0,20}+" PIT "))"
             "|(?<!\\S)[:;]-?[()](?!\\S)" },
  { IGI_TOKEN_GLYPH, "[!?‼⁇⁉⁈]++|\\$\\d++" },
  { ASIDE, "\\((?=\\p{L}{3})(?:(?![a-h][1-4])[^(){}\\n]){3,200}+\\)" },
  { IGI_TOKEN_OPEN, "\\(" },
  { IGI_TOKEN_CLOSE, "\\)" },
  { IGI_TOKEN_WORD, "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+" },
};

/* Machine code is about four times as fast. GLib makes it at the first match, without a lock, so
 * that match is made before threads can share the regex. */
static GRegex *
compile (const char *pattern, GRegexCompileFlags flags)
{
  GRegex *regex = g_regex_new (pattern, flags | G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL);

  g_regex_match (regex, "a", 0, NULL);
  return regex;
}

/* Each pattern of the lexicon is one group. */
static GRegex *
get_lexicon_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter_pointer (&regex))
    {
      g_autoptr (GString) all = g_string_new (NULL);

      for (gsize i = 0; i < G_N_ELEMENTS (lexicon); i++)
        g_string_append_printf (all, "%s(%s)", i > 0 ? "|" : "", lexicon[i].pattern);
      g_once_init_leave_pointer (&regex, compile (all->str, G_REGEX_MULTILINE));
    }
  return regex;
}

/* Tags and comments */

static gboolean
is_one_of (const char *text, const char *characters)
{
  return *text != '\0' && g_utf8_strchr (characters, -1, g_utf8_get_char (text)) != NULL;
}

static const char *
skip_spaces_in_line (const char *text)
{
  while (*text != '\n' && igi_string_is_space (text))
    text = g_utf8_next_char (text);
  return text;
}

/* Mail puts ">" before each line that it forwards. */
static const char *
skip_indent (const char *text)
{
  while (igi_string_is_space (text) || *text == '>')
    text = g_utf8_next_char (text);
  return text;
}

/* The opening quote, if a tag starts at @text. */
static const char *
find_tag_quote (const char *text)
{
  const char *name;
  const char *name_end;

  if (*text != '[')
    return NULL;
  name = skip_spaces_in_line (text + 1);
  name_end = igi_syntax_skip_tag_name (name);
  text = skip_spaces_in_line (name_end);
  return name_end != name && is_one_of (text, QUOTES) ? text : NULL;
}

/* The end of the tag, if @text closes its value. Between straight quotes any other quote is part
 * of the value, unless the line ends with it and the bracket. */
static const char *
find_tag_end (const char *text, gboolean straight)
{
  const char *bracket;
  const char *rest;

  if (!is_one_of (text, QUOTES))
    return NULL;
  bracket = skip_spaces_in_line (g_utf8_next_char (text));
  if (*bracket != ']')
    return NULL;
  rest = skip_spaces_in_line (bracket + 1);
  return !straight || *text == '"' || *rest == '\n' || *rest == '\0' ? bracket + 1 : NULL;
}

/* Returns the end of the tag at @start, or NULL if it is broken. */
static const char *
scan_tag (const char *start, GString *name, GString *value)
{
  const char *quote = find_tag_quote (start);
  const char *word = skip_spaces_in_line (start + 1);
  const char *at;

  if (quote == NULL)
    return NULL;
  g_string_append_len (name, word, igi_syntax_skip_tag_name (word) - word);

  for (at = g_utf8_next_char (quote); *at != '\0';)
    {
      const char *end = find_tag_end (at, *quote == '"');

      if (end != NULL)
        return end;
      if ((*at == '"' && *quote == '"') || (*quote != '"' && find_tag_quote (at) != NULL))
        return NULL;

      if (*at == '\n')
        {
          /* Mail wraps a line as long as the Position tag's. */
          g_string_append_c (value, ' ');
          at = skip_indent (at);
          if (*at == '[')
            return NULL;
        }
      else if (*at == '\\' && is_one_of (at + 1, "\"\\n"))
        {
          g_string_append_c (value, at[1] == 'n' ? '\n' : at[1]);
          at += 2;
        }
      else
        {
          g_string_append_unichar (value, g_utf8_get_char (at));
          at = g_utf8_next_char (at);
        }
    }
  return NULL;
}

/* Backslashes are special only just before a brace, where each pair stands for one. */
static const char *
scan_comment (const char *start, GString *text)
{
  gsize backslashes = 0;

  for (const char *at = start + 1; *at != '\0'; at++)
    {
      if (*at == '}')
        {
          g_string_truncate (text, text->len - (backslashes + 1) / 2);
          if (backslashes % 2 == 0)
            return at + 1;
        }
      backslashes = *at == '\\' ? backslashes + 1 : 0;
      g_string_append_c (text, *at);
    }
  return NULL;
}

/* Reads on to the end of the tag or comment that @token starts. */
static void
complete_bracketed (IgiToken *token)
{
  GString *name = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  gboolean is_tag = token->kind == IGI_TOKEN_TAG;
  const char *end =
      is_tag ? scan_tag (token->start, name, text) : scan_comment (token->start, text);

  token->name = g_string_free_and_steal (name);
  token->text = g_string_free_and_steal (text);
  if (end != NULL)
    token->end = end;
  else if (is_tag)
    token->kind = IGI_TOKEN_BROKEN_TAG;
  else
    {
      token->kind = IGI_TOKEN_BROKEN_COMMENT;
      token->end += strlen (token->end);
    }
}

/* Other tokens */

static guint
read_number (const char *text)
{
  return (guint) MIN (g_ascii_strtoull (text + strcspn (text, "0123456789"), NULL, 10), G_MAXUINT);
}

static guint
read_glyph (const char *text)
{
  /* Phones join two marks into one character. */
  g_autofree char *marks = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  guint glyph = IGI_N_GLYPHS - 1;

  if (*text == '$')
    return MIN (read_number (text), G_MAXUINT8);
  while (!g_str_has_prefix (marks, igi_glyph_get_text (glyph)))
    glyph--;
  return glyph;
}

static IgiResult
read_result (const char *text)
{
  if (*text == '*')
    return IGI_RESULT_NONE;
  if (strchr (text, '0') == NULL)
    return IGI_RESULT_DRAW;
  return *text == '1' ? IGI_RESULT_SOUTH_WINS : IGI_RESULT_NORTH_WINS;
}

static void
complete_token (IgiToken *token)
{
  IgiMove move;

  if (token->kind == IGI_TOKEN_TAG || token->kind == IGI_TOKEN_COMMENT)
    {
      complete_bracketed (token);
      return;
    }

  token->text = g_strndup (token->start, token->end - token->start);
  if (token->kind == IGI_TOKEN_GLYPH)
    token->value = read_glyph (token->text);
  else if (token->kind == IGI_TOKEN_RESULT)
    token->value = read_result (token->text);
  else
    token->value = read_number (token->text);
  if (igi_move_parse (IGI_RULES_STANDARD, token->text, &move) == IGI_FAULT_NONE)
    token->kind = IGI_TOKEN_MOVE;
}

static void
clear_token (gpointer data)
{
  IgiToken *token = data;

  g_free (token->name);
  g_free (token->text);
}

static GArray *
new_tokens (void)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (IgiToken));

  g_array_set_clear_func (tokens, clear_token);
  return tokens;
}

/* Marks that follow a word or a bracket are punctuation. */
static gboolean
takes_glyph (GArray *tokens)
{
  IgiTokenKind last =
      tokens->len > 0 ? g_array_index (tokens, IgiToken, tokens->len - 1).kind : IGI_TOKEN_WORD;

  return last == IGI_TOKEN_MOVE || last == IGI_TOKEN_GLYPH || last == IGI_TOKEN_COMMENT;
}

/* Finds the next token from @cursor on. GRegex checks all of its subject at every call, so it is
 * shown only enough for a token that starts within one step. */
static gboolean
find_token (const char *text, const char *text_end, const char *cursor, IgiToken *token)
{
  const gssize step = 256;

  while (cursor < text_end)
    {
      const char *end = g_utf8_find_next_char (MIN (cursor + 3 * step, text_end - 1), NULL);
      g_autoptr (GMatchInfo) match = NULL;
      int from = (int) (end - text), to = 0;

      if (g_regex_match_full (get_lexicon_regex (), text, from, (int) (cursor - text), 0, &match,
                              NULL) &&
          g_match_info_fetch_pos (match, 0, &from, &to) && text + from <= cursor + step)
        {
          *token = (IgiToken){ .kind = lexicon[g_match_info_get_match_count (match) - 2].kind,
                               .start = text + from,
                               .end = text + to };
          return TRUE;
        }
      cursor = g_utf8_find_next_char (MIN (cursor + step, text_end - 1), NULL);
    }
  return FALSE;
}

static GArray *
cut_tokens (const char *text)
{
  GArray *tokens = new_tokens ();
  const char *text_end = text + strlen (text);
  gboolean starts_line = TRUE;
  IgiToken token;

  for (const char *cursor = text; find_token (text, text_end, cursor, &token); cursor = token.end)
    {
      starts_line |= memchr (cursor, '\n', token.start - cursor) != NULL;
      if ((int) token.kind == SKIPPED || (token.kind == IGI_TOKEN_GLYPH && !takes_glyph (tokens)))
        continue;
      token.starts_line = starts_line;
      starts_line = FALSE;
      complete_token (&token);
      g_array_append_val (tokens, token);
    }
  return tokens;
}

/* Moves and prose */

static gboolean
is_digits (const char *text)
{
  return text[strspn (text, "0123456789")] == '\0';
}

/* Whether a move comes next in the same line, past a glyph and a number. */
static gboolean
precedes_move (const IgiToken *token, const IgiToken *end)
{
  for (const IgiToken *next = token + 1; next < MIN (end, token + 4) && !next->starts_line; next++)
    if (next->kind != IGI_TOKEN_GLYPH && next->kind != IGI_TOKEN_NUMBER)
      return next->kind == IGI_TOKEN_MOVE;
  return FALSE;
}

/* Without a mark, it must lead to a move: elsewhere it may be a move that has lost its letter. */
static gboolean
is_bare_number (const IgiToken *token, const IgiToken *end)
{
  return token->kind == IGI_TOKEN_WORD && is_digits (token->text) && token + 1 < end &&
         token[1].kind == IGI_TOKEN_MOVE;
}

static gboolean
precedes_word (const IgiToken *token, const IgiToken *end)
{
  return token + 1 < end && !token[1].starts_line && token[1].kind == IGI_TOKEN_WORD &&
         !is_bare_number (token + 1, end);
}

/* Prose lasts to the end of its line, or to where moves clearly begin: "1. d2" or "d2 e3". */
static IgiTokenKind
classify (const IgiToken *token, const IgiToken *end, gboolean in_prose)
{
  switch ((int) (is_bare_number (token, end) ? IGI_TOKEN_NUMBER : token->kind))
    {
    case IGI_TOKEN_MOVE:
      return (in_prose ? !precedes_move (token, end)
                       : token->starts_line && precedes_word (token, end))
                 ? IGI_TOKEN_MENTION
                 : IGI_TOKEN_MOVE;
    case IGI_TOKEN_NUMBER:
      return in_prose && (token->value != 1 || !precedes_move (token, end)) ? IGI_TOKEN_WORD
                                                                            : IGI_TOKEN_NUMBER;
    case ASIDE:
      return in_prose ? IGI_TOKEN_WORD : IGI_TOKEN_COMMENT;
    case IGI_TOKEN_GLYPH:
    case IGI_TOKEN_OPEN:
    case IGI_TOKEN_CLOSE:
    case IGI_TOKEN_RESULT:
      return in_prose ? IGI_TOKEN_WORD : token->kind;
    default:
      return token->kind;
    }
}

GArray *
igi_scan_game (const char *text)
{
  GArray *tokens = cut_tokens (text);

  for (guint i = 0; i < tokens->len; i++)
    {
      IgiToken *token = &g_array_index (tokens, IgiToken, i);
      IgiTokenKind kind = classify (token, token + (tokens->len - i),
                                    !token->starts_line && igi_token_is_prose (token - 1));

      if ((int) token->kind == ASIDE && kind == IGI_TOKEN_COMMENT)
        {
          g_free (token->text);
          token->text = g_strndup (token->start + 1, token->end - token->start - 2);
        }
      token->kind = kind;
    }
  return tokens;
}

GArray *
igi_scan_first_tags (const char *text)
{
  GArray *tokens = new_tokens ();

  while (find_tag_quote (text = skip_indent (text)) != NULL)
    {
      IgiToken token = { .kind = IGI_TOKEN_TAG, .start = text, .end = text + 1 };

      complete_bracketed (&token);
      g_array_append_val (tokens, token);
      text = token.end;
    }
  return tokens;
}

gboolean
igi_token_is_near_move (const IgiToken *token)
{
  /* A character lost, changed, swapped or added, in this order. */
  static const char pattern[] = "^(?:[a-h1-4]|[a-h].|.[1-4]|[1-4][a-h]|.[a-h][1-4]|[a-h].[1-4]"
                                "|[a-h][1-4].*)(?:[rp]\\d+|cw)*$";
  static GRegex *regex;

  if (g_once_init_enter_pointer (&regex))
    g_once_init_leave_pointer (&regex, compile (pattern, 0));
  return token->kind == IGI_TOKEN_WORD && g_regex_match (regex, token->text, 0, NULL);
}

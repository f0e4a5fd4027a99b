/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-name-list.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-string.h"

/* A list's headings may be in any of Rwanda's languages, whatever the app's language. */
#define NAME_WORD                                                                        \
  "(?:(?:sur|first|last|full|fore)?names?|izina|amazina|(?:pr[eé]|post)?noms?|pupils?|" \
  "students?|learners?|players?|[eé]l[eè]ves?|(?:umu|aba)nyeshuri|(?:umu|aba)kinnyi|umwiga|abiga)"
#define OTHER_WORD                                                                               \
  "(?:first|last|full|given|family|middle|other|second|christian|list|liste|of|the|and|s|et|de|" \
  "des|du|l|complet|famille|urutonde|r[wy]|y|rya|mbere|kabiri|yombi|yose|andi|irindi|bwite|"     \
  "umuryango|idini)"
#define GAP "[\\W_]"
#define EMOJI "\\p{So}\\x{fe0f}\\x{200d}"

typedef enum
{
  PATTERN_HEADING,
  PATTERN_MARKER,
  PATTERN_WORDS,
  PATTERN_NO_NAME,
  PATTERN_AND,
  N_PATTERNS,
} Pattern;

static const char *const pattern_texts[N_PATTERNS] = {
  /* "Pupil's first name", but not "Father's name". */
  [PATTERN_HEADING] = "^" GAP "*+(?:" OTHER_WORD GAP "++)*" NAME_WORD "(?:" GAP "++(?:" NAME_WORD
                      "|" OTHER_WORD "))*" GAP "*+$",
  /* Numbering, bullets and emphasis before a name, and punctuation after it. */
  [PATTERN_MARKER] = "^(?:[-–—•·*_>#'" EMOJI " ]|\\(?\\d{1,3}(?:[-.):/ ]|\\x{fe0f}?\\x{20e3})|"
                     "[a-z]\\) )++|(?:[,;*_" EMOJI " ]|(?<=\\pL\\pL\\pL)\\.)++$",
  /* Unlike a mark, a date, a class such as "P5", a sex or an address. */
  [PATTERN_WORDS] = "^(?!(?:male|female|boy|girl|gabo|gore|umuhungu|umukobwa|yes|no|yego|oya|"
                    "present|absent|true|false)$)\\pL[^\\d@]++(?:(?<=[ (])\\d\\d?\\)?)?$",
  [PATTERN_NO_NAME] = "^(?:\\PL*+|sep=|```.*|.*:|total|average|igiteranyo|moyenne|n/a)$",
  [PATTERN_AND] = "(?:^| )(?:and|na|et|&) ",
};

enum
{
  MAX_TITLE_ROWS = 10,
  MAX_ROWS = 5 * IGI_NAME_LIST_MAX_NAMES, /* with words in them; reading stops there */
  MAX_CELL_LENGTH = 200, /* keeps the patterns quick; a longer cell is no name either way */
  MAX_COLUMNS = 64,      /* among which the names are looked for */
};

typedef struct
{
  GRegex *patterns[N_PATTERNS];
  char separator;
  GPtrArray *rows;      /* of GPtrArray of cells; none is empty, and none is above the names */
  guint64 name_columns; /* a bit for each that has a name's heading */
} Table;

static gboolean
matches (Table *self, Pattern pattern, const char *text)
{
  return g_regex_match (self->patterns[pattern], text, 0, NULL);
}

static const char *
get_cell (GPtrArray *row, guint column)
{
  return column < row->len ? row->pdata[column] : "";
}

/* Splitting */

/* Past the closing quote of a cell that starts at @text, or NULL if it is not in quotes. */
static const char *
skip_quoted (const char *text, const char *ends)
{
  if (*text != '"')
    return NULL;
  for (text = strchr (text + 1, '"'); text != NULL; text = strchr (text + 2, '"'))
    if (text[1] != '"')
      return strchr (ends, text[1 + strspn (text + 1, " ")]) != NULL ? text + 1 : NULL;
  return NULL;
}

/* A tab, unless it is a stray one in another kind of list; else the commonest outside quotes. */
static char
find_separator (const char *text)
{
  guint counts[256] = { 0 };
  guchar best = ',';

  for (const char *at = text; *at != '\0';)
    {
      const char *end =
          at == text || strchr ("\t,;|\n ", at[-1]) != NULL ? skip_quoted (at, "\t,;|\n") : NULL;

      counts[(guchar) *at] += *at != '\n' || at[1] != '\n';
      at = end != NULL ? end : at + 1;
    }
  for (const char *other = ";|"; *other != '\0'; other++)
    if (counts[(guchar) *other] > 0 && counts[(guchar) *other] >= counts[best])
      best = *other;
  if (counts['\t'] > 0 && (counts[best] == 0 || 2 * counts['\t'] >= counts['\n']))
    return '\t';
  return (char) best;
}

/* Leaves @text at the separator, the new line or the end. */
static char *
read_cell (const char **text, char separator)
{
  const char ends[] = { separator, '\n', '\0' };
  const char *start = *text + strspn (*text, " ");
  const char *closed = skip_quoted (start, ends);
  g_autoptr (GString) cell = NULL;
  g_autofree char *plain = NULL;

  *text = closed != NULL ? closed + strspn (closed, " ") : start + strcspn (start, ends);
  if (closed != NULL)
    {
      cell = g_string_new_len (start + 1, closed - start - 2);
      g_string_replace (cell, "\"\"", "\"", 0);
    }
  else
    cell = g_string_new_len (start, *text - start);
  plain = igi_string_plain_spaces (cell->str);
  return g_utf8_substring (plain, 0, MIN (g_utf8_strlen (plain, -1), MAX_CELL_LENGTH));
}

/* In composed form, with LF for every new line, and without what cannot be seen. */
static char *
clean_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) clean = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      GUnicodeType type = g_unichar_type (character);

      if (character == '\n' || character == '\r' || type == G_UNICODE_LINE_SEPARATOR ||
          type == G_UNICODE_PARAGRAPH_SEPARATOR)
        g_string_append_c (clean, '\n');
      else if (character != '\t' && (type == G_UNICODE_CONTROL || g_unichar_isspace (character)))
        g_string_append_c (clean, ' ');
      else if (type != G_UNICODE_FORMAT || igi_string_needs_joiner (clean, character))
        g_string_append_unichar (clean, character);
    }
  return g_utf8_normalize (clean->str, -1, G_NORMALIZE_NFC);
}

static guint64
find_headings (Table *self, GPtrArray *row)
{
  guint64 columns = 0;

  for (guint i = 0; i < MIN (row->len, MAX_COLUMNS); i++)
    if (matches (self, PATTERN_HEADING, row->pdata[i]))
      columns |= G_GUINT64_CONSTANT (1) << i;
  return columns;
}

static void
add_row (Table *self, GPtrArray *row)
{
  guint64 headings = find_headings (self, row);
  gboolean has_name = FALSE;
  guint n_filled = 0;

  for (guint i = 0; i < row->len; i++)
    n_filled += *get_cell (row, i) != '\0';

  /* What came before a row of headings was a title. They may come again, on a second sheet. */
  if (headings != 0 && n_filled > 1 && self->name_columns == 0 && self->rows->len <= MAX_TITLE_ROWS)
    {
      g_ptr_array_set_size (self->rows, 0);
      self->name_columns = headings;
    }
  for (guint i = 0; headings == 0 && i < row->len; i++)
    {
      g_autofree char *cell = row->pdata[i];

      row->pdata[i] =
          g_regex_replace_literal (self->patterns[PATTERN_MARKER], cell, -1, 0, "", 0, NULL);
      has_name |= !matches (self, PATTERN_NO_NAME, row->pdata[i]);
    }
  if (has_name)
    g_ptr_array_add (self->rows, g_ptr_array_ref (row));
}

static Table
read_table (const char *pasted)
{
  g_autofree char *text = clean_text (pasted);
  Table self = {
    .separator = find_separator (text),
    .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
  };

  for (Pattern i = 0; i < N_PATTERNS; i++)
    self.patterns[i] = g_regex_new (pattern_texts[i], G_REGEX_CASELESS, 0, NULL);
  for (const char *at = text; *at != '\0' && self.rows->len <= MAX_ROWS; at += *at == '\n')
    {
      g_autoptr (GPtrArray) row = g_ptr_array_new_with_free_func (g_free);

      g_ptr_array_add (row, read_cell (&at, self.separator));
      while (*at == self.separator)
        {
          at++;
          g_ptr_array_add (row, read_cell (&at, self.separator));
        }
      add_row (&self, row);
    }
  return self;
}

static void
table_clear (Table *self)
{
  for (Pattern i = 0; i < N_PATTERNS; i++)
    g_regex_unref (self->patterns[i]);
  g_ptr_array_unref (self->rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

/* Finding the names */

static gboolean
is_words (Table *self, const char *cell)
{
  return matches (self, PATTERN_WORDS, cell) && !matches (self, PATTERN_NO_NAME, cell);
}

typedef enum
{
  COLUMN_OTHER,
  COLUMN_PARTS, /* first names, or last names */
  COLUMN_WHOLE_NAMES,
} ColumnKind;

static ColumnKind
classify_column (Table *self, guint column)
{
  g_autoptr (GHashTable) distinct = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_words = 0, n_spaced = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const char *cell = get_cell (self->rows->pdata[i], column);

      if (!is_words (self, cell))
        continue;
      n_words++;
      n_spaced += strchr (cell, ' ') != NULL;
      g_hash_table_add (distinct, (char *) cell);
    }
  /* A few values that come again and again are classes or villages. */
  if (2 * n_words < self->rows->len ||
      (n_words >= 6 && 3 * g_hash_table_size (distinct) <= n_words))
    return COLUMN_OTHER;
  return n_words >= 3 && n_spaced == n_words ? COLUMN_WHOLE_NAMES : COLUMN_PARTS;
}

/* The first column of words, and the next if that holds the rest of each name. 0 if none is. */
static guint64
guess_name_columns (Table *self)
{
  for (guint i = 0; i < MAX_COLUMNS - 1; i++)
    {
      ColumnKind kind = classify_column (self, i);

      if (kind != COLUMN_OTHER)
        return (guint64) (kind == COLUMN_PARTS && classify_column (self, i + 1) != COLUMN_OTHER ? 3
                                                                                                : 1)
               << i;
    }
  return 0;
}

static void
add_name (Table *self, GPtrArray *names, const char *text)
{
  g_autofree char *name = igi_string_plain_spaces (text);

  if (!matches (self, PATTERN_NO_NAME, name))
    g_ptr_array_add (names, g_steal_pointer (&name));
}

static void
add_by_rows (Table *self, GPtrArray *names)
{
  guint64 columns = self->name_columns != 0 ? self->name_columns : guess_name_columns (self);
  gboolean has_table = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      GPtrArray *row = self->rows->pdata[i];
      g_autoptr (GString) name = g_string_new (NULL);

      for (guint column = 0; column < MIN (row->len, MAX_COLUMNS); column++)
        if ((columns == 0 ? name->len == 0 : (columns >> column & 1) != 0) &&
            !matches (self, PATTERN_NO_NAME, row->pdata[column]))
          g_string_append_printf (name, " %s", get_cell (row, column));
      /* A line that was typed under a table has none of its columns. */
      has_table |= row->len > 1;
      add_name (self, names, has_table && row->len == 1 ? row->pdata[0] : name->str);
    }
}

static void
add_by_cells (Table *self, GPtrArray *names)
{
  for (guint i = 0; i < self->rows->len; i++)
    for (guint column = 0; column < ((GPtrArray *) self->rows->pdata[i])->len; column++)
      {
        /* As in "My class: Keza, Ganza and Mutoni". */
        const char *cell = get_cell (self->rows->pdata[i], column);
        const char *colon = strrchr (cell, ':');
        g_auto (GStrv) parts =
            g_regex_split (self->patterns[PATTERN_AND], colon != NULL ? colon + 1 : cell, 0);

        for (char **part = parts; *part != NULL; part++)
          add_name (self, names, *part);
      }
}

IgiNameLayout
igi_name_list_guess_layout (const char *text)
{
  g_auto (Table) table = read_table (strlen (text) <= IGI_NAME_LIST_MAX_BYTES ? text : "");
  guint most = 0;
  gboolean is_list, are_whole = TRUE;

  for (guint i = 0; i < table.rows->len; i++)
    {
      GPtrArray *row = table.rows->pdata[i];
      guint n_words = 0;

      for (guint column = 0; column < row->len; column++)
        if (is_words (&table, row->pdata[column]) || strstr (row->pdata[column], ": ") != NULL)
          n_words++;
        else if (*get_cell (row, column) != '\0')
          return IGI_NAME_LAYOUT_ROWS;
      most = MAX (most, n_words);
      are_whole &= strchr (get_cell (row, 0), ' ') != NULL &&
                   (n_words < 2 || strchr (get_cell (row, 1), ' ') != NULL);
    }

  /* Two cells on a line are a first and a last name, unless it is the only line, or each cell
   * has both. */
  if (table.separator == '\t')
    is_list = table.rows->len == 1 && most > 2;
  else
    is_list = most > (table.rows->len == 1 || are_whole ? 1 : 2);
  return is_list && table.name_columns == 0 ? IGI_NAME_LAYOUT_CELLS : IGI_NAME_LAYOUT_ROWS;
}

gboolean
igi_name_list_check_size (gsize bytes, GError **error)
{
  if (bytes <= IGI_NAME_LIST_MAX_BYTES)
    return TRUE;
  g_set_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE,
               _ ("This text is too long: the limit is %d KiB. Copy only the names."),
               IGI_NAME_LIST_MAX_BYTES / 1024);
  return FALSE;
}

static gboolean
check_names (GPtrArray *names, guint n_rows, GError **error)
{
  if (names->len > IGI_NAME_LIST_MAX_NAMES || n_rows > MAX_ROWS)
    {
      g_set_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE,
                   _ ("There are too many names: the limit is %d."), IGI_NAME_LIST_MAX_NAMES);
      return FALSE;
    }
  for (guint i = 0; i < names->len; i++)
    if (g_utf8_strlen (names->pdata[i], -1) > IGI_NAME_MAX_LENGTH)
      {
        g_autofree char *name = igi_string_embed (names->pdata[i]);

        g_set_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE,
                     _ ("“%s” is too long for a name: the limit is %d letters."), name,
                     IGI_NAME_MAX_LENGTH);
        return FALSE;
      }
  return TRUE;
}

GStrv
igi_name_list_read (const char *text, IgiNameLayout layout, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  Table table;
  guint n_rows;

  g_return_val_if_fail (text != NULL, NULL);

  if (!igi_name_list_check_size (strlen (text), error))
    return NULL;
  table = read_table (text);
  (layout == IGI_NAME_LAYOUT_ROWS ? add_by_rows : add_by_cells) (&table, names);
  n_rows = table.rows->len;
  table_clear (&table);
  if (!check_names (names, n_rows, error))
    return NULL;
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_steal (names, NULL);
}

/* Namesakes */

char *
igi_name_fold (const char *name)
{
  g_autofree char *plain = igi_string_plain_spaces (name);
  g_autoptr (GString) folded = g_string_new_take (g_utf8_casefold (plain, -1));

  g_string_replace (folded, "’", "'", 0);
  return g_utf8_normalize (folded->str, -1, G_NORMALIZE_DEFAULT);
}

char *
igi_name_fold_loosely (const char *name)
{
  g_autofree char *folded = igi_name_fold (name);
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autoptr (GPtrArray) words = NULL;
  g_autofree char *plain = NULL;

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)) && *at != '\'')
      g_string_append_unichar (
          letters, g_unichar_isalnum (g_utf8_get_char (at)) ? g_utf8_get_char (at) : ' ');
  plain = igi_string_plain_spaces (letters->str);
  words = g_ptr_array_new_take_null_terminated ((gpointer *) g_strsplit (plain, " ", -1), g_free);
  g_ptr_array_sort_values (words, (GCompareFunc) strcmp);
  return g_strjoinv (" ", (char **) words->pdata);
}

static GHashTable *
fold_all (const char *const *names)
{
  GHashTable *folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; *names != NULL; names++)
    g_hash_table_add (folded, igi_name_fold (*names));
  return folded;
}

/* The first of "Keza", "Keza (2)" and so on that is not among the @taken, which it then joins. */
static char *
take_name (GHashTable *taken, const char *name)
{
  char *unique = g_strdup (name);

  for (guint number = 2; !g_hash_table_add (taken, igi_name_fold (unique)); number++)
    {
      g_autofree char *suffix = g_strdup_printf (" (%u)", number);
      g_autofree char *start = g_utf8_substring (
          name, 0, MIN (g_utf8_strlen (name, -1), IGI_NAME_MAX_LENGTH - (glong) strlen (suffix)));

      g_free (unique);
      unique = g_strconcat (g_strchomp (start), suffix, NULL);
    }
  return unique;
}

char *
igi_name_make_unique (const char *name, const char *const *known)
{
  g_autoptr (GHashTable) taken = fold_all (known);

  return take_name (taken, name);
}

static void
clear_listed_name (gpointer data)
{
  g_free (((IgiListedName *) data)->name);
  g_free (((IgiListedName *) data)->unique);
}

GArray *
igi_name_list_compare (const char *const *names, const char *const *known)
{
  g_autoptr (GHashTable) listed = fold_all ((const char *[]){ NULL });
  g_autoptr (GHashTable) taken = fold_all (known);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (IgiListedName));

  g_array_set_clear_func (list, clear_listed_name);
  for (; *names != NULL; names++)
    {
      IgiListedName item = { .name = g_strdup (*names), .unique = take_name (listed, *names) };

      if (!g_hash_table_add (taken, igi_name_fold (item.unique)))
        item.kind = IGI_NAME_KNOWN;
      else if (!g_str_equal (item.unique, item.name))
        item.kind = IGI_NAME_REPEATED;
      g_array_append_val (list, item);
    }

  /* Last, so that a name which is usually left out takes no number from one that is added. */
  for (guint i = 0; i < list->len; i++)
    {
      IgiListedName *item = &g_array_index (list, IgiListedName, i);

      if (item->kind != IGI_NAME_KNOWN)
        continue;
      g_free (item->unique);
      item->unique = take_name (taken, item->name);
    }
  return list;
}

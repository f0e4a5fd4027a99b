/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-syntax.h"

#include "game/igi-string.h"
#include "rules/igi-notation.h"
#include "search/igi-level.h"

#define COMPUTER_PREFIX "Computer "

static const char *const field_names[IGI_N_FIELDS] = {
  [IGI_FIELD_FORMAT] = "Format",
  [IGI_FIELD_SOUTH] = "South",
  [IGI_FIELD_NORTH] = "North",
  [IGI_FIELD_SOUTH_LEVEL] = "SouthLevel",
  [IGI_FIELD_NORTH_LEVEL] = "NorthLevel",
  [IGI_FIELD_POSITION] = "Position",
  [IGI_FIELD_RESULT] = "Result",
  [IGI_FIELD_TERMINATION] = IGI_TAG_TERMINATION,
};

/* Each result's own spelling, in the order of IgiResult, then what word processors make of them. */
static const struct
{
  const char *text;
  IgiResult result;
} results[] = {
  { "*", IGI_RESULT_NONE },         { "1-0", IGI_RESULT_SOUTH_WINS },
  { "0-1", IGI_RESULT_NORTH_WINS }, { "1/2-1/2", IGI_RESULT_DRAW },
  { "1–0", IGI_RESULT_SOUTH_WINS }, { "0–1", IGI_RESULT_NORTH_WINS },
  { "1/2–1/2", IGI_RESULT_DRAW },   { "½-½", IGI_RESULT_DRAW },
  { "½–½", IGI_RESULT_DRAW },
};

const char *
igi_syntax_field_name (IgiField field)
{
  return field_names[field];
}

IgiField
igi_syntax_find_field (const char *name)
{
  IgiField field = IGI_FIELD_FORMAT;

  while (field < IGI_N_FIELDS && g_ascii_strcasecmp (name, field_names[field]) != 0)
    field++;
  return field;
}

gboolean
igi_syntax_tag_holds_position (const char *name, const char *value)
{
  IgiPosition position;

  return g_ascii_strcasecmp (name, "FEN") == 0 ||
         igi_position_parse (value, &position) == IGI_FAULT_NONE;
}

const char *
igi_syntax_skip_tag_name (const char *text)
{
  while (g_unichar_isalnum (g_utf8_get_char (text)) || *text == '_' || *text == '-')
    text = g_utf8_next_char (text);
  return text;
}

const char *
igi_syntax_result_text (IgiResult result)
{
  return results[result].text;
}

gboolean
igi_syntax_parse_result (const char *text, IgiResult *result)
{
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    if (g_str_equal (text, results[i].text))
      {
        *result = results[i].result;
        return TRUE;
      }
  return FALSE;
}

const char *
igi_syntax_ending_text (IgiEnding ending)
{
  switch (ending)
    {
    case IGI_ENDING_RESIGNATION:
      return "resignation";
    case IGI_ENDING_AGREEMENT:
      return "agreement";
    case IGI_ENDING_ABANDONED:
      return "abandoned";
    case IGI_ENDING_TIME:
      return "time";
    default:
      return NULL;
    }
}

const char *
igi_syntax_ending_name (IgiEnding ending)
{
  if (ending == IGI_ENDING_NO_MOVE)
    return "no-move";
  return ending == IGI_ENDING_MOVE_LIMIT ? "move-limit" : igi_syntax_ending_text (ending);
}

IgiEnding
igi_syntax_find_ending (const char *name)
{
  for (IgiEnding ending = IGI_ENDING_NO_MOVE; ending <= IGI_ENDING_TIME; ending++)
    if (name != NULL && g_strcmp0 (name, igi_syntax_ending_name (ending)) == 0)
      return ending;
  return IGI_ENDING_NONE;
}

gboolean
igi_syntax_is_conclusion (IgiOutcome outcome)
{
  switch (outcome.ending)
    {
    case IGI_ENDING_RESIGNATION:
    case IGI_ENDING_TIME:
      return outcome.result == IGI_RESULT_SOUTH_WINS || outcome.result == IGI_RESULT_NORTH_WINS;
    case IGI_ENDING_AGREEMENT:
      return outcome.result == IGI_RESULT_DRAW;
    case IGI_ENDING_ABANDONED:
    case IGI_ENDING_UNSTATED:
      return outcome.result != IGI_RESULT_NONE;
    default:
      return FALSE;
    }
}

char *
igi_syntax_computer_name (int level)
{
  return g_strdup_printf (COMPUTER_PREFIX "%d", level);
}

int
igi_syntax_computer_level (const char *name)
{
  const gsize length = strlen (COMPUTER_PREFIX);
  g_autofree char *plain = igi_string_plain_spaces (name != NULL ? name : "");
  guint64 level = 0;

  if (g_ascii_strncasecmp (plain, COMPUTER_PREFIX, length) == 0 &&
      g_ascii_string_to_unsigned (plain + length, 10, 1, IGI_LEVEL_STRONGEST, &level, NULL))
    return (int) level;
  return 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "rules/igi-notation.h"

#include <stdio.h>
#include <string.h>

/* Above every count, clock and lap, and far from overflow. */
enum
{
  NUMBER_CEILING = 9999
};

static const struct
{
  const char *suffix;
  IgiRules flag;
} options[] = {
  { "+reverse", IGI_RULES_REVERSE },   { "+pass", IGI_RULES_PASS },    { "+lap", IGI_RULES_LAP },
  { "+acw", IGI_RULES_ANTICLOCKWISE }, { "+cw", IGI_RULES_CLOCKWISE },
};

/* Not tolower(): in a Turkish locale it does not turn the I of "Igisoro" into i. */
static int
ascii_lower (char letter)
{
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool
take_word (const char **cursor, const char *word)
{
  size_t length = 0;

  for (; word[length] != '\0'; length++)
    if (ascii_lower ((*cursor)[length]) != word[length])
      return false;
  *cursor += length;
  return true;
}

static bool
take_spaces (const char **cursor)
{
  size_t length = strspn (*cursor, " \t\r\n");

  *cursor += length;
  return length > 0;
}

static bool
take_number (const char **cursor, int *number)
{
  const char *start = *cursor;

  for (*number = 0; **cursor >= '0' && **cursor <= '9'; (*cursor)++)
    {
      *number = *number * 10 + (**cursor - '0');
      if (*number > NUMBER_CEILING)
        *number = NUMBER_CEILING;
    }
  return *cursor != start;
}

static IgiPit
take_pit (const char **cursor, IgiRules rules)
{
  int column = ascii_lower ((*cursor)[0]) - 'a';
  int row;

  if (column < 0 || column >= igi_rules_columns (rules))
    return IGI_NO_PIT;
  row = (*cursor)[1] - '1';
  if (row < 0 || row >= IGI_ROWS)
    return IGI_NO_PIT;
  *cursor += 2;
  return igi_pit_at (rules, row, column);
}

IgiPitName
igi_pit_name (IgiRules rules, IgiPit pit)
{
  return (IgiPitName){ { (char) ('a' + igi_pit_column (rules, pit)),
                         (char) ('1' + igi_pit_row (rules, pit)) } };
}

IgiPit
igi_pit_parse (IgiRules rules, const char *text)
{
  IgiPit pit = take_pit (&text, rules);

  return *text == '\0' ? pit : IGI_NO_PIT;
}

IgiMoveText
igi_move_format (IgiRules rules, const IgiMove *move)
{
  IgiMoveText out;
  char *limit = out.text + sizeof out.text;
  char *end = out.text;

  end += snprintf (end, limit - end, "%s", igi_pit_name (rules, move->pit).text);
  for (int i = 0; i < move->n_choices; i++)
    {
      IgiChoice choice = move->choices[i];

      if (choice.kind == IGI_CHOICE_CLOCKWISE)
        end += snprintf (end, limit - end, "cw");
      else
        end += snprintf (end, limit - end, "%c%d", choice.kind == IGI_CHOICE_PASS ? 'p' : 'r',
                         choice.lap);
    }
  return out;
}

static bool
take_choice (const char **cursor, IgiChoice *choice)
{
  int lap;

  if (take_word (cursor, "cw"))
    {
      *choice = (IgiChoice){ 1, IGI_CHOICE_CLOCKWISE };
      return true;
    }
  if (take_word (cursor, "r"))
    choice->kind = IGI_CHOICE_REVERSE;
  else if (take_word (cursor, "p"))
    choice->kind = IGI_CHOICE_PASS;
  else
    return false;

  if (**cursor == '0' || !take_number (cursor, &lap) || lap > IGI_MAX_LAPS)
    return false;
  choice->lap = (uint16_t) lap;
  return true;
}

IgiFault
igi_move_parse (IgiRules rules, const char *text, IgiMove *move)
{
  IgiMove parsed = { .pit = take_pit (&text, rules) };

  if (parsed.pit == IGI_NO_PIT)
    return IGI_FAULT_NOT_A_MOVE;
  while (*text != '\0')
    if (parsed.n_choices == IGI_MAX_CHOICES ||
        !take_choice (&text, &parsed.choices[parsed.n_choices++]))
      return IGI_FAULT_NOT_A_MOVE;

  *move = parsed;
  return IGI_FAULT_NONE;
}

IgiPositionText
igi_position_format (const IgiPosition *position)
{
  IgiRules rules = position->rules;
  IgiPositionText out;
  char *limit = out.text + sizeof out.text;
  char *end = out.text;

  end += snprintf (end, limit - end, "%s", igi_rules_get_variant (rules)->id);
  for (size_t i = 0; i < sizeof options / sizeof *options; i++)
    if (rules & options[i].flag)
      end += snprintf (end, limit - end, "%s", options[i].suffix);

  for (int row = IGI_ROWS - 1; row >= 0; row--)
    {
      char row_opening = row == IGI_ROWS - 1 ? ' ' : '/';

      for (int column = 0; column < igi_rules_columns (rules); column++)
        end += snprintf (end, limit - end, "%c%d", column == 0 ? row_opening : ',',
                         position->seeds[igi_pit_at (rules, row, column)]);
    }
  snprintf (end, limit - end, " %c %d", position->side == IGI_SOUTH ? 's' : 'n', position->clock);
  return out;
}

const IgiVariant *
igi_variant_from_prefix (const char *text)
{
  for (int i = 0; i < IGI_N_VARIANTS; i++)
    if (take_word (&text, igi_variants[i].id))
      return &igi_variants[i];
  return NULL;
}

static bool
take_rules (const char **cursor, IgiRules *rules)
{
  const IgiVariant *variant = igi_variant_from_prefix (*cursor);

  if (variant == NULL)
    return false;
  *cursor += strlen (variant->id);
  *rules = variant->rules;

  for (size_t i = 0; i < sizeof options / sizeof *options; i++)
    {
      bool fits = options[i].flag & (IGI_RULES_ANTICLOCKWISE | IGI_RULES_CLOCKWISE)
                      ? igi_rules_awaits_direction (*rules)
                      : (variant->options & options[i].flag) != 0;

      if (fits && take_word (cursor, options[i].suffix))
        *rules |= options[i].flag;
    }
  return take_spaces (cursor) || **cursor == '\0';
}

static IgiFault
take_rows (const char **cursor, IgiPosition *position)
{
  for (int row = IGI_ROWS - 1; row >= 0; row--)
    {
      for (int column = 0; column < igi_rules_columns (position->rules); column++)
        {
          int seeds;

          if ((column > 0 && !take_word (cursor, ",")) || !take_number (cursor, &seeds))
            return IGI_FAULT_BAD_ROWS;
          if (seeds > igi_rules_max_seeds (position->rules))
            return IGI_FAULT_TOO_MANY_SEEDS;
          position->seeds[igi_pit_at (position->rules, row, column)] = (uint8_t) seeds;
        }
      if (row > 0 && !take_word (cursor, "/"))
        return IGI_FAULT_BAD_ROWS;
    }
  return take_spaces (cursor) || **cursor == '\0' ? IGI_FAULT_NONE : IGI_FAULT_BAD_ROWS;
}

IgiFault
igi_position_parse (const char *text, IgiPosition *position)
{
  IgiPosition parsed = { 0 };
  IgiFault fault;

  take_spaces (&text);
  if (!take_rules (&text, &parsed.rules))
    return IGI_FAULT_UNKNOWN_RULES;
  fault = take_rows (&text, &parsed);
  if (fault != IGI_FAULT_NONE)
    return fault;

  if (take_word (&text, "n"))
    parsed.side = IGI_NORTH;
  else if (!take_word (&text, "s"))
    return IGI_FAULT_BAD_SIDE;
  if (!take_spaces (&text) && *text != '\0')
    return IGI_FAULT_BAD_SIDE;

  if (!take_number (&text, &parsed.clock))
    return IGI_FAULT_BAD_CLOCK;
  take_spaces (&text);
  if (*text != '\0')
    return IGI_FAULT_TRAILING_TEXT;

  fault = igi_position_check (&parsed);
  if (fault == IGI_FAULT_NONE)
    *position = parsed;
  return fault;
}

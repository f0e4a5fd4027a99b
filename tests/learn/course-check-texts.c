/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks what an exercise says. */

#include "course-check.h"

#include "coach/igi-captures.h"

void
report (Check *check, int line, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (check->faults, "%s:%d: ", check->exercise->file, line);
  va_start (arguments, format);
  g_string_append_vprintf (check->faults, format, arguments);
  va_end (arguments);
  g_string_append_c (check->faults, '\n');
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 0));
  g_ptr_array_sort (found, compare_strings);
  return (GStrv) g_ptr_array_free (found, FALSE);
}

static guint
count_sentences (const char *text)
{
  guint count = 0;

  for (const char *end = strpbrk (text, ".!?"); end != NULL; end = strpbrk (end + 1, ".!?"))
    count += end[1] == '\0' || g_ascii_isspace (end[1]);
  return count;
}

void
check_sentences (Check *check, int line, const char *text, guint most)
{
  guint count = count_sentences (text);

  if (count == 0)
    report (check, line, "No sentence in “%s”", text);
  else if (count > most)
    report (check, line, "Too many sentences in “%s”", text);
}

static void
check_numbers (Check *check, int line, const char *text, GArray *facts)
{
  g_auto (GStrv) numbers = find_all (NUMBER, text);

  for (char **number = numbers; *number != NULL; number++)
    {
      gboolean backed = FALSE;

      for (guint i = 0; i < facts->len; i++)
        backed |= g_array_index (facts, int, i) == g_ascii_strtoll (*number, NULL, 10);
      if (!backed)
        report (check, line, "No fact backs %s in “%s”", *number, text);
    }
}

void
check_text (Check *check, IgiTextRole role, const char *translation)
{
  static const char *const shared[] = { PIT_NAME, NUMBERED_NAME, NUMBER };
  const IgiText *text = &check->exercise->texts[role];
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) facts = igi_exercise_check_facts (check->exercise, text->facts, &error);

  check_sentences (check, text->line, translation, role == IGI_TEXT_PRAISE ? MAX_SENTENCES : 1);
  if (facts == NULL)
    report (check, text->line, "Wrong fact: %s", error->message);
  else
    check_numbers (check, text->line, translation, facts);

  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    {
      g_auto (GStrv) english = find_all (shared[i], text->text);
      g_auto (GStrv) translated = find_all (shared[i], translation);

      if (!g_strv_equal ((const char *const *) english, (const char *const *) translated))
        report (check, text->line, "Other pits or numbers than in English in “%s”", translation);
    }
}

/* Whether the pits of @pits, and no others, show one same number. */
static gboolean
is_told_by_count (const IgiPosition *position, IgiPitSet pits)
{
  IgiPitSet same = 0;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (position->seeds[pit] == position->seeds[igi_first_pit (pits)])
      same |= igi_pit_bit (pit);
  return pits == same;
}

static gboolean
is_on_board (const IgiPosition *position, int number)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (position->seeds[pit] == number)
      return TRUE;
  return number == igi_position_count_seeds (position, IGI_SOUTH) ||
         number == igi_position_count_seeds (position, IGI_NORTH);
}

void
check_badges (Check *check)
{
  const IgiExercise *exercise = check->exercise;
  const IgiPosition *position = &exercise->position;
  gboolean told = FALSE;

  if (exercise->input == IGI_INPUT_NUMBER)
    told = is_on_board (position, igi_exercise_count (exercise));
  else if (exercise->input == IGI_INPUT_PIT || exercise->input == IGI_INPUT_PITS)
    told =
        exercise->goal.kind == IGI_GOAL_PLAYABLE ||
        (exercise->goal.kind == IGI_GOAL_PITS && is_told_by_count (position, exercise->goal.pits));
  if (told && !exercise->hides_counts)
    report (check, exercise->line, "A number on the board gives the answer");
}

void
check_win (Check *check)
{
  const IgiText *praise = &check->exercise->texts[IGI_TEXT_PRAISE];
  IgiGoalKind kind = check->exercise->goal.kind;

  if ((kind == IGI_GOAL_WIN || kind == IGI_GOAL_BEAT) && praise->text != NULL &&
      !g_regex_match_simple ("cannot move|Every seed is yours|has no seeds left", praise->text, 0,
                             0))
    report (check, praise->line, "The praise does not say why this is a win");
}

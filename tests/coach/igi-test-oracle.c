/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-test-oracle.h"

#include <stdlib.h>

#include "rules/igi-turn.h"

typedef struct
{
  const IgiPosition *position;
  GArray *reports;
} Listing;

IgiMoveReport
igi_oracle_report (const IgiPosition *position, const IgiMove *move)
{
  IgiMoveReport report = { 0 };

  g_assert_cmpint (igi_move_report (move, position, &report), ==, IGI_FAULT_NONE);
  return report;
}

static bool
append_report (const IgiMove *move, const IgiPosition *after, void *data)
{
  Listing *listing = data;
  IgiMoveReport report = igi_oracle_report (listing->position, move);

  g_array_append_val (listing->reports, report);
  return true;
}

GArray *
igi_oracle_reports (const IgiPosition *position)
{
  Listing listing = { position, g_array_new (FALSE, FALSE, sizeof (IgiMoveReport)) };

  igi_move_foreach (position, append_report, &listing);
  return listing.reports;
}

int
igi_oracle_biggest_capture (const IgiPosition *position)
{
  g_autoptr (GArray) reports = igi_oracle_reports (position);
  int most = 0;

  for (guint i = 0; i < reports->len; i++)
    most = MAX (most, g_array_index (reports, IgiMoveReport, i).captured);
  return most;
}

int
igi_oracle_sure_capture (const IgiPosition *position, int at_least)
{
  g_autoptr (GArray) reports = igi_oracle_reports (position);
  int least = -1;

  for (guint i = 0; i < reports->len; i++)
    {
      const IgiMoveReport *report = &g_array_index (reports, IgiMoveReport, i);
      int capture = igi_oracle_biggest_capture (&report->after);

      if (report->captured >= at_least && (least < 0 || capture < least))
        least = capture;
    }
  return least;
}

static bool
fails_to_win (const IgiMove *move, const IgiPosition *after, void *moves)
{
  return !igi_oracle_loses (after, *(int *) moves - 1);
}

static bool
fails_to_defend (const IgiMove *move, const IgiPosition *after, void *winners_moves)
{
  return igi_oracle_wins (after, *(int *) winners_moves);
}

gboolean
igi_oracle_wins (const IgiPosition *position, int moves)
{
  return moves > 0 && !igi_move_foreach (position, fails_to_win, &moves);
}

gboolean
igi_oracle_loses (const IgiPosition *position, int winners_moves)
{
  IgiResult result = igi_position_result (position);

  if (result != IGI_RESULT_NONE)
    return result == igi_result_win_for (igi_side_other (position->side));
  return winners_moves > 0 && igi_move_foreach (position, fails_to_defend, &winners_moves);
}

static GPtrArray *
read_buttons (const char *words)
{
  g_autoptr (GRegex) regex = g_regex_new ("“(.+?)”(?: (\\d+) times)?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *buttons = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, words, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *times = g_match_info_fetch (match, 2);

      for (long i = times != NULL && *times != '\0' ? strtol (times, NULL, 10) : 1; i > 0; i--)
        g_ptr_array_add (buttons, g_match_info_fetch (match, 1));
    }
  return buttons;
}

IgiMove
igi_oracle_enter_move (const IgiPosition *position, IgiPit pit, const char *words)
{
  static const char *const labels[][2] = {
    [IGI_CHOICE_REVERSE] = { "Sow On", "Reverse" },
    [IGI_CHOICE_PASS] = { "Eat", "Pass" },
    [IGI_CHOICE_CLOCKWISE] = { "Anticlockwise", "Clockwise" },
  };
  g_autoptr (GPtrArray) buttons = read_buttons (words);
  IgiTurn turn = igi_turn_begin (position, pit);
  guint pressed = 0;
  IgiStep step;

  while (igi_turn_next (&turn, &step))
    if (step.kind == IGI_STEP_CHOICE)
      {
        const char *button;

        g_assert_cmpuint (pressed, <, buttons->len);
        button = buttons->pdata[pressed++];
        if (g_str_equal (button, labels[step.choice][1]))
          igi_turn_depart (&turn);
        else
          g_assert_cmpstr (button, ==, labels[step.choice][0]);
      }
  g_assert_cmpuint (pressed, ==, buttons->len);
  return turn.move;
}

gboolean
igi_oracle_read (const char *sentence, const char *pattern, int values[2])
{
  g_autofree char *whole = g_strconcat ("^", pattern, "\\.$", NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, sentence, 0, &match))
    return FALSE;
  for (int i = 1; i < g_match_info_get_match_count (match); i++)
    {
      g_autofree char *group = g_match_info_fetch (match, i);

      values[i - 1] = g_ascii_isdigit (*group) ? (int) strtol (group, NULL, 10) : *group - 'a';
    }
  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib.h>

#include "rules/igi-notation.h"

static void
test_rows_are_found (void)
{
  for (const IgiVariant *row = igi_variants; row < igi_variants + IGI_N_VARIANTS; row++)
    {
      IgiPosition start = igi_position_start (row->rules | row->options);

      g_assert_true (igi_rules_get_variant (row->rules) == row);
      g_assert_true (igi_rules_get_variant (start.rules) == row);
      g_assert_true (igi_variant_from_prefix (igi_position_format (&start).text) == row);
      g_assert_true (igi_variant_from_prefix (row->name) == row);
      g_assert_cmpint (row->draw_clock, >=, IGI_MIN_DRAW_CLOCK);
    }
  g_assert_null (igi_variant_from_prefix ("igisor"));
}

static bool
does_not_win (const IgiMove *move, const IgiPosition *after, void *data)
{
  return igi_position_result (after) != IGI_RESULT_SOUTH_WINS;
}

static void
test_starts (void)
{
  for (const IgiVariant *row = igi_variants; row < igi_variants + IGI_N_VARIANTS; row++)
    for (int seeds = row->start.min_seeds; seeds <= row->start.max_seeds; seeds++)
      {
        IgiPosition start = igi_position_start_with_seeds (row->rules, seeds);

        g_assert_cmpint (igi_position_check (&start), ==, IGI_FAULT_NONE);
        g_assert_cmpint (igi_rules_awaits_direction (start.rules), ==, row->chooses_direction);
        g_assert_cmpint (igi_move_foreach (&start, does_not_win, NULL), ==,
                         seeds != row->start.winning_seeds);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/variant/rows-are-found", test_rows_are_found);
  g_test_add_func ("/variant/starts", test_starts);
  return g_test_run ();
}

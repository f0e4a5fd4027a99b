/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "fuzz/igi-fuzz.h"
#include "game/igi-error.h"

static void
check_reads_back (const IgiPosition *position)
{
  IgiPosition again;

  g_assert_cmpint (igi_position_parse (igi_position_format (position).text, &again), ==,
                   IGI_FAULT_NONE);
  g_assert_true (igi_position_equal (position, &again));
}

static int
count_all_seeds (const IgiPosition *position)
{
  return igi_position_count_seeds (position, IGI_SOUTH) +
         igi_position_count_seeds (position, IGI_NORTH);
}

static void
check_playable (const IgiPosition *position)
{
  IgiPitSet playable = igi_position_playable_pits (position);

  g_assert_cmpint (playable != 0, ==, igi_position_result (position) == IGI_RESULT_NONE);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (playable & igi_pit_bit (pit))
      {
        IgiPosition after;

        g_assert_cmpint (igi_move_play (&(IgiMove){ .pit = pit }, position, &after), ==,
                         IGI_FAULT_NONE);
        g_assert_cmpint (count_all_seeds (&after), ==, count_all_seeds (position));
        check_reads_back (&after);
      }
}

void
igi_fuzz_position (const char *data, gsize size)
{
  const IgiPosition before = igi_position_start_tsoro (1);
  g_autofree char *text = g_strndup (data, size);
  g_autoptr (GError) error = NULL;
  IgiPosition position = before;
  gboolean accepted = igi_read_position (text, &position, &error);

  igi_fuzz_check_error (accepted, error);
  if (!accepted)
    {
      g_assert_true (igi_position_equal (&position, &before));
      return;
    }
  check_reads_back (&position);
  check_playable (&position);
}

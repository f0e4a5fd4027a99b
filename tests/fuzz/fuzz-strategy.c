/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The input is a strategy, for the position on its first line. */

#include "cli/igi-verifier.h"
#include "fuzz/igi-fuzz.h"
#include "rules/igi-notation.h"
#include "search/igi-proofs.h"

void
igi_fuzz_strategy (const char *data, gsize size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autofree char *first = g_strndup (data, size);
  g_autoptr (GError) error = NULL;
  IgiPosition position;
  IgiVerified verified;
  gboolean accepted;

  if (igi_position_parse (g_strdelimit (first, "\t\n", '\0'), &position) != IGI_FAULT_NONE)
    position = igi_position_start (IGI_RULES_STANDARD);
  accepted = igi_verify_strategy (stream, &position, &verified, &error);
  igi_fuzz_check_error (accepted, error);

  /* The search finds every win this short by itself. */
  if (accepted && verified.winner == position.side && verified.longest <= 3)
    g_assert_cmpint (igi_proofs_judge (&position).outcome, ==, IGI_PROVED_WIN);
}

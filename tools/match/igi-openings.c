/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-openings.h"

#include "game/igi-error.h"

static gboolean
read_opening (const char *text, IgiPosition *opening, GError **error)
{
  if (!igi_read_position (text, opening, error))
    return FALSE;
  if (igi_position_result (opening) == IGI_RESULT_NONE)
    return TRUE;
  g_set_error_literal (error, IGI_ERROR, IGI_ERROR_POSITION,
                       igi_fault_message (IGI_FAULT_GAME_OVER));
  return FALSE;
}

GArray *
igi_openings_load (const char *path, GError **error)
{
  g_autoptr (GArray) openings = g_array_new (FALSE, FALSE, sizeof (IgiPosition));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;

  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      const char *line = g_strstrip (lines[i]);
      IgiPosition opening;

      if (*line == '\0' || *line == '#')
        continue;
      if (!read_opening (line, &opening, error))
        {
          g_prefix_error (error, "%s:%d: ", path, i + 1);
          return NULL;
        }
      g_array_append_val (openings, opening);
    }

  if (openings->len > 0)
    return g_steal_pointer (&openings);
  g_set_error (error, IGI_ERROR, IGI_ERROR_POSITION, "%s holds no position", path);
  return NULL;
}

gboolean
igi_opening_set_rules (IgiPosition *opening, const char *name, GError **error)
{
  IgiPositionText old = igi_position_format (opening);
  g_autofree char *text = g_strconcat (name, strchr (old.text, ' '), NULL);

  if (read_opening (text, opening, error))
    return TRUE;
  g_prefix_error (error, "%s: ", text);
  return FALSE;
}

void
igi_opening_play_random (IgiPosition *opening, int plies, GRand *rand)
{
  for (int i = 0; i < plies; i++)
    {
      IgiMove move = igi_random_move (rand, opening);
      IgiPosition after;

      igi_move_play (&move, opening, &after);
      if (igi_position_result (&after) != IGI_RESULT_NONE)
        return;
      *opening = after;
    }
}

static bool
collect_move (const IgiMove *move, const IgiPosition *after, void *moves)
{
  g_array_append_vals (moves, move, 1);
  return true;
}

IgiMove
igi_random_move (GRand *rand, const IgiPosition *position)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));

  igi_move_foreach (position, collect_move, moves);
  g_return_val_if_fail (moves->len > 0, (IgiMove){ 0 });
  return g_array_index (moves, IgiMove, g_rand_int_range (rand, 0, moves->len));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-referee.h"

#include "game/igi-error.h"

/* On failure, @side is the one at fault. */
static gboolean
play_out (IgiGame *game, IgiPlayer *const players[2], GRand *rand, IgiSide *side, GError **error)
{
  for (*side = IGI_SOUTH; *side <= IGI_NORTH; (*side)++)
    if (!igi_player_begin_game (players[*side], g_rand_int (rand), error))
      return FALSE;

  while (igi_game_get_outcome (game).result == IGI_RESULT_NONE)
    {
      IgiPosition position = igi_game_get_position (game);
      IgiMove move;

      *side = position.side;
      if (!igi_player_choose (players[*side], &position, &move, error) ||
          !igi_game_play (game, &move, error))
        return FALSE;
    }
  return TRUE;
}

static IgiForfeit
forfeit_for (const GError *failure)
{
  if (failure->domain == IGI_ERROR)
    return IGI_FORFEIT_ILLEGAL_MOVE;
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    return IGI_FORFEIT_HANG;
  return IGI_FORFEIT_CRASH;
}

gboolean
igi_referee_play (IgiGame *game,
                  IgiPlayer *const players[2],
                  GRand *rand,
                  IgiMoveVerdict *verdict,
                  GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *cause = NULL;
  IgiSide side;

  if (play_out (game, players, rand, &side, &failure))
    {
      *verdict = (IgiMoveVerdict){ igi_game_get_outcome (game).result, IGI_FORFEIT_NONE };
      return TRUE;
    }
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  *verdict = (IgiMoveVerdict){ igi_result_win_for (igi_side_other (side)), forfeit_for (failure) };
  cause = g_utf8_make_valid (failure->message, -1);
  igi_game_add_comment (game, cause);
  igi_game_conclude (game, (IgiOutcome){ verdict->result, IGI_ENDING_ABANDONED });
  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-match-score.h"

#include "game/igi-game-syntax.h"
#include "game/igi-terms.h"

IgiMatchScore
igi_match_score_add (IgiMatchScore score, IgiResult result)
{
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    score.wins[side] += result == igi_result_win_for (side);
  return score;
}

gboolean
igi_match_score_is_won (IgiMatchScore score, IgiSide *winner)
{
  IgiSide leader = score.wins[IGI_NORTH] > score.wins[IGI_SOUTH] ? IGI_NORTH : IGI_SOUTH;

  if (score.target == 0 || score.wins[leader] < score.target)
    return FALSE;
  if (winner != NULL)
    *winner = leader;
  return TRUE;
}

gboolean
igi_match_score_is_open (IgiMatchScore score)
{
  return score.target > 0 && !igi_match_score_is_won (score, NULL);
}

IgiMatchScore
igi_game_get_score_before (IgiGame *game)
{
  const char *text = igi_game_get_tag (game, IGI_TAG_SCORE);
  g_auto (GStrv) halves = g_strsplit (text != NULL ? text : "", "-", 3);
  IgiMatchScore score = { .target = igi_game_get_terms (game).wins };
  /* No game of a match begins after its end. */
  guint most = score.target > 0 ? score.target - 1 : G_MAXINT;
  guint64 south, north;

  if (g_strv_length (halves) == 2 &&
      g_ascii_string_to_unsigned (halves[IGI_SOUTH], 10, 0, most, &south, NULL) &&
      g_ascii_string_to_unsigned (halves[IGI_NORTH], 10, 0, most, &north, NULL))
    {
      score.wins[IGI_SOUTH] = (guint) south;
      score.wins[IGI_NORTH] = (guint) north;
    }
  return score;
}

void
igi_game_set_score_before (IgiGame *game, const guint wins[2])
{
  g_autofree char *text = g_strdup_printf ("%u-%u", wins[IGI_SOUTH], wins[IGI_NORTH]);

  igi_game_set_tag (game, IGI_TAG_SCORE, text);
}

IgiMatchScore
igi_game_get_score (IgiGame *game)
{
  return igi_match_score_add (igi_game_get_score_before (game), igi_game_get_outcome (game).result);
}

gboolean
igi_game_is_in_match (IgiGame *game)
{
  IgiTerms terms = igi_game_get_terms (game);

  return !igi_terms_are_ordinary (&terms) || igi_game_get_tag (game, IGI_TAG_SCORE) != NULL;
}

gboolean
igi_game_can_continue (IgiGame *game)
{
  if (igi_game_get_tag (game, IGI_TAG_STUDY) != NULL)
    return FALSE;
  return !igi_game_is_over (game) ||
         (igi_game_is_in_match (game) && !igi_match_score_is_won (igi_game_get_score (game), NULL));
}

gboolean
igi_game_is_undecided (IgiGame *game)
{
  return igi_game_can_continue (game) &&
         (!igi_game_is_over (game) || igi_match_score_is_open (igi_game_get_score (game)));
}

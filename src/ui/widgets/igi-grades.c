/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-grades.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/igi-players.h"

const char *
igi_glyph_get_name (guint glyph)
{
  static const char *const names[IGI_N_GLYPHS] = {
    [IGI_GLYPH_GOOD] = N_ ("Good move"),
    [IGI_GLYPH_BRILLIANT] = N_ ("Very good move"),
    [IGI_GLYPH_INTERESTING] = N_ ("Interesting move"),
    /* Translators: three kinds of bad move, from the mildest. */
    [IGI_GLYPH_DUBIOUS] = N_ ("Inaccuracy"),
    [IGI_GLYPH_MISTAKE] = N_ ("Mistake"),
    [IGI_GLYPH_BLUNDER] = N_ ("Blunder"),
  };

  return glyph != IGI_GLYPH_NONE && glyph < IGI_N_GLYPHS ? _ (names[glyph]) : NULL;
}

int
igi_grades_get_percent (IgiReview *review, guint ply)
{
  double south = igi_review_get_chances (review, ply);

  if (south < 0)
    return -1;
  return (int) lround (100 * (igi_game_get_home_side (igi_review_get_game (review)) == IGI_SOUTH
                                  ? south
                                  : 1 - south));
}

char *
igi_grades_word_chances (IgiReview *review, guint ply)
{
  IgiGame *game = igi_review_get_game (review);
  const char *name = igi_players_get_name (game, igi_game_get_home_side (game));
  int percent = igi_grades_get_percent (review, ply);

  if (percent < 0)
    return NULL;
  if (name == NULL)
    return g_strdup_printf (_ ("Your winning chances: %d%%."), percent);
  return g_strdup_printf (_ ("%s’s winning chances: %d%%."), name, percent);
}

char *
igi_grades_word_moment (IgiReview *review, const IgiMoment *moment)
{
  IgiGame *game = igi_review_get_game (review);
  const char *names[2];

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      gboolean is_user =
          igi_game_get_level (game, side) == 0 && igi_game_get_computer_level (game) > 0;

      names[side] = is_user ? NULL : igi_players_get_name (game, side);
    }
  return igi_moment_word (moment, game, names);
}

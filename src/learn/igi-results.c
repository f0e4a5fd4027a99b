/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-results.h"

#include "game/igi-game-syntax.h"
#include "game/igi-opening.h"
#include "search/igi-level.h"

#define GROUP "Results"

enum
{
  /* Below the weakest skill, so that someone who is no better than it wins a few games before it
   * gets harder. They could not otherwise win half their games. */
  MIN_RATING = IGI_SKILL_WEAKEST - 3,
  MAX_STEP = 4,
  MAX_RUN = MAX_STEP + 1,
};

/* From the usual start, with or without kuvuna. */
static gboolean
is_even (IgiGame *game)
{
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiPosition usual = igi_position_start (first.rules);
  IgiOpening opening;

  return igi_position_equal (igi_game_get_opening (game, &opening) ? &opening.start : &first,
                             &usual);
}

/* The first variant keeps the keys of version 1.0, which had one set for all. */
static char *
make_beaten_key (IgiRules rules, int level)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);

  return g_strdup_printf ("BeatenLevel%d%s", level, variant == igi_variants ? "" : variant->name);
}

static char *
make_variant_key (const char *name, IgiRules rules)
{
  return g_strconcat (name, igi_rules_get_variant (rules)->name, NULL);
}

/* @sign is 1 for the learner's win and -1 for a loss. The steps grow with a run of either, so that
 * a strong newcomer is reached within a few games. */
static void
move_rating (IgiLearner *self, IgiRules rules, int sign)
{
  g_autofree char *rating_key = make_variant_key ("Rating", rules);
  g_autofree char *run_key = make_variant_key ("Run", rules);
  int rating = igi_learner_get_int (self, GROUP, rating_key);
  int run = igi_learner_get_int (self, GROUP, run_key);
  int length = MAX (sign * CLAMP (run, 1 - MAX_RUN, MAX_RUN - 1), 0) + 1;

  rating = CLAMP (rating, MIN_RATING, IGI_SKILL_STRONGEST) + sign * MAX (length - 1, 1);
  igi_learner_set_int (self, GROUP, rating_key, CLAMP (rating, MIN_RATING, IGI_SKILL_STRONGEST));
  igi_learner_set_int (self, GROUP, run_key, sign * length);
}

void
igi_learner_record_game (IgiLearner *self, IgiGame *game)
{
  int level = igi_game_get_computer_level (game);
  IgiOutcome outcome = igi_game_get_outcome (game);
  gboolean is_won = outcome.result == igi_result_win_for (igi_game_get_home_side (game));
  g_autofree char *beaten_key = make_beaten_key (igi_game_get_position (game).rules, level);

  g_return_if_fail (igi_game_is_over (game));

  if (level == 0 || !igi_game_has_person (game) || !is_even (game))
    return;
  if (is_won)
    igi_learner_set_int (self, GROUP, beaten_key, 1);

  if (!igi_game_is_adaptive (game) || igi_game_get_tag (game, IGI_TAG_COUNTED) != NULL)
    return;
  igi_game_set_tag (game, IGI_TAG_COUNTED, "yes");
  if (outcome.result != IGI_RESULT_DRAW)
    move_rating (self, igi_game_get_position (game).rules, is_won ? 1 : -1);
}

int
igi_learner_get_opponent_skill (IgiLearner *self, IgiRules rules)
{
  g_autofree char *key = make_variant_key ("Rating", rules);
  int rating = igi_learner_get_int (self, GROUP, key);

  return CLAMP (rating, IGI_SKILL_WEAKEST, IGI_SKILL_STRONGEST);
}

gboolean
igi_learner_has_beaten (IgiLearner *self, IgiRules rules, int level)
{
  g_autofree char *key = make_beaten_key (rules, level);

  return igi_learner_get_int (self, GROUP, key) > 0;
}

gboolean
igi_learner_needs_coach (IgiLearner *self)
{
  for (int level = IGI_LEVEL_WEAKEST; level <= IGI_LEVEL_STRONGEST; level++)
    if (igi_learner_has_beaten (self, IGI_RULES_STANDARD, level))
      return FALSE;
  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-game-text.h"
#include "learn/igi-results.h"

#define ADAPTIVE "[North \"Computer 1\"][Skill \"2\"]"
#define HANDICAP \
  "[Position \"igisoro 0,0,0,0,0,0,0,0/2,2,2,2,2,2,2,2/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0\"]"

static void
record (IgiLearner *learner, const char *text)
{
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, NULL);

  igi_learner_record_game (learner, game);
}

static int
get_skill (IgiLearner *learner)
{
  return igi_learner_get_opponent_skill (learner, IGI_RULES_STANDARD);
}

/* @results has a letter for each game: w, l or d. */
static int
get_skill_after (const char *results)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();

  for (const char *at = results; *at != '\0'; at++)
    record (learner, *at == 'w'   ? ADAPTIVE "1-0"
                     : *at == 'l' ? ADAPTIVE "0-1"
                                  : ADAPTIVE "1/2-1/2");
  return get_skill (learner);
}

static void
test_beaten (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();

  record (learner, "[North \"Computer 1\"] 0-1");
  record (learner, "[North \"Computer 1\"]" HANDICAP "1-0");
  record (learner, "[South \"Computer 1\"][North \"Computer 1\"] 1-0");
  record (learner, "1-0");
  record (learner, "[North \"Computer 1\"][Position \"fuva 2,2,2,2,2,2,2,2/0,0,0,0,0,0,0,0/"
                   "0,0,0,0,0,0,0,0/2,2,2,2,2,2,2,2 s 0\"] 1-0");
  g_assert_true (igi_learner_has_beaten (learner, IGI_RULES_FUVA, 1));
  g_assert_false (igi_learner_has_beaten (learner, IGI_RULES_TSORO, 1));
  g_assert_true (igi_learner_needs_coach (learner));

  record (learner, "[South \"Computer 3\"] 0-1");
  g_assert_true (igi_learner_has_beaten (learner, IGI_RULES_TRADITIONAL, 3));
  g_assert_false (igi_learner_has_beaten (learner, IGI_RULES_STANDARD, 1));
  g_assert_false (igi_learner_needs_coach (learner));
  g_assert_cmpint (get_skill (learner), ==, 0);
}

static void
test_steps (void)
{
  g_assert_cmpint (get_skill_after ("wd"), ==, 1);
  g_assert_cmpint (get_skill_after ("wwwwww"), ==, 15);
  g_assert_cmpint (get_skill_after ("wwwwwwl"), ==, 14);
  g_assert_cmpint (get_skill_after ("wwwwwwlll"), ==, 11);
  g_assert_cmpint (get_skill_after ("wwwwwwwwwwwwl"), ==, 19);
  g_assert_cmpint (get_skill_after ("llllllllww"), ==, 0);
  g_assert_cmpint (get_skill_after ("llllllllwww"), ==, 1);
}

static void
test_what_does_not_move_it (void)
{
  g_autoptr (IgiLearner) learner = igi_learner_new ();
  g_autoptr (IgiGame) game = igi_game_text_parse (ADAPTIVE "d2 e3 1-0", -1, NULL);
  g_autofree char *saved = NULL;

  igi_learner_record_game (learner, game);
  g_assert_cmpint (get_skill (learner), ==, 1);

  saved = igi_game_text_format (game);
  record (learner, saved);
  record (learner, ADAPTIVE HANDICAP "1-0");
  g_assert_cmpint (get_skill (learner), ==, 1);
  g_assert_cmpint (igi_learner_get_opponent_skill (learner, IGI_RULES_TSORO), ==, 0);
}

static void
test_values_out_of_range (void)
{
  const char text[] = "[Learner]\nFormat=1\n"
                      "[Results]\nRatingIgisoro=2147483647\nRunIgisoro=-2147483648\n";
  g_autoptr (IgiLearner) learner = igi_learner_parse ("id", text, strlen (text), NULL);

  record (learner, "[North \"Computer 1\"][Skill \"21\"] 0-1");
  g_assert_cmpint (get_skill (learner), ==, 20);
  record (learner, ADAPTIVE "0-1");
  g_assert_cmpint (get_skill (learner), ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/beaten", test_beaten);
  g_test_add_func ("/results/steps", test_steps);
  g_test_add_func ("/results/not-counted", test_what_does_not_move_it);
  g_test_add_func ("/results/out-of-range", test_values_out_of_range);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "app/igi-new-game.h"
#include "game/igi-rules-words.h"

static GSettings *
new_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (IGI_APP_ID, backend);
}

static void
assert_setting (GSettings *settings, const char *key, const char *expected)
{
  g_autofree char *value = g_settings_get_string (settings, key);

  g_assert_cmpstr (value, ==, expected);
}

static void
test_two_people (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  IgiNewGameChoices choices = {
    .rules = IGI_RULES_PASS, .home = IGI_NORTH, .name = " Keza ", .second_name = " "
  };
  IgiGame *game = igi_new_game_create (settings, &choices);

  g_assert_cmpint (igi_game_get_position (game).rules, ==, IGI_RULES_PASS);
  g_assert_cmpint (igi_game_get_home_side (game), ==, IGI_NORTH);
  g_assert_cmpint (igi_game_get_computer_level (game), ==, 0);
  g_assert_cmpstr (igi_game_get_name (game, IGI_NORTH), ==, "Keza");
  g_assert_null (igi_game_get_name (game, IGI_SOUTH));
  g_assert_cmpint (igi_new_game_get_rules (settings), ==, IGI_RULES_PASS);
  assert_setting (settings, "name", "Keza");
  g_assert_finalize_object (game);
}

static void
test_against_the_computer (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  IgiNewGameChoices choices = { .against_computer = TRUE, .name = "", .second_name = "Ganza" };
  IgiGame *game;

  g_settings_set_int (settings, "level", 4);
  game = igi_new_game_create (settings, &choices);
  g_assert_cmpint (igi_game_get_level (game, IGI_NORTH), ==, 4);
  g_assert_null (igi_game_get_name (game, IGI_NORTH));
  g_assert_false (igi_game_is_adaptive (game));
  assert_setting (settings, "second-name", "");
  g_assert_finalize_object (game);

  igi_new_game_choose_level (settings, IGI_NEW_GAME_ADAPTIVE);
  choices.coached = TRUE;
  game = igi_new_game_create (settings, &choices);
  g_assert_true (igi_game_is_adaptive (game));
  g_assert_true (igi_game_is_coached (game));
  g_assert_finalize_object (game);
}

/* A variant that lacks its words or its settings fails here. */
static void
test_every_preset (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  for (int i = 0; i < IGI_N_PRESETS; i++)
    {
      IgiRules rules = igi_presets[i].rules;
      const IgiVariant *variant = igi_rules_get_variant (rules);
      IgiPosition expected = igi_position_start (rules);
      IgiPosition first = igi_new_game_choose_start (settings, rules, IGI_OPPONENT_HERE, IGI_SOUTH);

      g_assert_true (igi_position_equal (&first, &expected));
      g_assert_cmpint (igi_new_game_get_rules (settings), ==, rules);
      g_assert_nonnull (igi_rules_get_summary (rules));
      g_assert_nonnull (igi_rules_get_label (rules));
      g_assert_nonnull (igi_rules_get_explanation (rules));

      if (igi_variant_chooses_seeds (variant))
        {
          g_autofree char *key = igi_new_game_get_seeds_key (variant);

          g_settings_set_int (settings, key, variant->start.max_seeds);
          first = igi_new_game_choose_start (settings, rules, IGI_OPPONENT_HERE, IGI_SOUTH);
          expected = igi_position_start_with_seeds (rules, variant->start.max_seeds);
          g_assert_true (igi_position_equal (&first, &expected));
        }
    }
}

static void
test_options_of_another_variant_are_dropped (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  g_settings_set_flags (settings, "rules", IGI_RULES_TSORO | IGI_RULES_PASS);
  g_assert_cmpint (igi_new_game_get_rules (settings), ==, IGI_RULES_TSORO);
}

static void
test_terms (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  IgiTerms terms = igi_new_game_get_terms (settings, IGI_RULES_STANDARD);

  g_assert_true (igi_terms_are_ordinary (&terms));
  g_assert_true (igi_new_game_get_terms (settings, IGI_RULES_TRADITIONAL).kuvuna);

  g_settings_set_boolean (settings, igi_new_game_get_kuvuna_key (IGI_RULES_TRADITIONAL), FALSE);
  g_settings_set_boolean (settings, igi_new_game_get_kuvuna_key (IGI_RULES_STANDARD), TRUE);
  g_settings_set_boolean (settings, "free-setup", TRUE);
  g_settings_set_int (settings, "match-length", 5);
  igi_new_game_choose_clock (settings, (IgiTimeControl){ 10, 1 });
  terms = igi_new_game_get_terms (settings, IGI_RULES_STANDARD);
  g_assert_true (igi_terms_equal (&terms, &(IgiTerms){ TRUE, TRUE, 5, { 10, 1 } }));
  g_assert_false (igi_new_game_get_terms (settings, IGI_RULES_TRADITIONAL).kuvuna);

  /* Tsoro has no set-up, and these two values were not written by the app. */
  g_settings_set_int (settings, "match-length", 4);
  g_settings_set (settings, "clock", "(uu)", 9, 0);
  terms = igi_new_game_get_terms (settings, IGI_RULES_TSORO);
  g_assert_true (igi_terms_are_ordinary (&terms));
}

static void
test_handicap_follows_the_player (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  IgiNewGameChoices choices = { .against_computer = TRUE, .name = "" };

  igi_new_game_choose_handicap (settings, IGI_OPPONENT_COMPUTER, (IgiHandicap){ IGI_NORTH, 6 });
  for (choices.home = IGI_SOUTH; choices.home <= IGI_NORTH; choices.home++)
    {
      g_autoptr (IgiGame) game = igi_new_game_create (settings, &choices);
      IgiPosition first = igi_game_get_position (game);

      g_assert_cmpint (igi_position_count_seeds (&first, choices.home), ==, 38);
    }
  g_assert_cmpint (
      igi_new_game_get_handicap (settings, IGI_RULES_TSORO, IGI_OPPONENT_COMPUTER).seeds, ==, 0);
  g_assert_cmpint (
      igi_new_game_get_handicap (settings, IGI_RULES_STANDARD, IGI_OPPONENT_HERE).seeds, ==, 0);

  igi_new_game_choose_handicap (settings, IGI_OPPONENT_FRIEND, (IgiHandicap){ IGI_SOUTH, 16 });
  g_assert_cmpint (
      igi_new_game_get_handicap (settings, IGI_RULES_STANDARD, IGI_OPPONENT_STRANGER).seeds, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/new-game/two-people", test_two_people);
  g_test_add_func ("/new-game/against-the-computer", test_against_the_computer);
  g_test_add_func ("/new-game/every-preset", test_every_preset);
  g_test_add_func ("/new-game/foreign-options", test_options_of_another_variant_are_dropped);
  g_test_add_func ("/new-game/terms", test_terms);
  g_test_add_func ("/new-game/handicap-follows-the-player", test_handicap_follows_the_player);
  return g_test_run ();
}

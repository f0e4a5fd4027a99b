/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-new-game.h"

#include "search/igi-level.h"

int
igi_new_game_get_level (GSettings *settings)
{
  g_autoptr (GVariant) level = g_settings_get_user_value (settings, "level");

  return level != NULL ? g_variant_get_int32 (level) : IGI_NEW_GAME_ADAPTIVE;
}

void
igi_new_game_choose_level (GSettings *settings, int level)
{
  if (level == IGI_NEW_GAME_ADAPTIVE)
    g_settings_reset (settings, "level");
  else
    g_settings_set_int (settings, "level", level);
}

IgiRules
igi_new_game_get_rules (GSettings *settings)
{
  return igi_rules_without_direction (g_settings_get_flags (settings, "rules"));
}

char *
igi_new_game_get_seeds_key (const IgiVariant *variant)
{
  g_return_val_if_fail (igi_variant_chooses_seeds (variant), NULL);

  return g_strconcat (variant->id, "-seeds", NULL);
}

IgiPosition
igi_new_game_choose_rules (GSettings *settings, IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);
  g_autofree char *key = NULL;

  g_settings_set_flags (settings, "rules", rules);
  if (!igi_variant_chooses_seeds (variant))
    return igi_position_start (rules);
  key = igi_new_game_get_seeds_key (variant);
  return igi_position_start_with_seeds (rules, g_settings_get_int (settings, key));
}

static void
name_player (IgiGame *game, IgiSide side, const char *typed, GSettings *settings, const char *key)
{
  g_autofree char *name = g_strstrip (g_strdup (typed));

  g_settings_set_string (settings, key, name);
  igi_game_set_name (game, side, name);
}

IgiGame *
igi_new_game_create (GSettings *settings, const IgiNewGameChoices *choices)
{
  IgiPosition first = igi_new_game_choose_rules (settings, choices->rules);
  int level = choices->against_computer ? g_settings_get_int (settings, "level") : 0;
  IgiGame *game = igi_game_new_against (&first, choices->home, level);

  /* The session gives it the learner's strength. */
  if (choices->against_computer && igi_new_game_get_level (settings) == IGI_NEW_GAME_ADAPTIVE)
    igi_game_set_adaptive (game, IGI_SKILL_WEAKEST);
  name_player (game, choices->home, choices->name, settings, "name");
  if (choices->against_computer)
    igi_game_set_coached (game, choices->coached);
  else
    name_player (game, igi_side_other (choices->home), choices->second_name, settings,
                 "second-name");
  return game;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-new-game.h"

#include "learn/igi-results.h"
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

const char *
igi_new_game_get_kuvuna_key (IgiRules rules)
{
  return igi_rules_open_with_kuvuna (rules) ? "traditional-kuvuna" : "kuvuna";
}

IgiTimeControl
igi_new_game_get_clock (GSettings *settings)
{
  IgiTimeControl time;

  g_settings_get (settings, "clock", "(uu)", &time.seconds, &time.increment);
  return igi_time_control_is_valid (time) ? time : (IgiTimeControl){ 0 };
}

void
igi_new_game_choose_clock (GSettings *settings, IgiTimeControl time)
{
  IgiTimeControl old = igi_new_game_get_clock (settings);

  if (time.seconds != old.seconds || time.increment != old.increment)
    g_settings_set (settings, "clock", "(uu)", time.seconds, time.increment);
}

IgiTerms
igi_new_game_get_terms (GSettings *settings, IgiRules rules)
{
  gboolean offers_setup = igi_rules_get_variant (rules)->offers_setup;
  guint wins = g_settings_get_int (settings, "match-length");

  return (IgiTerms){
    .arranges = offers_setup && g_settings_get_boolean (settings, "free-setup"),
    .kuvuna =
        offers_setup && g_settings_get_boolean (settings, igi_new_game_get_kuvuna_key (rules)),
    .wins = igi_terms_allows_wins (wins) ? wins : 0,
    .time = igi_new_game_get_clock (settings),
  };
}

/* Its value is the seeds that the user receives. */
static const char *
get_handicap_key (IgiOpponent opponent)
{
  return opponent == IGI_OPPONENT_COMPUTER ? "computer-handicap" : "friend-handicap";
}

gboolean
igi_new_game_offers_handicap (IgiRules rules, IgiOpponent opponent)
{
  return igi_rules_get_variant (rules)->offers_setup && opponent != IGI_OPPONENT_STRANGER &&
         opponent != IGI_OPPONENT_ENTRANT;
}

IgiHandicap
igi_new_game_get_handicap (GSettings *settings, IgiRules rules, IgiOpponent opponent)
{
  int received = g_settings_get_int (settings, get_handicap_key (opponent));

  if (!igi_new_game_offers_handicap (rules, opponent))
    received = 0;
  return (IgiHandicap){ received < 0 ? IGI_SOUTH : IGI_NORTH, ABS (received) };
}

void
igi_new_game_choose_handicap (GSettings *settings, IgiOpponent opponent, IgiHandicap handicap)
{
  g_settings_set_int (settings, get_handicap_key (opponent),
                      handicap.giver == IGI_SOUTH ? -handicap.seeds : handicap.seeds);
}

gboolean
igi_new_game_get_coached (GSettings *settings, IgiLearner *learner)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "coach");

  if (chosen != NULL)
    return g_variant_get_boolean (chosen);
  return learner == NULL || igi_learner_needs_coach (learner);
}

IgiPosition
igi_new_game_choose_start (GSettings *settings, IgiRules rules, IgiOpponent opponent, IgiSide home)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);
  IgiHandicap handicap = igi_new_game_get_handicap (settings, rules, opponent);
  g_autofree char *key = NULL;

  g_settings_set_flags (settings, "rules", rules);
  if (home == IGI_NORTH)
    handicap.giver = igi_side_other (handicap.giver);
  if (handicap.seeds > 0)
    return igi_handicap_lay_out (handicap, rules);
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
  IgiOpponent opponent = choices->against_computer ? IGI_OPPONENT_COMPUTER : IGI_OPPONENT_HERE;
  IgiTerms terms =
      choices->from != NULL ? (IgiTerms){ 0 } : igi_new_game_get_terms (settings, choices->rules);
  IgiPosition first = choices->from != NULL ? *choices->from
                                            : igi_new_game_choose_start (settings, choices->rules,
                                                                         opponent, choices->home);
  int level = choices->against_computer ? g_settings_get_int (settings, "level") : 0;
  IgiGame *game = igi_game_new_against (&first, choices->home, level);

  igi_game_set_terms (game, &terms);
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

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a new game from what was chosen for it, and remembers those choices in the settings. The
 * level, the terms, the handicap and the number of seeds are read from there. */

#pragma once

#include <gio/gio.h>

#include "game/igi-handicap.h"
#include "game/igi-terms.h"
#include "learn/igi-learner.h"

typedef enum
{
  IGI_OPPONENT_COMPUTER,
  IGI_OPPONENT_HERE,     /* a person at the same screen */
  IGI_OPPONENT_FRIEND,   /* who is invited online */
  IGI_OPPONENT_STRANGER, /* who is found online, and plays on even terms */
  IGI_OPPONENT_ENTRANT,  /* in a tournament, and also on even terms */
} IgiOpponent;

typedef struct
{
  IgiRules rules;
  IgiSide home; /* of the person who plays the computer, or of Player 1 */
  gboolean against_computer;
  gboolean coached;
  const char *name;        /* as typed */
  const char *second_name; /* unused against the computer */
  const IgiPosition *from; /* or NULL; to play on from, in place of the rules and any terms */
} IgiNewGameChoices;

enum
{
  IGI_NEW_GAME_ADAPTIVE = 0, /* in place of a level */
};

/* The level that was chosen last. The adaptive opponent is chosen while the setting has no value.
 */
int igi_new_game_get_level (GSettings *settings);
void igi_new_game_choose_level (GSettings *settings, int level);

/* The rules that were chosen last. */
IgiRules igi_new_game_get_rules (GSettings *settings);

/* The key that holds the seeds in each pit, for a variant that lets players choose them. */
char *igi_new_game_get_seeds_key (const IgiVariant *variant);

/* Kuvuna is remembered apart for the Traditional rules, which have it by default. */
const char *igi_new_game_get_kuvuna_key (IgiRules rules);

IgiTimeControl igi_new_game_get_clock (GSettings *settings);
void igi_new_game_choose_clock (GSettings *settings, IgiTimeControl time);

/* Those that were chosen last, as far as @rules allow them. */
IgiTerms igi_new_game_get_terms (GSettings *settings, IgiRules rules);

gboolean igi_new_game_offers_handicap (IgiRules rules, IgiOpponent opponent);
/* In both, South is the user or Player 1. */
IgiHandicap igi_new_game_get_handicap (GSettings *settings, IgiRules rules, IgiOpponent opponent);
void igi_new_game_choose_handicap (GSettings *settings, IgiOpponent opponent, IgiHandicap handicap);

/* As the user chose last, or else as @learner needs, who may be NULL. */
gboolean igi_new_game_get_coached (GSettings *settings, IgiLearner *learner);

/* Remembers @rules, and returns the seeds before any set-up, for a user who sits at @home. */
IgiPosition
igi_new_game_choose_start (GSettings *settings, IgiRules rules, IgiOpponent opponent, IgiSide home);

/* Any set-up that its terms need is still to be done. */
IgiGame *igi_new_game_create (GSettings *settings, const IgiNewGameChoices *choices);

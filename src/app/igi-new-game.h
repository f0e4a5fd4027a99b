/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a new game from what was chosen for it, and remembers those choices in the settings. The
 * level and the number of seeds are read from there. */

#pragma once

#include <gio/gio.h>

#include "game/igi-game.h"

typedef struct
{
  IgiRules rules;
  IgiSide home; /* of the person who plays the computer, or of Player 1 */
  gboolean against_computer;
  gboolean coached;
  const char *name;        /* as typed */
  const char *second_name; /* unused against the computer */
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

/* Remembers @rules, and returns their first position. */
IgiPosition igi_new_game_choose_rules (GSettings *settings, IgiRules rules);

IgiGame *igi_new_game_create (GSettings *settings, const IgiNewGameChoices *choices);

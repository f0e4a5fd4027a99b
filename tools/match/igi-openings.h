/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Positions to start games from. */

#pragma once

#include <glib.h>

#include "rules/igi-move.h"

/* An array of IgiPosition, never empty, from a file of one position a line. Blank lines and those
 * that start with # are skipped. */
GArray *igi_openings_load (const char *path, GError **error);

/* The same board under the rules that @name spells, as a position's first word does. */
gboolean igi_opening_set_rules (IgiPosition *opening, const char *name, GError **error);

/* Plays up to @plies random moves, and stops short of one that would end the game. */
void igi_opening_play_random (IgiPosition *opening, int plies, GRand *rand);

/* Each legal move is as likely as any other. The game must not be over. */
IgiMove igi_random_move (GRand *rand, const IgiPosition *position);

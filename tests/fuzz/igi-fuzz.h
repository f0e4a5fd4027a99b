/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fuzz targets. Each takes any bytes, and ends the program if a property fails.
 * docs/fuzzing.md lists the properties. */

#pragma once

#include "game/igi-game.h"

typedef void IgiFuzzTarget (const char *data, gsize size);

IgiFuzzTarget igi_fuzz_position;
IgiFuzzTarget igi_fuzz_move;
IgiFuzzTarget igi_fuzz_game;
IgiFuzzTarget igi_fuzz_engine;
IgiFuzzTarget igi_fuzz_strategy;
IgiFuzzTarget igi_fuzz_lessons;
IgiFuzzTarget igi_fuzz_progress;
IgiFuzzTarget igi_fuzz_names;
IgiFuzzTarget igi_fuzz_tournament;
IgiFuzzTarget igi_fuzz_network;

/* Not empty, and UTF-8. */
void igi_fuzz_check_words (const char *text);

/* There is an error if and only if the input was refused, and its message can be shown. */
void igi_fuzz_check_error (gboolean accepted, const GError *error);

void igi_fuzz_check_same_game (IgiGame *game, IgiGame *other);

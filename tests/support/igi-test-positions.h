/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Positions and moves for tests: from text, or seeded and random. */

#pragma once

#include <glib.h>

#include "rules/igi-notation.h"

/* South's f1 relays until the lap limit. */
#define IGI_TEST_ENDLESS_RELAY \
  "igisoro 0,0,0,0,0,0,0,0/0,2,1,0,0,0,0,0/2,1,4,0,10,0,3,7/9,0,1,2,1,6,2,10 s 0"

/* These two fail the test on a bad text. */
IgiPosition igi_test_position (const char *text);
IgiMove igi_test_move (const IgiPosition *position, const char *text);

/* The start of a game under any rule set. */
IgiPosition igi_test_random_start (GRand *rand);

/* An unfinished position from a random game under any rule set. */
IgiPosition igi_test_random_position (GRand *rand);

/* The game must not be over. */
IgiMove igi_test_random_move (GRand *rand, const IgiPosition *position);

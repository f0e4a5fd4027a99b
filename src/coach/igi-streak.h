/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run of wins or of losses against one of the computer's levels. */

#pragma once

#include <glib.h>

#include "rules/igi-position.h"

/* Starts zeroed, and is the caller's to keep. As a GVariant it is "(iiu)". */
typedef struct
{
  int level;
  int run;      /* wins above 0, losses below */
  guint32 game; /* the last one counted */
} IgiStreak;

/* Counts the @result of a game that @user played against @level. @game tells games apart, and
 * stays the same when moves are undone, like a hash of its file's name: a game that is finished
 * again counts only as it first ended.
 *
 * Returns the level to suggest, once for each run, or else 0. */
int igi_suggest_level (IgiStreak *streak, guint32 game, int level, IgiSide user, IgiResult result);

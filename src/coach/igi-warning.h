/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides whether the coach speaks before a move: only if the move loses much, another is clearly
 * better, and the coach has not spoken often or lately. */

#pragma once

#include "game/igi-game.h"

enum
{
  IGI_MAX_WARNINGS = 4, /* in one game */
};

typedef struct
{
  IgiPosition position;
  IgiMove move;        /* the one warned of, from @position */
  IgiMove reply;       /* the other side's answer to it */
  int seeds;           /* that @reply captures */
  IgiPitSet pits;      /* that @reply captures */
  gboolean loses_game; /* @reply wins at once */
  IgiMove better;      /* from @position; loses neither the game nor half as many seeds */
} IgiWarning;

/* When the coach has spoken in one game. Starts zeroed, and is the caller's to keep. */
typedef struct
{
  guint count;
  guint plies[IGI_MAX_WARNINGS];
} IgiWarningLog;

/* Call before the legal @move is played in @game. Returns whether to ask first, and if so fills
 * @warning and notes it in @log, so that the next move tried in this position passes. It looks only
 * at the replies, and is quick enough for the main thread. */
gboolean
igi_warning_find (IgiWarningLog *log, IgiGame *game, const IgiMove *move, IgiWarning *warning);

/* In the current language, with no pit names. A NULL @opponent is "the other player". */
char *igi_warning_word (const IgiWarning *warning, const char *opponent);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A server's game at one moment, as anyone may see it: no token, and no opening until both are in.
 * It never changes, so it can pass from one thread to another. */

#pragma once

#include "game/igi-clock.h"
#include "protocol/igi-code.h"

typedef enum
{
  IGI_HOSTED_GONE,    /* cancelled, expired, merged into another pairing, or never there */
  IGI_HOSTED_WAITING, /* for its second player */
  IGI_HOSTED_SETTING_UP,
  IGI_HOSTED_PLAYING,
  IGI_HOSTED_OVER,
} IgiHostedStage;

typedef struct
{
  IgiCode code;
  IgiHostedStage stage;

  /* The rest is zero for a game that is gone. */
  IgiGame *game;    /* with names, terms, score and outcome; copy it to change it */
  IgiCode next;     /* the game in which its players play on, or empty */
  IgiClocks clocks; /* on g_get_monotonic_time(), in milliseconds */
  gint64 changed;   /* seconds since 1970 */
} IgiHostedGame;

#define IGI_TYPE_HOSTED_GAME (igi_hosted_game_get_type ())
GType igi_hosted_game_get_type (void);

/* A game that is gone, for its maker to fill in. */
IgiHostedGame *igi_hosted_game_new (const IgiCode *code);
IgiHostedGame *igi_hosted_game_ref (IgiHostedGame *self);
void igi_hosted_game_unref (IgiHostedGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiHostedGame, igi_hosted_game_unref)

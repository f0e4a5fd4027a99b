/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One side of a match: a UGI engine with its limits and options, or the built-in random mover.
 * A player serves one thread. After a failure, its next game starts the engine again. */

#pragma once

#include "igi-process.h"
#include "rules/igi-move.h"

#define IGI_RANDOM_PLAYER "random"

typedef struct
{
  const char *command; /* or IGI_RANDOM_PLAYER */
  const char *limits;  /* what follows `go`; empty for the engine's own budget */
  char **options;      /* NAME=VALUE; may be NULL */
  gint64 patience_us;  /* the silence, beyond any movetime, that counts as a hang */
} IgiPlayerSetup;

typedef struct IgiPlayer IgiPlayer;

/* @setup must outlive the player. */
IgiPlayer *igi_player_new (const IgiPlayerSetup *setup);
void igi_player_free (IgiPlayer *self);

/* @seed goes to an engine that has the option Seed, unless the setup gives one. */
gboolean igi_player_begin_game (IgiPlayer *self, guint32 seed, GError **error);

/* Gives a legal move. An illegal one fails in IGI_ERROR; the rest as igi_process_expect() does. */
gboolean
igi_player_choose (IgiPlayer *self, const IgiPosition *position, IgiMove *move, GError **error);

/* The engine's score for the move just chosen, if it gave one. */
gboolean igi_player_get_score (IgiPlayer *self, gint64 *score);

/* The most by which an answer has come later than movetime; 0 if none has. */
gint64 igi_player_get_overrun_us (IgiPlayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiPlayer, igi_player_free)

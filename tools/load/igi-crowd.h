/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Many games at once, each between two of the app's own online matches. */

#pragma once

#include <gio/gio.h>

enum
{
  IGI_CROWD_SECONDS_A_MOVE = 5,
};

typedef struct _IgiCrowd IgiCrowd;

/* Returns once every player is connected. */
IgiCrowd *igi_crowd_gather (const char *server, guint n_games, GError **error);
void igi_crowd_free (IgiCrowd *self);

/* Each game moves at its own random moment of the period. Returns the milliseconds that
 * each move took to reach the opponent's game. Fails if a link drops, or a move takes a period. */
GArray *igi_crowd_play (IgiCrowd *self, guint n_rounds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiCrowd, igi_crowd_free)

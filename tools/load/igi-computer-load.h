/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games against the server's level 5, whose people reply at once and always play again, so that the
 * computer never rests. They run on a thread that takes over the default main context. */

#pragma once

#include <gio/gio.h>

typedef struct _IgiComputerLoad IgiComputerLoad;

IgiComputerLoad *igi_computer_load_start (const char *server, guint n_games, GError **error);
void igi_computer_load_stop (IgiComputerLoad *self);

/* The moves that the computer has made so far. Fails if a game has lost its connection. */
gboolean igi_computer_load_count_moves (IgiComputerLoad *self, guint *n_moves, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiComputerLoad, igi_computer_load_stop)

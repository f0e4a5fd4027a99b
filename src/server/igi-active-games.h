/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells whether people are playing through a server, from its folder alone. It only reads, on a
 * worker thread, so the server may be running. */

#pragma once

#include <gio/gio.h>

#include "protocol/igi-code.h"

/* Looks for an unfinished game that has changed in the last ten minutes. @except may be NULL. */
void igi_active_games_find_async (const char *folder,
                                  const IgiCode *except,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* TRUE also if the folder cannot be read, since someone may then be playing. */
gboolean igi_active_games_find_finish (GAsyncResult *result);

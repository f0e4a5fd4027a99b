/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads UGI commands, and decides which runs when. docs/engine.md gives the order. */

#pragma once

#include <gio/gio.h>

/* Runs the commands of @input, replying on standard output, until "quit" or its end. Fails if it is
 * unreadable, or if there is no memory for a first table of @table_mib. */
gboolean igi_ugi_run (GInputStream *input, int table_mib, GError **error);

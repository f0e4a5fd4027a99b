/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The time by which the games' clocks run: milliseconds for which a server has been running on this
 * database. It stands still while there is none, so nobody is charged for that.
 *
 * While any clock runs, it saves that time every second and reports the clocks that have run out.
 * It finds them in the database, so their games need not be in memory. Otherwise it does nothing.
 */

#pragma once

#include "server/igi-database.h"
#include "server/igi-reactor.h"

typedef struct _IgiTimekeeper IgiTimekeeper;

/* Returns FALSE to be told again in a second. */
typedef gboolean (*IgiTimeoutFunc) (const IgiCode *code, gpointer data);

IgiTimekeeper *
igi_timekeeper_new (IgiDatabase *database, IgiReactor *reactor, IgiTimeoutFunc func, gpointer data);
void igi_timekeeper_free (IgiTimekeeper *self);

gint64 igi_timekeeper_get_time (IgiTimekeeper *self);

/* Call when @clocks have been stored. */
void igi_timekeeper_watch (IgiTimekeeper *self, const IgiClocks *clocks);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the whole process repeat exactly from a seed, by replacing calls of the C library.
 *
 * Only one thread runs at a time, until it has to wait; the seed then picks the next. The clocks
 * are virtual: when every thread waits, they jump to the first deadline. */

#pragma once

#include <glib.h>

/* Call before any other thread exists. */
void igi_machine_start (guint32 seed);

/* Moves the clocks on while no thread gets anything done, as on a machine that is busy. */
void igi_machine_stall (gint64 microseconds);

/* Whether the computer or the coach is in the middle of a search. */
gboolean igi_machine_is_searching (void);

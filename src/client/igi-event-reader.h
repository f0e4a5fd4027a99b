/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a stream of Server-Sent Events, given as any bytes in any pieces, into the data of each. */

#pragma once

#include <glib.h>

typedef struct _IgiEventReader IgiEventReader;

IgiEventReader *igi_event_reader_new (void);
void igi_event_reader_free (IgiEventReader *self);

/* Adds to @events a GBytes for each event that @data completes. Fails once a line or an event is
 * longer than a reply may be; the reader is then of no more use. */
gboolean igi_event_reader_feed (
    IgiEventReader *self, const char *data, gsize length, GPtrArray *events, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiEventReader, igi_event_reader_free)

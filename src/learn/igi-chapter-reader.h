/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the XML of docs/lessons.md, and refuses whatever that page does not describe. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Appends the chapter's IgiLessons to @lessons, whose ids they may not repeat; on failure, none.
 * An error is for the lesson's author, and starts with "@file:LINE: ". */
gboolean igi_read_chapter (const char *file, const char *xml, GPtrArray *lessons, GError **error);

G_END_DECLS

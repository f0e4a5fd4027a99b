/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tidying text that people have typed or pasted. All of it is UTF-8. */

#pragma once

#include <glib.h>

/* A copy in which CRLF and CR have become LF. */
char *igi_string_unify_newlines (const char *text, gsize length);

/* Whether @text starts with any kind of space, or with an invisible mark such as the BOM. */
gboolean igi_string_is_space (const char *text);

/* Whether @character is a zero-width joiner or non-joiner that is part of the spelling, as in
 * Persian, Sinhala and emoji. After ASCII it never is. */
gboolean igi_string_needs_joiner (const GString *before, gunichar character);

/* A copy with plain spaces, one at a time and none at either end. Needed joiners stay. */
char *igi_string_plain_spaces (const char *text);

/* A copy that is fit for a label, however long or strange @text is: one short line. */
char *igi_string_shorten (const char *text);

/* The same, for a user's text inside a sentence: Arabic or Hebrew does not turn the sentence round.
 * Only for showing. */
char *igi_string_embed (const char *text);

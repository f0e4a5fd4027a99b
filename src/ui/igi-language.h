/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The language of the whole process, "en" or "rw", whatever locales the system has. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Follows the desktop. Call first in main(), before any thread exists. */
void igi_language_init (void);

/* GTK and libadwaita have next to no Kinyarwanda of their own. Call once they have started. */
void igi_language_cover_toolkit (void);

gboolean igi_language_is_known (const char *language);
const char *igi_language_get (void);

/* Widgets that already exist keep their old words. */
void igi_language_set (const char *language);

G_END_DECLS

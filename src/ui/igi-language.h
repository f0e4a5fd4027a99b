/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The language of the whole process, whatever locales the system has. */

#pragma once

#include <glib.h>

/* Follows the desktop. Call first in main(), before any thread exists. */
void igi_language_init (void);

/* GTK and libadwaita lack many languages, so this has them read the app's catalogue.
 * Call once they have started. */
void igi_language_cover_toolkit (void);

/* The codes in the order to offer them: those of po/LINGUAS, then "en", then NULL. */
const char *const *igi_language_list (void);

/* The language's name for itself. */
const char *igi_language_get_name (const char *language);

gboolean igi_language_is_known (const char *language);
const char *igi_language_get (void);

/* Widgets that already exist keep their old words. */
void igi_language_set (const char *language);

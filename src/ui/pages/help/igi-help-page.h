/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One page of the handbook as widgets. Its links activate the action "help.open" with a page id. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The page's tag is @id. */
AdwNavigationPage *igi_help_page_new (const char *language, const char *id);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The entry and the three menus that set an IgiLibraryFilter. */

#pragma once

#include <adwaita.h>

#include "store/igi-library-filter.h"

#define IGI_TYPE_LIBRARY_SEARCH (igi_library_search_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibrarySearch, igi_library_search, IGI, LIBRARY_SEARCH, GtkBox)

IgiLibrarySearch *igi_library_search_new (IgiLibraryFilter *filter);
GtkEditable *igi_library_search_get_entry (IgiLibrarySearch *self);

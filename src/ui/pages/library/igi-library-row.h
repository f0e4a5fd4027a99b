/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One game in the library's list. Its buttons activate "library.rename" and "library.delete" with
 * the row's position. */

#pragma once

#include <adwaita.h>

#include "store/igi-library.h"

#define IGI_TYPE_LIBRARY_ROW (igi_library_row_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibraryRow, igi_library_row, IGI, LIBRARY_ROW, GtkBox)

GtkWidget *igi_library_row_new (IgiLibrary *library);

/* Shows the IgiSavedGame of @item, and describes it to a screen reader. */
void igi_library_row_bind (IgiLibraryRow *self, GtkListItem *item);

/* Activates one of those two actions, as its button does. */
void igi_library_row_activate (IgiLibraryRow *self, const char *action);

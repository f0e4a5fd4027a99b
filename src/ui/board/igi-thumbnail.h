/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board for a list, the size of a stamp unless its style makes it larger. A heap is one disc,
 * which grows with its seeds. It is a decoration to a screen reader. */

#pragma once

#include <gtk/gtk.h>

#include "rules/igi-position.h"

#define IGI_TYPE_THUMBNAIL (igi_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (IgiThumbnail, igi_thumbnail, IGI, THUMBNAIL, GtkWidget)

/* A NULL @position shows nothing, in the same space. */
void igi_thumbnail_show (IgiThumbnail *self, const IgiPosition *position, IgiSide near_side);

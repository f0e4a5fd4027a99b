/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints the sky, the hills and the road of the course's path, in the colours of the current style.
 * Sizes follow @em, the size of the text in pixels. */

#pragma once

#include <gtk/gtk.h>

void igi_landscape_paint_sky (GtkSnapshot *snapshot, const graphene_rect_t *area, float em);

/* Its crest rises and falls about the top of @area. Each @index gives a different hill. */
void igi_landscape_paint_hill (GtkSnapshot *snapshot,
                               const graphene_rect_t *area,
                               guint index,
                               float em);

/* Seeds lie along a stretch that has been walked. */
void igi_landscape_paint_road (GtkSnapshot *snapshot, GskPath *stretch, gboolean walked, float em);

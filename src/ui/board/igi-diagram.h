/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A still picture of a board, with the side to move at the bottom. Its height follows its width. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/igi-board-scene.h"

#define IGI_TYPE_DIAGRAM (igi_diagram_get_type ())
G_DECLARE_FINAL_TYPE (IgiDiagram, igi_diagram, IGI, DIAGRAM, GtkWidget)

/* @label tells a screen reader what the picture shows. */
GtkWidget *igi_diagram_new (const IgiPosition *position, const char *label);

void igi_diagram_set_marks (IgiDiagram *self, IgiMark mark, IgiPitSet pits);

/* Draws the whole path of a legal @move, or none for NULL. */
void igi_diagram_set_move (IgiDiagram *self, const IgiMove *move);

void igi_diagram_hide_coordinates (IgiDiagram *self, gboolean hide);

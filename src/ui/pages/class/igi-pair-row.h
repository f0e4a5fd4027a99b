/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One pair of a round. Pressing a name makes that player the winner. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_PAIR_ROW (igi_pair_row_get_type ())
G_DECLARE_FINAL_TYPE (IgiPairRow, igi_pair_row, IGI, PAIR_ROW, GtkListBoxRow)

GtkWidget *igi_pair_row_new (IgiSession *session);

/* Of the current tournament. Call it again after every change. */
void igi_pair_row_show (IgiPairRow *self, guint round, guint board, gboolean is_narrow);

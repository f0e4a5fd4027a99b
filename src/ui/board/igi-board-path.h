/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview of a turn: the way round the ring, and what happens where each lap lands. */

#pragma once

#include "ui/board/igi-board-sprites.h"

G_BEGIN_DECLS

/* The way round, which runs beneath the seeds. */
void igi_path_snapshot_track (GtkSnapshot *snapshot,
                              IgiSprites *sprites,
                              const IgiPathLap *laps,
                              guint n_laps);

/* The landings and the eaten pits, which lie above them. */
void igi_path_snapshot_landings (GtkSnapshot *snapshot,
                                 IgiSprites *sprites,
                                 const IgiPathLap *laps,
                                 guint n_laps);

G_END_DECLS

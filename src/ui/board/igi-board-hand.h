/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One moment of a gesture: the hand, and the seeds that are in the air. At progress 0 every seed
 * lies where it was, and at 1 where it will stay, so gestures join without a jump. */

#pragma once

#include "ui/board/igi-board-sprites.h"

G_BEGIN_DECLS

/* What the pits show meanwhile. A seed in the air lies in no heap, but is counted somewhere. */
typedef struct
{
  int heaps[IGI_N_PITS];
  int counts[IGI_N_PITS];
} IgiPitContents;

/* @gesture may be NULL. */
IgiPitContents igi_hand_pit_contents (const IgiPosition *position, const IgiGesture *gesture);

/* The signs of a relay, a capture or a retreat, which lie beneath the pits' counts. */
void
igi_hand_snapshot_signs (GtkSnapshot *snapshot, IgiSprites *sprites, const IgiGesture *gesture);

void igi_hand_snapshot (GtkSnapshot *snapshot,
                        IgiSprites *sprites,
                        const IgiPosition *position,
                        const IgiGesture *gesture);

G_END_DECLS

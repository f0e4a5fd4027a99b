/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeds being set out by hand, on one side or on the whole board. Those that may still be put down
 * are "in hand". Every change can be undone, and emits "changed". */

#pragma once

#include <glib-object.h>

#include "rules/igi-position.h"

#define IGI_TYPE_ARRANGEMENT (igi_arrangement_get_type ())
G_DECLARE_FINAL_TYPE (IgiArrangement, igi_arrangement, IGI, ARRANGEMENT, GObject)

/* The hand holds as many seeds as the position's rules still allow. */
IgiArrangement *igi_arrangement_new (const IgiPosition *position);

/* For the seeds that @position has on @side. The other side must be empty, and stays so. */
IgiArrangement *igi_arrangement_new_for_side (const IgiPosition *position, IgiSide side);

IgiPitSet igi_arrangement_get_pits (IgiArrangement *self);
int igi_arrangement_get_hand (IgiArrangement *self);

IgiPosition igi_arrangement_get_position (IgiArrangement *self);
void igi_arrangement_set_position (IgiArrangement *self, const IgiPosition *position);

/* Comes as near to @seeds as the hand allows, and returns what @pit then holds. */
int igi_arrangement_set_seeds (IgiArrangement *self, IgiPit pit, int seeds);

/* Digits that follow closely on one pit make one number, which is set as above. Returns that
 * number. */
int igi_arrangement_type_digit (IgiArrangement *self, IgiPit pit, int digit, guint32 time_ms);

/* Takes every seed into the hand. */
void igi_arrangement_clear (IgiArrangement *self);

gboolean igi_arrangement_can_undo (IgiArrangement *self);
void igi_arrangement_undo (IgiArrangement *self);

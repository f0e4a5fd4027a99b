/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hint for one position, given in steps: first the pit, then the reason.
 *
 * Properties:
 *   "step"  how often it has been given; 0 while it is being worked out */

#pragma once

#include "coach/igi-advice.h"

#define IGI_TYPE_MOVE_HINT (igi_move_hint_get_type ())
G_DECLARE_FINAL_TYPE (IgiMoveHint, igi_move_hint, IGI, MOVE_HINT, GObject)

/* Starts to think, and stops when released. The game must not be over. */
IgiMoveHint *igi_move_hint_new (const IgiPosition *position);
/* Does nothing before the first step. */
void igi_move_hint_tell_more (IgiMoveHint *self);
guint igi_move_hint_get_step (IgiMoveHint *self);
/* Before the first step, only its position is set. */
const IgiAdvice *igi_move_hint_get_advice (IgiMoveHint *self);

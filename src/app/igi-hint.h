/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hint for one position, given in steps: first the pit, then the reason.
 *
 * Properties:
 *   "step"  how often it has been given; 0 while it is being worked out */

#pragma once

#include "coach/igi-advice.h"

#define IGI_TYPE_HINT (igi_hint_get_type ())
G_DECLARE_FINAL_TYPE (IgiHint, igi_hint, IGI, HINT, GObject)

/* Starts to think, and stops when released. The game must not be over. */
IgiHint *igi_hint_new (const IgiPosition *position);
/* Does nothing before the first step. */
void igi_hint_tell_more (IgiHint *self);
guint igi_hint_get_step (IgiHint *self);
/* Before the first step, only its position is set. */
const IgiAdvice *igi_hint_get_advice (IgiHint *self);

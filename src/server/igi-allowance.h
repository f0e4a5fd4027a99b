/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How often each origin may do something: a number of times at once, regained evenly over a
 * period. Times are seconds on any one clock. */

#pragma once

#include "protocol/igi-code.h"
#include "server/igi-limits.h"
#include "server/igi-origin.h"

G_BEGIN_DECLS

typedef struct _IgiAllowance IgiAllowance;

IgiAllowance *igi_allowance_new_for_games (const IgiLimits *limits);
IgiAllowance *igi_allowance_new_for_misses (const IgiLimits *limits);
void igi_allowance_free (IgiAllowance *self);

gboolean igi_allowance_permits (IgiAllowance *self, const IgiOrigin *origin, double now);

/* A @code that this origin has lately paid for is free, since a reload, or a whole class that
 * misreads one blackboard, guesses nothing new. @code may be NULL. */
void
igi_allowance_spend (IgiAllowance *self, const IgiOrigin *origin, const IgiCode *code, double now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiAllowance, igi_allowance_free)

G_END_DECLS

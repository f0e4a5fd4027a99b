/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The computer player: the search, run on a worker thread. */

#pragma once

#include <gio/gio.h>

#include "game/igi-opening.h"
#include "game/igi-terms.h"
#include "rules/igi-move.h"

G_BEGIN_DECLS

#define IGI_TYPE_COMPUTER (igi_computer_get_type ())
G_DECLARE_FINAL_TYPE (IgiComputer, igi_computer, IGI, COMPUTER, GObject)

/* @level is 1 to 5; @seed decides how it varies its play. */
IgiComputer *igi_computer_new (int level, guint32 seed);

/* @skill is 0 to 20. */
IgiComputer *igi_computer_new_with_skill (int skill, guint32 seed);

/* The game must not be over. A new call may follow a cancelled one at once. */
void igi_computer_choose_async (IgiComputer *self,
                                const IgiPosition *position,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Fails only with G_IO_ERROR_CANCELLED, and always does if the call was cancelled. */
gboolean
igi_computer_choose_finish (IgiComputer *self, GAsyncResult *result, IgiMove *move, GError **error);

/* Later calls think for at most @milliseconds, and never for longer than the skill's own budget. 0
 * leaves only that budget. */
void igi_computer_limit_time (IgiComputer *self, gint64 milliseconds);

/* Does the set-up of @side as the computer does at @skill. @own holds that side's half alone. Takes
 * some milliseconds. */
void
igi_computer_open (IgiOpening *own, IgiSide side, const IgiTerms *terms, int skill, GRand *rand);

/* The answer of the computer at @side to the offer of a draw. */
gboolean igi_computer_accepts_draw (const IgiPosition *position, IgiSide side);

G_END_DECLS

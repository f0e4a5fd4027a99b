/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says what is proved of a study's position in view. Its button activates "study.walk", or in a
 * walk "study.keep". */

#pragma once

#include <adwaita.h>

#include "app/igi-study-cursor.h"

#define IGI_TYPE_PROOF_BAR (igi_proof_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiProofBar, igi_proof_bar, IGI, PROOF_BAR, GtkBox)

/* Outside a walk it hides itself unless the engine is on or the study is a new board: a class may
 * be looking for the win. */
void igi_proof_bar_show (IgiProofBar *self, IgiStudyCursor *cursor);

/* NULL while it is hidden. */
const char *igi_proof_bar_get_words (IgiProofBar *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses all that a new game has beside its rules: seeds, opening, handicap, match length and
 * clock. It starts folded, with a line that sums up the choices. They are kept in the settings. */

#pragma once

#include "app/igi-new-game.h"
#include "ui/widgets/igi-rules-group.h"

#define IGI_TYPE_TERMS_GROUP (igi_terms_group_get_type ())
G_DECLARE_FINAL_TYPE (IgiTermsGroup, igi_terms_group, IGI, TERMS_GROUP, AdwPreferencesGroup)

/* Call once. Both groups start from the choices that @settings remember. */
void igi_terms_group_set_up (IgiTermsGroup *self,
                             IgiRulesGroup *rules_group,
                             GSettings *settings,
                             IgiOpponent opponent);

/* Folds @widget away too, above the group's own choices. */
void igi_terms_group_prepend (IgiTermsGroup *self, GtkWidget *widget);
/* What the summary says of such widgets, or NULL. */
void igi_terms_group_set_note (IgiTermsGroup *self, const char *note);

/* Remembers the chosen rules. Returns the seeds before any set-up, for a user who is South. */
IgiPosition igi_terms_group_confirm (IgiTermsGroup *self, IgiTerms *terms);

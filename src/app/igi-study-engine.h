/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine of a study: an analysis of the position in view, and a review of the main line. It
 * works only while it is on and someone is watching.
 *
 * Property "on". Emits "changed" when either has news, or is replaced. */

#pragma once

#include "coach/igi-analysis.h"
#include "coach/igi-review.h"

#define IGI_TYPE_STUDY_ENGINE (igi_study_engine_get_type ())
G_DECLARE_FINAL_TYPE (IgiStudyEngine, igi_study_engine, IGI, STUDY_ENGINE, GObject)

IgiStudyEngine *igi_study_engine_new (IgiGame *game);

/* Call after the game has changed too. */
void igi_study_engine_look_at (IgiStudyEngine *self, const IgiPosition *position);

/* Each watcher says when it comes and when it goes. */
void igi_study_engine_watch (IgiStudyEngine *self);
void igi_study_engine_unwatch (IgiStudyEngine *self);

/* Both are NULL unless the engine is on and watched. */
IgiAnalysis *igi_study_engine_get_analysis (IgiStudyEngine *self);
IgiReview *igi_study_engine_get_review (IgiStudyEngine *self);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's memory from page to page: when it has spoken in the game being played, and the review
 * of the game last finished, from which the learner's mistakes go to their practice. */

#pragma once

#include "app/igi-session.h"
#include "coach/igi-review.h"
#include "coach/igi-warning.h"
#include "learn/igi-series.h"

#define IGI_TYPE_COACH (igi_coach_get_type ())
G_DECLARE_FINAL_TYPE (IgiCoach, igi_coach, IGI, COACH, GObject)

/* Learns from every game of @session against the computer that ends from now on: reviews it in the
 * background, and adds its mistakes to the current learner's practice, each once. */
IgiCoach *igi_coach_new (IgiSession *session);

/* As igi_warning_find(), but only in a game that is coached. */
gboolean igi_coach_warns (IgiCoach *self, IgiGame *game, const IgiMove *move, IgiWarning *warning);

/* Learns from the games in @series too, in place of those of an earlier series. */
void igi_coach_follow_series (IgiCoach *self, IgiSeries *series);

/* A new reference: to that review if it is of @game as it stands, or else to a new one. */
IgiReview *igi_coach_review (IgiCoach *self, IgiGame *game);

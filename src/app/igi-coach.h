/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach's memory from page to page: when it has spoken in the game being played, and the review
 * of the game last finished, from which the learner's mistakes go to their practice. */

#pragma once

#include "app/igi-session.h"
#include "coach/igi-review.h"
#include "coach/igi-warning.h"

#define IGI_TYPE_COACH (igi_coach_get_type ())
G_DECLARE_FINAL_TYPE (IgiCoach, igi_coach, IGI, COACH, GObject)

/* Learns from every game of @session that ends from now on. */
IgiCoach *igi_coach_new (IgiSession *session);

/* As igi_warning_find(), but only in a game that is coached. */
gboolean igi_coach_warns (IgiCoach *self, IgiGame *game, const IgiMove *move, IgiWarning *warning);

/* For a game that the current learner has just played against the computer: reviews it in the
 * background, and adds its mistakes to their practice, each once. Ignores any other game. */
void igi_coach_learn_from (IgiCoach *self, IgiGame *game);

/* A new reference: to that review if it is of @game as it stands, or else to a new one. */
IgiReview *igi_coach_review (IgiCoach *self, IgiGame *game);

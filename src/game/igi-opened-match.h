/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game that has been opened to be looked at. Nothing in it changes, and the computer is still,
 * until a person moves, asks for a rematch or resumes it; from then on it is a local match.
 *
 * Signals:
 *   "resumed" ()  once, before the "changed" of that first step */

#pragma once

#include "game/igi-match.h"

G_BEGIN_DECLS

#define IGI_TYPE_OPENED_MATCH (igi_opened_match_get_type ())
G_DECLARE_FINAL_TYPE (IgiOpenedMatch, igi_opened_match, IGI, OPENED_MATCH, GObject)

IgiMatch *igi_opened_match_new (IgiGame *game);

/* Whether @match is an opened one that has not been resumed. */
gboolean igi_match_is_at_rest (IgiMatch *match);

/* FALSE for a game that is over, or in which no person plays. */
gboolean igi_opened_match_resume (IgiOpenedMatch *self);

/* A new game, dated today, with the players and the first @ply moves of @game. If the computer had
 * both sides, a person takes the one to move. */
IgiGame *igi_game_branch (IgiGame *game, guint ply);

G_END_DECLS

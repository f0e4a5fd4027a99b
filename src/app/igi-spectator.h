/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game on the app's host, watched as an IgiMatch in which nothing is played here. Each change
 * replaces the match's game with a new one, which must be left as it is.
 *
 * It also emits "changed" when the game's next one arrives, and when the saved games change. */

#pragma once

#include "app/igi-session.h"

#define IGI_TYPE_SPECTATOR (igi_spectator_get_type ())
G_DECLARE_FINAL_TYPE (IgiSpectator, igi_spectator, IGI, SPECTATOR, GObject)

/* Nothing else may be asked of it before its first "changed", which comes only if the host has the
 * game. */
IgiSpectator *igi_spectator_new (IgiSession *session, const IgiCode *code);

const IgiCode *igi_spectator_get_code (IgiSpectator *self);

/* An unfinished game is gone while the host is off. The match keeps it as it last was. */
IgiHostedStage igi_spectator_get_stage (IgiSpectator *self);

/* Whether the players have begun another game, to which igi_spectator_go_on() moves. */
gboolean igi_spectator_has_next (IgiSpectator *self);
void igi_spectator_go_on (IgiSpectator *self);

/* FALSE if the first game that it watched had a next one already: that was chosen for itself. */
gboolean igi_spectator_follows_match (IgiSpectator *self);

/* A finished game can be added to the saved games, unless it is there. */
gboolean igi_spectator_is_kept (IgiSpectator *self);
gboolean igi_spectator_can_keep (IgiSpectator *self);
void igi_spectator_keep (IgiSpectator *self);

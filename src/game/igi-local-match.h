/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A match at this screen, between two people or a person and the computer.
 *
 * Signals:
 *   "prepare-rematch" (IgiGame *next)  the computer's strength in @next can still be changed
 *   "setup-wanted" ()  a rematch was asked for, and the terms need a set-up before it. The match
 *                      stays as it is: the next game gets a new one. */

#pragma once

#include "game/igi-local-clocks.h"
#include "game/igi-match.h"

G_BEGIN_DECLS

#define IGI_TYPE_LOCAL_MATCH (igi_local_match_get_type ())
G_DECLARE_FINAL_TYPE (IgiLocalMatch, igi_local_match, IGI, LOCAL_MATCH, GObject)

/* The game's levels say who plays which side. The computer starts at once if it is to move, and
 * stops when the match is released. */
IgiMatch *igi_local_match_new (IgiGame *game);

/* The clocks of a timed game run only while it has a viewer. These two do not emit "changed". */
void igi_local_match_add_viewer (IgiLocalMatch *self);
void igi_local_match_remove_viewer (IgiLocalMatch *self);

/* Owned by the match. */
IgiLocalClocks *igi_local_match_get_clocks (IgiLocalMatch *self);

G_END_DECLS

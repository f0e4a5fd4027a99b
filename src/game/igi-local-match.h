/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A match at this screen, between two people or a person and the computer. */

#pragma once

#include "game/igi-match.h"

G_BEGIN_DECLS

#define IGI_TYPE_LOCAL_MATCH (igi_local_match_get_type ())
G_DECLARE_FINAL_TYPE (IgiLocalMatch, igi_local_match, IGI, LOCAL_MATCH, GObject)

/* The game's levels say who plays which side. The computer starts at once if it is to move, and
 * stops when the match is released. */
IgiMatch *igi_local_match_new (IgiGame *game);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game's text states besides its moves: the players, the first position, the result and any
 * other tags. Errors give the cause alone. */

#pragma once

#include "game/igi-game.h"

typedef struct _IgiGameHeader IgiGameHeader;

IgiGameHeader *igi_game_header_new (void);
void igi_game_header_free (IgiGameHeader *self);

/* A tag that is an IgiField may be given once. */
gboolean
igi_game_header_add_tag (IgiGameHeader *self, const char *name, const char *value, GError **error);
/* For a position or a result that stands outside a tag. All must agree. */
gboolean igi_game_header_state_position (IgiGameHeader *self, const char *text, GError **error);
gboolean igi_game_header_state_result (IgiGameHeader *self, IgiResult result, GError **error);

gboolean igi_game_header_has_position (IgiGameHeader *self);
IgiPosition igi_game_header_get_position (IgiGameHeader *self);

/* A game with no moves and no result. */
IgiGame *igi_game_header_make_game (IgiGameHeader *self);
/* Gives @game the stated result, unless its moves contradict that. */
gboolean igi_game_header_conclude (IgiGameHeader *self, IgiGame *game, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiGameHeader, igi_game_header_free)

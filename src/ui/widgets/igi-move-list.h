/* The moves of a game, to step through. Emits "ply-chosen" (guint ply). */

#pragma once

#include <adwaita.h>

#include "game/igi-game.h"

G_BEGIN_DECLS

#define IGI_TYPE_MOVE_LIST (igi_move_list_get_type ())
G_DECLARE_FINAL_TYPE (IgiMoveList, igi_move_list, IGI, MOVE_LIST, AdwBin)

/* Lists the first @n_moves of @game, and selects the position at @ply. */
void igi_move_list_show (IgiMoveList *self, IgiGame *game, guint n_moves, guint ply);

G_END_DECLS

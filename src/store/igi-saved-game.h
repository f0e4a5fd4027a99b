/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A line of the library: what is known of a game without playing through it. It never changes. */

#pragma once

#include "game/igi-game.h"

G_BEGIN_DECLS

#define IGI_TYPE_SAVED_GAME (igi_saved_game_get_type ())
G_DECLARE_FINAL_TYPE (IgiSavedGame, igi_saved_game, IGI, SAVED_GAME, GObject)

IgiSavedGame *igi_saved_game_new (const char *name, IgiGame *summary);

/* Of its file in the store. */
const char *igi_saved_game_get_name (IgiSavedGame *self);

/* As from igi_game_text_parse_summary(), or NULL if the file cannot be read. */
IgiGame *igi_saved_game_get_summary (IgiSavedGame *self);

/* The game's own date, or else the day on which it was first kept; NULL if neither is known. */
char *igi_saved_game_dup_date (IgiSavedGame *self);

G_END_DECLS

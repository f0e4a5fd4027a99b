/* A line of the library: what is known of a game without playing through it. It never changes. */

#pragma once

#include "game/igi-game.h"

G_BEGIN_DECLS

#define IGI_TYPE_KEPT_GAME (igi_kept_game_get_type ())
G_DECLARE_FINAL_TYPE (IgiKeptGame, igi_kept_game, IGI, KEPT_GAME, GObject)

IgiKeptGame *igi_kept_game_new (const char *name, IgiGame *summary);

/* Of its file in the store. */
const char *igi_kept_game_get_name (IgiKeptGame *self);

/* As from igi_game_text_parse_summary(), or NULL if the file cannot be read. */
IgiGame *igi_kept_game_get_summary (IgiKeptGame *self);

/* The game's own date, or else the day on which it was first kept; NULL if neither is known. */
char *igi_kept_game_dup_date (IgiKeptGame *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An IgiGameRecord as a row of the table "games". */

#pragma once

#include "server/igi-game-record.h"
#include "server/igi-sql.h"

/* FALSE if the row is damaged. */
gboolean igi_game_row_read (sqlite3_stmt *row, IgiGameRecord *record);

/* Each parameter is named after its column. Those that the game does not use are NULL. */
void igi_game_row_bind (sqlite3_stmt *query, const IgiGameRecord *record);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table of texts that is read from across a room. It breaks into as many blocks, side by side, as
 * give it the largest type. */

#pragma once

#include <adwaita.h>

#define IGI_TYPE_WALL_TABLE (igi_wall_table_get_type ())
G_DECLARE_FINAL_TYPE (IgiWallTable, igi_wall_table, IGI, WALL_TABLE, GtkWidget)

enum
{
  IGI_WALL_TABLE_COLUMNS = 4,
};

typedef struct
{
  const char *heading;
  gboolean is_name; /* it can grow and be cut short; the others are centred */
} IgiWallColumn;

/* Removes every row. */
void igi_wall_table_reset (IgiWallTable *self, const IgiWallColumn columns[IGI_WALL_TABLE_COLUMNS]);
void igi_wall_table_add_row (IgiWallTable *self, const char *const cells[IGI_WALL_TABLE_COLUMNS]);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The database's file and its tables. */

#pragma once

#include "server/igi-sql.h"

G_BEGIN_DECLS

/* Opens the database in @folder, with the present tables, and makes it if it is missing. One that a
 * later version wrote fails with IGI_ERROR_NEWER_FORMAT, and is not written to. */
sqlite3 *igi_schema_open (const char *folder, GError **error);

/* Readies a database that has passed every check for writing. */
gboolean igi_schema_accept (sqlite3 *sqlite, gboolean sync, GError **error);

G_END_DECLS

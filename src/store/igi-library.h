/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every game in the store. It reads them once, off the main thread, and then follows the store.
 *
 * Properties:
 *   "reading"  not all the games are in the list yet */

#pragma once

#include "store/igi-saved-game.h"
#include "store/igi-store.h"

G_BEGIN_DECLS

typedef struct
{
  guint won;
  guint drawn;
  guint lost;
} IgiResultCounts;

#define IGI_TYPE_LIBRARY (igi_library_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibrary, igi_library, IGI, LIBRARY, GObject)

/* Starts to read: the newest games arrive first. */
IgiLibrary *igi_library_new (IgiStore *store);

gboolean igi_library_is_reading (IgiLibrary *self);

/* Of IgiSavedGame, newest first. */
GListModel *igi_library_get_games (IgiLibrary *self);

/* How people have done against that level of the computer. */
IgiResultCounts igi_library_get_record (IgiLibrary *self, int level);

void igi_library_delete (IgiLibrary *self, IgiSavedGame *game);
void igi_library_restore (IgiLibrary *self, IgiSavedGame *game);

G_END_DECLS

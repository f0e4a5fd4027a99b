/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Everything that the app works on: the user's files, the learners, online play, and the current
 * game, which is saved at every change and whose result is counted.
 *
 * Properties:
 *   "game"             the current game, or NULL; also notified when it ends or is reopened
 *   "unfinished-game"  the same, but NULL once it has ended
 *
 * Signals:
 *   "load-failed" (GError *error)  the game of the last run cannot be continued
 *   "setup-wanted" (IgiSetup *setup)  the next game of a match begins with this, as it comes from
 *                                     igi_session_set_up() */

#pragma once

#include "app/igi-club.h"
#include "app/igi-learners.h"
#include "app/igi-online.h"
#include "app/igi-phones.h"
#include "app/igi-study-cursor.h"
#include "game/igi-match.h"
#include "game/igi-setup.h"
#include "store/igi-library.h"

#define IGI_TYPE_SESSION (igi_session_get_type ())
G_DECLARE_FINAL_TYPE (IgiSession, igi_session, IGI, SESSION, GObject)

/* Starts to load what @directory holds. NULL while another session has that directory. */
IgiSession *igi_session_open (const char *directory, GSettings *settings);
/* Stops the computer and waits for the disk. FALSE if something is still unsaved. */
gboolean igi_session_close (IgiSession *self);

GSettings *igi_session_get_settings (IgiSession *self);
IgiStore *igi_session_get_store (IgiSession *self);
IgiLearners *igi_session_get_learners (IgiSession *self);
IgiClub *igi_session_get_club (IgiSession *self);
IgiOnline *igi_session_get_online (IgiSession *self);
IgiPhones *igi_session_get_phones (IgiSession *self);
/* The first call starts to read the saved games. */
IgiLibrary *igi_session_get_library (IgiSession *self);

/* The current game, finished or not, or NULL. */
IgiGame *igi_session_get_game (IgiSession *self);
IgiGame *igi_session_get_unfinished_game (IgiSession *self);
/* The match of the current game, or NULL. The computer does not move in the game of the last run
 * before this is called. */
IgiMatch *igi_session_continue (IgiSession *self);
/* Makes @game the current one. The session owns the match. Unless igi_game_set_coached() has been
 * called, a game against the computer is coached if the learner needs it. The adaptive opponent
 * takes the learner's strength, now and at each rematch. */
IgiMatch *igi_session_play (IgiSession *self, IgiGame *game);
/* A new set-up for @game, or NULL if its terms need none. The game becomes the current one, and is
 * saved, once both halves are final. Nobody moves in it until it is played or continued. */
IgiSetup *igi_session_set_up (IgiSession *self, IgiGame *game);

/* A new reference to a study of @game, whose moves stay. Asked again, it gives the same one. */
IgiStudyCursor *igi_session_study (IgiSession *self, IgiGame *game);
/* Makes the game of a study that can be resumed the current one. The session owns the match. */
IgiMatch *igi_session_resume (IgiSession *self, IgiStudyCursor *study);

/* Gives the current game itself if @saved is that. */
void igi_session_load_async (IgiSession *self,
                             IgiSavedGame *saved,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
IgiGame *igi_session_load_finish (IgiSession *self, GAsyncResult *result, GError **error);

/* As the library does, but the current game goes and comes back too. */
void igi_session_delete (IgiSession *self, IgiSavedGame *saved);
void igi_session_restore (IgiSession *self, IgiSavedGame *saved);

/* The level that a streak of wins or losses suggests, once; otherwise 0. If the user was not there
 * to see it, or a match is still open, it is kept for the end of the next game. */
int igi_session_take_suggested_level (IgiSession *self, IgiMatch *match);

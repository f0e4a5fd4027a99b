/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The application owns all that outlives a widget: settings, store, sounds, classroom, the match at
 * this screen, and the online one with its host.
 *
 * Signals:
 *   "game-changed" ()  there is another game to continue, or none */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"
#include "app/igi-online.h"
#include "game/igi-match.h"
#include "store/igi-library.h"
#include "ui/board/igi-sounds.h"

G_BEGIN_DECLS

#define IGI_TYPE_APPLICATION (igi_application_get_type ())
G_DECLARE_FINAL_TYPE (IgiApplication, igi_application, IGI, APPLICATION, AdwApplication)

IgiApplication *igi_application_new (void);

GSettings *igi_application_get_settings (IgiApplication *self);
IgiSounds *igi_application_get_sounds (IgiApplication *self);
IgiLearners *igi_application_get_learners (IgiApplication *self);
IgiOnline *igi_application_get_online (IgiApplication *self);
IgiStore *igi_application_get_store (IgiApplication *self);
IgiLibrary *igi_application_get_library (IgiApplication *self);

/* The game in progress, or the one saved last time, or NULL. */
IgiGame *igi_application_get_game (IgiApplication *self);

/* Starts the match of that game if it is not yet running. */
IgiMatch *igi_application_get_match (IgiApplication *self);

/* Makes @game the game in progress, and shows it. */
void igi_application_play (IgiApplication *self, IgiGame *game);

/* A new match to look at @game in. It takes the place of the game in progress only once it is
 * played on. */
IgiMatch *igi_application_open (IgiApplication *self, IgiGame *game);

/* Whether @kept is the game of igi_application_get_game(). */
gboolean igi_application_is_playing (IgiApplication *self, IgiSavedGame *kept);

/* As the library does, but the game to continue goes and comes back too. */
void igi_application_delete_game (IgiApplication *self, IgiSavedGame *kept);
void igi_application_restore_game (IgiApplication *self, IgiSavedGame *kept);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opens the pages of online play, and keeps them in step with the online game as it goes from
 * waiting to the set-up and to play. */

#pragma once

#include "app/igi-session.h"
#include "ui/board/igi-sounds.h"
#include "ui/igi-page-stack.h"

#define IGI_TYPE_ONLINE_NAVIGATOR (igi_online_navigator_get_type ())
G_DECLARE_FINAL_TYPE (IgiOnlineNavigator, igi_online_navigator, IGI, ONLINE_NAVIGATOR, GObject)

/* Adds its actions to @actions. @make_game_page takes an IgiMatchCursor. */
IgiOnlineNavigator *igi_online_navigator_new (IgiSession *session,
                                              IgiSounds *sounds,
                                              IgiPageStack *pages,
                                              IgiPageFunc make_game_page,
                                              GActionMap *actions);

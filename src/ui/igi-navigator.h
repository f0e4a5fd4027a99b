/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the pages from the session's models, and leads between them. Pages ask for one another
 * through its actions, which the window offers as "window.*". */

#pragma once

#include "app/igi-session.h"
#include "ui/board/igi-sounds.h"
#include "ui/igi-page-stack.h"

#define IGI_TYPE_NAVIGATOR (igi_navigator_get_type ())
G_DECLARE_FINAL_TYPE (IgiNavigator, igi_navigator, IGI, NAVIGATOR, GObject)

/* Opens the home page, and adds its actions to @actions. */
IgiNavigator *igi_navigator_new (IgiSession *session, IgiSounds *sounds, GActionMap *actions);
/* The widget that shows the pages. */
IgiPageStack *igi_navigator_get_pages (IgiNavigator *self);

/* Makes @game the current one, and shows it. */
void igi_navigator_play (IgiNavigator *self, IgiGame *game);
/* Opens a study of @game, and leaves the current one as it is. */
void igi_navigator_study (IgiNavigator *self, IgiGame *game);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the user what goes wrong in a session, and asks before anything is lost by ending it. */

#pragma once

#include <gtk/gtk.h>

#include "app/igi-session.h"

/* Call first. Toasts go to the overlay @toasts. */
void igi_session_alerts_connect (IgiSession *session, GtkWindow *window, GtkWidget *toasts);
/* Stops hosting, after a question if that would interrupt a game. */
void igi_session_alerts_stop_hosting (GtkWindow *window);
/* Closes @window, after a question about any unsaved work or hosted games. */
void igi_session_alerts_close (GtkWindow *window);

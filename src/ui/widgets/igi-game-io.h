/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games into and out of the window: through file dialogs, the clipboard and drops. */

#pragma once

#include <gtk/gtk.h>

#include "game/igi-game.h"

/* Each of these takes @task, and returns an array of IgiReading in it, or G_IO_ERROR_CANCELLED if
 * the user thought better of it. The task's source is the window. */
void igi_game_io_read_file (GTask *task, GFile *file);
void igi_game_io_read_chosen_file (GTask *task);
void igi_game_io_read_clipboard (GTask *task);
void igi_game_io_read_drop (GTask *task, GdkDrop *drop);
gboolean igi_game_io_accepts_drop (GdkDrop *drop);

/* Asks where, saves, and tells the user how it went. */
void igi_game_io_save_as (GtkWidget *parent, IgiGame *game);

/* These put a text on the clipboard, and say so. */
void igi_game_io_copy_game (GtkWidget *parent, IgiGame *game);
void igi_game_io_copy_position (GtkWidget *parent, const IgiPosition *position);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line. */

#pragma once

#include <gio/gio.h>

#include "game/igi-game.h"

void igi_launch_add_options (GApplication *application);
gboolean igi_launch_check (GVariantDict *options, GError **error);

/* What checked options ask to open: each is NULL if they ask for no such thing. */
GFile *igi_launch_get_file (GApplicationCommandLine *command_line);
IgiGame *igi_launch_get_game (GVariantDict *options, GSettings *settings);

/* 0 if they ask for none. */
guint igi_launch_get_lesson (GVariantDict *options);

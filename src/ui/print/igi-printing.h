/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each of these opens an IgiPrintDialog over @parent, with the options of one kind of document. It
 * prints things as they are now. */

#pragma once

#include <gtk/gtk.h>

#include "app/igi-study-cursor.h"
#include "club/igi-tournament.h"
#include "learn/igi-course.h"

void igi_print_rules (GtkWidget *parent);
void igi_print_chapter (GtkWidget *parent, IgiCourse *course);
void igi_print_puzzles (GtkWidget *parent);

/* Offers no worksheet, whose answers would help in a game that is being played. */
void igi_print_game (GtkWidget *parent, IgiGame *game);
void igi_print_study (GtkWidget *parent, IgiStudyCursor *study);

/* The pairings of any round, or the standings. */
void igi_print_tournament (GtkWidget *parent, IgiTournament *tournament);

/* As igi_poster_new(). */
void igi_print_poster (GtkWidget *parent, const char *title, const char *link);

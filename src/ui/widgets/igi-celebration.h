/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeds and imigongo shapes that burst over a page for about two seconds. Make it an overlay child
 * of a GtkOverlay. It takes no input, and draws nothing afterwards. Under reduced motion it shows
 * one still picture for as long. Play IGI_SOUND_WIN with it. */

#pragma once

#include <gtk/gtk.h>

#define IGI_TYPE_CELEBRATION (igi_celebration_get_type ())
G_DECLARE_FINAL_TYPE (IgiCelebration, igi_celebration, IGI, CELEBRATION, GtkWidget)

/* Begins once the widget is on screen, and ends early if it leaves the screen. */
void igi_celebration_play (IgiCelebration *self);

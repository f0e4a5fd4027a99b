/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One player's time, on their seat. */

#pragma once

#include <gtk/gtk.h>

#define IGI_TYPE_CLOCK_FACE (igi_clock_face_get_type ())
G_DECLARE_FINAL_TYPE (IgiClockFace, igi_clock_face, IGI, CLOCK_FACE, GtkBox)

/* Returns in how many milliseconds a running clock will look different. */
guint
igi_clock_face_show (IgiClockFace *self, gint64 time_left, gboolean is_running, gboolean is_low);

/* "4 minutes, 5 seconds" */
char *igi_clock_face_word_time (gint64 time_left);

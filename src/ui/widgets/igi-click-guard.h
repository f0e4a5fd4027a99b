/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Makes @widget ignore clicks, taps, Enter and Space for the double-click time whenever it appears.
 * The second half of a doubled press, which was meant for what was there before, then does nothing.
 */
void igi_click_guard_add (GtkWidget *widget);

/* Whether @event begins a click or a tap, or presses Enter or Space. */
gboolean igi_event_is_press (GdkEvent *event);

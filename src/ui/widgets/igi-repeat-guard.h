/* SPDX-License-Identifier: GPL-3.0-or-later */
/* After a click or a key has changed what lies under the pointer or has the focus, a repeat of it
 * would act on something that the user never aimed at. The guard drops such repeats. */

#pragma once

#include <gtk/gtk.h>

/* Call once for the window, and once for each dialog, which keeps its events from the window. */
void igi_repeat_guard_install (GtkWidget *widget);

/* Drops the repeats of the last press in the window of @widget: a doubled click, tap or key, or a
 * key that is still held. */
void igi_repeat_guard_arm (GtkWidget *widget);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* After a click or a key has changed what lies under the pointer or has the focus, a repeat of it
 * would act on something that the user never aimed at. The guard drops such repeats: a doubled
 * click, tap or key, or a key that is still held. */

#pragma once

#include <gtk/gtk.h>

/* For the window with its dialogs and menus. From then on a repeated click, tap, Enter or Space is
 * dropped if the control that got the first has gone, moved, been covered or lost the focus. */
void igi_repeat_guard_install (GtkWindow *window);

/* Drops the repeats of the last press in the window of @widget. Needed only after a shortcut, and
 * where the control stays but its meaning changes. */
void igi_repeat_guard_arm (GtkWidget *widget);

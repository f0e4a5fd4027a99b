/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that chooses a file to open or save. */

#pragma once

#include <gtk/gtk.h>

/* Shows the files that end in @suffix, given without its dot, under the name @kind. */
GtkFileDialog *
igi_file_dialog_new (const char *title, const char *accept, const char *kind, const char *suffix);

/* Whether the dialog's @error only says that the user closed it. */
gboolean igi_file_dialog_is_dismissal (const GError *error);

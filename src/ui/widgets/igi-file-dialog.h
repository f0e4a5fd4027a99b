/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that chooses a file to open or save. */

#pragma once

#include <gtk/gtk.h>

/* Shows the files that end in @suffix, given without its dot, under the name @kind. */
GtkFileDialog *
igi_file_dialog_new (const char *title, const char *accept, const char *kind, const char *suffix);

/* Whether the dialog's @error only says that the user closed it. */
gboolean igi_file_dialog_is_dismissal (const GError *error);

/* Begins to write @data to @file, for igi_exchange_save_finish(). @data lasts until @callback. */
typedef void (*IgiSaveFunc) (GFile *file,
                             gpointer data,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/* Asks where with @dialog, calls @save, and shows @success in a toast or else the error. Takes
 * @data. Does nothing while an earlier dialog is still asking, as after a doubled press. */
void igi_file_dialog_save (GtkFileDialog *dialog,
                           GtkWidget *parent,
                           const char *success,
                           IgiSaveFunc save,
                           gpointer data,
                           GDestroyNotify destroy);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows the pages of a document, and sends them to GTK's print dialog or to a PDF. */

#pragma once

#include <adwaita.h>

#include "ui/print/igi-document.h"

enum
{
  IGI_PRINT_MAX_OPTIONS = 3,
};

/* Called on another thread, but never twice at once. @choices has the index chosen for each option.
 */
typedef IgiDocument *(*IgiDocumentFunc) (gpointer data,
                                         const guint *choices,
                                         GCancellable *cancellable);

#define IGI_TYPE_PRINT_DIALOG (igi_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiPrintDialog, igi_print_dialog, IGI, PRINT_DIALOG, AdwDialog)

/* Takes @data, which nothing else may change. */
IgiPrintDialog *igi_print_dialog_new (const char *title,
                                      IgiDocumentFunc make,
                                      gpointer data,
                                      GDestroyNotify destroy);

/* Before it is presented. Returns the row, an AdwComboRow. */
GtkWidget *
igi_print_dialog_add_option (IgiPrintDialog *self, const char *title, const char *const *labels);

/* Unless a dialog is open already, as after a doubled press. */
void igi_print_dialog_present (IgiPrintDialog *self, GtkWidget *parent);

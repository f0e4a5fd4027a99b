/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The finished pages of a document, and the same as a PDF on A4. It never changes. */

#pragma once

#include <gio/gio.h>

#include "ui/print/igi-document.h"

#define IGI_TYPE_PRINTOUT (igi_printout_get_type ())
G_DECLARE_FINAL_TYPE (IgiPrintout, igi_printout, IGI, PRINTOUT, GObject)

/* Takes long, so it is for another thread. NULL if cancelled, or if cairo fails. */
IgiPrintout *igi_printout_new (const IgiDocument *document, GCancellable *cancellable);

const char *igi_printout_get_title (IgiPrintout *self);
guint igi_printout_get_n_pages (IgiPrintout *self);
GBytes *igi_printout_get_pdf (IgiPrintout *self);

/* Centred on a sheet of that size, as large as its margins allow. @page is from 0. */
void igi_printout_draw (IgiPrintout *self, guint page, cairo_t *cr, double width, double height);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flows a document onto pages, and draws them. The printed area fits both A4 and Letter with half
 * an inch to spare, so a document has the same pages on any paper. */

#pragma once

#include <gio/gio.h>

#include "ui/print/igi-document.h"

/* In points. */
enum
{
  IGI_PAGE_WIDTH = 523,
  IGI_PAGE_HEIGHT = 720,
};

/* A cairo recording surface for each page. Runs on any thread, and ends early if cancelled. */
GPtrArray *igi_lay_out_pages (const IgiDocument *document, GCancellable *cancellable);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Paper view of Class and Club: everything that can be printed, and in which language. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_PAPER_VIEW (igi_paper_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiPaperView, igi_paper_view, IGI, PAPER_VIEW, AdwBin)

GtkWidget *igi_paper_view_new (IgiSession *session);

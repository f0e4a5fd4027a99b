/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A box of text that takes the focus itself, which is how a screen reader comes to read it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define IGI_TYPE_HELP_PASSAGE (igi_help_passage_get_type ())
G_DECLARE_FINAL_TYPE (IgiHelpPassage, igi_help_passage, IGI, HELP_PASSAGE, GtkBox)

G_END_DECLS

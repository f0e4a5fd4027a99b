/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A card for a sentence or two, with a tick or a cross if they are a verdict. Its height does not
 * depend on the words: what does not fit can be scrolled. */

#pragma once

#include <adwaita.h>

#include "learn/igi-runner.h"

#define IGI_TYPE_REMARK (igi_remark_get_type ())
G_DECLARE_FINAL_TYPE (IgiRemark, igi_remark, IGI, REMARK, AdwBin)

/* Returns whether the text has changed. */
gboolean igi_remark_show (IgiRemark *self, const char *text, IgiVerdict tone);
IgiVerdict igi_remark_get_tone (IgiRemark *self);

/* Tells a screen reader what comes after the words. */
void igi_remark_set_next (IgiRemark *self, GtkWidget *next);

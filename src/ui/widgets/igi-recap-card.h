/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A card with what a chapter has taught: a few sentences, each with its picture if it has one. It
 * takes no focus and does not scroll. Its accessible description holds all the sentences. */

#pragma once

#include <gtk/gtk.h>

#include "learn/igi-chapter.h"

GtkWidget *igi_recap_card_new (IgiChapter *chapter);

/* The sentences as one text, to be spoken. */
char *igi_recap_card_describe (IgiChapter *chapter);

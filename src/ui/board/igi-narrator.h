/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells of a playback in words: a caption for each step and move, and speech for a screen reader.
 *
 * Read-only properties:
 *   "caption"  never NULL
 *   "notice"   what igi_narrator_say() was given, until something else is told; or else the
 *              explanation; or NULL
 * Signal:
 *   "speak" (const char *text) */

#pragma once

#include "ui/board/igi-playback.h"

#define IGI_TYPE_NARRATOR (igi_narrator_get_type ())
G_DECLARE_FINAL_TYPE (IgiNarrator, igi_narrator, IGI, NARRATOR, GObject)

IgiNarrator *igi_narrator_new (IgiPlayback *playback);

/* NULL is the user. */
void igi_narrator_set_name (IgiNarrator *self, IgiSide side, const char *name);

/* Captions then name no pits. Speech still does, since a screen reader knows pits by name. */
void igi_narrator_hide_coordinates (IgiNarrator *self, gboolean hide);

/* A move's summary then does not say whose turn it is. */
void igi_narrator_omit_turn (IgiNarrator *self, gboolean omit);

/* These two speak a reason, which stands for the caption and the notice until it is withdrawn. */
void igi_narrator_explain_capture (IgiNarrator *self, const IgiStep *step);
void igi_narrator_explain_loss (IgiNarrator *self, IgiSide loser);
void igi_narrator_withdraw_explanation (IgiNarrator *self);

/* Puts the last move in the caption, or empties it. For after a jump. */
void igi_narrator_caption_last_move (IgiNarrator *self);

/* Shows @text in place of the caption, until NULL or the next caption uncovers it. */
void igi_narrator_cover_caption (IgiNarrator *self, const char *text);

/* Makes @text the caption and the notice, and speaks it. */
void igi_narrator_say (IgiNarrator *self, const char *text);
void igi_narrator_withdraw_notice (IgiNarrator *self);

/* These three only speak. Rows count from 0. */
void igi_narrator_read_move (IgiNarrator *self);
void igi_narrator_read_totals (IgiNarrator *self);
void igi_narrator_read_row (IgiNarrator *self, int row);

/* The seeds that lie beside the board; NULL in a game where none leave it. */
char *igi_narrator_describe_stores (IgiNarrator *self);

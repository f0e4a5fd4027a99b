/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What has been said about a position: words, and rings and arrows on its pits. A tree keeps them
 * all in comments, the marks as chess programs write them: "[%csl Gc2] [%cal Gc2e2]". */

#pragma once

#include "game/igi-move-tree.h"

typedef struct
{
  char *text; /* never NULL */
  IgiPitSet rings;
  IgiPitSet arrows[IGI_N_PITS]; /* from each pit, the pits that it points to */
} IgiNote;

IgiNote igi_note_read (const IgiMoveNode *node);
/* In place of the comments that @node had. */
void igi_note_write (const IgiNote *note, IgiMoveTree *tree, guint node);
gboolean igi_note_has_marks (const IgiNote *note);
void igi_note_clear (IgiNote *note);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IgiNote, igi_note_clear)

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user entering a move: which pits they may choose, what they are shown before they do, and
 * their draft, which the playback sows as far as each question. */

#pragma once

#include "ui/board/igi-playback.h"
#include "ui/board/igi-preview.h"

typedef struct _IgiMoveEntry IgiMoveEntry;

IgiMoveEntry *igi_move_entry_new (IgiPlayback *playback);
void igi_move_entry_free (IgiMoveEntry *self);

/* With a @reason, no move is taken. Returns whether it changed. */
gboolean igi_move_entry_refuse (IgiMoveEntry *self, const char *reason);

/* While picking, a chosen pit is the caller's to deal with, and none is playable. */
void igi_move_entry_set_picking (IgiMoveEntry *self, gboolean picking);
gboolean igi_move_entry_get_picking (IgiMoveEntry *self);

/* Neither refusing nor picking. */
gboolean igi_move_entry_takes_moves (IgiMoveEntry *self);

/* Why no move can begin from @pit now, in words; NULL if one can. */
const char *igi_move_entry_check_pit (IgiMoveEntry *self, IgiPit pit);
IgiPitSet igi_move_entry_get_playable (IgiMoveEntry *self);

void igi_move_entry_set_preview (IgiMoveEntry *self, IgiPreview preview);
IgiPreview igi_move_entry_get_preview (IgiMoveEntry *self);

/* The pit to preview, or IGI_NO_PIT. */
void igi_move_entry_point (IgiMoveEntry *self, IgiPit pit);

/* A legal move to show whole while no other pit is previewed, or NULL. */
void igi_move_entry_suggest (IgiMoveEntry *self, const IgiMove *move);

/* The preview of @pit, or of the one pointed at, in words; NULL if there is none. */
char *igi_move_entry_describe_pit (IgiMoveEntry *self, IgiPit pit);
char *igi_move_entry_describe_pointed (IgiMoveEntry *self);

/* What to draw now, for the caller to free: both ways of a question, with the default first, or one
 * preview or suggestion. The rest are NULL. */
void igi_move_entry_trace (IgiMoveEntry *self, IgiPath *paths[2]);

/* These two return the move as soon as no question is left in it, so that a game need not wait for
 * the sowing, and otherwise NULL. The caller then advances the playback. */
const IgiMove *igi_move_entry_begin (IgiMoveEntry *self, IgiPit pit, gboolean asks_before_capture);
const IgiMove *igi_move_entry_answer (IgiMoveEntry *self, gboolean departs);

/* The turn that offers the question at which the sowing waits; NULL if it waits at none. */
const IgiTurn *igi_move_entry_get_question (IgiMoveEntry *self);

/* Whether choosing @pit answers that question: a way ends there, or captures it. */
gboolean igi_move_entry_find_answer (IgiMoveEntry *self, IgiPit pit, gboolean *departs);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A position being made up. Variants differ in their columns and their seeds, so each has a board
 * of its own here, which is kept while another is shown. The count toward the draw is always 0.
 *
 * The arrangement signals every change. These uint properties are parts of its position:
 *   "rules"      the variant and its options; another variant brings its own board back
 *   "direction"  IGI_RULES_ANTICLOCKWISE, IGI_RULES_CLOCKWISE, or 0 to let the first move choose;
 *                always 0 unless the variant chooses a direction
 *   "side"       to move */

#pragma once

#include "game/igi-arrangement.h"

typedef enum
{
  IGI_EDITOR_START_USUAL,
  IGI_EDITOR_START_EMPTY,
  IGI_EDITOR_START_GAME,
} IgiEditorStart;

#define IGI_TYPE_EDITOR (igi_editor_get_type ())
G_DECLARE_FINAL_TYPE (IgiEditor, igi_editor, IGI, EDITOR, GObject)

/* Starts from the usual start. @game is the position that was in view, or NULL. */
IgiEditor *igi_editor_new (const IgiPosition *game);

IgiArrangement *igi_editor_get_arrangement (IgiEditor *self);
IgiPosition igi_editor_get_position (IgiEditor *self);

/* Only the game brings rules of its own. */
void igi_editor_start_from (IgiEditor *self, IgiEditorStart origin);

/* Whether any board holds seeds that igi_editor_start_from() could not bring back. */
gboolean igi_editor_is_modified (IgiEditor *self);

/* Why the position cannot be played, if it cannot: IGI_FAULT_GAME_OVER when there is no move. */
IgiFault igi_editor_check (IgiEditor *self);

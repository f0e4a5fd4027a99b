/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pits, moves and positions as text; docs/formats.md defines the forms.
 *
 * Texts are returned by value, so `igi_pit_name (rules, pit).text` lasts until the end of the
 * statement. Parsers ignore the case of letters, and write their result only on success. */

#pragma once

#include "rules/igi-move.h"

typedef struct
{
  char text[sizeof "h4"];
} IgiPitName;

typedef struct
{
  char text[sizeof "h4" + IGI_MAX_CHOICES * sizeof "r1000"];
} IgiMoveText;

typedef struct
{
  char text[sizeof "igisoro+reverse+pass+lap s 200" + IGI_N_PITS * sizeof "252"];
} IgiPositionText;

IgiPitName igi_pit_name (IgiRules rules, IgiPit pit);

/* IGI_NO_PIT unless all of @text names a pit of this board. */
IgiPit igi_pit_parse (IgiRules rules, const char *text);

IgiMoveText igi_move_format (IgiRules rules, const IgiMove *move);

/* Checks the spelling only: igi_move_play() says whether the move is legal. */
IgiFault igi_move_parse (IgiRules rules, const char *text, IgiMove *move);

/* The variant whose id @text starts with, or NULL. */
const IgiVariant *igi_variant_from_prefix (const char *text);

IgiPositionText igi_position_format (const IgiPosition *position);

/* Also refuses what igi_position_check() does. */
IgiFault igi_position_parse (const char *text, IgiPosition *position);

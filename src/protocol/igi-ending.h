/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a game's ending is named on the wire. */
#pragma once

#include "game/igi-game-syntax.h"

/* NULL for an ending that has no name. */
static inline const char *
igi_state_ending_name (IgiEnding ending)
{
  if (ending == IGI_ENDING_NO_MOVE)
    return "no-move";
  return ending == IGI_ENDING_MOVE_LIMIT ? "move-limit" : igi_syntax_ending_text (ending);
}

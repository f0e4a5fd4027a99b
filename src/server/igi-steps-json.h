/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The steps of a turn, for a client without rules, as docs/protocol.md defines them. */

#pragma once

#include "rules/igi-turn.h"
#include "server/igi-json.h"

G_BEGIN_DECLS

/* The steps from where @turn stands to its next choice or its end. */
JsonObject *igi_draft_to_json (IgiTurn turn);

/* @move must be legal in @before. */
JsonObject *igi_played_move_to_json (const IgiPosition *before, const IgiMove *move);

G_END_DECLS

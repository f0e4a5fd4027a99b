/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the JSON of replies, and a turn's steps for a client without rules, as docs/protocol.md
 * defines them. */

#pragma once

#include "protocol/igi-plain-json.h"
#include "rules/igi-notation.h"
#include "rules/igi-turn.h"

/* A NULL @text is JSON's null. */
void igi_json_set_text (JsonObject *object, const char *member, const char *text);
void igi_json_set_position (JsonObject *object, const char *member, const IgiPosition *position);

/* The new array belongs to @object. */
JsonArray *igi_json_add_array (JsonObject *object, const char *member);

/* The steps from where @turn stands to its next choice or its end. */
JsonObject *igi_draft_to_json (IgiTurn turn);

/* @move must be legal in @before. */
JsonObject *igi_played_move_to_json (const IgiPosition *before, const IgiMove *move);

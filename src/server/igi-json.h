/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the JSON of replies, and a turn's steps for a client without rules, as docs/protocol.md
 * defines them. */

#pragma once

#include "protocol/igi-plain-json.h"
#include "rules/igi-turn.h"
#include "server/igi-game-record.h"

/* A NULL @text is JSON's null. */
void igi_json_set_text (JsonObject *object, const char *member, const char *text);
void igi_json_set_position (JsonObject *object, const char *member, const IgiPosition *position);

/* The new array belongs to @object. */
JsonArray *igi_json_add_array (JsonObject *object, const char *member);

/* @pits as an array of their names. */
void igi_json_set_pits (JsonObject *object, const char *member, IgiRules rules, IgiPitSet pits);

/* Adds to a state the terms, and as much of the opening as @seat may know. */
void igi_json_add_terms (JsonObject *state, const IgiGameRecord *record, int seat);
void igi_json_add_clocks (JsonObject *state, const IgiClockReading *reading);

/* Those that @protocol has, after South has given North @handicap seeds where it can. */
JsonObject *igi_presets_to_json (int protocol, int handicap);

/* The ready-made arrangements of the seeds that @side has in @position. */
JsonObject *igi_patterns_to_json (const IgiPosition *position, IgiSide side);

/* The steps of the last move of kuvuna that @side has made, and how it can go on. */
JsonObject *
igi_opening_draft_to_json (const IgiOpening *opening, IgiSide side, gboolean has_kuvuna);
JsonObject *igi_played_opening_to_json (const IgiOpening *opening);

/* The steps from where @turn stands to its next choice or its end. */
JsonObject *igi_draft_to_json (IgiTurn turn);

/* @move must be legal in @before. */
JsonObject *igi_played_move_to_json (const IgiPosition *before, const IgiMove *move);

/* For each seat, the proof that @server knows it. */
JsonObject *
igi_host_proofs_to_json (const IgiGameRecord *record, const char *server, const char *nonce);

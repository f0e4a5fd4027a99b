/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game's terms and each seat's opening in JSON, as docs/protocol.md defines them. */

#pragma once

#include <json-glib/json-glib.h>

#include "game/igi-opening.h"
#include "game/igi-terms.h"

enum
{
  IGI_PROTOCOL_VERSION = 2,
};

/* Its messages are English, for programmers. */
#define IGI_WIRE_ERROR (igi_wire_error_quark ())

typedef enum
{
  IGI_WIRE_ERROR_MALFORMED, /* a member has the wrong type, or a value that it never takes */
  IGI_WIRE_ERROR_ILLEGAL_SEEDS,
  IGI_WIRE_ERROR_ILLEGAL_MOVE,
} IgiWireError;

GQuark igi_wire_error_quark (void);

/* The first protocol that has such a game: 1 for those that version 1.0 can play. */
int igi_protocol_for_game (IgiRules rules, const IgiTerms *terms);

/* Adds to a request or a state those of "opening", "arrange", "match" and "clock" that are used. */
void igi_terms_to_json (const IgiTerms *terms, JsonObject *object);
/* Ignores other members. Writes @terms only on success. */
gboolean igi_terms_from_json (JsonObject *object, IgiTerms *terms, GError **error);

/* What two players must share to be paired, as one line: the position, and unless the terms are
 * ordinary, a space and their JSON. */
char *igi_pairing_format (const IgiPosition *first, const IgiTerms *terms);
gboolean igi_pairing_parse (const char *text, IgiPosition *first, IgiTerms *terms);

/* The pits of @side that hold seeds: {"a1": 3, "c2": 29}. */
JsonObject *igi_seeds_to_json (const IgiPosition *position, IgiSide side);

/* The "seeds" and "moves" of @side: a request's body, or a member of a state's "openings". */
JsonObject *igi_opening_to_json (const IgiOpening *opening, IgiSide side);

/* Replaces the moves of @side, and its seeds if they are given. @opening's start must have the
 * game's rules, and the number of seeds that @side owns. Kuvuna may be unfinished. Changes @opening
 * only on success. */
gboolean
igi_opening_from_json (JsonObject *object, IgiSide side, IgiOpening *opening, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that is stored of an online game but its moves. It is a value: a change is made to a copy,
 * which replaces the original only once the database has it. */

#pragma once

#include "game/igi-game.h"
#include "server/igi-json.h"
#include "server/igi-limits.h"
#include "server/igi-secrets.h"

G_BEGIN_DECLS

typedef struct
{
  IgiDigest token; /* empty while the seat is free */
  char name[4 * IGI_MAX_NAME_LENGTH + 1];
  int wins;
  int offer_ply; /* of the last offer of a draw, or -1 */
} IgiEntrant;

typedef struct
{
  IgiCode code;
  gint64 version;
  IgiPosition first;
  IgiEntrant players[2];
  gboolean is_pairing;
  IgiOutcome conclusion; /* an end that the moves do not show */
  int draw_offer;        /* a seat, or IGI_NO_SEAT */
  int rematch_offer;
  IgiCode next; /* or empty */
} IgiRecord;

IgiEntrant igi_entrant_new (const char *name, const IgiDigest *token);

/* A game without a code, whose North is free. */
IgiRecord igi_record_new (const IgiPosition *first, const IgiEntrant *south);

gboolean igi_record_has_guest (const IgiRecord *self);
gboolean igi_record_has_next (const IgiRecord *self);

/* Neither joined, nor merged into another pairing. */
gboolean igi_record_is_open (const IgiRecord *self);

/* IGI_NO_SEAT if @token is neither player's. */
int igi_record_find_seat (const IgiRecord *self, const IgiDigest *token);

G_END_DECLS

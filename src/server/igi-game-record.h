/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that is stored of an online game but its moves. It is a value: a change is made to a copy,
 * which replaces the original only once the database has it. */

#pragma once

#include "game/igi-clock.h"
#include "protocol/igi-seat-text.h"
#include "protocol/igi-secret.h"
#include "rules/igi-notation.h"
#include "server/igi-server-limits.h"

typedef struct
{
  IgiTokenHash token; /* empty while the seat is free */
  char name[4 * IGI_MAX_NAME_LENGTH + 1];
  int wins;
  int offer_ply; /* of the last offer of a draw, or -1 */
  int level;     /* of the computer, or 0 for a person */
  guint entrant; /* which player of a tournament */
} IgiPlayerRecord;

typedef struct
{
  IgiCode code;
  gint64 version;
  IgiPosition first; /* before any set-up */
  IgiTerms terms;
  IgiPlayerRecord players[2];
  gboolean is_pairing;
  IgiOutcome conclusion; /* an end that the moves do not show */
  int draw_offer;        /* a seat, or IGI_NO_SEAT */
  int rematch_offer;
  IgiCode next; /* or empty */

  IgiOpening opening; /* secret until both seats have sent theirs */
  gboolean has_opened[2];
  IgiClocks clocks; /* on the IgiTimekeeper's time */

  IgiCode tournament; /* or empty */
  guint pair;         /* its id in the tournament */
} IgiGameRecord;

IgiPlayerRecord igi_player_record_new (const char *name, const IgiTokenHash *token);

/* A game without a code, whose North is free. */
IgiGameRecord
igi_game_record_new (const IgiPosition *first, const IgiTerms *terms, const IgiPlayerRecord *south);

/* The game before its first move, with its terms, its score and any opening that is known to all.
 */
IgiGame *igi_game_record_make_game (const IgiGameRecord *self);

gboolean igi_game_record_has_guest (const IgiGameRecord *self);
gboolean igi_game_record_has_next (const IgiGameRecord *self);
gboolean igi_game_record_is_in_tournament (const IgiGameRecord *self);
gboolean igi_game_record_is_timed (const IgiGameRecord *self);

/* The game has a set-up, and a seat has not sent its opening. */
gboolean igi_game_record_awaits_opening (const IgiGameRecord *self);

/* Neither joined, nor merged into another pairing. */
gboolean igi_game_record_is_open (const IgiGameRecord *self);

/* The computer's seat, or IGI_NO_SEAT. */
int igi_game_record_find_computer (const IgiGameRecord *self);

/* The clocks as they count at @now. However long the computer is kept waiting, its clock stands
 * once it has run for the time that is allotted to one move, so it never runs out. */
IgiClocks igi_game_record_get_clocks (const IgiGameRecord *self, gint64 now);

/* IGI_NO_SEAT if @token is neither player's. */
int igi_game_record_find_seat (const IgiGameRecord *self, const IgiTokenHash *token);

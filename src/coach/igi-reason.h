/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Why a move is good: the most telling thing that is true of it. */

#pragma once

#include <glib.h>

#include "search/igi-search.h"

G_BEGIN_DECLS

/* The most telling first. Each names the fields of IgiReason that it fills. */
typedef enum
{
  IGI_REASON_WINS,     /* in @moves of the mover's own, this one included */
  IGI_REASON_CAPTURES, /* @seeds from @n_columns: the first is @column, after @relays */
  IGI_REASON_ESCAPES,  /* with the @seeds of @column */
  IGI_REASON_ONLY_MOVE,
  IGI_REASON_TRAPS,         /* @seeds or more can be eaten next, whatever the reply */
  IGI_REASON_THREATENS,     /* @seeds could be eaten next if there were no reply */
  IGI_REASON_LOSES_LEAST,   /* @seeds at most; no move risks fewer, and some risk more */
  IGI_REASON_SAFE,          /* no reply eats */
  IGI_REASON_CAPTURES_BACK, /* @seeds or more, after any reply that eats */
  IGI_REASON_BEST_FOUND,    /* although a reply eats @seeds */
} IgiReasonKind;

typedef struct
{
  IgiReasonKind kind;
  int moves;
  int seeds;
  int column;
  int n_columns;
  int relays;
} IgiReason;

enum
{
  IGI_LONGEST_TOLD_WIN = 3, /* in the winner's moves: a person cannot follow a longer one */
};

/* @searched is a move of @position with its score. */
IgiReason igi_find_reason (const IgiPosition *position, const IgiRootMove *searched);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hint: a good move, and the reason for it, taken from the line of play. */

#pragma once

#include <gio/gio.h>

#include "search/igi-search.h"

/* Why a move is good; the first that is true is given. Each names the fields of IgiReason that it
 * fills. */
typedef enum
{
  IGI_REASON_WINS,     /* in @moves of the mover's own, this one included */
  IGI_REASON_CAPTURES, /* @seeds from @n_columns: the first is @column, after @relays */
  IGI_REASON_ESCAPES,  /* with the @seeds of @column */
  IGI_REASON_ONLY_MOVE,
  IGI_REASON_TRAPS,         /* @seeds or more can be captured next, whatever the reply */
  IGI_REASON_THREATENS,     /* @seeds could be captured next if there were no reply */
  IGI_REASON_LOSES_LEAST,   /* @seeds at most; no move risks fewer, and some risk more */
  IGI_REASON_SAFE,          /* no reply captures */
  IGI_REASON_CAPTURES_BACK, /* @seeds or more, after any reply that captures */
  IGI_REASON_BEST_FOUND,    /* although a reply captures @seeds */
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

typedef struct
{
  IgiPosition position;
  IgiMove move;
  IgiReason reason;
} IgiAdvice;

/* Blocks while @search does as @request asks. The game must not be over. */
IgiAdvice
igi_advice_find (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request);

/* Thinks on a worker thread. The game must not be over. */
void igi_advice_find_async (const IgiPosition *position,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* Fails only with G_IO_ERROR_CANCELLED, and always does if the call was cancelled. */
gboolean igi_advice_find_finish (GAsyncResult *result, IgiAdvice *advice, GError **error);

/* In the current language: first the pit; then the reason, with any choice that the move needs. */
char *igi_advice_word_pit (const IgiAdvice *advice);
char *igi_advice_word_reason (const IgiAdvice *advice);

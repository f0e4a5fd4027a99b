/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hint: a good move, and the reason for it, taken from the line of play. */

#pragma once

#include <gio/gio.h>

#include "coach/igi-reason.h"

G_BEGIN_DECLS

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

G_END_DECLS

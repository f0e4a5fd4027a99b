/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out the computer's moves and openings on a few threads of low priority, in the order in
 * which they were asked for. docs/server.md states its limits. Every function here, and the
 * callback, runs on the server's thread. */

#pragma once

#include "server/igi-game-record.h"
#include "server/igi-reactor.h"

typedef struct _IgiThinker IgiThinker;

/* What the computer is asked in one game, and then its answer. */
typedef struct
{
  IgiCode code;
  IgiSide seat;
  int level;

  gboolean is_opening;
  IgiTerms terms;
  IgiOpening opening; /* gains the half of @seat */

  IgiPosition position;
  gint64 time_limit; /* milliseconds, or 0 */
  IgiMove move;

  gint64 waited; /* milliseconds in the queue */
} IgiThought;

/* The thinker no longer has @thought. Returns FALSE to be told again in a second. */
typedef gboolean (*IgiThoughtFunc) (const IgiThought *thought, gpointer data);

IgiThinker *igi_thinker_new (
    IgiReactor *reactor, int n_threads, IgiThoughtFunc func, gpointer data, GError **error);

/* Stops its threads, and waits for them. */
void igi_thinker_free (IgiThinker *self);

/* Does nothing if it has a thought for that game already. */
void igi_thinker_add (IgiThinker *self, const IgiThought *thought);
void igi_thinker_cancel (IgiThinker *self, const IgiCode *code);

/* The thoughts that are waiting or under way. */
guint igi_thinker_count (IgiThinker *self);

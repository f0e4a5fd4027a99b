/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One "go" command: a search or a count of moves, which prints its own replies. */

#pragma once

#include <glib.h>

#include "search/igi-level.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_GO_SEARCH,
  IGI_GO_INFINITE,
  IGI_GO_PERFT,
} IgiGoKind;

typedef struct IgiGo IgiGo;

typedef struct
{
  IgiSearch *search; /* borrowed until the command is freed */
  IgiPosition position;
  int level;
  guint32 seed;
  int threads;
} IgiGoSetup;

/* @words are those after "go". */
IgiGo *igi_go_new (const IgiGoSetup *setup, char **words, GError **error);

/* Works on a thread of its own, then calls @on_done from the default main context. */
void igi_go_start (IgiGo *go, GSourceOnceFunc on_done, gpointer data);

IgiGoKind igi_go_get_kind (const IgiGo *go);

/* May come before the start. */
void igi_go_stop (IgiGo *go);
gboolean igi_go_is_stopped (const IgiGo *go);

/* Call it only once @on_done has been called. */
void igi_go_free (IgiGo *go);

G_END_DECLS

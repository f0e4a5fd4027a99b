/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One "go" command: a search or a count of moves, which prints its own replies. */

#pragma once

#include <glib.h>

#include "search/igi-level.h"

typedef enum
{
  IGI_UGI_JOB_SEARCH,
  IGI_UGI_JOB_INFINITE,
  IGI_UGI_JOB_PERFT,
} IgiUgiJobKind;

typedef struct IgiUgiJob IgiUgiJob;

typedef struct
{
  IgiSearch *search; /* borrowed until the job is freed */
  IgiPosition position;
  int skill;
  guint32 seed;
  int threads;
} IgiUgiJobSetup;

/* @words are those after "go". */
IgiUgiJob *igi_ugi_job_new (const IgiUgiJobSetup *setup, char **words, GError **error);

/* Works on a thread of its own, then calls @on_done from the default main context. */
void igi_ugi_job_start (IgiUgiJob *job, GSourceOnceFunc on_done, gpointer data);

IgiUgiJobKind igi_ugi_job_get_kind (const IgiUgiJob *job);

/* May come before the start. */
void igi_ugi_job_stop (IgiUgiJob *job);
gboolean igi_ugi_job_is_stopped (const IgiUgiJob *job);

/* Call it only once @on_done has been called. */
void igi_ugi_job_free (IgiUgiJob *job);

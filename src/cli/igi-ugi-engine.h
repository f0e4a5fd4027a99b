/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's position and options, and the commands that read or change them.
 *
 * @words are those after the command's name. A command that fails changes nothing. */

#pragma once

#include "cli/igi-ugi-job.h"

typedef struct IgiUgiEngine IgiUgiEngine;

IgiUgiEngine *igi_ugi_engine_new (int table_mib, GError **error);
void igi_ugi_engine_free (IgiUgiEngine *engine);

void igi_ugi_engine_introduce (void);
void igi_ugi_engine_new_game (IgiUgiEngine *engine);
gboolean igi_ugi_engine_set_option (IgiUgiEngine *engine, char **words, GError **error);
gboolean igi_ugi_engine_set_position (IgiUgiEngine *engine, char **words, GError **error);
gboolean igi_ugi_engine_query (IgiUgiEngine *engine, char **words, GError **error);

/* No option may be set until the job is freed. */
IgiUgiJob *igi_ugi_engine_create_job (IgiUgiEngine *engine, char **words, GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's position and options, and the commands that read or change them.
 *
 * @words are those after the command's name. A command that fails changes nothing. */

#pragma once

#include "cli/igi-ugi-go.h"

G_BEGIN_DECLS

typedef struct IgiUgiState IgiUgiState;

IgiUgiState *igi_ugi_state_new (int table_mib, GError **error);
void igi_ugi_state_free (IgiUgiState *state);

void igi_ugi_introduce (void);
void igi_ugi_new_game (IgiUgiState *state);
gboolean igi_ugi_set_option (IgiUgiState *state, char **words, GError **error);
gboolean igi_ugi_set_position (IgiUgiState *state, char **words, GError **error);
gboolean igi_ugi_query (IgiUgiState *state, char **words, GError **error);

/* No option may be set while the result lives. */
IgiGo *igi_ugi_prepare_go (IgiUgiState *state, char **words, GError **error);

G_END_DECLS

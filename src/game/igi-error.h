/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Errors for outside input, worded in the current language. */

#pragma once

#include <glib.h>

#include "rules/igi-notation.h"

G_BEGIN_DECLS

#define IGI_ERROR (igi_error_quark ())

typedef enum
{
  IGI_ERROR_POSITION,
  IGI_ERROR_MOVE,
  IGI_ERROR_SYNTAX,
  IGI_ERROR_TOO_LARGE,
  IGI_ERROR_NEWER_FORMAT,
} IgiError;

GQuark igi_error_quark (void);

/* One translated sentence. */
const char *igi_fault_message (IgiFault fault);

gboolean igi_read_position (const char *text, IgiPosition *position, GError **error);

/* Succeeds only if the move is legal in @position. */
gboolean
igi_read_move (const char *text, const IgiPosition *position, IgiMove *move, GError **error);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The errors of docs/protocol.md, as GErrors. Their messages are English, for programmers. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define IGI_REFUSAL (igi_refusal_quark ())

typedef enum
{
  IGI_REFUSAL_BAD_REQUEST,
  IGI_REFUSAL_BAD_NAME,
  IGI_REFUSAL_BAD_POSITION,
  IGI_REFUSAL_BAD_TOKEN,
  IGI_REFUSAL_NOT_FOUND,
  IGI_REFUSAL_BAD_METHOD,
  IGI_REFUSAL_TOO_SLOW,
  IGI_REFUSAL_FULL,
  IGI_REFUSAL_STARTED,
  IGI_REFUSAL_NOT_STARTED,
  IGI_REFUSAL_NOT_YOUR_TURN,
  IGI_REFUSAL_WRONG_PLY,
  IGI_REFUSAL_GAME_OVER,
  IGI_REFUSAL_GAME_NOT_OVER,
  IGI_REFUSAL_TOO_EARLY,
  IGI_REFUSAL_TOO_LARGE,
  IGI_REFUSAL_ILLEGAL_MOVE,
  IGI_REFUSAL_TOO_MANY,
  IGI_REFUSAL_UNAVAILABLE,
} IgiRefusal;

/* Long enough for every allowance to have grown by one, at its default. */
#define IGI_RETRY_AFTER "10"

GQuark igi_refusal_quark (void);

/* Returns FALSE, for the caller to return. */
gboolean igi_refuse (GError **error, IgiRefusal refusal, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

guint igi_refusal_status (IgiRefusal refusal);
char *igi_refusal_to_json (IgiRefusal refusal, const char *message);

G_END_DECLS

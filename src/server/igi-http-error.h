/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The errors of docs/protocol.md, as GErrors. Their messages are English, for programmers. */

#pragma once

#include <glib.h>

#define IGI_HTTP_ERROR (igi_http_error_quark ())

typedef enum
{
  IGI_HTTP_ERROR_BAD_REQUEST,
  IGI_HTTP_ERROR_BAD_NAME,
  IGI_HTTP_ERROR_BAD_POSITION,
  IGI_HTTP_ERROR_BAD_TOKEN,
  IGI_HTTP_ERROR_NOT_FOUND,
  IGI_HTTP_ERROR_TOURNAMENT,
  IGI_HTTP_ERROR_BAD_METHOD,
  IGI_HTTP_ERROR_TOO_SLOW,
  IGI_HTTP_ERROR_FULL,
  IGI_HTTP_ERROR_STARTED,
  IGI_HTTP_ERROR_NOT_STARTED,
  IGI_HTTP_ERROR_NOT_YOUR_TURN,
  IGI_HTTP_ERROR_WRONG_PLY,
  IGI_HTTP_ERROR_GAME_OVER,
  IGI_HTTP_ERROR_GAME_NOT_OVER,
  IGI_HTTP_ERROR_TOO_EARLY,
  IGI_HTTP_ERROR_TOO_OLD,
  IGI_HTTP_ERROR_SETTING_UP,
  IGI_HTTP_ERROR_OPENING_SENT,
  IGI_HTTP_ERROR_NO_OPENING,
  IGI_HTTP_ERROR_TAKEN,
  IGI_HTTP_ERROR_IN_TOURNAMENT,
  IGI_HTTP_ERROR_TOO_LARGE,
  IGI_HTTP_ERROR_ILLEGAL_MOVE,
  IGI_HTTP_ERROR_ILLEGAL_SEEDS,
  IGI_HTTP_ERROR_TOO_MANY,
  IGI_HTTP_ERROR_UNAVAILABLE,
  IGI_HTTP_ERROR_COMPUTER_BUSY,
} IgiHttpError;

/* Long enough for every rate limiter to regain one use, at its default. */
#define IGI_RETRY_AFTER "10"

GQuark igi_http_error_quark (void);

/* Returns FALSE, for the caller to return. */
gboolean igi_http_fail (GError **error, IgiHttpError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same, for a @cause in IGI_WIRE_ERROR. */
gboolean igi_http_fail_with (GError **error, const GError *cause);

guint igi_http_error_status (IgiHttpError code);
char *igi_http_error_to_json (IgiHttpError code, const char *message);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a server's replies and events, which are never trusted. All these take any bytes. */

#pragma once

#include <json-glib/json-glib.h>

#include "client/igi-net-error.h"
#include "protocol/igi-code.h"
#include "rules/igi-pit.h"

enum
{
  IGI_REPLY_MAX_BYTES = 512 * 1024,
};

/* Fails with IGI_NET_ERROR_BAD_REPLY. */
JsonObject *igi_reply_parse (const char *data, gsize length, GError **error);

/* The same for an HTTP response, of which any but a success gives the error that it stands for. */
JsonObject *igi_reply_parse_response (guint status, const char *data, gsize length, GError **error);

/* Each of these gives NULL or FALSE for a member that is missing or of another type. */
const char *igi_reply_get_text (JsonObject *reply, const char *name);
JsonObject *igi_reply_get_object (JsonObject *reply, const char *name);
JsonArray *igi_reply_get_array (JsonObject *reply, const char *name);
gboolean igi_reply_get_boolean (JsonObject *reply, const char *name, gboolean *value);
gboolean igi_reply_get_count (JsonObject *reply, const char *name, gint64 most, gint64 *count);
gboolean igi_reply_get_code (JsonObject *reply, const char *name, IgiCode *code);
gboolean igi_reply_get_seat (JsonObject *reply, const char *name, IgiSide *seat);

/* TRUE for a missing member too. */
gboolean igi_reply_is_null (JsonObject *reply, const char *name);

/* Whether @text, which may be NULL, is fit to be sent in a header. */
gboolean igi_reply_is_token (const char *text);

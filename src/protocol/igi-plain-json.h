/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one way by which JSON from outside reaches json-glib.
 *
 * Left to itself, json-glib takes comments, single quotes and trailing text, cuts a string at NUL,
 * wraps large numbers round, and needs quadratic time for members that repeat. Some versions also
 * recurse as deep as the text asks, and assert on half a surrogate pair. */

#pragma once

#include <json-glib/json-glib.h>

enum
{
  IGI_JSON_MAX_DEPTH = 8,
  IGI_JSON_MAX_DIGITS = 18,    /* in a row; more could overflow */
  IGI_JSON_MAX_MEMBERS = 1024, /* in all objects together */
};

/* Takes any bytes. NULL unless they are one object, in UTF-8 and within the limits. */
JsonObject *igi_plain_json_parse (const char *bytes, gsize length);

/* NULL if the member is absent or null. */
JsonNode *igi_json_find_member (JsonObject *object, const char *name);

/* Whether @node, which may be NULL, is a plain value of @type. */
gboolean igi_json_holds (JsonNode *node, GType type);
/* Whether it is a whole number from 0 to G_MAXINT. Writes @count only then. */
gboolean igi_json_read_count (JsonNode *node, guint *count);

/* One line. */
char *igi_json_to_text (JsonObject *object);

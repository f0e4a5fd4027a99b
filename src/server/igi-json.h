/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the server's replies have in common. */

#pragma once

#include <json-glib/json-glib.h>

#include "rules/igi-notation.h"

G_BEGIN_DECLS

enum
{
  IGI_NO_SEAT = -1, /* where an int otherwise holds an IgiSide */
};

/* NULL for IGI_NO_SEAT. */
const char *igi_seat_text (int seat);

/* A NULL @text is JSON's null. */
void igi_json_set_text (JsonObject *object, const char *member, const char *text);
void igi_json_set_position (JsonObject *object, const char *member, const IgiPosition *position);

/* The new array belongs to @object. */
JsonArray *igi_json_add_array (JsonObject *object, const char *member);

/* One line. */
char *igi_json_to_text (JsonObject *object);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A request's JSON, checked and turned into plain values. */

#pragma once

#include "protocol/igi-terms-json.h"
#include "rules/igi-notation.h"
#include "server/igi-server-limits.h"

/* The key, the position, the terms, the protocol and the computer may be left out. */
typedef enum
{
  IGI_BODY_NAME = 1 << 0,
  IGI_BODY_KEY = 1 << 1,
  IGI_BODY_POSITION = 1 << 2,
  IGI_BODY_PLY = 1 << 3,
  IGI_BODY_MOVE = 1 << 4,
  IGI_BODY_AGREE = 1 << 5,
  IGI_BODY_PIT = 1 << 6,
  IGI_BODY_ANSWERS = 1 << 7,
  IGI_BODY_TERMS = 1 << 8, /* with the position */
  IGI_BODY_PROTOCOL = 1 << 9,
  IGI_BODY_OPENING = 1 << 10,
  IGI_BODY_COMPUTER = 1 << 11,
  IGI_BODY_PLAYER = 1 << 12,
} IgiBodyFields;

typedef struct
{
  char *name;
  char *key;            /* NULL if absent or empty */
  IgiPosition position; /* of a game that is not over */
  guint ply;
  char *move;
  gboolean agree;
  guint player; /* of a tournament */
  char *pit;
  GArray *answers; /* gboolean */
  IgiTerms terms;
  gint64 protocol;
  int computer;        /* its level, or 0 */
  JsonObject *opening; /* only its game can tell what it means */
} IgiBody;

/* Reads @fields and ignores other members. Fails with an IGI_HTTP_ERROR. @body starts as zeros, and
 * is to be cleared also after a failure. */
gboolean igi_body_parse (
    IgiBody *body, const char *text, gsize length, IgiBodyFields fields, GError **error);
void igi_body_clear (IgiBody *body);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IgiBody, igi_body_clear)

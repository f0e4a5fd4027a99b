/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tokens and codes, from the system's random source. */

#pragma once

#include "protocol/igi-code.h"

G_BEGIN_DECLS

/* 128 bits in hexadecimal: a token, or the salt from which tokens are derived. */
typedef struct
{
  char text[32 + 1];
} IgiSecret;

/* SHA-256 in hexadecimal. */
typedef struct
{
  char text[64 + 1];
} IgiDigest;

IgiSecret igi_secret_random (void);

/* The same three always give the same token. @scope keeps one key from opening two games. */
IgiSecret igi_secret_derive (const IgiSecret *salt, const char *scope, const char *key);

IgiDigest igi_digest_of (const char *token);

IgiCode igi_code_random (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What must be hard to guess: tokens, keys, codes and lots. */

#pragma once

#include "protocol/igi-code.h"
#include "rules/igi-pit.h"

/* 128 bits in hexadecimal: a token, a key, a nonce, or a salt from which others are derived. */
typedef struct
{
  char text[32 + 1];
} IgiSecret;

/* SHA-256 in hexadecimal. */
typedef struct
{
  char text[64 + 1];
} IgiTokenHash;

/* All from the system's random source. */
IgiSecret igi_secret_random (void);
IgiCode igi_code_random (void);
IgiSide igi_side_random (void);

/* The same arguments always give the same secret. @scope keeps one key from opening two games. */
IgiSecret igi_secret_derive (const IgiSecret *salt, const char *scope, const char *key);

IgiTokenHash igi_token_hash (const char *token);

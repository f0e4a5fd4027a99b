/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a host shows that it knows a seat, before it is sent the token. See docs/protocol.md. */

#pragma once

#include "protocol/igi-code.h"

enum
{
  IGI_NONCE_MIN_BYTES = 16,
  IGI_NONCE_MAX_BYTES = 128,
};

/* @token_hash is the token's SHA-256, and @server is "http://ADDRESS:PORT". The host puts in the
 * address at which it was reached, so its proof is of no use to another that passes it on. */
char *igi_host_proof_compute (const char *token_hash,
                              const IgiCode *code,
                              const char *server,
                              const char *nonce);

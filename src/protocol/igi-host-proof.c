/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-host-proof.h"

char *
igi_host_proof_compute (const char *token_hash,
                        const IgiCode *code,
                        const char *server,
                        const char *nonce)
{
  g_autofree char *message = g_strjoin ("\n", "igisoro host", code->text, server, nonce, NULL);

  return g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) token_hash,
                                    strlen (token_hash), message, -1);
}

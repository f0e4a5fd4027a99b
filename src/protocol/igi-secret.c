/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-secret.h"

#include <errno.h>
#include <sys/random.h>

static guint64
random_bits (void)
{
  guint64 bits;

  /* A read this short is never partial. */
  while (getrandom (&bits, sizeof bits, 0) < 0)
    if (errno != EINTR)
      g_error ("The system gives no random numbers: %s", g_strerror (errno));
  return bits;
}

IgiSecret
igi_secret_random (void)
{
  IgiSecret secret;

  g_snprintf (secret.text, sizeof secret.text,
              "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", random_bits (),
              random_bits ());
  return secret;
}

IgiSecret
igi_secret_derive (const IgiSecret *salt, const char *scope, const char *key)
{
  g_autofree char *message = g_strconcat (scope, "\n", key, NULL);
  g_autofree char *hmac = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) salt->text,
                                                     strlen (salt->text), message, -1);
  IgiSecret secret;

  g_strlcpy (secret.text, hmac, sizeof secret.text);
  return secret;
}

IgiTokenHash
igi_token_hash (const char *token)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);
  IgiTokenHash hash;

  g_strlcpy (hash.text, checksum, sizeof hash.text);
  return hash;
}

IgiCode
igi_code_random (void)
{
  return igi_code_from_bits (random_bits ());
}

IgiSide
igi_side_random (void)
{
  return random_bits () & 1 ? IGI_NORTH : IGI_SOUTH;
}

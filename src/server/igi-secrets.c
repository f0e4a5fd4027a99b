/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-secrets.h"

#include <errno.h>
#include <sys/random.h>

static guint64
random_bits (void)
{
  guint64 bits;

  /* So short a read is whole or nothing. */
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

IgiDigest
igi_digest_of (const char *token)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);
  IgiDigest digest;

  g_strlcpy (digest.text, checksum, sizeof digest.text);
  return digest;
}

IgiCode
igi_code_random (void)
{
  const guint n_letters = strlen (IGI_CODE_LETTERS);
  guint64 bits = random_bits ();
  IgiCode code = { 0 };

  for (int i = 0; i < IGI_CODE_LENGTH; i++, bits /= n_letters)
    code.text[i] = IGI_CODE_LETTERS[bits % n_letters];
  return code;
}

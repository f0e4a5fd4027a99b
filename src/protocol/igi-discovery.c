/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "protocol/igi-discovery.h"

#include "protocol/igi-terms-json.h"

#define GAME_PREFIX "igisoro 1 game "
#define WAITING_PREFIX "igisoro 1 waiting "
#define WAITING_2_PREFIX "igisoro 2 waiting " /* which version 1.0 does not answer */
#define ANSWER_PREFIX "igisoro 1 here "

/* What follows @prefix in the line, or NULL. */
static char *
read_after (const char *prefix, const char *data, gsize length)
{
  gsize skipped = strlen (prefix);

  if (length <= skipped || length > IGI_DISCOVERY_MAX_BYTES ||
      !g_utf8_validate_len (data, length, NULL) || strncmp (data, prefix, skipped) != 0)
    return NULL;
  return g_strchomp (g_strndup (data + skipped, length - skipped));
}

char *
igi_discovery_format_question (const IgiDiscoveryQuestion *question)
{
  g_autofree char *pairing = NULL;

  if (question->kind == IGI_DISCOVERY_GAME)
    return g_strconcat (GAME_PREFIX, question->code.text, NULL);
  pairing = igi_pairing_format (&question->first, &question->terms);
  if (igi_protocol_for_game (question->first.rules, &question->terms) == 1)
    return g_strconcat (WAITING_PREFIX, pairing, NULL);
  return g_strconcat (WAITING_2_PREFIX, pairing, NULL);
}

gboolean
igi_discovery_read_question (const char *data, gsize length, IgiDiscoveryQuestion *question)
{
  g_autofree char *code = read_after (GAME_PREFIX, data, length);
  g_autofree char *pairing = read_after (WAITING_PREFIX, data, length);

  *question = (IgiDiscoveryQuestion){ .kind = code ? IGI_DISCOVERY_GAME : IGI_DISCOVERY_WAITING };
  if (code != NULL)
    return igi_code_parse (code, &question->code);
  if (pairing == NULL)
    pairing = read_after (WAITING_2_PREFIX, data, length);
  return pairing != NULL && igi_pairing_parse (pairing, &question->first, &question->terms);
}

char *
igi_discovery_format_answer (guint16 port, const IgiCode *code)
{
  return g_strdup_printf (ANSWER_PREFIX "%u %s", port, code->text);
}

gboolean
igi_discovery_read_answer (const char *data, gsize length, guint16 *port, IgiCode *code)
{
  g_autofree char *rest = read_after (ANSWER_PREFIX, data, length);
  g_auto (GStrv) words = g_strsplit (rest != NULL ? rest : "", " ", 2);
  guint64 number;

  if (g_strv_length (words) != 2 ||
      !g_ascii_string_to_unsigned (words[0], 10, 1, G_MAXUINT16, &number, NULL) ||
      !igi_code_parse (words[1], code))
    return FALSE;
  *port = (guint16) number;
  return TRUE;
}

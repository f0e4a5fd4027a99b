/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-invitation.h"

#include "client/igi-address.h"
#include "client/igi-net-error.h"
#include "game/igi-string.h"

#define LETTER "[" IGI_CODE_LETTERS "]"
#define CODE_IN_CAPITALS "(?<![[:alnum:]/])" LETTER "{3}[ -]?" LETTER "{3}(?![[:alnum:]])"

/* Bounded, or a message full of dots and slashes would be searched to its end from every word. */
#define FOLDERS "(?:/[^ ?#/]++){0,16}"

/* The server, with a scheme or with a dot or port in its host; then the code, which ends the path
 * but may be followed by a query, by the sentence's punctuation, or by another link. The server
 * takes all it can, since a folder such as "/rhythm-school" begins like a code. */
#define LINK                                                                            \
  "(https?://(?:(?!://)[^ ?#])+|(?<![\\w./:-])[[:alnum:]-]++[.:][\\w.:-]++" FOLDERS ")" \
  "/(" LETTER "{6})/?(?![[:alnum:]/])"

enum
{
  MAX_BYTES = 8192,
};

static gboolean
find_link (const char *message, IgiCode *code, char **server)
{
  g_autoptr (GRegex) regex = g_regex_new (LINK, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, message, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *address = g_match_info_fetch (match, 1);
      g_autofree char *letters = g_match_info_fetch (match, 2);
      g_autofree char *parsed = igi_address_parse (address, NULL);

      if (parsed != NULL && igi_code_parse (letters, code))
        {
          *server = g_steal_pointer (&parsed);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
find_code (const char *message, IgiCode *code)
{
  g_autoptr (GRegex) regex = g_regex_new (CODE_IN_CAPITALS, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *letters = NULL;

  if (!g_regex_match (regex, message, 0, &match))
    return FALSE;
  letters = g_match_info_fetch (match, 0);
  return igi_code_parse (letters, code);
}

gboolean
igi_invitation_parse (const char *text, IgiCode *code, char **server, GError **error)
{
  g_autofree char *message = NULL;

  g_return_val_if_fail (text != NULL && code != NULL && server != NULL, FALSE);

  if (strlen (text) > MAX_BYTES || !g_utf8_validate (text, -1, NULL))
    return igi_net_fail (error, IGI_NET_ERROR_INVITATION);

  message = igi_string_plain_spaces (text);
  if (find_link (message, code, server))
    return TRUE;
  if (!igi_code_parse (message, code) && !find_code (message, code))
    return igi_net_fail (error, IGI_NET_ERROR_INVITATION);
  *server = NULL;
  return TRUE;
}

char *
igi_invitation_make_link (const char *server, const IgiCode *code)
{
  g_return_val_if_fail (server != NULL && code != NULL, NULL);

  return g_strconcat (server, "/", code->text, NULL);
}

char *
igi_invitation_make_whatsapp_link (const char *message)
{
  g_autofree char *escaped = g_uri_escape_string (message, NULL, FALSE);

  return g_strconcat ("https://wa.me/?text=", escaped, NULL);
}

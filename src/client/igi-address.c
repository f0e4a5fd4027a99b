/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-address.h"

#include "client/igi-net-error.h"
#include "game/igi-string.h"

enum
{
  MAX_BYTES = 512,
};

/* Drops the spaces that keyboards put around punctuation. NULL if one stands inside a word. */
static char *
remove_spaces (const char *text)
{
  g_autofree char *plain = igi_string_plain_spaces (text);
  g_autoptr (GString) closed = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at++)
    if (*at != ' ')
      g_string_append_c (closed, *at);
    else if (strchr (":./", at[-1]) == NULL && strchr (":./", at[1]) == NULL)
      return NULL;
  return g_string_free_and_steal (g_steal_pointer (&closed));
}

static gboolean
is_host_name (const char *host)
{
  /* A last label of digits is a mistyped IP address. */
  return g_regex_match_simple ("^([a-z0-9_-]+\\.)*[a-z0-9_-]*[a-z][a-z0-9_-]*$", host,
                               G_REGEX_DOLLAR_ENDONLY, 0);
}

static IgiReach
get_host_reach (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address == NULL)
    {
      if (g_str_equal (host, "localhost") || g_str_has_suffix (host, ".localhost"))
        return IGI_REACH_COMPUTER;
      if (g_str_has_suffix (host, ".local") || strchr (host, '.') == NULL)
        return IGI_REACH_NETWORK;
      return IGI_REACH_INTERNET;
    }
  if (g_inet_address_get_is_loopback (address) || g_inet_address_get_is_any (address))
    return IGI_REACH_COMPUTER;
  if (g_inet_address_get_is_site_local (address) || g_inet_address_get_is_link_local (address))
    return IGI_REACH_NETWORK;

  /* GLib does not count IPv6's private range, fc00::/7, as local. */
  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6 &&
      (g_inet_address_to_bytes (address)[0] & 0xFE) == 0xFC)
    return IGI_REACH_NETWORK;
  return IGI_REACH_INTERNET;
}

static GUri *
parse_uri (const char *text, gboolean *has_scheme)
{
  g_autofree char *whole = NULL;

  *has_scheme = strstr (text, "://") != NULL;
  if (*has_scheme)
    whole = g_strdup (text);
  else if (strchr (text, ':') != NULL && g_hostname_is_ip_address (text))
    whole = g_strdup_printf ("http://[%s]", text);
  else
    whole = g_strconcat ("http://", text, NULL);
  return g_uri_parse (whole, G_URI_FLAGS_ENCODED, NULL);
}

static char *
normalize (const char *text)
{
  gboolean has_scheme;
  g_autoptr (GUri) uri = parse_uri (text, &has_scheme);
  g_autofree char *host = NULL;
  g_autofree char *path = NULL;
  const char *scheme;

  if (uri == NULL || g_uri_get_host (uri) == NULL || g_uri_get_userinfo (uri) != NULL ||
      g_uri_get_port (uri) == 0)
    return NULL;

  /* An address that was pasted twice. */
  if (strstr (g_uri_get_path (uri), "://") != NULL)
    return NULL;

  host = g_hostname_to_ascii (g_uri_get_host (uri));
  if (host == NULL || (!g_hostname_is_ip_address (host) && !is_host_name (host)))
    return NULL;

  scheme = g_uri_get_scheme (uri);
  if (!g_str_equal (scheme, "http") && !g_str_equal (scheme, "https"))
    return NULL;
  if (!has_scheme && !g_hostname_is_ip_address (host) &&
      get_host_reach (host) == IGI_REACH_INTERNET)
    scheme = "https";

  path =
      g_uri_escape_string (g_uri_get_path (uri), G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%", FALSE);
  for (gsize length = strlen (path); length > 0 && path[length - 1] == '/'; length--)
    path[length - 1] = '\0';
  return g_uri_join (G_URI_FLAGS_ENCODED, scheme, NULL, host, g_uri_get_port (uri), path, NULL,
                     NULL);
}

char *
igi_address_parse (const char *text, GError **error)
{
  g_autofree char *closed = NULL;
  g_autofree char *server = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  if (strlen (text) <= MAX_BYTES && g_utf8_validate (text, -1, NULL))
    closed = remove_spaces (text);
  if (closed != NULL)
    server = normalize (closed);

  /* Escapes lengthen it, and it must be read again from a ticket. */
  if (server == NULL || strlen (server) > MAX_BYTES)
    {
      igi_net_fail (error, IGI_NET_ERROR_ADDRESS);
      return NULL;
    }
  return g_steal_pointer (&server);
}

IgiReach
igi_address_get_reach (const char *server)
{
  g_autoptr (GUri) uri = g_uri_parse (server, G_URI_FLAGS_ENCODED, NULL);

  g_return_val_if_fail (uri != NULL && g_uri_get_host (uri) != NULL, IGI_REACH_INTERNET);

  return get_host_reach (g_uri_get_host (uri));
}

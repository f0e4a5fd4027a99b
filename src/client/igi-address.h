/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A server's address. Everywhere else in client/, a "server" is a text that igi_address_parse()
 * gave: a URL with no slash at its end, such as "https://example.org/igisoro". */

#pragma once

#include <glib.h>

/* Reads an address as people type it. Without a scheme, an IP address, a name without a dot and a
 * ".local" or ".localhost" name get http, and any other name https. Fails in IGI_NET_ERROR. */
char *igi_address_parse (const char *text, GError **error);

typedef enum
{
  IGI_REACH_COMPUTER, /* loopback */
  IGI_REACH_NETWORK,  /* "same network only" */
  IGI_REACH_INTERNET,
} IgiReach;

/* From where @server can be reached, as far as its address tells. */
IgiReach igi_address_get_reach (const char *server);

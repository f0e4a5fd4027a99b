/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can go wrong online. The words are the client's own, in the current language: a server's
 * message is never shown. */

#pragma once

#include <gio/gio.h>

#define IGI_NET_ERROR (igi_net_error_quark ())

typedef enum
{
  /* What was typed, pasted or stored */
  IGI_NET_ERROR_ADDRESS,
  IGI_NET_ERROR_INVITATION,
  IGI_NET_ERROR_TICKET,
  IGI_NET_ERROR_NEWER_TICKET,

  /* Reaching the server */
  IGI_NET_ERROR_UNREACHABLE,
  IGI_NET_ERROR_NO_HOST, /* nobody on the local network answered */
  IGI_NET_ERROR_CERTIFICATE,
  IGI_NET_ERROR_NOT_A_SERVER, /* a web page or a redirect, as from a Wi-Fi login */

  /* A reply that is malformed, or disagrees with the game */
  IGI_NET_ERROR_BAD_REPLY,
  IGI_NET_ERROR_CONTRADICTION,

  /* A server's refusals */
  IGI_NET_ERROR_BUSY,
  IGI_NET_ERROR_TOO_MANY,
  IGI_NET_ERROR_NOT_FOUND,
  IGI_NET_ERROR_TOURNAMENT,
  IGI_NET_ERROR_FULL,
  IGI_NET_ERROR_STARTED,
  IGI_NET_ERROR_NOT_STARTED,
  IGI_NET_ERROR_BAD_TOKEN,
  IGI_NET_ERROR_BAD_NAME,
  IGI_NET_ERROR_BAD_POSITION,
  IGI_NET_ERROR_NOT_YOUR_TURN,
  IGI_NET_ERROR_ILLEGAL_MOVE,
  IGI_NET_ERROR_GAME_OVER,
  IGI_NET_ERROR_TOO_EARLY,
  IGI_NET_ERROR_OLD_APP,
  IGI_NET_ERROR_OLD_SERVER, /* it does not say so: it ignores the terms */
  IGI_NET_ERROR_REFUSED,    /* for any other reason */

  IGI_NET_ERROR_CANCELLED, /* by this player, before the game began */
} IgiNetError;

GQuark igi_net_error_quark (void);

/* One or two translated sentences. */
const char *igi_net_error_message (IgiNetError code);

/* Always returns FALSE. */
gboolean igi_net_fail (GError **error, IgiNetError code);
void igi_net_fail_task (GTask *task, IgiNetError code);

/* Whether the server has not given its answer, so that asking again may help. */
gboolean igi_net_error_is_temporary (IgiNetError code);

gboolean igi_is_cancellation (const GError *error);

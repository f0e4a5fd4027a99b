/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Invitations, as they are shared and as they are pasted. */

#pragma once

#include "protocol/igi-code.h"

/* Reads a code, a link, or a whole message that holds a link or a code in capitals. @server is set
 * to NULL where there is no link. Fails in IGI_NET_ERROR, and then writes nothing. */
gboolean igi_invitation_parse (const char *text, IgiCode *code, char **server, GError **error);

char *igi_invitation_make_link (const char *server, const IgiCode *code);

/* The link that opens WhatsApp with @message ready to send. */
char *igi_invitation_make_whatsapp_link (const char *message);

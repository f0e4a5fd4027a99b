/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines with which a client finds a host on the local network. Each is one UDP datagram; a
 * line break at its end is allowed. The readers take any bytes. */

#pragma once

#include "game/igi-terms.h"
#include "protocol/igi-code.h"

enum
{
  IGI_DISCOVERY_PORT = 8642,
  IGI_DISCOVERY_MAX_BYTES = 256,
};

typedef enum
{
  IGI_DISCOVERY_GAME,    /* who has the game @code? */
  IGI_DISCOVERY_WAITING, /* where does a player wait to start from @first, on @terms? */
} IgiDiscoveryKind;

typedef struct
{
  IgiDiscoveryKind kind;
  IgiCode code;
  IgiPosition first;
  IgiTerms terms;
} IgiDiscoveryQuestion;

char *igi_discovery_format_question (const IgiDiscoveryQuestion *question);
gboolean
igi_discovery_read_question (const char *data, gsize length, IgiDiscoveryQuestion *question);

/* @port is the host's HTTP port. */
char *igi_discovery_format_answer (guint16 port, const IgiCode *code);
gboolean igi_discovery_read_answer (const char *data, gsize length, guint16 *port, IgiCode *code);

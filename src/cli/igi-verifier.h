/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks a winning strategy with the stepper alone. It shares no code with the search, so that no
 * fault of the prover's can also blind it. docs/solution.md defines the text. */

#pragma once

#include <gio/gio.h>

#include "rules/igi-position.h"

typedef struct
{
  IgiSide winner;
  int longest; /* game, in moves of both players */
  guint size;  /* the positions that can be reached with the winner to move */
} IgiVerified;

/* The error names the first faulty line or position. */
gboolean igi_verify_strategy (GInputStream *text,
                              const IgiPosition *position,
                              IgiVerified *verified,
                              GError **error);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A seat as the protocol, the database and a ticket write it: "s" or "n". */

#pragma once

#include <glib.h>

#include "rules/igi-pit.h"

enum
{
  IGI_NO_SEAT = -1, /* where an int otherwise holds an IgiSide */
};

/* NULL for IGI_NO_SEAT. */
static inline const char *
igi_seat_text (int seat)
{
  if (seat == IGI_NO_SEAT)
    return NULL;
  return seat == IGI_SOUTH ? "s" : "n";
}

/* IGI_NO_SEAT for any other @text, and for NULL. */
static inline int
igi_seat_from_text (const char *text)
{
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (g_strcmp0 (text, igi_seat_text (seat)) == 0)
      return seat;
  return IGI_NO_SEAT;
}

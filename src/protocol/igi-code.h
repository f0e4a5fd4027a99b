/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The six letters that name an online game. */

#pragma once

#include <glib.h>

#define IGI_CODE_LETTERS "BCDFHJKMNPRSTWXYZ"

enum
{
  IGI_CODE_LENGTH = 6,
};

typedef struct
{
  char text[IGI_CODE_LENGTH + 1];
} IgiCode;

/* Ignores case, spaces and hyphens. Writes @code only on success. */
gboolean igi_code_parse (const char *text, IgiCode *code);

IgiCode igi_code_from_bits (guint64 bits);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* People's names, as they are pasted from a spreadsheet or a message. docs/register.md lists the
 * forms that are read. */

#pragma once

#include <glib.h>

enum
{
  IGI_NAME_MAX_LENGTH = 40, /* characters */
  IGI_NAME_LIST_MAX_NAMES = 200,
  IGI_NAME_LIST_MAX_BYTES = 64 * 1024,
};

/* "Uwase, Keza" may be one person or two. */
typedef enum
{
  IGI_NAME_LAYOUT_ROWS,  /* one person on each line */
  IGI_NAME_LAYOUT_CELLS, /* one person between each two commas or tabs */
} IgiNameLayout;

IgiNameLayout igi_name_list_guess_layout (const char *text);

/* In their order, with any repeats; empty if there are none. Fails beyond the limits above. */
GStrv igi_name_list_read (const char *text, IgiNameLayout layout, GError **error);

/* Lets a text be refused before it is even shown. */
gboolean igi_name_list_check_size (gsize bytes, GError **error);

typedef enum
{
  IGI_NAME_NEW,
  IGI_NAME_REPEATED, /* earlier in the same list */
  IGI_NAME_KNOWN,    /* pasted before, unless it is a namesake */
} IgiNameKind;

typedef struct
{
  char *name;
  char *unique; /* under which it can be added: "Keza (2)" if "Keza" is taken */
  IgiNameKind kind;
} IgiListedName;

/* An IgiListedName for each of @names. A list that has been added is all known the next time. */
GArray *igi_name_list_compare (const char *const *names, const char *const *known);

/* @name, with a number after it if it is among the @known. */
char *igi_name_make_unique (const char *name, const char *const *known);

/* Equal for names that differ only in capitals, spaces, and the kind of apostrophe. */
char *igi_name_fold (const char *name);

/* Equal too for names that differ in accents, punctuation, or the order of their words. */
char *igi_name_fold_loosely (const char *name);

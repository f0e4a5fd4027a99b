/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A Mallard page as a tree. Only the part of Mallard that the app can show is accepted. */

#pragma once

#include <gio/gio.h>

/* Holds the style sheet, the figures, and a folder of pages for each language. */
#define IGI_HELP_RESOURCES "/igisoro/help/"

/* An element, or a run of text, whose name is "". */
typedef struct IgiHelpNode IgiHelpNode;
struct IgiHelpNode
{
  char *name;
  char *text;
  GHashTable *attributes;
  IgiHelpNode *parent;
  IgiHelpNode *first_child;
  IgiHelpNode *next;
};

IgiHelpNode *igi_help_node_parse (const char *xml, GError **error);

/* One of the pages that are compiled in; it must exist. */
IgiHelpNode *igi_help_node_load (const char *language, const char *id);

void igi_help_node_free (IgiHelpNode *self);

gboolean igi_help_node_is (const IgiHelpNode *self, const char *name);

/* These two return NULL if there is none. */
const char *igi_help_node_get_attribute (const IgiHelpNode *self, const char *name);
const IgiHelpNode *igi_help_node_get_child (const IgiHelpNode *self, const char *name);

/* All the text inside, on one line: plain, or as Pango markup in which a link leads to a page id.
 */
char *igi_help_node_to_text (const IgiHelpNode *self);
char *igi_help_node_to_markup (const IgiHelpNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiHelpNode, igi_help_node_free)

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The open pages. Each remembers the function and the model that it was made from, so that all can
 * be made again in another language.
 *
 * Signals:
 *   "changed" ()  pages have been closed or replaced */

#pragma once

#include <adwaita.h>

/* @model is a GObject or NULL, and is held for as long as its page is open. */
typedef AdwNavigationPage *(*IgiPageFunc) (gpointer owner, gpointer model);

#define IGI_TYPE_PAGE_STACK (igi_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (IgiPageStack, igi_page_stack, IGI, PAGE_STACK, AdwBin)

/* @owner is passed to every IgiPageFunc. */
IgiPageStack *igi_page_stack_new (gpointer owner);

void igi_page_stack_push (IgiPageStack *self, IgiPageFunc make, gpointer model);
/* Closes every page above the first. A @parent, which may be NULL, stays or is opened between. */
void igi_page_stack_show (IgiPageStack *self, IgiPageFunc parent, IgiPageFunc make, gpointer model);
/* The same, for a @parent that is made from a model. */
void igi_page_stack_show_above (IgiPageStack *self,
                                IgiPageFunc parent,
                                gpointer parent_model,
                                IgiPageFunc make,
                                gpointer model);
/* Closes the pages above the one that @make made, which must be open. */
void igi_page_stack_pop_to (IgiPageStack *self, IgiPageFunc make);
/* Closes that page too, and opens a new one in its place. */
void igi_page_stack_replace (IgiPageStack *self, IgiPageFunc make, gpointer model);
void igi_page_stack_rebuild (IgiPageStack *self);

/* The topmost page that @make made, and its model; NULL if none is open. */
AdwNavigationPage *igi_page_stack_find (IgiPageStack *self, IgiPageFunc make);
gpointer igi_page_stack_find_model (IgiPageStack *self, IgiPageFunc make);
gboolean igi_page_stack_is_on_top (IgiPageStack *self, IgiPageFunc make);

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-page-stack.h"

#define FUNC_KEY "igi-page-func"
#define MODEL_KEY "igi-page-model"

struct _IgiPageStack
{
  AdwBin parent_instance;

  AdwNavigationView *view;
  gpointer owner;
};

G_DEFINE_FINAL_TYPE (IgiPageStack, igi_page_stack, ADW_TYPE_BIN)

static void
page_showing_cb (GtkWidget *page)
{
  gtk_widget_set_visible (page, TRUE);
}

static void
page_hidden_cb (GtkWidget *page)
{
  gtk_widget_set_visible (page, FALSE);
}

static AdwNavigationPage *
make_page (IgiPageStack *self, IgiPageFunc make, gpointer model)
{
  AdwNavigationPage *page = make (self->owner, model);

  g_object_set_data (G_OBJECT (page), FUNC_KEY, make);
  if (model != NULL)
    g_object_set_data_full (G_OBJECT (page), MODEL_KEY, g_object_ref (model), g_object_unref);

  /* libadwaita would leave the pages underneath in a screen reader's view. */
  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
  g_signal_connect (page, "showing", G_CALLBACK (page_showing_cb), NULL);
  g_signal_connect (page, "hidden", G_CALLBACK (page_hidden_cb), NULL);
  return page;
}

static IgiPageFunc
get_func (gpointer page)
{
  return g_object_get_data (page, FUNC_KEY);
}

/* The lowest first. The view keeps them alive. */
static GPtrArray *
list_pages (IgiPageStack *self)
{
  GPtrArray *pages = g_ptr_array_new ();

  for (AdwNavigationPage *page = adw_navigation_view_get_visible_page (self->view); page != NULL;
       page = adw_navigation_view_get_previous_page (self->view, page))
    g_ptr_array_insert (pages, 0, page);
  return pages;
}

static void
replace_pages (IgiPageStack *self, GPtrArray *pages)
{
  AdwNavigationPage *shown = adw_navigation_view_get_visible_page (self->view);
  AdwNavigationPage *below = adw_navigation_view_get_previous_page (self->view, shown);

  /* libadwaita keeps for good a page that is replaced while it slides in. This call ends the slide,
   * and leaves an open page where it is. */
  if (below != NULL)
    adw_navigation_view_remove (self->view, below);

  /* GTK never releases a widget that holds the focus if it is hidden and removed in one frame. */
  if (!g_ptr_array_find (pages, shown, NULL))
    g_signal_handlers_disconnect_by_func (shown, page_hidden_cb, NULL);
  adw_navigation_view_replace (self->view, (AdwNavigationPage **) pages->pdata, (int) pages->len);
}

void
igi_page_stack_push (IgiPageStack *self, IgiPageFunc make, gpointer model)
{
  adw_navigation_view_push (self->view, make_page (self, make, model));
}

void
igi_page_stack_show (IgiPageStack *self, IgiPageFunc parent, IgiPageFunc make, gpointer model)
{
  igi_page_stack_show_above (self, parent, NULL, make, model);
}

void
igi_page_stack_show_above (
    IgiPageStack *self, IgiPageFunc parent, gpointer parent_model, IgiPageFunc make, gpointer model)
{
  g_autoptr (GPtrArray) pages = list_pages (self);
  gboolean has_parent = pages->len > 1 && get_func (pages->pdata[1]) == parent;

  g_ptr_array_set_size (pages, has_parent ? 2 : 1);
  if (parent != NULL && !has_parent)
    g_ptr_array_add (pages, make_page (self, parent, parent_model));
  g_ptr_array_add (pages, make_page (self, make, model));
  replace_pages (self, pages);
}

void
igi_page_stack_pop_to (IgiPageStack *self, IgiPageFunc make)
{
  adw_navigation_view_pop_to_page (self->view, igi_page_stack_find (self, make));
}

void
igi_page_stack_replace (IgiPageStack *self, IgiPageFunc make, gpointer model)
{
  g_autoptr (GPtrArray) pages = list_pages (self);
  guint index = pages->len;

  g_ptr_array_find (pages, igi_page_stack_find (self, make), &index);
  g_ptr_array_set_size (pages, (int) index);
  g_ptr_array_add (pages, make_page (self, make, model));
  replace_pages (self, pages);
}

void
igi_page_stack_rebuild (IgiPageStack *self)
{
  g_autoptr (GPtrArray) pages = list_pages (self);

  for (guint i = 0; i < pages->len; i++)
    pages->pdata[i] = make_page (self, get_func (pages->pdata[i]),
                                 g_object_get_data (pages->pdata[i], MODEL_KEY));
  replace_pages (self, pages);
}

AdwNavigationPage *
igi_page_stack_find (IgiPageStack *self, IgiPageFunc make)
{
  AdwNavigationPage *page = adw_navigation_view_get_visible_page (self->view);

  while (page != NULL && get_func (page) != make)
    page = adw_navigation_view_get_previous_page (self->view, page);
  return page;
}

gpointer
igi_page_stack_find_model (IgiPageStack *self, IgiPageFunc make)
{
  AdwNavigationPage *page = igi_page_stack_find (self, make);

  return page != NULL ? g_object_get_data (G_OBJECT (page), MODEL_KEY) : NULL;
}

gboolean
igi_page_stack_is_on_top (IgiPageStack *self, IgiPageFunc make)
{
  return get_func (adw_navigation_view_get_visible_page (self->view)) == make;
}

IgiPageStack *
igi_page_stack_new (gpointer owner)
{
  IgiPageStack *self = g_object_new (IGI_TYPE_PAGE_STACK, NULL);

  self->owner = owner;
  return self;
}

static void
emit_changed (IgiPageStack *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
igi_page_stack_class_init (IgiPageStackClass *klass)
{
  g_signal_new ("changed", IGI_TYPE_PAGE_STACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_page_stack_init (IgiPageStack *self)
{
  self->view = ADW_NAVIGATION_VIEW (adw_navigation_view_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
  g_signal_connect_swapped (self->view, "popped", G_CALLBACK (emit_changed), self);
  g_signal_connect_swapped (self->view, "replaced", G_CALLBACK (emit_changed), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stack of pages. Each remembers how it was built, so that it can be built again. */

#include "ui/igi-window-private.h"

#include "ui/pages/play/igi-game-page.h"
#include "ui/pages/review/igi-review-page.h"

#define BUILDER_KEY "igi-page-builder"
#define MODEL_KEY "igi-page-model"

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
build_page (IgiWindow *self, IgiPageBuilder builder, gpointer model)
{
  AdwNavigationPage *page = builder (self, model);

  g_object_set_data (G_OBJECT (page), BUILDER_KEY, builder);
  if (model != NULL)
    g_object_set_data_full (G_OBJECT (page), MODEL_KEY, g_object_ref (model), g_object_unref);

  /* libadwaita would leave the pages underneath in a screen reader's view. */
  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
  g_signal_connect (page, "showing", G_CALLBACK (page_showing_cb), NULL);
  g_signal_connect (page, "hidden", G_CALLBACK (page_hidden_cb), NULL);
  return page;
}

/* GTK never releases a widget that holds the focus if it is hidden and removed in one frame. */
static void
replace_pages (IgiWindow *self, AdwNavigationPage **pages, int n_pages)
{
  AdwNavigationPage *shown = adw_navigation_view_get_visible_page (self->navigation);
  gboolean stays = FALSE;

  for (int i = 0; i < n_pages; i++)
    stays |= pages[i] == shown;
  if (!stays)
    g_signal_handlers_disconnect_by_func (shown, page_hidden_cb, NULL);
  adw_navigation_view_replace (self->navigation, pages, n_pages);
}

void
igi_window_push_page (IgiWindow *self, IgiPageBuilder builder, gpointer model)
{
  adw_navigation_view_push (self->navigation, build_page (self, builder, model));
}

void
igi_window_show_page (IgiWindow *self,
                      IgiPageBuilder parent,
                      IgiPageBuilder builder,
                      gpointer model)
{
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->navigation);
  g_autoptr (AdwNavigationPage) home = g_list_model_get_item (stack, 0);
  g_autoptr (AdwNavigationPage) second = g_list_model_get_item (stack, 1);
  gboolean has_parent =
      second != NULL && g_object_get_data (G_OBJECT (second), BUILDER_KEY) == parent;
  AdwNavigationPage *pages[3] = { home };
  int n_pages = 1;

  if (parent != NULL)
    pages[n_pages++] = has_parent ? second : build_page (self, parent, NULL);
  pages[n_pages++] = build_page (self, builder, model);
  replace_pages (self, pages, n_pages);
}

/* A model does not know how the user is looking at it. */
static AdwNavigationPage *
rebuild_page (IgiWindow *self, GObject *old)
{
  AdwNavigationPage *page =
      build_page (self, g_object_get_data (old, BUILDER_KEY), g_object_get_data (old, MODEL_KEY));

  if (IGI_IS_GAME_PAGE (page) && IGI_IS_GAME_PAGE (old))
    igi_game_page_copy_view (IGI_GAME_PAGE (page), IGI_GAME_PAGE (old));
  else if (IGI_IS_REVIEW_PAGE (page))
    igi_review_page_copy_view (IGI_REVIEW_PAGE (page), IGI_REVIEW_PAGE (old));
  return page;
}

void
igi_window_rebuild_pages (IgiWindow *self)
{
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->navigation);
  g_autoptr (GPtrArray) pages = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (stack); i++)
    {
      g_autoptr (GObject) old = g_list_model_get_item (stack, i);

      g_ptr_array_add (pages, rebuild_page (self, old));
    }
  replace_pages (self, (AdwNavigationPage **) pages->pdata, (int) pages->len);
}

AdwNavigationPage *
igi_window_find_page (IgiWindow *self, IgiPageBuilder builder, gpointer *model)
{
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->navigation);

  for (guint i = 0; i < g_list_model_get_n_items (stack); i++)
    {
      g_autoptr (GObject) page = g_list_model_get_item (stack, i);

      if (g_object_get_data (page, BUILDER_KEY) != builder)
        continue;
      if (model != NULL)
        *model = g_object_get_data (page, MODEL_KEY);
      return ADW_NAVIGATION_PAGE (page);
    }
  return NULL;
}

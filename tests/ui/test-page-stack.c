/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-page-stack.h"

static AdwNavigationPage *
make_page (gpointer owner, gpointer model)
{
  return adw_navigation_page_new (gtk_button_new (), "Page");
}

static AdwNavigationPage *
make_home (gpointer owner, gpointer model)
{
  return make_page (owner, model);
}

static void
assert_holds_only_open_pages (IgiPageStack *stack)
{
  GtkWidget *view = adw_bin_get_child (ADW_BIN (stack));
  g_autoptr (GListModel) open =
      adw_navigation_view_get_navigation_stack (ADW_NAVIGATION_VIEW (view));
  guint n_pages = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    n_pages += ADW_IS_NAVIGATION_PAGE (child);
  g_assert_cmpuint (n_pages, ==, g_list_model_get_n_items (open));
}

/* The main loop never runs, so every slide is cut short by the next change. */
static void
test_change_during_slide (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiPageStack *stack = igi_page_stack_new (NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", stack, NULL);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  igi_page_stack_push (stack, make_home, NULL);
  gtk_window_present (window);
  for (int i = 0; i < 200; i++)
    {
      for (int n_slides = g_rand_int_range (rand, 0, 4); n_slides > 0; n_slides--)
        if (g_rand_int_range (rand, 0, 3) > 0)
          igi_page_stack_push (stack, make_page, NULL);
        else
          igi_page_stack_pop_to (stack, make_home);

      if (g_rand_boolean (rand))
        igi_page_stack_rebuild (stack);
      else
        igi_page_stack_show (stack, g_rand_boolean (rand) ? make_page : NULL, make_page, NULL);
      assert_holds_only_open_pages (stack);
    }
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/page-stack/change-during-slide", test_change_during_slide);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <gtk/gtk.h>

#include "ui/igi-icon-cache.h"

/* GTK holds no reference to an icon of more than 128 pixels. */
static GtkIconPaintable *
look_up (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "go-next-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

static gpointer
let_go (gpointer icon)
{
  g_object_unref (icon);
  return NULL;
}

static void
test_another_thread_frees_no_icon (void)
{
  GtkIconPaintable *icon = look_up (200);
  g_autoptr (GtkIconPaintable) again = NULL;

  g_object_set_data (G_OBJECT (icon), "seen", icon);
  g_thread_join (g_thread_new ("loader", let_go, icon));
  again = look_up (200);
  g_assert_nonnull (g_object_get_data (G_OBJECT (again), "seen"));
}

static void
test_main_thread_frees_an_icon (void)
{
  GtkIconPaintable *icon = look_up (300);

  g_assert_finalize_object (icon);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  igi_icon_cache_protect ();
  g_test_add_func ("/icon-cache/another-thread-frees-no-icon", test_another_thread_frees_no_icon);
  g_test_add_func ("/icon-cache/main-thread-frees-an-icon", test_main_thread_frees_an_icon);
  return g_test_run ();
}

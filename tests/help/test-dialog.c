/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-language.h"
#include "ui/pages/help/igi-help-dialog.h"
#include "ui/pages/help/igi-help-node.h"

static void
assert_opens (AdwDialog *dialog, const char *id)
{
  AdwNavigationView *view = ADW_NAVIGATION_VIEW (adw_dialog_get_child (dialog));
  AdwNavigationPage *page;
  int least_width;

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (dialog), "help.open", "s", id));
  page = adw_navigation_view_get_visible_page (view);
  g_assert_cmpstr (adw_navigation_page_get_tag (page), ==, id);
  gtk_widget_measure (GTK_WIDGET (page), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                      NULL);
  g_assert_cmpint (least_width, <=, 360);
}

static void
test_every_page_opens_and_fits_a_phone (gconstpointer language)
{
  g_autofree char *folder = g_strconcat (IGI_HELP_RESOURCES, language, NULL);
  g_auto (GStrv) ids = g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  AdwDialog *dialog = g_object_ref_sink (igi_help_dialog_new (language));

  g_assert_cmpstr (adw_dialog_get_title (dialog), ==,
                   g_str_equal (language, "en") ? "Igisoro Handbook" : "Igitabo cy'Igisoro");
  for (char **id = ids; *id != NULL; id++)
    assert_opens (dialog, g_strdelimit (*id, ".", '\0'));

  /* A link to a page that is already open goes back to it. */
  assert_opens (dialog, "index");
  g_assert_finalize_object (dialog);
}

static void
test_page_opens_again_while_it_slides_out (void)
{
  AdwDialog *dialog = igi_help_dialog_new ("en");
  GtkWidget *window = adw_window_new ();

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (window));
  adw_dialog_present (dialog, window);
  while (!gtk_widget_get_mapped (adw_dialog_get_child (dialog)))
    g_main_context_iteration (NULL, TRUE);

  assert_opens (dialog, "sowing");
  assert_opens (dialog, "index");
  assert_opens (dialog, "sowing");
  assert_opens (dialog, "index");
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    {
      g_autofree char *path = g_strconcat ("/help/dialog/", *code, NULL);

      g_test_add_data_func (path, *code, test_every_page_opens_and_fits_a_phone);
    }
  g_test_add_func ("/help/dialog/open-again", test_page_opens_again_while_it_slides_out);
  return g_test_run ();
}

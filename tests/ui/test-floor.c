/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What differs in GTK 4.14 although it compiles. It needs only GTK, so that build-aux/check-floor
 * can run it where libadwaita 1.5 is not to be had. */

#include <gtk/gtk.h>

#include "ui/igi-mnemonics.h"

static void
assert_name (GtkButton *button, const char *name)
{
  gtk_test_accessible_assert_property (gtk_button_get_child (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name);
}

static void
test_mnemonic_is_not_spoken (void)
{
  GtkButton *button = g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, NULL);

  igi_mnemonics_correct_names ();
  gtk_button_set_label (button, "_Invite");
  gtk_window_present (window);
  assert_name (button, "Invite");
  g_assert_cmpuint (gtk_label_get_mnemonic_keyval (GTK_LABEL (gtk_button_get_child (button))), ==,
                    gdk_keyval_from_name ("I"));

  gtk_button_set_label (button, "P_rojector");
  assert_name (button, "Projector");
  gtk_window_destroy (window);
}

static void
on_parsing_error (GtkCssProvider *provider, GtkCssSection *section, const GError *error)
{
  g_autofree char *place = gtk_css_section_to_string (section);

  g_test_fail_printf ("%s: %s", place, error->message);
}

/* var(), color-mix() and @media came later. */
static void
test_style_sheet_parses (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  g_signal_connect (provider, "parsing-error", G_CALLBACK (on_parsing_error), NULL);
  gtk_css_provider_load_from_path (provider,
                                   g_test_get_filename (G_TEST_DIST, "../src/ui/style.css", NULL));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floor/mnemonic-is-not-spoken", test_mnemonic_is_not_spoken);
  g_test_add_func ("/floor/style-sheet-parses", test_style_sheet_parses);
  return g_test_run ();
}

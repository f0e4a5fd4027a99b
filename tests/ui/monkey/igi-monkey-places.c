/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pages and dialogs, and which of them have been reached. */

#include "igi-monkey.h"

#include "ui/igi-window-private.h"

/* The others are found by their templates, so that a new one cannot be forgotten. */
static const char *const places_without_template[] = {
  "AdwAboutDialog", "AdwAlertDialog", "IgiHelpDialog", "AdwPreferencesDialog", /* the shortcuts */
};

#define ONLINE_GAME "IgiGamePage, online"

GtkWidget *
igi_monkey_get_window (IgiMonkey *self)
{
  return GTK_WIDGET (igi_application_get_window (self->application));
}

GtkWidget *
igi_monkey_get_place (IgiMonkey *self)
{
  IgiWindow *window = igi_application_get_window (self->application);
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));

  if (dialog != NULL)
    return GTK_WIDGET (dialog);
  return GTK_WIDGET (adw_navigation_view_get_visible_page (window->navigation));
}

void
igi_monkey_count_visit (IgiMonkey *self)
{
  const char *name = G_OBJECT_TYPE_NAME (igi_monkey_get_place (self));
  guint count;

  if (g_str_equal (name, "IgiGamePage") &&
      IGI_WINDOW (igi_monkey_get_window (self))->shows_online_game)
    name = ONLINE_GAME;
  count = GPOINTER_TO_UINT (g_hash_table_lookup (self->visits, name));
  g_hash_table_insert (self->visits, (gpointer) name, GUINT_TO_POINTER (count + 1));
}

static void
add_templates (GPtrArray *names, const char *folder)
{
  g_auto (GStrv) files = g_resources_enumerate_children (folder, 0, NULL);
  g_autoptr (GRegex) template = g_regex_new (
      "<template class=\"(\\w+)\" parent=\"Adw(NavigationPage|\\w*Dialog)\"", 0, 0, NULL);

  for (char **file = files; *file != NULL; file++)
    {
      g_autofree char *path = g_strconcat (folder, *file, NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (g_str_has_suffix (path, ".ui") &&
          g_regex_match (template, g_bytes_get_data (text, NULL), 0, &match))
        g_ptr_array_add (names, g_match_info_fetch (match, 1));
    }
}

static GPtrArray *
list_places (IgiMonkey *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) folders = g_resources_enumerate_children ("/igisoro/", 0, NULL);

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *path = g_strconcat ("/igisoro/", *folder, NULL);

      if (g_str_has_suffix (path, "/") && (self->online || !g_str_equal (*folder, "online/")))
        add_templates (names, path);
    }
  g_assert_cmpuint (names->len, >, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (places_without_template); i++)
    g_ptr_array_add (names, g_strdup (places_without_template[i]));
  if (self->online)
    g_ptr_array_add (names, g_strdup (ONLINE_GAME));
  g_ptr_array_sort_values (names, (GCompareFunc) strcmp);
  return names;
}

guint
igi_monkey_report_visits (IgiMonkey *self)
{
  g_autoptr (GPtrArray) names = list_places (self);
  guint n_missed = 0;

  for (guint i = 0; i < names->len; i++)
    {
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->visits, names->pdata[i]));

      g_print ("# %6u %s\n", count, (const char *) names->pdata[i]);
      n_missed += count == 0;
    }
  g_print ("# %u of %u pages and dialogs, and %u kinds of control\n", names->len - n_missed,
           names->len, g_hash_table_size (self->uses));
  return n_missed;
}

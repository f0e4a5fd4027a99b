/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pages, dialogs and passing states, and which of them have been reached. */

#include "igi-monkey.h"

#include "igi-monkey-machine.h"

/* The others are found by their templates, so that a new one cannot be forgotten. */
static const char *const places_without_template[] = {
  "AdwAboutDialog", "AdwAlertDialog", "IgiHelpDialog", "AdwPreferencesDialog", /* the shortcuts */
};

#define ONLINE_GAME "(an online game)"
#define SOWING "(seeds are falling)"
#define SEARCHING "(the computer or the coach is thinking)"

GtkWidget *
igi_monkey_find_named (GtkWidget *widget, const char *name)
{
  const char *action = igi_monkey_get_action (widget);
  GtkWidget *found = NULL;

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), name) ||
      (action != NULL && g_str_has_suffix (action, name)))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = igi_monkey_find_named (child, name);
  return found;
}

static gboolean
shows (GtkWidget *place, const char *name)
{
  GtkWidget *widget = igi_monkey_find_named (place, name);

  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
}

GtkWidget *
igi_monkey_get_window (IgiMonkey *self)
{
  return GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (self->application)));
}

AdwNavigationView *
igi_monkey_get_pages (IgiMonkey *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (igi_monkey_get_window (self));

  return ADW_NAVIGATION_VIEW (
      igi_monkey_find_named (adw_application_window_get_content (window), "AdwNavigationView"));
}

GtkWidget *
igi_monkey_get_place (IgiMonkey *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (igi_monkey_get_window (self));
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (dialog != NULL)
    return GTK_WIDGET (dialog);
  return GTK_WIDGET (adw_navigation_view_get_visible_page (igi_monkey_get_pages (self)));
}

static void
count (IgiMonkey *self, const char *name)
{
  guint n_visits = GPOINTER_TO_UINT (g_hash_table_lookup (self->visits, name));

  g_hash_table_insert (self->visits, (gpointer) name, GUINT_TO_POINTER (n_visits + 1));
}

void
igi_monkey_count_visit (IgiMonkey *self)
{
  GtkWidget *place = igi_monkey_get_place (self);

  count (self, G_OBJECT_TYPE_NAME (place));
  if (shows (place, "IgiOpponentBar"))
    count (self, ONLINE_GAME);
  if (shows (place, ".skip"))
    count (self, SOWING);
  if (igi_machine_is_searching ())
    count (self, SEARCHING);
}

static void
add_templates (IgiMonkey *self, GPtrArray *names, const char *folder)
{
  g_auto (GStrv) files = g_resources_enumerate_children (folder, 0, NULL);
  g_autoptr (GRegex) template = g_regex_new (
      "<template class=\"(\\w+)\" parent=\"Adw(NavigationPage|\\w*Dialog)\"", 0, 0, NULL);

  for (char **file = files; *file != NULL; file++)
    {
      g_autofree char *path = g_strconcat (folder, *file, NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (!self->online &&
          (g_str_equal (*file, "online/") || g_str_equal (*file, "igi-watch-page.ui") ||
           g_str_equal (*file, "igi-phones-page.ui")))
        continue;
      if (g_str_has_suffix (path, "/"))
        add_templates (self, names, path);
      else if (g_str_has_suffix (path, ".ui") &&
               g_regex_match (template, g_bytes_get_data (text, NULL), 0, &match))
        g_ptr_array_add (names, g_match_info_fetch (match, 1));
    }
}

static GPtrArray *
list_places (IgiMonkey *self)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  add_templates (self, names, "/igisoro/");
  g_assert_cmpuint (names->len, >, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (places_without_template); i++)
    g_ptr_array_add (names, g_strdup (places_without_template[i]));
  if (self->online)
    g_ptr_array_add (names, g_strdup (ONLINE_GAME));
  g_ptr_array_add (names, g_strdup (SOWING));
  g_ptr_array_add (names, g_strdup (SEARCHING));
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
      guint n_visits = GPOINTER_TO_UINT (g_hash_table_lookup (self->visits, names->pdata[i]));

      g_print ("# %6u %s\n", n_visits, (const char *) names->pdata[i]);
      n_missed += n_visits == 0;
    }
  g_print ("# %u of %u pages, dialogs and states, and %u kinds of control\n", names->len - n_missed,
           names->len, g_hash_table_size (self->uses));
  return n_missed;
}

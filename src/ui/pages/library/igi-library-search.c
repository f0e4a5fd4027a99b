/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-library-search.h"

#include <glib/gi18n.h>

#include "search/igi-level.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiLibrarySearch
{
  GtkBox parent_instance;

  GtkWidget *entry;
  GtkWidget *menus;
};

G_DEFINE_FINAL_TYPE (IgiLibrarySearch, igi_library_search, GTK_TYPE_BOX)

#define HEADING_KEY "igi-heading"
#define LABELS_KEY "igi-labels"

/* The button shows its heading until something is chosen, and then the choice. */
static void
show_choice (GtkMenuButton *button, GParamSpec *pspec, GObject *filter)
{
  const char *heading = g_object_get_data (G_OBJECT (button), HEADING_KEY);
  GStrv labels = g_object_get_data (G_OBJECT (button), LABELS_KEY);
  g_autofree char *spoken = NULL;
  guint choice;

  g_object_get (filter, pspec->name, &choice, NULL);
  spoken = g_strjoin (" · ", heading, labels[choice], NULL);
  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)),
                      choice > 0 ? labels[choice] : heading);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), spoken);
  igi_widget_set_accessible_name (button, spoken);
  igi_widget_set_css_class (button, "suggested-action", choice > 0);
}

/* @labels has one for each value of @property, from 0. */
static void
add_menu (IgiLibrarySearch *self,
          IgiLibraryFilter *filter,
          const char *property,
          const char *heading,
          GStrvBuilder *labels)
{
  GStrv texts = g_strv_builder_end (labels);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) action = g_property_action_new ("choose", filter, property);
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);

  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (texts[i], NULL);

      g_menu_item_set_action_and_target (item, "filter.choose", "u", i);
      g_menu_append_item (menu, item);
    }
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (button), "filter", G_ACTION_GROUP (actions));
  igi_menu_offer (button, G_MENU_MODEL (menu));

  g_object_set_data (G_OBJECT (button), HEADING_KEY, (gpointer) heading);
  g_object_set_data_full (G_OBJECT (button), LABELS_KEY, texts, (GDestroyNotify) g_strfreev);
  igi_listen (button, filter, signal, G_CALLBACK (show_choice));
  show_choice (button, g_object_class_find_property (G_OBJECT_GET_CLASS (filter), property),
               G_OBJECT (filter));
  gtk_box_append (GTK_BOX (self->menus), GTK_WIDGET (button));
}

IgiLibrarySearch *
igi_library_search_new (IgiLibraryFilter *filter)
{
  IgiLibrarySearch *self = g_object_new (IGI_TYPE_LIBRARY_SEARCH, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  g_object_bind_property (filter, "text", self->entry, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);

  g_strv_builder_add (labels, _ ("Any Game"));
  for (int i = 0; i < IGI_N_VARIANTS; i++)
    g_strv_builder_add (labels, igi_variants[i].name);
  add_menu (self, filter, "variant", _ ("Game"), labels);

  g_strv_builder_add_many (labels, _ ("Anyone"), _ ("A Person"), _ ("Computer"),
                           _ ("As Strong as You"), NULL);
  for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
    {
      /* The number leads, as a narrow button shows only the beginning. */
      g_autofree char *name =
          g_strdup_printf ("%d · %s", level, igi_players_get_level_name (level));

      g_strv_builder_add (labels, name);
    }
  add_menu (self, filter, "opponent", _ ("Opponent"), labels);

  g_strv_builder_add_many (labels, _ ("Any Result"), _ ("Won"), _ ("Drawn"), _ ("Lost"),
                           _ ("Not finished"), _ ("A study"), NULL);
  add_menu (self, filter, "result", _ ("Result"), labels);
  return self;
}

GtkEditable *
igi_library_search_get_entry (IgiLibrarySearch *self)
{
  return GTK_EDITABLE (self->entry);
}

static void
igi_library_search_class_init (IgiLibrarySearchClass *klass)
{
}

static void
igi_library_search_init (IgiLibrarySearch *self)
{
  self->entry = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Name or title"), NULL);
  igi_widget_set_accessible_name (self->entry, _ ("Name or title"));
  gtk_box_append (GTK_BOX (self), self->entry);
  self->menus = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class (self->menus, "filters");
  gtk_box_append (GTK_BOX (self), self->menus);
}

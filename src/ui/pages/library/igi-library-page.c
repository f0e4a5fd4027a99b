/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-library-page.h"

#include <glib/gi18n.h>

#include "search/igi-level.h"
#include "ui/pages/library/igi-library-row.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"

struct _IgiLibraryPage
{
  AdwNavigationPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *games;
  GtkListView *list;
  GtkScrolledWindow *record;

  IgiLibrary *library;
};

G_DEFINE_FINAL_TYPE (IgiLibraryPage, igi_library_page, ADW_TYPE_NAVIGATION_PAGE)

static void
emit_for_row (IgiLibraryPage *self, const char *signal, guint position)
{
  g_autoptr (IgiSavedGame) game =
      g_list_model_get_item (igi_library_get_games (self->library), position);

  if (game != NULL)
    g_signal_emit_by_name (self, signal, game);
}

static void
activate_cb (IgiLibraryPage *self, guint position)
{
  emit_for_row (self, "game-chosen", position);
}

static void
delete_game (GtkWidget *widget, const char *action_name, GVariant *position)
{
  igi_repeat_guard_arm (widget);
  emit_for_row (IGI_LIBRARY_PAGE (widget), "delete", g_variant_get_uint32 (position));
}

static void
setup_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (IGI_TYPE_LIBRARY_ROW, NULL));
}

static void
bind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  igi_library_row_bind (IGI_LIBRARY_ROW (gtk_list_item_get_child (item)), item);
}

static GtkWidget *
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
add_level (GtkGrid *grid, int row, const IgiVariant *variant, int level, IgiResultCounts record)
{
  const guint counts[] = { record.won, record.drawn, record.lost };
  g_autofree char *description = igi_players_describe_level (level);
  g_autofree char *name = g_strjoin (" · ", variant->name, description, NULL);
  /* Translators: for a screen reader. %s is a game and a level, and the numbers count games. */
  g_autofree char *spoken = g_strdup_printf (_ ("%s. Won: %u. Drawn: %u. Lost: %u."), name,
                                             record.won, record.drawn, record.lost);
  g_autofree char *number = g_strdup_printf ("%d", level);
  GtkWidget *heading = add_cell (grid, 1, row, number);

  add_cell (grid, 0, row, variant->name);
  gtk_widget_add_css_class (heading, "heading");
  gtk_accessible_update_property (GTK_ACCESSIBLE (heading), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *count = g_strdup_printf ("%u", counts[i]);

      add_cell (grid, 2 + (int) i, row, count);
    }
}

/* Games won, drawn and lost against each level that has been played, for each variant. */
static void
show_record (IgiLibraryPage *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
  int row = 0;

  add_cell (grid, 0, 0, _ ("Game"));
  add_cell (grid, 1, 0, _ ("Level"));
  /* Translators: "Won", "Drawn" and "Lost" head narrow columns that count the user's games. */
  add_cell (grid, 2, 0, _ ("Won"));
  add_cell (grid, 3, 0, _ ("Drawn"));
  add_cell (grid, 4, 0, _ ("Lost"));
  for (const IgiVariant *variant = igi_variants; variant < igi_variants + IGI_N_VARIANTS; variant++)
    for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
      {
        IgiResultCounts record = igi_library_get_record (self->library, variant, level);

        if (record.won + record.drawn + record.lost > 0)
          add_level (grid, ++row, variant, level, record);
      }
  gtk_scrolled_window_set_child (self->record, GTK_WIDGET (grid));
  gtk_widget_set_visible (GTK_WIDGET (self->record), row > 0);
}

static void
refresh (IgiLibraryPage *self)
{
  gboolean has_games = g_list_model_get_n_items (igi_library_get_games (self->library)) > 0;

  show_record (self);
  if (has_games && gtk_stack_get_visible_child (self->stack) != self->games)
    {
      gtk_stack_set_visible_child (self->stack, self->games);
      /* The page was shown before its games were read. */
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        gtk_widget_grab_focus (GTK_WIDGET (self->list));
    }
  else if (!has_games && !igi_library_is_reading (self->library))
    gtk_stack_set_visible_child (self->stack, self->empty);
}

AdwNavigationPage *
igi_library_page_new (IgiLibrary *library)
{
  IgiLibraryPage *self = g_object_new (IGI_TYPE_LIBRARY_PAGE, NULL);
  g_autoptr (GtkListItemFactory) rows = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) games =
      gtk_no_selection_new (g_object_ref (igi_library_get_games (library)));

  self->library = g_object_ref (library);
  g_signal_connect (rows, "setup", G_CALLBACK (setup_row_cb), NULL);
  g_signal_connect (rows, "bind", G_CALLBACK (bind_row_cb), NULL);
  gtk_list_view_set_factory (self->list, rows);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (games));

  g_signal_connect_object (library, "notify::reading", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "items-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_library_page_dispose (GObject *object)
{
  IgiLibraryPage *self = IGI_LIBRARY_PAGE (object);

  if (self->library != NULL)
    g_signal_handlers_disconnect_by_data (self->library, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_LIBRARY_PAGE);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (igi_library_page_parent_class)->dispose (object);
}

static void
igi_library_page_class_init (IgiLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_library_page_dispose;

  g_signal_new ("game-chosen", IGI_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SAVED_GAME);
  g_signal_new ("delete", IGI_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SAVED_GAME);

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/library/igi-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, games);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, list);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, record);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_install_action (widget_class, "library.delete", "u", delete_game);
}

static void
igi_library_page_init (IgiLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

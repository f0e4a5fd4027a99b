/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-record-card.h"

#include <glib/gi18n.h>

#include "search/igi-level.h"
#include "ui/widgets/igi-players.h"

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
add_level (GtkGrid *grid, int level, IgiResultCounts record)
{
  const guint counts[] = { record.won, record.drawn, record.lost };
  g_autofree char *name = igi_players_describe_level (level);
  /* Translators: for a screen reader. %s is a level, and the numbers count games. */
  g_autofree char *spoken = g_strdup_printf (_ ("%s. Won: %u. Drawn: %u. Lost: %u."), name,
                                             record.won, record.drawn, record.lost);
  g_autofree char *number = g_strdup_printf ("%d", level);
  GtkWidget *heading = add_cell (grid, 0, level, number);

  gtk_widget_add_css_class (heading, "heading");
  gtk_accessible_update_property (GTK_ACCESSIBLE (heading), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                  -1);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *count = g_strdup_printf ("%u", counts[i]);

      add_cell (grid, 1 + (int) i, level, count);
    }
}

static void
refresh (AdwBin *card)
{
  IgiLibrary *library = g_object_get_data (G_OBJECT (card), "library");
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
  gboolean has_games = FALSE;

  add_cell (grid, 0, 0, _ ("Level"));
  /* Translators: "Won", "Drawn" and "Lost" head narrow columns that count the user's games. */
  add_cell (grid, 1, 0, _ ("Won"));
  add_cell (grid, 2, 0, _ ("Drawn"));
  add_cell (grid, 3, 0, _ ("Lost"));
  for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
    {
      IgiResultCounts record = igi_library_get_record (library, level);

      if (record.won + record.drawn + record.lost == 0)
        continue;
      add_level (grid, level, record);
      has_games = TRUE;
    }
  adw_bin_set_child (card, GTK_WIDGET (grid));
  gtk_widget_set_visible (GTK_WIDGET (card), has_games);
}

GtkWidget *
igi_record_card_new (IgiLibrary *library)
{
  GtkWidget *card = adw_bin_new ();

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "record");
  g_object_set_data_full (G_OBJECT (card), "library", g_object_ref (library), g_object_unref);
  g_signal_connect_object (igi_library_get_games (library), "items-changed", G_CALLBACK (refresh),
                           card, G_CONNECT_SWAPPED);
  refresh (ADW_BIN (card));
  return card;
}

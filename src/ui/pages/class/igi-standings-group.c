/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-standings-group.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  COLUMN_RANK,
  COLUMN_NAME,
  COLUMN_POINTS,
  COLUMN_TIE_BREAK,
  N_COLUMNS,
};

struct _IgiStandingsGroup
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GtkSizeGroup *widths[N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (IgiStandingsGroup, igi_standings_group, ADW_TYPE_PREFERENCES_GROUP)

static GtkWidget *
make_line (IgiStandingsGroup *self)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);

  gtk_widget_add_css_class (line, "standing");
  for (int column = 0; column < N_COLUMNS; column++)
    {
      GtkWidget *label = gtk_label_new (NULL);

      if (column == COLUMN_NAME)
        g_object_set (label, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "max-width-chars", 12, NULL);
      else
        gtk_size_group_add_widget (self->widths[column], label);
      gtk_box_append (GTK_BOX (line), label);
    }
  return line;
}

static void
fill_line (GtkWidget *line, const char *const *texts)
{
  for (GtkWidget *label = gtk_widget_get_first_child (line); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    gtk_label_set_text (GTK_LABEL (label), *texts++);
}

static void
fill_row (GtkListBoxRow *row, IgiTournament *tournament, const IgiStanding *standing)
{
  g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
  g_autofree char *name = igi_tournament_label_player (tournament, standing->player);
  g_autofree char *points = igi_points_format (standing->points);
  g_autofree char *tie_break = igi_points_format (standing->tie_break);
  g_autofree char *speech =
      /* Translators: a place in the standings, a name, and two numbers. */
      g_strdup_printf (_ ("%s. %s, points: %s, tie-break: %s"), rank, name, points, tie_break);

  fill_line (gtk_list_box_row_get_child (row), (const char *[]){ rank, name, points, tie_break });
  igi_widget_set_accessible_name (row, speech);
}

/* The rows stay, so that the focus does. */
void
igi_standings_group_show (IgiStandingsGroup *self, IgiTournament *tournament)
{
  IgiStandings standings = igi_tournament_get_standings (tournament);
  GtkListBoxRow *spare;

  g_object_set (self, "title", igi_tournament_describe_standings (tournament), "description",
                igi_system_explain_tie_break (igi_tournament_get_plan (tournament)->system), NULL);
  for (int i = 0; i < (int) standings.n_rows; i++)
    {
      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE,
                                                       "child", make_line (self), NULL));
      fill_row (gtk_list_box_get_row_at_index (self->list, i), tournament, &standings.rows[i]);
    }
  while ((spare = gtk_list_box_get_row_at_index (self->list, (int) standings.n_rows)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (spare));
}

static void
igi_standings_group_finalize (GObject *object)
{
  for (int column = 0; column < N_COLUMNS; column++)
    g_object_unref (IGI_STANDINGS_GROUP (object)->widths[column]);

  G_OBJECT_CLASS (igi_standings_group_parent_class)->finalize (object);
}

static void
igi_standings_group_class_init (IgiStandingsGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_standings_group_finalize;
}

static void
igi_standings_group_init (IgiStandingsGroup *self)
{
  GtkWidget *headings;

  for (int column = 0; column < N_COLUMNS; column++)
    self->widths[column] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  headings = make_line (self);
  fill_line (headings, (const char *[]){ "", "", _ ("Points"), _ ("Tie-Break") });
  gtk_widget_add_css_class (headings, "caption-heading");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  igi_widget_set_accessible_name (self->list, _ ("Standings"));
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), headings);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
}

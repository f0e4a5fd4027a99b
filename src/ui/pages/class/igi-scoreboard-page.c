/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-scoreboard-page.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "ui/pages/class/igi-wall-table.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiScoreboardPage
{
  AdwNavigationPage parent_instance;

  GtkLabel *heading;
  IgiWallTable *table;
  GtkLabel *note;

  IgiClub *club;
  GAction *part;
};

G_DEFINE_FINAL_TYPE (IgiScoreboardPage, igi_scoreboard_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_words (IgiScoreboardPage *self, const char *subject, const char *note)
{
  const char *title = igi_tournament_get_title (igi_club_get_tournament (self->club));
  g_autofree char *heading = g_strjoin (*title != '\0' ? " · " : "", title, subject, NULL);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
}

static void
show_pairs (IgiScoreboardPage *self, IgiTournament *tournament, guint index)
{
  const IgiWallColumn columns[] = {
    { "", FALSE }, { _ ("Moves First"), TRUE }, { "", FALSE }, { "", TRUE }
  };
  const IgiRound *round = igi_tournament_get_round (tournament, index);
  g_autofree char *subject = igi_tournament_describe_round (tournament, index);
  g_autofree char *byes = igi_tournament_describe_byes (tournament, index);

  show_words (self, subject, byes);
  igi_wall_table_reset (self->table, columns);
  for (guint i = 0; i < round->n_pairs; i++)
    {
      const IgiPair *pair = &round->pairs[i];
      g_autofree char *board = g_strdup_printf ("%u", i + 1);
      const char *cells[] = {
        board,
        igi_tournament_get_name (tournament, pair->players[0]),
        pair->result == IGI_PAIR_OPEN ? "–" : igi_pair_result_get_text (pair->result),
        igi_tournament_get_name (tournament, pair->players[1]),
      };

      igi_wall_table_add_row (self->table, cells);
    }
}

static void
show_standings (IgiScoreboardPage *self, IgiTournament *tournament)
{
  const IgiWallColumn columns[] = {
    { "", FALSE }, { "", TRUE }, { _ ("Points"), FALSE }, { _ ("Tie-Break"), FALSE }
  };
  IgiStandings standings = igi_tournament_get_standings (tournament);

  show_words (self, igi_tournament_describe_standings (tournament),
              igi_system_explain_tie_break (igi_tournament_get_plan (tournament)->system));
  igi_wall_table_reset (self->table, columns);
  for (guint i = 0; i < standings.n_rows; i++)
    {
      const IgiStanding *standing = &standings.rows[i];
      g_autofree char *rank = g_strdup_printf ("%u", standing->rank);
      g_autofree char *points = igi_points_format (standing->points);
      g_autofree char *tie_break = igi_points_format (standing->tie_break);
      const char *name = igi_tournament_get_name (tournament, standing->player);

      igi_wall_table_add_row (self->table, (const char *[]){ rank, name, points, tie_break });
    }
}

static void
refresh (IgiScoreboardPage *self)
{
  IgiTournament *tournament = igi_club_get_tournament (self->club);
  g_autoptr (GVariant) part = g_action_get_state (self->part);
  guint n_rounds = igi_tournament_get_n_rounds (tournament);

  if (n_rounds > 0 && g_str_equal (g_variant_get_string (part, NULL), "pairs"))
    show_pairs (self, tournament, n_rounds - 1);
  else
    show_standings (self, tournament);
}

AdwNavigationPage *
igi_scoreboard_page_new (IgiClub *club, GAction *part)
{
  IgiScoreboardPage *self = g_object_new (IGI_TYPE_SCOREBOARD_PAGE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->club = g_object_ref (club);
  self->part = g_object_ref (part);
  g_action_map_add_action (G_ACTION_MAP (actions), part);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scoreboard", G_ACTION_GROUP (actions));
  igi_listen (self, club, "changed", G_CALLBACK (refresh));
  igi_listen (self, part, "notify::state", G_CALLBACK (refresh));
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_scoreboard_page_dispose (GObject *object)
{
  IgiScoreboardPage *self = IGI_SCOREBOARD_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_SCOREBOARD_PAGE);
  g_clear_object (&self->club);
  g_clear_object (&self->part);

  G_OBJECT_CLASS (igi_scoreboard_page_parent_class)->dispose (object);
}

static void
igi_scoreboard_page_class_init (IgiScoreboardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_scoreboard_page_dispose;

  g_type_ensure (IGI_TYPE_WALL_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-scoreboard-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiScoreboardPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiScoreboardPage, table);
  gtk_widget_class_bind_template_child (widget_class, IgiScoreboardPage, note);
}

static void
igi_scoreboard_page_init (IgiScoreboardPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

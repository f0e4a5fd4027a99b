/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-tournaments-dialog.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "game/igi-terms-words.h"
#include "ui/widgets/igi-repeat-guard.h"

#define TOURNAMENT_KEY "igi-tournament"

static void
row_activated_cb (GtkWidget *row, IgiClub *club)
{
  igi_repeat_guard_arm (row);
  igi_club_open (club, g_object_get_data (G_OBJECT (row), TOURNAMENT_KEY));
  adw_dialog_force_close (ADW_DIALOG (gtk_widget_get_ancestor (row, ADW_TYPE_DIALOG)));
}

static GtkWidget *
make_row (IgiClub *club, IgiTournament *tournament)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                 "title-lines", 2, NULL);
  guint n_rounds = igi_tournament_get_n_rounds (tournament);
  guint n_players = igi_tournament_get_n_players (tournament);
  g_autoptr (GString) summary = g_string_new (igi_tournament_get_date (tournament));
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u player", "%u players", n_players), n_players);
  g_autofree char *round = igi_tournament_describe_round (tournament, MAX (n_rounds, 1) - 1);

  igi_summary_add (summary, players);
  igi_summary_add (summary, igi_tournament_is_finished (tournament) ? _ ("Finished") : round);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                 igi_tournament_get_heading (tournament));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), summary->str);
  if (tournament == igi_club_get_tournament (club))
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               gtk_image_new_from_icon_name ("object-select-symbolic"));
  g_object_set_data (G_OBJECT (row), TOURNAMENT_KEY, tournament);
  g_signal_connect_object (row, "activated", G_CALLBACK (row_activated_cb), club,
                           G_CONNECT_DEFAULT);
  return row;
}

AdwDialog *
igi_tournaments_dialog_new (IgiClub *club)
{
  GListModel *tournaments = igi_club_get_tournaments (club);
  GtkWidget *group = adw_preferences_group_new ();
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *bars = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", page, NULL);
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", _ ("All Tournaments"), "child", bars,
                                    "content-width", 440, "content-height", 440, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (tournaments); i++)
    {
      g_autoptr (IgiTournament) tournament = g_list_model_get_item (tournaments, i);

      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), make_row (club, tournament));
    }
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (group));
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (bars), adw_header_bar_new ());
  return dialog;
}

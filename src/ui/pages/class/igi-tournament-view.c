/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-tournament-view.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "ui/pages/class/igi-entrants-dialog.h"
#include "ui/pages/class/igi-new-tournament-dialog.h"
#include "ui/pages/class/igi-pair-row.h"
#include "ui/pages/class/igi-standings-group.h"
#include "ui/pages/class/igi-tournaments-dialog.h"
#include "ui/print/igi-printing.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiTournamentView
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBreakpointBin *running;
  AdwBreakpoint *narrow;
  GtkLabel *title;
  GtkLabel *summary;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  AdwActionRow *phones_row;
  GtkSwitch *phones_switch;
  AdwPreferencesGroup *round_group;
  GtkListBox *pairs;
  GtkLabel *byes;
  IgiStandingsGroup *standings;
  GtkLabel *status;
  GtkWidget *next_button;
  GtkWidget *final_button;

  IgiSession *session;
  IgiClub *club; /* these two are the session's */
  IgiPhones *phones;
};

G_DEFINE_FINAL_TYPE (IgiTournamentView, igi_tournament_view, ADW_TYPE_BIN)

static IgiTournament *
get_tournament (IgiTournamentView *self)
{
  return igi_club_get_tournament (self->club);
}

static void
enable (IgiTournamentView *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

/* The rows stay, so that the focus and an open menu do when a result enters itself. */
static void
show_round (IgiTournamentView *self, guint index)
{
  IgiTournament *tournament = get_tournament (self);
  const IgiRound *round = igi_tournament_get_round (tournament, index);
  gboolean is_current = round == igi_tournament_get_current_round (tournament);
  gboolean is_narrow = adw_breakpoint_bin_get_current_breakpoint (self->running) == self->narrow;
  g_autofree char *title = igi_tournament_describe_round (tournament, index);
  g_autofree char *byes = igi_tournament_describe_byes (tournament, index);
  GtkListBoxRow *spare;

  adw_preferences_group_set_title (self->round_group, title);
  adw_preferences_group_set_description (
      self->round_group,
      is_current && igi_tournament_count_open (tournament) > 0
          ? _ ("The player on the left moves first. When a pair has finished, press the winner’s "
               "name.")
          : _ ("To correct a result, press the winner’s name."));
  for (int i = 0; i < (int) round->n_pairs; i++)
    {
      if (gtk_list_box_get_row_at_index (self->pairs, i) == NULL)
        gtk_list_box_append (self->pairs, igi_pair_row_new (self->session));
      igi_pair_row_show (IGI_PAIR_ROW (gtk_list_box_get_row_at_index (self->pairs, i)), index, i,
                         is_narrow);
    }
  while ((spare = gtk_list_box_get_row_at_index (self->pairs, (int) round->n_pairs)) != NULL)
    gtk_list_box_remove (self->pairs, GTK_WIDGET (spare));
  gtk_label_set_text (self->byes, byes != NULL ? byes : "");
  gtk_widget_set_visible (GTK_WIDGET (self->byes), byes != NULL);
  enable (self, "tournament.earlier", index > 0);
  enable (self, "tournament.later", !is_current);
}

static void
show_next_step (IgiTournamentView *self)
{
  IgiTournament *tournament = get_tournament (self);
  guint n_rounds = igi_tournament_get_n_rounds (tournament);
  gboolean is_finished = igi_tournament_is_finished (tournament);
  gboolean can_pair = igi_tournament_can_pair (tournament);
  g_autofree char *status = igi_tournament_describe_progress (tournament);

  if (!g_str_equal (status, gtk_label_get_text (self->status)))
    igi_announce (GTK_WIDGET (self), status);
  gtk_label_set_text (self->status, status);
  gtk_widget_set_visible (self->next_button,
                          n_rounds < igi_tournament_get_total_rounds (tournament));
  gtk_widget_set_visible (self->final_button, is_finished);
  enable (self, "tournament.next", can_pair && !is_finished);
  enable (self, "tournament.extend", can_pair && is_finished);
  enable (self, "tournament.take-back", igi_tournament_can_take_back (tournament));
  enable (self, "tournament.end", n_rounds > 0 && !is_finished);
}

static void
show_phones (IgiTournamentView *self)
{
  gboolean is_on = igi_phones_are_on (self->phones);
  g_autofree char *claimed = igi_tournament_describe_phones (igi_phones_get_claimed (self->phones));

  gtk_switch_set_active (self->phones_switch, is_on);
  adw_action_row_set_subtitle (
      self->phones_row,
      is_on ? claimed : _ ("A pair with two phones plays there, and its result enters itself"));
}

static void
refresh (IgiTournamentView *self)
{
  IgiTournament *tournament = get_tournament (self);
  g_autofree char *summary = NULL;
  gboolean has_round;

  enable (self, "tournament.new", igi_club_is_loaded (self->club));
  gtk_stack_set_visible_child_name (self->stack, tournament != NULL ? "running" : "empty");
  if (tournament == NULL)
    return;

  summary = igi_tournament_describe (tournament);
  gtk_label_set_text (self->title, igi_tournament_get_heading (tournament));
  gtk_label_set_text (self->summary, summary);
  has_round = igi_tournament_get_n_rounds (tournament) > 0;
  gtk_widget_set_visible (GTK_WIDGET (self->round_group), has_round);
  if (has_round)
    show_round (self, igi_club_get_shown_round (self->club));
  igi_standings_group_show (self->standings, tournament);
  show_phones (self);
  show_next_step (self);
}

static void
phones_switched_cb (IgiTournamentView *self)
{
  gboolean is_on = gtk_switch_get_active (self->phones_switch);

  if (is_on == igi_phones_are_on (self->phones))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_phones_set_on (self->phones, is_on);
}

static void
browse_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiTournamentView *self = IGI_TOURNAMENT_VIEW (widget);
  guint round = igi_club_get_shown_round (self->club);

  igi_club_show_round (self->club, g_str_equal (name, "tournament.later") ? round + 1 : round - 1);
  refresh (self);
  igi_announce (widget, adw_preferences_group_get_title (self->round_group));
}

static void
pair_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiTournamentView *self = IGI_TOURNAMENT_VIEW (widget);

  igi_repeat_guard_arm (widget);
  igi_tournament_pair_round (get_tournament (self));
  igi_announce (widget, adw_preferences_group_get_title (self->round_group));
  gtk_widget_child_focus (GTK_WIDGET (self->pairs), GTK_DIR_TAB_FORWARD);
}

static void
take_back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const IgiQuestion question = {
    .heading = _ ("Take Back This Round?"),
    .body = _ ("Games that have begun will not count. You can then change the players, and pair "
               "the round again."),
    .no = _ ("_Cancel"),
    .yes = _ ("_Take Back the Round"),
  };

  igi_alert_ask (widget, &question, G_CALLBACK (igi_tournament_take_back),
                 get_tournament (IGI_TOURNAMENT_VIEW (widget)));
}

static void
end_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const IgiQuestion question = {
    .heading = _ ("End the Tournament Now?"),
    .body = _ ("The standings become final. Pairs without a result get no points."),
    .no = _ ("_Cancel"),
    .yes = _ ("_End Now"),
  };

  igi_alert_ask (widget, &question, G_CALLBACK (igi_tournament_end),
                 get_tournament (IGI_TOURNAMENT_VIEW (widget)));
}

/* The button that opened the dialog goes once there is a tournament. */
static void
new_dialog_closed_cb (IgiTournamentView *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->pairs), GTK_DIR_TAB_FORWARD);
}

static void
ask_for_tournament (IgiTournamentView *self)
{
  AdwDialog *dialog = igi_new_tournament_dialog_new (self->session);

  if (get_tournament (self) == NULL)
    igi_listen (self, dialog, "closed", G_CALLBACK (new_dialog_closed_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
dialog_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiTournamentView *self = IGI_TOURNAMENT_VIEW (widget);
  GtkRoot *window = gtk_widget_get_root (widget);

  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return;
  igi_repeat_guard_arm (widget);
  if (g_str_equal (name, "tournament.new"))
    ask_for_tournament (self);
  else if (g_str_equal (name, "tournament.players"))
    adw_dialog_present (igi_entrants_dialog_new (get_tournament (self)), widget);
  else if (g_str_equal (name, "tournament.print"))
    igi_print_tournament (widget, get_tournament (self));
  else
    adw_dialog_present (igi_tournaments_dialog_new (self->club), widget);
}

static void
project_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiTournament *tournament = get_tournament (IGI_TOURNAMENT_VIEW (widget));

  gtk_widget_activate_action (widget, "window.scoreboard", "s",
                              igi_tournament_count_open (tournament) > 0 ? "pairs" : "standings");
}

GtkWidget *
igi_tournament_view_new (IgiSession *session)
{
  IgiTournamentView *self = g_object_new (IGI_TYPE_TOURNAMENT_VIEW, NULL);

  self->session = g_object_ref (session);
  self->club = igi_session_get_club (session);
  self->phones = igi_session_get_phones (session);
  igi_listen (self, self->club, "changed", G_CALLBACK (refresh));
  igi_listen (self, self->phones, "changed", G_CALLBACK (refresh));
  igi_listen (self, self->running, "notify::current-breakpoint", G_CALLBACK (refresh));
  refresh (self);
  return GTK_WIDGET (self);
}

static void
igi_tournament_view_dispose (GObject *object)
{
  IgiTournamentView *self = IGI_TOURNAMENT_VIEW (object);

  /* The template would take the stack away without telling the bin. */
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_TOURNAMENT_VIEW);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_tournament_view_parent_class)->dispose (object);
}

static void
igi_tournament_view_class_init (IgiTournamentViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_tournament_view_dispose;

  g_type_ensure (IGI_TYPE_STANDINGS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-tournament-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, running);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, narrow);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, title);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, summary);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, menu);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, phones_row);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, phones_switch);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, round_group);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, pairs);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, byes);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, standings);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, status);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, next_button);
  gtk_widget_class_bind_template_child (widget_class, IgiTournamentView, final_button);
  gtk_widget_class_bind_template_callback (widget_class, phones_switched_cb);
  gtk_widget_class_install_action (widget_class, "tournament.earlier", NULL, browse_cb);
  gtk_widget_class_install_action (widget_class, "tournament.later", NULL, browse_cb);
  gtk_widget_class_install_action (widget_class, "tournament.next", NULL, pair_cb);
  gtk_widget_class_install_action (widget_class, "tournament.extend", NULL, pair_cb);
  gtk_widget_class_install_action (widget_class, "tournament.take-back", NULL, take_back_cb);
  gtk_widget_class_install_action (widget_class, "tournament.end", NULL, end_cb);
  gtk_widget_class_install_action (widget_class, "tournament.new", NULL, dialog_cb);
  gtk_widget_class_install_action (widget_class, "tournament.players", NULL, dialog_cb);
  gtk_widget_class_install_action (widget_class, "tournament.print", NULL, dialog_cb);
  gtk_widget_class_install_action (widget_class, "tournament.all", NULL, dialog_cb);
  gtk_widget_class_install_action (widget_class, "tournament.project", NULL, project_cb);
}

static void
igi_tournament_view_init (IgiTournamentView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_menu_offer (self->menu_button, self->menu);
}

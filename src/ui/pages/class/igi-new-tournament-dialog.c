/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-new-tournament-dialog.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "game/igi-name-list.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-choice-group.h"
#include "ui/widgets/igi-names-dialog.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-terms-group.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiNewTournamentDialog
{
  AdwDialog parent_instance;

  AdwPreferencesGroup *title_group;
  GtkEditable *title_row;
  GtkGrid *grid;
  GtkCheckButton *everyone;
  IgiChoiceGroup *system;
  GtkLabel *explanation;
  GtkWidget *rounds_list;
  GtkAdjustment *rounds;
  IgiRulesGroup *rules_group;
  IgiTermsGroup *terms_group;
  GtkLabel *status;
  GtkWidget *start_button;

  IgiClub *club;
  GPtrArray *ticks; /* the grid's check buttons */
  guint suggested_rounds;
};

G_DEFINE_FINAL_TYPE (IgiNewTournamentDialog, igi_new_tournament_dialog, ADW_TYPE_DIALOG)

static GStrv
list_names (IgiNewTournamentDialog *self, gboolean only_ticked)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < self->ticks->len; i++)
    {
      GtkCheckButton *tick = self->ticks->pdata[i];

      if (!only_ticked || gtk_check_button_get_active (tick))
        g_strv_builder_add (names,
                            gtk_label_get_text (GTK_LABEL (gtk_check_button_get_child (tick))));
    }
  return g_strv_builder_end (names);
}

/* The number of rounds follows that of the players until the user changes it. */
static void
offer_rounds (IgiNewTournamentDialog *self, guint n_players)
{
  guint chosen = (guint) gtk_adjustment_get_value (self->rounds);
  guint suggested = igi_swiss_suggest_rounds (n_players);

  gtk_adjustment_configure (self->rounds, chosen == self->suggested_rounds ? suggested : chosen, 1,
                            igi_swiss_get_max_rounds (n_players), 1, 0, 0);
  self->suggested_rounds = suggested;
}

static void
refresh (IgiNewTournamentDialog *self)
{
  g_auto (GStrv) names = list_names (self, TRUE);
  guint count = g_strv_length (names);
  guint n_players = CLAMP (count, IGI_TOURNAMENT_MIN_PLAYERS, IGI_TOURNAMENT_MAX_PLAYERS);
  gboolean is_swiss = igi_choice_group_get_value (self->system) == IGI_SYSTEM_SWISS;
  g_autofree char *status =
      count == n_players ? g_strdup_printf (ngettext ("%u player", "%u players", count), count)
                         : g_strdup_printf (_ ("Players: %u. A tournament needs 3 to 64."), count);
  g_autofree char *everyone =
      g_strdup_printf (_ ("Everyone plays everyone else once. That takes %u rounds."),
                       igi_all_play_all_count_rounds (n_players));

  gtk_label_set_text (self->status, status);
  gtk_widget_set_sensitive (self->start_button, count == n_players);
  gtk_widget_set_visible (GTK_WIDGET (self->everyone), self->ticks->len > 0);
  g_signal_handlers_block_matched (self->everyone, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_check_button_set_active (self->everyone, count == self->ticks->len);
  g_signal_handlers_unblock_matched (self->everyone, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);

  gtk_label_set_text (self->explanation,
                      is_swiss ? _ ("A few rounds. In each, players with about the same points "
                                    "meet. Nobody is knocked out.")
                               : everyone);
  gtk_widget_set_visible (self->rounds_list, is_swiss);
  offer_rounds (self, n_players);
}

static void
everyone_toggled_cb (IgiNewTournamentDialog *self)
{
  gboolean is_ticked = gtk_check_button_get_active (self->everyone);

  for (guint i = 0; i < self->ticks->len; i++)
    gtk_check_button_set_active (self->ticks->pdata[i], is_ticked);
}

static void
add_tick (IgiNewTournamentDialog *self, const char *name, gboolean is_ticked)
{
  GtkWidget *tick = igi_name_tick_new (name, is_ticked);

  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (refresh), self);
  gtk_grid_attach (self->grid, tick, (int) self->ticks->len % 2, (int) self->ticks->len / 2, 1, 1);
  g_ptr_array_add (self->ticks, tick);
}

/* Passes over those that are there already. */
static void
offer_names (IgiNewTournamentDialog *self, GStrv names, gboolean is_ticked)
{
  g_auto (GStrv) known = list_names (self, FALSE);
  g_autoptr (GArray) list =
      igi_name_list_compare ((const char *const *) names, (const char *const *) known);

  for (guint i = 0; i < list->len; i++)
    if (g_array_index (list, IgiListedName, i).kind != IGI_NAME_KNOWN)
      add_tick (self, g_array_index (list, IgiListedName, i).unique, is_ticked);
  refresh (self);
}

static void
names_chosen_cb (IgiNewTournamentDialog *self, GStrv names)
{
  offer_names (self, names, TRUE);
}

static void
add_cb (IgiNewTournamentDialog *self)
{
  g_auto (GStrv) known = list_names (self, FALSE);
  AdwDialog *dialog = igi_names_dialog_new (_ ("Add Players"), (const char *const *) known,
                                            IGI_TOURNAMENT_MAX_PLAYERS);

  igi_listen (self, dialog, "names-chosen", G_CALLBACK (names_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
start_cb (IgiNewTournamentDialog *self)
{
  g_auto (GStrv) names = list_names (self, TRUE);
  g_autoptr (GError) error = NULL;
  IgiTournamentPlan plan = { .system = igi_choice_group_get_value (self->system) };

  if (plan.system == IGI_SYSTEM_SWISS)
    plan.n_rounds = (guint) gtk_adjustment_get_value (self->rounds);
  plan.start = igi_terms_group_confirm (self->terms_group, &plan.terms);
  if (!igi_club_start (self->club, gtk_editable_get_text (self->title_row), &plan,
                       (const char *const *) names, &error))
    {
      igi_alert_show (GTK_WIDGET (self), _ ("Could Not Add a Player"), error->message);
      return;
    }
  /* The button still works while the dialog fades. */
  g_signal_handlers_disconnect_by_data (self->start_button, self);
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_close (ADW_DIALOG (self));
}

AdwDialog *
igi_new_tournament_dialog_new (IgiSession *session)
{
  IgiNewTournamentDialog *self = g_object_new (IGI_TYPE_NEW_TOURNAMENT_DIALOG, NULL);
  g_auto (GStrv) learners = igi_learners_list_names (igi_session_get_learners (session));
  IgiTournament *last;

  self->club = g_object_ref (igi_session_get_club (session));
  igi_terms_group_set_up (self->terms_group, self->rules_group, igi_session_get_settings (session),
                          IGI_OPPONENT_ENTRANT);
  offer_names (self, learners, TRUE);

  last = igi_club_get_tournament (self->club);
  if (last != NULL)
    {
      g_auto (GStrv) players = igi_tournament_list_names (last);

      offer_names (self, players, g_strv_length (learners) < IGI_TOURNAMENT_MIN_PLAYERS);
      adw_preferences_group_set_description (
          self->title_group, _ ("The last tournament is kept, under All Tournaments."));
    }
  return ADW_DIALOG (self);
}

static void
igi_new_tournament_dialog_dispose (GObject *object)
{
  IgiNewTournamentDialog *self = IGI_NEW_TOURNAMENT_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_NEW_TOURNAMENT_DIALOG);
  g_clear_pointer (&self->ticks, g_ptr_array_unref);
  g_clear_object (&self->club);

  G_OBJECT_CLASS (igi_new_tournament_dialog_parent_class)->dispose (object);
}

static void
igi_new_tournament_dialog_class_init (IgiNewTournamentDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_new_tournament_dialog_dispose;

  g_type_ensure (IGI_TYPE_CHOICE_GROUP);
  g_type_ensure (IGI_TYPE_RULES_GROUP);
  g_type_ensure (IGI_TYPE_TERMS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-new-tournament-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, title_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, everyone);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, system);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, rounds_list);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, rounds);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, terms_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, status);
  gtk_widget_class_bind_template_child (widget_class, IgiNewTournamentDialog, start_button);
  gtk_widget_class_bind_template_callback (widget_class, everyone_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
igi_new_tournament_dialog_init (IgiNewTournamentDialog *self)
{
  self->ticks = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  for (IgiTournamentSystem system = IGI_SYSTEM_SWISS; system <= IGI_SYSTEM_ALL_PLAY_ALL; system++)
    igi_choice_group_add (self->system, (int) system, igi_system_get_label (system), NULL);
  g_signal_connect_swapped (self->system, "notify::value", G_CALLBACK (refresh), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-entrants-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-names-dialog.h"
#include "ui/widgets/igi-widget-utils.h"

#define PLAYER_KEY "igi-player"

struct _IgiEntrantsDialog
{
  AdwDialog parent_instance;

  AdwPreferencesGroup *group;
  GtkWidget *add_button;

  IgiTournament *tournament;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (IgiEntrantsDialog, igi_entrants_dialog, ADW_TYPE_DIALOG)

static guint
get_player (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, PLAYER_KEY));
}

static void
renamed_cb (IgiEntrantsDialog *self, GtkEditable *row)
{
  g_autoptr (GError) error = NULL;

  if (!igi_tournament_rename_player (self->tournament, get_player (row),
                                     gtk_editable_get_text (row), &error))
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Change the Name"), error->message);
  gtk_editable_set_text (row, igi_tournament_get_name (self->tournament, get_player (row)));
}

static void
name_toggle (GtkEditable *row, GtkWidget *toggle)
{
  g_autofree char *name = g_strdup_printf (_ ("%s is playing"), gtk_editable_get_text (row));

  igi_widget_set_accessible_name (toggle, name);
}

static void
show_presence (GtkSwitch *toggle, GParamSpec *pspec, AdwPreferencesRow *row)
{
  adw_preferences_row_set_title (row, gtk_switch_get_active (toggle) ? C_ ("player", "Playing")
                                                                     : C_ ("player", "Has left"));
}

static void
presence_changed_cb (IgiEntrantsDialog *self, GParamSpec *pspec, GtkSwitch *toggle)
{
  igi_tournament_set_left (self->tournament, get_player (toggle), !gtk_switch_get_active (toggle));
}

static GtkWidget *
make_row (IgiEntrantsDialog *self, guint player)
{
  const char *name = igi_tournament_get_name (self->tournament, player);
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "text", name, "show-apply-button", TRUE, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                                    !igi_tournament_has_left (self->tournament, player), NULL);

  g_object_set_data (G_OBJECT (row), PLAYER_KEY, GUINT_TO_POINTER (player));
  g_object_set_data (G_OBJECT (toggle), PLAYER_KEY, GUINT_TO_POINTER (player));
  name_toggle (GTK_EDITABLE (row), toggle);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), toggle);
  g_signal_connect_swapped (row, "apply", G_CALLBACK (renamed_cb), self);
  g_signal_connect_after (row, "apply", G_CALLBACK (name_toggle), toggle);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (presence_changed_cb), self);
  g_signal_connect (toggle, "notify::active", G_CALLBACK (show_presence), row);
  show_presence (GTK_SWITCH (toggle), NULL, ADW_PREFERENCES_ROW (row));
  return row;
}

static void
add_rows (IgiEntrantsDialog *self)
{
  while (self->n_rows < igi_tournament_get_n_players (self->tournament))
    adw_preferences_group_add (self->group, make_row (self, self->n_rows++));
  gtk_widget_set_sensitive (self->add_button, self->n_rows < IGI_TOURNAMENT_MAX_PLAYERS);
}

static void
names_chosen_cb (IgiEntrantsDialog *self, const char *const *names)
{
  g_autoptr (GError) error = NULL;

  for (; *names != NULL && error == NULL; names++)
    igi_tournament_add_player (self->tournament, *names, &error);
  add_rows (self);
  if (error != NULL)
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Add a Player"), error->message);
}

static void
add_cb (IgiEntrantsDialog *self)
{
  g_auto (GStrv) known = igi_tournament_list_names (self->tournament);
  AdwDialog *dialog = igi_names_dialog_new (_ ("Add Latecomers"), (const char *const *) known,
                                            IGI_TOURNAMENT_MAX_PLAYERS - self->n_rows);

  igi_listen (self, dialog, "names-chosen", G_CALLBACK (names_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

AdwDialog *
igi_entrants_dialog_new (IgiTournament *tournament)
{
  IgiEntrantsDialog *self = g_object_new (IGI_TYPE_ENTRANTS_DIALOG, NULL);

  self->tournament = g_object_ref (tournament);
  add_rows (self);
  if (gtk_widget_get_sensitive (self->add_button))
    adw_dialog_set_focus (ADW_DIALOG (self), self->add_button);
  return ADW_DIALOG (self);
}

static void
igi_entrants_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_ENTRANTS_DIALOG);
  g_clear_object (&IGI_ENTRANTS_DIALOG (object)->tournament);

  G_OBJECT_CLASS (igi_entrants_dialog_parent_class)->dispose (object);
}

static void
igi_entrants_dialog_class_init (IgiEntrantsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_entrants_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-entrants-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEntrantsDialog, group);
  gtk_widget_class_bind_template_child (widget_class, IgiEntrantsDialog, add_button);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
igi_entrants_dialog_init (IgiEntrantsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

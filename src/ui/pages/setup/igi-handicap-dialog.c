/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/setup/igi-handicap-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"

struct _IgiHandicapDialog
{
  AdwDialog parent_instance;

  AdwPreferencesRow *south_row;
  AdwPreferencesRow *north_row;
  GtkCheckButton *south_gives;
  GtkCheckButton *north_gives;
  GtkAdjustment *seeds;

  IgiSetup *setup;
};

G_DEFINE_FINAL_TYPE (IgiHandicapDialog, igi_handicap_dialog, ADW_TYPE_DIALOG)

static void
done_cb (IgiHandicapDialog *self)
{
  igi_setup_hand_over (self->setup,
                       gtk_check_button_get_active (self->south_gives) ? IGI_SOUTH : IGI_NORTH,
                       (int) gtk_adjustment_get_value (self->seeds));
  adw_dialog_close (ADW_DIALOG (self));
}

static void
name_row (AdwPreferencesRow *row, IgiGame *game, IgiSide side)
{
  const char *name = igi_players_get_name (game, side);

  adw_preferences_row_set_title (row, name != NULL ? name : _ ("You"));
}

AdwDialog *
igi_handicap_dialog_new (IgiSetup *setup)
{
  IgiHandicapDialog *self;
  IgiGame *game;
  gboolean south_gives;
  int lead;

  g_return_val_if_fail (igi_setup_can_hand_over (setup), NULL);

  self = g_object_new (IGI_TYPE_HANDICAP_DIALOG, NULL);
  self->setup = g_object_ref (setup);
  game = igi_setup_get_game (setup);
  name_row (self->south_row, game, IGI_SOUTH);
  name_row (self->north_row, game, IGI_NORTH);

  lead = igi_setup_get_total (setup, IGI_SOUTH) - igi_setup_get_total (setup, IGI_NORTH);
  south_gives = lead != 0 ? lead < 0 : igi_game_get_level (game, IGI_NORTH) == 0;
  gtk_check_button_set_active (south_gives ? self->south_gives : self->north_gives, TRUE);
  gtk_adjustment_set_upper (self->seeds, IGI_SETUP_MAX_HANDICAP);
  gtk_adjustment_set_value (self->seeds, ABS (lead) / 2.0);
  return ADW_DIALOG (self);
}

static void
igi_handicap_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_HANDICAP_DIALOG);
  g_clear_object (&IGI_HANDICAP_DIALOG (object)->setup);

  G_OBJECT_CLASS (igi_handicap_dialog_parent_class)->dispose (object);
}

static void
igi_handicap_dialog_class_init (IgiHandicapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_handicap_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/setup/igi-handicap-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, south_row);
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, north_row);
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, south_gives);
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, north_gives);
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, seeds);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
igi_handicap_dialog_init (IgiHandicapDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/setup/igi-handicap-dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-radio-group.h"

struct _IgiHandicapDialog
{
  AdwDialog parent_instance;

  IgiRadioGroup *giver;
  GtkAdjustment *seeds;

  IgiSetup *setup;
};

G_DEFINE_FINAL_TYPE (IgiHandicapDialog, igi_handicap_dialog, ADW_TYPE_DIALOG)

static void
done_cb (IgiHandicapDialog *self)
{
  igi_setup_set_handicap (self->setup, igi_radio_group_get_value (self->giver),
                          (int) gtk_adjustment_get_value (self->seeds));
  adw_dialog_close (ADW_DIALOG (self));
}

AdwDialog *
igi_handicap_dialog_new (IgiSetup *setup)
{
  IgiHandicapDialog *self;

  g_return_val_if_fail (IGI_IS_SETUP (setup), NULL);

  self = g_object_new (IGI_TYPE_HANDICAP_DIALOG, NULL);
  self->setup = g_object_ref (setup);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      const char *name = igi_players_get_name (igi_setup_get_game (setup), side);

      igi_radio_group_add (self->giver, side, name != NULL ? name : _ ("You"));
    }
  igi_radio_group_set_value (self->giver, igi_setup_get_giver (setup));
  gtk_adjustment_set_upper (self->seeds, IGI_SETUP_MAX_HANDICAP);
  gtk_adjustment_set_value (self->seeds, igi_setup_get_handicap (setup));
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

  g_type_ensure (IGI_TYPE_RADIO_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/setup/igi-handicap-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, giver);
  gtk_widget_class_bind_template_child (widget_class, IgiHandicapDialog, seeds);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
igi_handicap_dialog_init (IgiHandicapDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-phones-group.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-repeat-guard.h"

struct _IgiPhonesGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *row;
  GtkSwitch *toggle;

  IgiPhones *phones;
};

G_DEFINE_FINAL_TYPE (IgiPhonesGroup, igi_phones_group, ADW_TYPE_PREFERENCES_GROUP)

char *
igi_phones_describe_claimed (IgiPhones *phones)
{
  guint count = igi_bits_count (igi_phones_get_claimed (phones));

  if (count == 0)
    return g_strdup (_ ("Nobody has a phone yet"));
  return g_strdup_printf (ngettext ("%u player has a phone", "%u players have a phone", count),
                          count);
}

static void
refresh (IgiPhonesGroup *self)
{
  gboolean is_on = igi_phones_are_on (self->phones);
  g_autofree char *claimed = igi_phones_describe_claimed (self->phones);

  gtk_switch_set_active (self->toggle, is_on);
  adw_action_row_set_subtitle (
      self->row,
      is_on ? claimed : _ ("A pair with two phones plays there, and its result enters itself"));
}

static void
switched_cb (IgiPhonesGroup *self)
{
  gboolean is_on = gtk_switch_get_active (self->toggle);

  if (is_on == igi_phones_are_on (self->phones))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_phones_set_on (self->phones, is_on);
}

GtkWidget *
igi_phones_group_new (IgiPhones *phones)
{
  IgiPhonesGroup *self = g_object_new (IGI_TYPE_PHONES_GROUP, NULL);

  self->phones = g_object_ref (phones);
  g_signal_connect_object (phones, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
igi_phones_group_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_PHONES_GROUP);
  g_clear_object (&IGI_PHONES_GROUP (object)->phones);

  G_OBJECT_CLASS (igi_phones_group_parent_class)->dispose (object);
}

static void
igi_phones_group_class_init (IgiPhonesGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_phones_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-phones-group.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesGroup, row);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesGroup, toggle);
  gtk_widget_class_bind_template_callback (widget_class, switched_cb);
}

static void
igi_phones_group_init (IgiPhonesGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Without a title the group's list has no name to be read out. */
  gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (self->row)), FALSE);
}

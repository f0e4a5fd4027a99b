/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-seat.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-widget-utils.h"

struct _IgiSeat
{
  AdwBin parent_instance;

  GtkLabel *name_label;
  GtkLabel *seeds_label;
  IgiClockFace *clock;
  GtkWidget *score;
  GtkLabel *wins_label;

  int seeds;
};

G_DEFINE_FINAL_TYPE (IgiSeat, igi_seat, ADW_TYPE_BIN)

void
igi_seat_set_name (IgiSeat *self, const char *name)
{
  g_return_if_fail (IGI_IS_SEAT (self));

  gtk_label_set_text (self->name_label, name != NULL ? name : _ ("You"));
}

void
igi_seat_set_state (IgiSeat *self, int seeds, gboolean to_move)
{
  g_return_if_fail (IGI_IS_SEAT (self));

  if (seeds != self->seeds)
    {
      g_autofree char *text = g_strdup_printf (ngettext ("%d seed", "%d seeds", seeds), seeds);

      self->seeds = seeds;
      gtk_label_set_text (self->seeds_label, text);
    }

  igi_widget_set_css_class (self, "to-move", to_move);
}

void
igi_seat_hide_seeds (IgiSeat *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_SEAT (self));

  /* The label keeps its room, so that the board does not jump. */
  gtk_widget_set_opacity (GTK_WIDGET (self->seeds_label), hide ? 0 : 1);
}

void
igi_seat_set_wins (IgiSeat *self, int wins)
{
  g_autofree char *number = g_strdup_printf ("%d", wins);
  g_autofree char *words = g_strdup_printf (ngettext ("%d game won", "%d games won", wins), wins);

  g_return_if_fail (IGI_IS_SEAT (self));

  gtk_widget_set_visible (self->score, wins >= 0);
  gtk_widget_set_tooltip_text (self->score, words);
  gtk_label_set_text (self->wins_label, number);
  igi_widget_set_accessible_name (self->score, words);
}

void
igi_seat_set_timed (IgiSeat *self, gboolean timed)
{
  g_return_if_fail (IGI_IS_SEAT (self));

  gtk_widget_set_visible (GTK_WIDGET (self->clock), timed);
  igi_widget_set_css_class (self, "timed", timed);
}

IgiClockFace *
igi_seat_get_clock (IgiSeat *self)
{
  g_return_val_if_fail (IGI_IS_SEAT (self), NULL);

  return self->clock;
}

static void
igi_seat_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_SEAT);

  G_OBJECT_CLASS (igi_seat_parent_class)->dispose (object);
}

static void
igi_seat_class_init (IgiSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_seat_dispose;

  g_type_ensure (IGI_TYPE_CLOCK_FACE);
  gtk_widget_class_set_css_name (widget_class, "seat");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/board/igi-seat.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiSeat, name_label);
  gtk_widget_class_bind_template_child (widget_class, IgiSeat, seeds_label);
  gtk_widget_class_bind_template_child (widget_class, IgiSeat, clock);
  gtk_widget_class_bind_template_child (widget_class, IgiSeat, score);
  gtk_widget_class_bind_template_child (widget_class, IgiSeat, wins_label);
}

static void
igi_seat_init (IgiSeat *self)
{
  self->seeds = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
}

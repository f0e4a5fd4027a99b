/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-clock-chooser.h"

#include <glib/gi18n.h>

#include "app/igi-new-game.h"
#include "game/igi-terms-words.h"
#include "ui/widgets/igi-choice-group.h"
#include "ui/widgets/igi-widget-utils.h"

/* The first is no clock. */
static const IgiTimeControl presets[] = { { 0, 0 }, { 3 * 60, 2 }, { 5 * 60, 5 }, { 15 * 60, 10 } };

enum
{
  CUSTOM = G_N_ELEMENTS (presets),
};

struct _IgiClockChooser
{
  GtkBox parent_instance;

  IgiChoiceGroup *choices;
  GtkLabel *explanation;
  GtkWidget *custom_rows;
  GtkAdjustment *minutes;
  GtkAdjustment *seconds;
  GtkAdjustment *increment;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (IgiClockChooser, igi_clock_chooser, GTK_TYPE_BOX)

static void
show_custom_time (IgiClockChooser *self, IgiTimeControl time)
{
  guint minutes = time.seconds / 60;

  gtk_adjustment_set_value (self->increment, time.increment);
  gtk_adjustment_set_value (self->minutes, minutes);
  gtk_adjustment_set_value (self->seconds, time.seconds % 60);
}

/* Keeps the seconds within what the minutes leave possible. */
static IgiTimeControl
read_custom_time (IgiClockChooser *self)
{
  int in_minutes = 60 * (int) gtk_adjustment_get_value (self->minutes);
  int seconds = CLAMP ((int) gtk_adjustment_get_value (self->seconds),
                       IGI_TIME_MIN_SECONDS - in_minutes, IGI_TIME_MAX_SECONDS - in_minutes);

  gtk_adjustment_set_value (self->seconds, seconds);
  return (IgiTimeControl){ in_minutes + seconds,
                           (guint) gtk_adjustment_get_value (self->increment) };
}

static void
choose (IgiClockChooser *self)
{
  int choice = igi_choice_group_get_value (self->choices);
  IgiTimeControl time = choice == CUSTOM ? read_custom_time (self) : presets[choice];
  guint minutes = time.seconds / 60;
  g_autofree char *explanation =
      g_strdup_printf (_ ("Each player has %u minutes, and gains %u seconds after each move."),
                       minutes, time.increment);

  gtk_label_set_text (self->explanation, explanation);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), choice != CUSTOM && time.seconds > 0);
  gtk_widget_set_visible (self->custom_rows, choice == CUSTOM);
  igi_new_game_choose_clock (self->settings, time);
}

void
igi_clock_chooser_set_up (IgiClockChooser *self, GSettings *settings)
{
  IgiTimeControl time = igi_new_game_get_clock (settings);
  gpointer spins[] = { self->minutes, self->seconds, self->increment };
  int choice = CUSTOM;

  g_return_if_fail (IGI_IS_CLOCK_CHOOSER (self) && self->settings == NULL);

  self->settings = g_object_ref (settings);
  for (int i = 0; i < CUSTOM; i++)
    if (presets[i].seconds == time.seconds && presets[i].increment == time.increment)
      choice = i;
  igi_choice_group_set_value (self->choices, choice);
  if (time.seconds > 0)
    show_custom_time (self, time);
  choose (self);

  igi_listen (self, self->choices, "notify::value", G_CALLBACK (choose));
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    igi_listen (self, spins[i], "value-changed", G_CALLBACK (choose));
}

static void
igi_clock_chooser_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_CLOCK_CHOOSER);
  g_clear_object (&IGI_CLOCK_CHOOSER (object)->settings);

  G_OBJECT_CLASS (igi_clock_chooser_parent_class)->dispose (object);
}

static void
igi_clock_chooser_class_init (IgiClockChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_clock_chooser_dispose;

  g_type_ensure (IGI_TYPE_CHOICE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/widgets/igi-clock-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, choices);
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, explanation);
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, custom_rows);
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, minutes);
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, seconds);
  gtk_widget_class_bind_template_child (widget_class, IgiClockChooser, increment);
}

static void
igi_clock_chooser_init (IgiClockChooser *self)
{
  int most_minutes = IGI_TIME_MAX_SECONDS / 60;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->minutes, most_minutes);
  gtk_adjustment_set_upper (self->increment, IGI_TIME_MAX_INCREMENT);
  show_custom_time (self, (IgiTimeControl){ 10 * 60, 0 });

  igi_choice_group_add (self->choices, 0, C_ ("clock", "None"), _ ("No Clock"));
  for (int i = 1; i < CUSTOM; i++)
    {
      g_autofree char *label = g_strdup_printf ("%u:00", presets[i].seconds / 60);
      g_autofree char *name = igi_terms_describe (&(IgiTerms){ .time = presets[i] });

      igi_choice_group_add (self->choices, i, label, name);
    }
  igi_choice_group_add (self->choices, CUSTOM, C_ ("clock", "Other"), _ ("Another Time"));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-clock-face.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-widget-utils.h"

struct _IgiClockFace
{
  GtkBox parent_instance;

  GtkWidget *warning;
  GtkWidget *digits;
  char *words;
};

G_DEFINE_FINAL_TYPE (IgiClockFace, igi_clock_face, GTK_TYPE_BOX)

/* Rounds up, so that zero is shown only when the time has run out. */
static int
count_units (gint64 time, int unit)
{
  return (int) ((time + unit - 1) / unit);
}

char *
igi_clock_face_word_time (gint64 time_left)
{
  int minutes = count_units (time_left, 1000) / 60;
  int seconds = count_units (time_left, 1000) % 60;
  g_autofree char *minute_words =
      g_strdup_printf (ngettext ("%d minute", "%d minutes", minutes), minutes);
  g_autofree char *second_words =
      g_strdup_printf (ngettext ("%d second", "%d seconds", seconds), seconds);

  if (minutes > 0 && seconds > 0)
    return g_strjoin (", ", minute_words, second_words, NULL);
  return g_strdup (minutes > 0 ? minute_words : second_words);
}

static char *
format_time (gint64 time_left, gboolean with_tenths)
{
  int tenths = count_units (time_left, 100);
  int seconds = count_units (time_left, 1000);

  if (with_tenths)
    return g_strdup_printf ("%d.%d", tenths / 10, tenths % 10);
  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

guint
igi_clock_face_show (IgiClockFace *self, gint64 time_left, gboolean is_running, gboolean is_low)
{
  int unit = is_low ? 100 : 1000;
  g_autofree char *digits = format_time (time_left, is_low);
  g_autofree char *time = igi_clock_face_word_time (time_left);
  /* Translators: %s is a time, such as "4 minutes, 5 seconds". */
  g_autofree char *words = g_strdup_printf (_ ("Time left: %s"), time);

  g_return_val_if_fail (IGI_IS_CLOCK_FACE (self), 0);

  if (!g_str_equal (digits, gtk_label_get_text (GTK_LABEL (self->digits))))
    gtk_label_set_text (GTK_LABEL (self->digits), digits);
  if (g_set_str (&self->words, words))
    igi_widget_set_accessible_name (self, words);
  gtk_widget_set_visible (self->warning, is_low);
  igi_widget_set_css_class (self, "running", is_running);
  igi_widget_set_css_class (self, "low", is_low);
  return (guint) ((time_left + unit - 1) % unit + 1);
}

static void
igi_clock_face_finalize (GObject *object)
{
  g_free (IGI_CLOCK_FACE (object)->words);

  G_OBJECT_CLASS (igi_clock_face_parent_class)->finalize (object);
}

static void
igi_clock_face_class_init (IgiClockFaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_clock_face_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "clockface");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TIMER);
}

static void
igi_clock_face_init (IgiClockFace *self)
{
  self->warning = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->digits = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self->digits, "numeric");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_box_append (GTK_BOX (self), self->warning);
  gtk_box_append (GTK_BOX (self), self->digits);
}

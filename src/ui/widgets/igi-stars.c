/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-stars.h"

#include <glib/gi18n.h>

#include "learn/igi-learner.h"
#include "ui/widgets/igi-widget-utils.h"

char *
igi_stars_describe (guint stars)
{
  return g_strdup_printf (ngettext ("%u star of three", "%u stars of three", stars), stars);
}

char *
igi_stars_describe_total (guint stars)
{
  return g_strdup_printf (ngettext ("%u star", "%u stars", stars), stars);
}

GtkWidget *
igi_stars_new (guint stars)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "halign",
                                 GTK_ALIGN_CENTER, "spacing", 2, NULL);
  g_autofree char *description = igi_stars_describe (stars);

  for (guint i = 0; i < IGI_MAX_STARS; i++)
    {
      GtkWidget *star =
          g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "icon-name", i < stars ? "starred-symbolic" : "non-starred-symbolic", NULL);

      gtk_widget_add_css_class (star, i < stars ? "earned" : "dim-label");
      gtk_box_append (GTK_BOX (box), star);
    }
  gtk_widget_add_css_class (box, "stars");
  igi_widget_set_accessible_name (box, description);
  return box;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-tile.h"

struct _IgiTile
{
  GtkButton parent_instance;

  GObject *icon;
  GObject *title;
  GObject *subtitle;
};

G_DEFINE_FINAL_TYPE (IgiTile, igi_tile, GTK_TYPE_BUTTON)

enum
{
  PROP_ICON = 1,
  PROP_TITLE,
  PROP_SUBTITLE,
};

static void
igi_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiTile *self = IGI_TILE (object);
  GObject *parts[] = {
    [PROP_ICON] = self->icon, [PROP_TITLE] = self->title, [PROP_SUBTITLE] = self->subtitle
  };

  g_object_set_property (parts[id], id == PROP_ICON ? "icon-name" : "label", value);
  gtk_widget_set_visible (GTK_WIDGET (parts[id]), TRUE);
  if (id != PROP_ICON)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self),
                                    id == PROP_TITLE ? GTK_ACCESSIBLE_PROPERTY_LABEL
                                                     : GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    g_value_get_string (value), -1);
}

static void
igi_tile_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_TILE);

  G_OBJECT_CLASS (igi_tile_parent_class)->dispose (object);
}

static void
igi_tile_class_init (IgiTileClass *klass)
{
  static const char *const properties[] = {
    [PROP_ICON] = "icon",
    [PROP_TITLE] = "title",
    [PROP_SUBTITLE] = "subtitle",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = igi_tile_set_property;
  object_class->dispose = igi_tile_dispose;
  for (guint id = PROP_ICON; id <= PROP_SUBTITLE; id++)
    g_object_class_install_property (object_class, id,
                                     g_param_spec_string (properties[id], NULL, NULL, NULL,
                                                          G_PARAM_WRITABLE | G_PARAM_STATIC_NAME));

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiTile, icon);
  gtk_widget_class_bind_template_child (widget_class, IgiTile, title);
  gtk_widget_class_bind_template_child (widget_class, IgiTile, subtitle);
}

static void
igi_tile_init (IgiTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

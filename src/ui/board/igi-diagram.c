/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-diagram.h"

#include <adwaita.h>

#include "ui/board/igi-board-painter.h"
#include "ui/board/igi-preview.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  MINIMUM_WIDTH = 240,
  NATURAL_WIDTH = 480,
};

struct _IgiDiagram
{
  GtkWidget parent_instance;

  IgiPainter *painter;
  IgiScene scene;
  bool hides_coordinates;
};

G_DEFINE_FINAL_TYPE (IgiDiagram, igi_diagram, GTK_TYPE_WIDGET)

GtkWidget *
igi_diagram_new (const IgiPosition *position, const char *label)
{
  IgiDiagram *self = g_object_new (IGI_TYPE_DIAGRAM, NULL);

  self->scene.position = *position;
  igi_widget_set_accessible_name (self, label);
  return GTK_WIDGET (self);
}

void
igi_diagram_set_marks (IgiDiagram *self, IgiMark mark, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_DIAGRAM (self));
  g_return_if_fail (mark < IGI_N_MARKS);

  self->scene.marks[mark] = pits;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_diagram_set_move (IgiDiagram *self, const IgiMove *move)
{
  g_return_if_fail (IGI_IS_DIAGRAM (self));

  g_clear_pointer (&self->scene.paths[0], g_free);
  if (move != NULL)
    self->scene.paths[0] = igi_preview_trace (&self->scene.position, move, IGI_PREVIEW_WHOLE_PATH);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_diagram_hide_coordinates (IgiDiagram *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_DIAGRAM (self));

  self->hides_coordinates = hide;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GtkSizeRequestMode
igi_diagram_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
igi_diagram_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  IgiPoint half = igi_geometry_half_room (
      &(IgiGeometry){ .rules = IGI_DIAGRAM (widget)->scene.position.rules });

  *minimum = MINIMUM_WIDTH;
  *natural = NATURAL_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      /* A box in a scrolled window gives its children only their minimum. */
      *natural = (int) ((for_size >= 0 ? for_size : NATURAL_WIDTH) * half.y / half.x);
      *minimum = for_size >= 0 ? *natural : (int) (MINIMUM_WIDTH * half.y / half.x);
    }
}

static void
igi_diagram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiDiagram *self = IGI_DIAGRAM (widget);
  IgiLook look =
      igi_look_for_widget (widget, self->scene.position.rules, self->scene.position.side);

  look.hides_coordinates = self->hides_coordinates;
  igi_painter_set_look (self->painter, &look);
  igi_painter_snapshot_wood (self->painter, snapshot);
  igi_painter_snapshot_scene (self->painter, snapshot, &self->scene);
}

static void
igi_diagram_finalize (GObject *object)
{
  igi_painter_free (IGI_DIAGRAM (object)->painter);
  g_free (IGI_DIAGRAM (object)->scene.paths[0]);

  G_OBJECT_CLASS (igi_diagram_parent_class)->finalize (object);
}

static void
igi_diagram_class_init (IgiDiagramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_diagram_finalize;
  widget_class->get_request_mode = igi_diagram_get_request_mode;
  widget_class->measure = igi_diagram_measure;
  widget_class->snapshot = igi_diagram_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
igi_diagram_init (IgiDiagram *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->painter = igi_painter_new ();
  igi_listen (self, style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw));
  igi_listen (self, style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw));
}

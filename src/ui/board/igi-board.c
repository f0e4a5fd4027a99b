/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-private.h"

#include <adwaita.h>
#include <math.h>

#include "ui/board/igi-board-pit.h"
#include "ui/board/igi-words.h"

enum
{
  MINIMUM_WIDTH = 280,
  MINIMUM_HEIGHT = 120,
  NATURAL_WIDTH = 720,
  NATURAL_HEIGHT = 420,
};

enum
{
  PROP_UPRIGHT = 1,
};

G_DEFINE_FINAL_TYPE (IgiBoard, igi_board, GTK_TYPE_WIDGET)

IgiGeometry
igi_board_get_geometry (IgiBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  return igi_geometry_fit (self->scene.position.rules, self->near_side,
                           gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                           surface != NULL ? gdk_surface_get_scale (surface) : 1);
}

static void
write_names (IgiBoard *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_board_has_pit (self, pit))
      {
        g_autofree char *name =
            self->hidden != 0
                ? igi_words_pit_among_hidden (&self->scene.position, pit, self->hidden)
                : igi_words_pit (&self->scene.position, pit);

        gtk_accessible_update_property (GTK_ACCESSIBLE (self->pits[pit]),
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
      }
  self->named = self->scene.position;
}

static void
name_pits (IgiBoard *self)
{
  gboolean moving = self->scene.has_gesture && self->scene.gesture.progress > 0;

  if (!moving && !igi_position_equal (&self->named, &self->scene.position))
    write_names (self);
}

static void
igi_board_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MINIMUM_WIDTH : MINIMUM_HEIGHT;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

static void
igi_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiGeometry geometry = igi_board_get_geometry (self);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_board_has_pit (self, pit))
      {
        graphene_rect_t cell = igi_geometry_cell (&geometry, pit);

        gtk_widget_allocate (self->pits[pit], (int) cell.size.width, (int) cell.size.height, -1,
                             gsk_transform_translate (NULL, &cell.origin));
      }

  if (self->upright != geometry.upright)
    {
      self->upright = geometry.upright;
      g_object_notify (G_OBJECT (self), "upright");
    }
}

/* Under a fractional scale a widget's corner falls between device pixels, which would blur the
 * textures. */
static void
align_to_device_pixels (GtkWidget *widget, IgiGeometry *geometry)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner;
  IgiPoint margin;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return;

  gtk_native_get_surface_transform (native, &margin.x, &margin.y);
  geometry->middle.x -= remainder ((corner.x + margin.x) * geometry->scale, 1);
  geometry->middle.y -= remainder ((corner.y + margin.y) * geometry->scale, 1);
}

static void
igi_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiBoard *self = IGI_BOARD (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  IgiLook look = {
    .geometry = igi_board_get_geometry (self),
    .dark = adw_style_manager_get_dark (style),
    .high_contrast = adw_style_manager_get_high_contrast (style),
  };

  align_to_device_pixels (widget, &look.geometry);
  igi_painter_set_look (self->painter, &look);
  igi_painter_snapshot_wood (self->painter, snapshot);
  GTK_WIDGET_CLASS (igi_board_parent_class)->snapshot (widget, snapshot);
  igi_painter_snapshot_scene (self->painter, snapshot, &self->scene);
}

static void
lay_out_again (GtkWidget *widget)
{
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
igi_board_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (igi_board_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_native_get_surface (gtk_widget_get_native (widget)),
                            "notify::scale", G_CALLBACK (lay_out_again), widget);
}

static void
igi_board_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        lay_out_again, widget);
  GTK_WIDGET_CLASS (igi_board_parent_class)->unrealize (widget);
}

static void
igi_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_UPRIGHT)
    g_value_set_boolean (value, IGI_BOARD (object)->upright);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
igi_board_dispose (GObject *object)
{
  IgiBoard *self = IGI_BOARD (object);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (self->pits[pit] != NULL)
      g_signal_handlers_disconnect_by_data (self->pits[pit], self);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    g_clear_pointer (&self->pits[pit], gtk_widget_unparent);
  g_clear_pointer (&self->painter, igi_painter_free);

  G_OBJECT_CLASS (igi_board_parent_class)->dispose (object);
}

static void
igi_board_class_init (IgiBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = igi_board_dispose;
  object_class->get_property = igi_board_get_property;
  widget_class->measure = igi_board_measure;
  widget_class->size_allocate = igi_board_size_allocate;
  widget_class->snapshot = igi_board_snapshot;
  widget_class->realize = igi_board_realize;
  widget_class->unrealize = igi_board_unrealize;

  g_object_class_install_property (
      object_class, PROP_UPRIGHT,
      g_param_spec_boolean ("upright", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("pit-activated", IGI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("pit-pointed", IGI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);

  igi_board_class_init_input (widget_class);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
igi_board_init (IgiBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->painter = igi_painter_new ();
  self->scene.position = igi_position_start_igisoro (IGI_RULES_STANDARD);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      self->pits[pit] = igi_board_pit_new ();
      gtk_widget_set_parent (self->pits[pit], GTK_WIDGET (self));
    }
  igi_board_init_input (self);
  name_pits (self);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
igi_board_new (void)
{
  return g_object_new (IGI_TYPE_BOARD, NULL);
}

/* A path or a gesture from the other board could name pits that this one lacks. */
static void
change_columns (IgiBoard *self)
{
  IgiPit focused = igi_board_get_focused_pit (self);

  self->scene.has_gesture = false;
  self->scene.n_laps = 0;
  if (focused != IGI_NO_PIT && !igi_board_has_pit (self, focused))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    gtk_widget_set_visible (self->pits[pit], igi_board_has_pit (self, pit));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
igi_board_set_position (IgiBoard *self, const IgiPosition *position)
{
  int columns;

  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (position != NULL);

  if (igi_position_equal (&self->scene.position, position))
    return;

  columns = igi_rules_columns (self->scene.position.rules);
  self->scene.position = *position;
  if (columns != igi_rules_columns (position->rules))
    change_columns (self);
  name_pits (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_near_side (IgiBoard *self, IgiSide side)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  if (self->near_side == side)
    return;
  self->near_side = side;
  lay_out_again (GTK_WIDGET (self));
}

IgiSide
igi_board_get_near_side (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), IGI_SOUTH);

  return self->near_side;
}

gboolean
igi_board_get_upright (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), FALSE);

  return self->upright;
}

void
igi_board_set_marks (IgiBoard *self, IgiMark mark, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (mark < IGI_N_MARKS);

  if (self->scene.marks[mark] == pits)
    return;
  self->scene.marks[mark] = pits;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_tags (IgiBoard *self, const IgiPitTags *tags)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->scene.tags = *tags;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_path (IgiBoard *self, const IgiPathLap *laps, guint n_laps)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (laps != NULL || n_laps == 0);
  g_return_if_fail (n_laps <= IGI_MAX_LAPS);
  for (guint i = 0; i < n_laps; i++)
    g_return_if_fail (igi_board_has_pit (self, laps[i].origin));

  if (n_laps == 0 && self->scene.n_laps == 0)
    return;

  for (guint i = 0; i < n_laps; i++)
    self->scene.laps[i] = laps[i];
  self->scene.n_laps = n_laps;
  self->scene.laps_are_ways = false;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_ways (IgiBoard *self, const IgiPathLap ways[2])
{
  igi_board_set_path (self, ways, 2);
  self->scene.laps_are_ways = true;
}

static gboolean
can_show_gesture (IgiBoard *self, const IgiGesture *gesture)
{
  gboolean lifts = gesture->kind == IGI_GESTURE_LIFT || gesture->kind == IGI_GESTURE_RELAY;

  return (lifts || igi_board_has_pit (self, gesture->from)) &&
         (gesture->kind == IGI_GESTURE_RETREAT || igi_board_has_pit (self, gesture->to));
}

void
igi_board_set_gesture (IgiBoard *self, const IgiGesture *gesture)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (gesture == NULL || can_show_gesture (self, gesture));

  if (gesture == NULL && !self->scene.has_gesture)
    return;

  self->scene.has_gesture = gesture != NULL;
  if (gesture != NULL)
    self->scene.gesture = *gesture;
  name_pits (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_hide_pits (IgiBoard *self, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->hidden = pits;
  write_names (self);
}

void
igi_board_describe_pit (IgiBoard *self, IgiPit pit, const char *description)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (pit < IGI_N_PITS);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pits[pit]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-pointing-hand.h"

#include <math.h>

#include "ui/board/igi-board-canvas.h"
#include "ui/widgets/igi-motion.h"

/* A round is one beat for each target, and one more in which the hand leaves. */
#define BEAT_MS 1000
#define ROUNDS 3
#define TRAVEL_SHARE 0.55

struct _IgiPointingHand
{
  GtkWidget parent_instance;

  GPtrArray *targets;
  GdkPaintable *texture;
  int texture_unit;

  guint tick_id;
  guint end_id;
  GSignalGroup *clock_signals;
  gint64 start; /* in frame time; 0 before the first frame */
  double beats;
};

G_DEFINE_FINAL_TYPE (IgiPointingHand, igi_pointing_hand, GTK_TYPE_WIDGET)

static void
trace_hand (cairo_t *cr)
{
  cairo_move_to (cr, -0.085, 0.56);
  cairo_arc (cr, 0, 0.06, 0.085, G_PI, 0);
  cairo_arc (cr, 0.16, 0.39, 0.075, G_PI, 0);
  cairo_arc (cr, 0.305, 0.44, 0.07, G_PI, 0);
  cairo_arc (cr, 0.44, 0.5, 0.065, G_PI, 0);
  cairo_curve_to (cr, 0.51, 0.75, 0.48, 0.82, 0.42, 0.95);
  cairo_line_to (cr, 0, 0.95);
  cairo_curve_to (cr, -0.08, 0.84, -0.2, 0.72, -0.28, 0.58);
  cairo_curve_to (cr, -0.33, 0.47, -0.2, 0.41, -0.085, 0.56);
  cairo_close_path (cr);
}

/* The fingertip is the origin, and the hand is about one unit long. */
static GdkPaintable *
draw_hand (int unit)
{
  cairo_t *cr = igi_canvas_begin (&(IgiGeometry){ .unit = unit }, (IgiPoint){ 1.25, 1.25 });

  /* It reaches in from the left, since a pit has its count on the right. */
  cairo_scale (cr, -1, 1);
  cairo_rotate (cr, -0.45);
  trace_hand (cr);
  igi_canvas_set_ink (cr, IGI_INK_WHITE, 1);
  cairo_fill_preserve (cr);
  for (int finger = 0; finger < 3; finger++)
    {
      cairo_move_to (cr, 0.085 + 0.146 * finger, 0.4 + 0.05 * finger);
      cairo_line_to (cr, 0.085 + 0.146 * finger, 0.55 + 0.02 * finger);
    }
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_set_line_width (cr, 0.035);
  cairo_stroke (cr);
  igi_canvas_rounded_box (cr, (IgiPoint){ 0.21, 1.01 }, (IgiPoint){ 0.26, 0.075 }, 0.03);
  igi_canvas_fill_edged (cr, IGI_INK_RED);
  return igi_canvas_finish (cr);
}

static gboolean
locate (IgiPointingHand *self, guint index, graphene_rect_t *bounds)
{
  GtkWidget *target = g_ptr_array_index (self->targets, index);

  return gtk_widget_get_mapped (target) &&
         gtk_widget_compute_bounds (target, GTK_WIDGET (self), bounds);
}

/* The glow that spreads from a press. A ring would look like a mark. */
static void
snapshot_glow (GtkSnapshot *snapshot, graphene_point_t centre, float size, float t)
{
  const GskColorStop stops[] = { { 0.4F, { 1, 1, 1, 0.8F * (1 - t * t) } }, { 1, { 1, 1, 1, 0 } } };
  float radius = size * (0.12F + 0.36F * t);

  gtk_snapshot_append_radial_gradient (
      snapshot, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
      &centre, radius, radius, 0, 1, stops, G_N_ELEMENTS (stops));
}

/* The hand comes from above when there is no room for it below its target. */
static void
snapshot_hand (IgiPointingHand *self,
               GtkSnapshot *snapshot,
               graphene_point_t tip,
               float size,
               float zoom,
               gboolean from_above)
{
  int unit = (int) size * gtk_widget_get_scale_factor (GTK_WIDGET (self));
  float reach = 1.25F * size * zoom;

  if (self->texture_unit != unit)
    {
      g_clear_object (&self->texture);
      self->texture = draw_hand (unit);
      self->texture_unit = unit;
    }
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &tip);
  gtk_snapshot_scale (snapshot, 1, from_above ? -1 : 1);
  gtk_snapshot_append_texture (snapshot, GDK_TEXTURE (self->texture),
                               &GRAPHENE_RECT_INIT (-reach, -reach, 2 * reach, 2 * reach));
  gtk_snapshot_restore (snapshot);
}

static void
igi_pointing_hand_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiPointingHand *self = IGI_POINTING_HAND (widget);
  guint n_targets = self->targets->len;
  guint beat = (guint) self->beats % (n_targets + 1);
  double time = fmod (self->beats, 1);
  double travel = MIN (time / TRAVEL_SHARE, 1);
  double press = MAX (time - TRAVEL_SHARE, 0) / (1 - TRAVEL_SHARE);
  gboolean leaves = beat == n_targets;
  graphene_rect_t target;
  graphene_rect_t previous;
  graphene_point_t from;
  graphene_point_t tip;
  gboolean from_above;
  float size;

  if (n_targets == 0 || !locate (self, MIN (beat, n_targets - 1), &target))
    return;

  size = CLAMP (target.size.height * 1.05F, 60, 190);
  graphene_rect_get_center (&target, &tip);
  /* The finger leaves the middle of a pit or a label in view. */
  from_above = tip.y + size > (float) gtk_widget_get_height (widget) + 16;
  tip.y += target.size.height * (from_above ? -0.25F : 0.16F);
  from = GRAPHENE_POINT_INIT (tip.x - size, tip.y + (from_above ? -size : size));
  if (leaves)
    from = tip;
  else if (beat > 0 && locate (self, beat - 1, &previous))
    from = GRAPHENE_POINT_INIT (tip.x + previous.origin.x - target.origin.x,
                                tip.y + previous.origin.y - target.origin.y);
  graphene_point_interpolate (&from, &tip, travel * travel * (3 - 2 * travel), &tip);

  gtk_snapshot_push_opacity (snapshot, leaves ? 1 - press : beat == 0 ? MIN (2 * travel, 1) : 1);
  if (!leaves && press > 0)
    snapshot_glow (snapshot, tip, size, (float) press);
  snapshot_hand (self, snapshot, tip, size, leaves ? 1 : (float) (1 - 0.16 * sin (G_PI * press)),
                 from_above);
  gtk_snapshot_pop (snapshot);
}

static guint
count_beats (IgiPointingHand *self)
{
  return ROUNDS * (self->targets->len + 1);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  IgiPointingHand *self = IGI_POINTING_HAND (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  gtk_widget_queue_draw (widget);
  if (igi_motion_is_reduced (widget))
    {
      /* In the middle of its first press, and drawn again only if a target may have moved. */
      self->beats = (1 + TRAVEL_SHARE) / 2;
      self->end_id = g_timeout_add_once (count_beats (self) * BEAT_MS,
                                         (GSourceOnceFunc) igi_pointing_hand_stop, self);
      g_signal_group_set_target (self->clock_signals, clock);
      self->tick_id = 0;
      return G_SOURCE_REMOVE;
    }

  if (self->start == 0)
    self->start = now;
  self->beats = (double) (now - self->start) / G_TIME_SPAN_MILLISECOND / BEAT_MS;
  if (self->beats >= count_beats (self))
    igi_pointing_hand_stop (self);
  return G_SOURCE_CONTINUE;
}

void
igi_pointing_hand_point (IgiPointingHand *self, GtkWidget *const *targets, guint n_targets)
{
  g_return_if_fail (IGI_IS_POINTING_HAND (self));

  igi_pointing_hand_stop (self);
  for (guint i = 0; i < n_targets; i++)
    g_ptr_array_add (self->targets, g_object_ref (targets[i]));
  if (n_targets > 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

void
igi_pointing_hand_stop (IgiPointingHand *self)
{
  g_return_if_fail (IGI_IS_POINTING_HAND (self));

  if (self->targets->len == 0)
    return;

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  g_clear_handle_id (&self->end_id, g_source_remove);
  g_signal_group_set_target (self->clock_signals, NULL);
  g_ptr_array_set_size (self->targets, 0);
  self->tick_id = 0;
  self->start = 0;
  self->beats = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
igi_pointing_hand_dispose (GObject *object)
{
  igi_pointing_hand_stop (IGI_POINTING_HAND (object));

  G_OBJECT_CLASS (igi_pointing_hand_parent_class)->dispose (object);
}

static void
igi_pointing_hand_finalize (GObject *object)
{
  IgiPointingHand *self = IGI_POINTING_HAND (object);

  g_ptr_array_unref (self->targets);
  g_clear_object (&self->texture);
  g_object_unref (self->clock_signals);

  G_OBJECT_CLASS (igi_pointing_hand_parent_class)->finalize (object);
}

static void
igi_pointing_hand_class_init (IgiPointingHandClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_pointing_hand_dispose;
  G_OBJECT_CLASS (klass)->finalize = igi_pointing_hand_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = igi_pointing_hand_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
igi_pointing_hand_init (IgiPointingHand *self)
{
  self->targets = g_ptr_array_new_with_free_func (g_object_unref);
  self->clock_signals = g_signal_group_new (GDK_TYPE_FRAME_CLOCK);
  g_signal_group_connect_swapped (self->clock_signals, "layout", G_CALLBACK (gtk_widget_queue_draw),
                                  self);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

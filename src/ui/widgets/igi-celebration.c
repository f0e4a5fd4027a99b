/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/igi-celebration.h"

#include <math.h>

#include "ui/board/igi-board-sprites.h"
#include "ui/widgets/igi-motion.h"

#define DURATION_MS 2200
#define STILL_PROGRESS 0.4

enum
{
  N_PIECES = 64,
  N_PATTERNS = 6,
  N_SHAPES = N_PATTERNS + 2, /* the rest are seeds */
};

struct _IgiCelebration
{
  GtkWidget parent_instance;

  GdkPaintable *shapes[N_SHAPES]; /* only while it plays */
  guint tick_id;
  guint end_id;
  gint64 start;
  double progress; /* 0 to 1; 0 shows nothing */
};

G_DEFINE_FINAL_TYPE (IgiCelebration, igi_celebration, GTK_TYPE_WIDGET)

/* Diamonds or triangles, one inside another. */
static GdkPaintable *
draw_pattern (const IgiLook *look, int pattern)
{
  static const guint32 inks[] = { IGI_INK_RED, IGI_INK_WHITE, IGI_INK_BLACK, IGI_INK_GOLD,
                                  IGI_INK_RED };
  cairo_t *cr = igi_canvas_begin (&look->geometry, (IgiPoint){ 0.24, 0.24 });
  int corners = 3 + pattern % 2;

  for (int ring = 0; ring < 3; ring++)
    {
      double radius = 0.22 - 0.07 * ring;

      for (int i = 0; i < corners; i++)
        cairo_line_to (cr, radius * cos (2 * G_PI * i / corners),
                       0.8 * radius * sin (2 * G_PI * i / corners));
      cairo_close_path (cr);
      igi_canvas_set_ink (cr, inks[((pattern + 1) / 2 + ring) % G_N_ELEMENTS (inks)], 1);
      cairo_fill_preserve (cr);
      igi_canvas_set_ink (cr, look->dark ? IGI_INK_WHITE : IGI_INK_BLACK, ring == 0 ? 0.6 : 0);
      cairo_set_line_width (cr, 0.012);
      cairo_stroke (cr);
    }
  return igi_canvas_finish (cr);
}

static void
draw_shapes (IgiCelebration *self)
{
  IgiLook look = igi_look_for_widget (GTK_WIDGET (self), IGI_RULES_STANDARD, IGI_SOUTH);

  look.geometry.unit = MAX (look.geometry.unit, (int) (84 * look.geometry.scale));
  for (int i = 0; i < N_SHAPES; i++)
    self->shapes[i] = i < N_PATTERNS
                          ? draw_pattern (&look, i)
                          : igi_sprite_draw ((IgiSprite){ IGI_SPRITE_LAST_SEED, i, 0 }, &look);
}

static void
igi_celebration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiCelebration *self = IGI_CELEBRATION (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double t = self->progress;
  double spread = 1 - pow (1 - t, 5);
  double zoom = MIN (MIN (10 * t, 1), 4 * (1 - t)) / gtk_widget_get_scale_factor (widget);

  if (t <= 0)
    return;
  if (self->shapes[0] == NULL)
    draw_shapes (self);

  for (int i = 0; i < N_PIECES; i++)
    {
      GdkPaintable *shape = self->shapes[i % N_SHAPES];
      double angle = i * IGI_GOLDEN_ANGLE;
      /* The pieces leave the middle free, where a page has its words. */
      double reach = spread * (0.3 + 0.24 * igi_fixed_random (i, 0));
      double fall = t * t * t * (0.2 + 0.4 * igi_fixed_random (i, 1));
      double size = gdk_paintable_get_intrinsic_width (shape) * zoom *
                    (0.65 + 0.35 * igi_fixed_random (i, 2));

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (width * (0.5 + reach * cos (angle)),
                                                    height * (0.45 + reach * sin (angle) + fall)));
      gtk_snapshot_rotate (snapshot, (float) (47 * i + 900 * t * (igi_fixed_random (i, 3) - 0.5)));
      gtk_snapshot_append_texture (snapshot, GDK_TEXTURE (shape),
                                   &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
      gtk_snapshot_restore (snapshot);
    }
}

static void
stop (IgiCelebration *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  g_clear_handle_id (&self->end_id, g_source_remove);
  for (int i = 0; i < N_SHAPES; i++)
    g_clear_object (&self->shapes[i]);
  self->tick_id = 0;
  self->start = 0;
  self->progress = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  IgiCelebration *self = IGI_CELEBRATION (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  gtk_widget_queue_draw (widget);
  if (igi_motion_is_reduced (widget))
    {
      self->progress = STILL_PROGRESS;
      self->end_id = g_timeout_add_once (DURATION_MS, (GSourceOnceFunc) stop, self);
      self->tick_id = 0;
      return G_SOURCE_REMOVE;
    }

  if (self->start == 0)
    self->start = now;
  self->progress = (double) (now - self->start) / G_TIME_SPAN_MILLISECOND / DURATION_MS;
  if (self->progress >= 1)
    stop (self);
  return G_SOURCE_CONTINUE;
}

void
igi_celebration_play (IgiCelebration *self)
{
  g_return_if_fail (IGI_IS_CELEBRATION (self));

  stop (self);
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

static void
igi_celebration_unmap (GtkWidget *widget)
{
  stop (IGI_CELEBRATION (widget));

  GTK_WIDGET_CLASS (igi_celebration_parent_class)->unmap (widget);
}

static void
igi_celebration_dispose (GObject *object)
{
  stop (IGI_CELEBRATION (object));

  G_OBJECT_CLASS (igi_celebration_parent_class)->dispose (object);
}

static void
igi_celebration_class_init (IgiCelebrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_celebration_dispose;
  widget_class->snapshot = igi_celebration_snapshot;
  widget_class->unmap = igi_celebration_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
igi_celebration_init (IgiCelebration *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/course/igi-course-path.h"

#include <math.h>

#include "ui/pages/course/igi-landscape.h"
#include "ui/pages/course/igi-stone.h"
#include "ui/widgets/igi-widget-utils.h"

/* In ems, so that the path grows with the text. */
#define SKY_HEIGHT 5.5F
#define HILL_GAP 3.2F /* under a chapter's last row, for the next hill's trees */
#define ROW_GAP 0.9F
#define MARGIN 2.0F /* on each side, where the road turns */
#define MIN_STONE_WIDTH 6.6F
#define MAX_STONE_WIDTH 10.0F
#define MAX_ROW_WIDTH 76.0F
#define FACE_MIDDLE 2.3F /* from the top of a stone, as style.css has it */
#define COW_SIZE 4.8F
#define COW_RISE 4.1F /* how far it shows above its stone */

typedef struct
{
  GtkWidget *sign;
  guint first_stop, n_stops;
  float top;
} Hill;

typedef struct
{
  IgiStone *stone;
  graphene_point_t middle; /* of its face, where the road passes */
  float turn_x;            /* where the road turns after the last stop of a row; else 0 */
} Stop;

struct _IgiCoursePath
{
  GtkWidget parent_instance;

  GArray *hills;
  GArray *stops;
  GtkWidget *cow;

  guint here; /* the stop of the next lesson, or the one before the challenge when all are done */
  int width;
  gboolean must_scroll;
};

G_DEFINE_FINAL_TYPE (IgiCoursePath, igi_course_path, GTK_TYPE_WIDGET)

static Stop *
get_stop (IgiCoursePath *self, guint index)
{
  return &g_array_index (self->stops, Stop, index);
}

static float
get_em (IgiCoursePath *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  return (float) pango_font_description_get_size (pango_context_get_font_description (context)) /
         PANGO_SCALE;
}

/* Layout */

typedef struct
{
  gboolean allocates; /* or only measures */
  float em;
  float left, width; /* of the rows */
  float y;
  guint row;
} Layout;

/* Centres @child on @x, and returns its bottom. */
static float
place (const Layout *layout, GtkWidget *child, float x, float y, float wanted_width)
{
  int width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) wanted_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  if (layout->allocates)
    gtk_widget_size_allocate (child,
                              &(GtkAllocation){ (int) x - width / 2, (int) y, width, height }, -1);
  return y + (float) height;
}

/* Rows run to the right and to the left by turns, as seeds are sown. */
static void
lay_out_row (IgiCoursePath *self, Layout *layout, guint first, guint n_stops)
{
  float em = layout->em;
  float step = layout->width / (float) n_stops;
  float sway = CLAMP (step / 4 - 1.4F * em, 0.4F * em, 1.3F * em);
  gboolean leftward = layout->row++ % 2 == 1;
  float top = layout->y;

  if (self->here >= first && self->here < first + n_stops)
    top += (COW_RISE - ROW_GAP) * em;
  for (guint i = 0; i < n_stops; i++)
    {
      Stop *stop = get_stop (self, first + i);
      float x = layout->left + step * ((float) (leftward ? n_stops - 1 - i : i) + 0.5F);
      float y = top + sway * (1 - cosf (2.2F * (float) (first + i)));
      float bottom = place (layout, GTK_WIDGET (stop->stone), x, y,
                            MIN (step - 0.2F * em, MAX_STONE_WIDTH * em));

      layout->y = MAX (layout->y, bottom + ROW_GAP * em);
      if (!layout->allocates)
        continue;
      stop->middle = GRAPHENE_POINT_INIT (x, y + FACE_MIDDLE * em);
      stop->turn_x = 0;
      if (i == n_stops - 1)
        stop->turn_x =
            leftward ? layout->left - 0.9F * em : layout->left + layout->width + 0.9F * em;
      if (first + i == self->here)
        place (layout, self->cow, x, y - COW_RISE * em, COW_SIZE * em);
    }
}

static void
lay_out_hill (IgiCoursePath *self, Layout *layout, Hill *hill)
{
  guint n_columns = (guint) MAX (1, layout->width / (MIN_STONE_WIDTH * layout->em));
  guint n_rows = (hill->n_stops + n_columns - 1) / n_columns;
  int sign_width;

  if (layout->allocates)
    hill->top = layout->y;
  gtk_widget_measure (hill->sign, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &sign_width, NULL, NULL);
  layout->y = place (layout, hill->sign, layout->left + layout->width / 2, layout->y,
                     MIN ((float) sign_width, layout->width));
  layout->y += ROW_GAP * layout->em;

  for (guint placed = 0; n_rows > 0; n_rows--)
    {
      guint n_stops = (hill->n_stops - placed + n_rows - 1) / n_rows;

      lay_out_row (self, layout, hill->first_stop + placed, n_stops);
      placed += n_stops;
    }
  layout->y += HILL_GAP * layout->em;
}

/* Returns the height. */
static int
lay_out (IgiCoursePath *self, int width, gboolean allocates)
{
  float em = get_em (self);
  float row_width = CLAMP ((float) width - 2 * MARGIN * em, em, MAX_ROW_WIDTH * em);
  Layout layout = { allocates, em, ((float) width - row_width) / 2, row_width, SKY_HEIGHT * em, 0 };

  for (guint i = 0; i < self->hills->len; i++)
    lay_out_hill (self, &layout, &g_array_index (self->hills, Hill, i));
  return (int) layout.y;
}

static GtkSizeRequestMode
igi_course_path_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
igi_course_path_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  IgiCoursePath *self = IGI_COURSE_PATH (widget);
  int min_width = (int) ((MIN_STONE_WIDTH + 2 * MARGIN) * get_em (self));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = min_width;
  else if (for_size >= 0)
    *minimum = *natural = lay_out (self, for_size, FALSE);
}

static void
igi_course_path_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IgiCoursePath *self = IGI_COURSE_PATH (widget);

  lay_out (self, width, TRUE);
  self->must_scroll |= width != self->width;
  self->width = width;
}

/* The stops have their places only after the frame's layout, which GTK then runs once more. */
static void
after_layout_cb (IgiCoursePath *self)
{
  GtkWidget *viewport = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));

  if (!self->must_scroll || self->stops->len == 0 || self->width == 0)
    return;
  self->must_scroll = FALSE;
  /* Below the middle, to leave room for the cow and the chapter's sign. */
  gtk_adjustment_set_value (adjustment, get_stop (self, self->here)->middle.y -
                                            gtk_adjustment_get_page_size (adjustment) * 0.58);
}

static void
igi_course_path_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (igi_course_path_parent_class)->map (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout",
                           G_CALLBACK (after_layout_cb), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
igi_course_path_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), after_layout_cb,
                                        widget);
  GTK_WIDGET_CLASS (igi_course_path_parent_class)->unmap (widget);
}

/* Drawing */

static GskPath *
build_stretch (const Stop *from, const Stop *to)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  graphene_point_t a = from->middle, b = to->middle;
  float x = from->turn_x;

  gsk_path_builder_move_to (builder, a.x, a.y);
  if (x == 0)
    gsk_path_builder_cubic_to (builder, (a.x + b.x) / 2, a.y, (a.x + b.x) / 2, b.y, b.x, b.y);
  else
    {
      /* Each bend is tight enough to pass outside the title under its stone. */
      float bend = MIN (MIN (fabsf (x - a.x), fabsf (x - b.x)), (b.y - a.y) / 2);

      gsk_path_builder_quad_to (builder, x, a.y, x, a.y + bend);
      gsk_path_builder_line_to (builder, x, b.y - bend);
      gsk_path_builder_quad_to (builder, x, b.y, b.x, b.y);
    }
  return gsk_path_builder_free_to_path (builder);
}

static void
igi_course_path_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiCoursePath *self = IGI_COURSE_PATH (widget);
  float em = get_em (self);
  float width = (float) gtk_widget_get_width (widget);
  float bottom = (float) gtk_widget_get_height (widget);

  igi_landscape_paint_sky (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, 2 * SKY_HEIGHT * em), em);
  for (guint i = 0; i < self->hills->len; i++)
    {
      const Hill *hill = &g_array_index (self->hills, Hill, i);
      float end = i + 1 < self->hills->len ? hill[1].top + 1 : bottom;

      igi_landscape_paint_hill (snapshot,
                                &GRAPHENE_RECT_INIT (0, hill->top, width, end - hill->top), i, em);
    }
  for (guint i = 1; i < self->stops->len; i++)
    {
      const Stop *from = get_stop (self, i - 1);
      g_autoptr (GskPath) stretch = build_stretch (from, get_stop (self, i));

      igi_landscape_paint_road (snapshot, stretch, igi_stone_is_done (from->stone), em);
    }
  GTK_WIDGET_CLASS (igi_course_path_parent_class)->snapshot (widget, snapshot);
}

/* Keyboard */

static gboolean
igi_course_path_grab_focus (GtkWidget *widget)
{
  IgiCoursePath *self = IGI_COURSE_PATH (widget);

  return self->stops->len > 0 &&
         gtk_widget_grab_focus (GTK_WIDGET (get_stop (self, self->here)->stone));
}

/* Tab follows the road. Left alone, GTK would read each row from the left. */
static gboolean
igi_course_path_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    return gtk_widget_grab_focus (widget);
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (igi_course_path_parent_class)->focus (widget, direction);

  do
    child = direction == GTK_DIR_TAB_FORWARD ? gtk_widget_get_next_sibling (child)
                                             : gtk_widget_get_prev_sibling (child);
  while (child != NULL && !IGI_IS_STONE (child));
  return child != NULL && gtk_widget_grab_focus (child);
}

/* Content */

static void
add_stop (IgiCoursePath *self, IgiStone *stone)
{
  Stop stop = { .stone = stone };

  gtk_widget_set_parent (GTK_WIDGET (stone), GTK_WIDGET (self));
  g_array_append_val (self->stops, stop);
}

static void
add_hill (IgiCoursePath *self, IgiChapter *chapter, gboolean is_last)
{
  Hill hill = { .first_stop = self->stops->len };

  hill.sign = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label",
                            igi_chapter_get_title (chapter), "justify", GTK_JUSTIFY_CENTER, "wrap",
                            TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_parent (hill.sign, GTK_WIDGET (self));
  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    add_stop (self, igi_stone_new_for_lesson (igi_chapter_get_lesson (chapter, i)));
  if (igi_chapter_get_n_points (chapter) > 0)
    add_stop (self, igi_stone_new_for_recap (chapter, self->hills->len));
  if (is_last)
    add_stop (self, igi_stone_new_for_challenge ());
  hill.n_stops = self->stops->len - hill.first_stop;
  g_array_append_val (self->hills, hill);
}

void
igi_course_path_show (IgiCoursePath *self, IgiCourse *course, IgiLearner *learner)
{
  IgiLesson *next = igi_learner_find_next_lesson (learner, course);

  while (self->hills->len < igi_course_get_n_chapters (course))
    add_hill (self, igi_course_get_chapter (course, self->hills->len),
              self->hills->len + 1 == igi_course_get_n_chapters (course));

  self->here = self->stops->len - 2;
  for (guint i = 0; i < self->stops->len; i++)
    {
      igi_stone_show_progress (get_stop (self, i)->stone, learner, next);
      if (igi_stone_is_next (get_stop (self, i)->stone))
        self->here = i;
    }
  self->must_scroll = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
igi_course_path_go_to_next (IgiCoursePath *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->must_scroll = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
igi_course_path_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&IGI_COURSE_PATH (object)->hills, g_array_unref);
  g_clear_pointer (&IGI_COURSE_PATH (object)->stops, g_array_unref);

  G_OBJECT_CLASS (igi_course_path_parent_class)->dispose (object);
}

static void
igi_course_path_class_init (IgiCoursePathClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_course_path_dispose;
  widget_class->get_request_mode = igi_course_path_get_request_mode;
  widget_class->measure = igi_course_path_measure;
  widget_class->size_allocate = igi_course_path_size_allocate;
  widget_class->map = igi_course_path_map;
  widget_class->unmap = igi_course_path_unmap;
  widget_class->snapshot = igi_course_path_snapshot;
  widget_class->grab_focus = igi_course_path_grab_focus;
  widget_class->focus = igi_course_path_focus;

  gtk_widget_class_set_css_name (widget_class, "coursepath");
}

static void
igi_course_path_init (IgiCoursePath *self)
{
  self->hills = g_array_new (FALSE, FALSE, sizeof (Hill));
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  self->cow = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                            "icon-name", "igi-cow", NULL);
  gtk_widget_set_parent (self->cow, GTK_WIDGET (self));
  igi_listen (self, adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw));
}

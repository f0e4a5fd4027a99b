/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/class/igi-wall-table.h"

#include "ui/widgets/igi-widget-utils.h"

/* Lengths are in ems, and sizes of type in pixels. */
#define LINE 1.35
#define GAP 0.5
#define HEADING 0.6
#define LOOSEST_LINE 2.0
#define LONGEST_NAME 9.0
#define SMALLEST_NAME 0.7 /* a longer one shrinks this far, and is then cut short */
#define WIDEST_BLOCK 1.5  /* times what it needs */
#define SMALLEST_SIZE 13.0
#define LARGEST_SIZE 72.0
#define MEASURING_SIZE 40.0

enum
{
  COLUMNS = IGI_WALL_TABLE_COLUMNS,
  MAX_BLOCKS = 5,
};

struct _IgiWallTable
{
  GtkWidget parent_instance;

  GPtrArray *cells; /* row by row, the headings first */
  gboolean is_name[COLUMNS];
  double widths[COLUMNS];
};

G_DEFINE_FINAL_TYPE (IgiWallTable, igi_wall_table, GTK_TYPE_WIDGET)

static PangoLayout *
make_layout (IgiWallTable *self, const char *text, double size, gboolean is_bold)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_MEDIUM);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  return layout;
}

static void
add_cell (IgiWallTable *self, const char *text, double scale)
{
  guint column = self->cells->len % COLUMNS;
  g_autoptr (PangoLayout) layout = make_layout (self, text, MEASURING_SIZE, !self->is_name[column]);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  self->widths[column] =
      MAX (self->widths[column], MIN (scale * width / MEASURING_SIZE, LONGEST_NAME) + GAP);
  g_ptr_array_add (self->cells, g_strdup (text));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
igi_wall_table_reset (IgiWallTable *self, const IgiWallColumn columns[IGI_WALL_TABLE_COLUMNS])
{
  g_ptr_array_set_size (self->cells, 0);
  for (int i = 0; i < COLUMNS; i++)
    {
      self->is_name[i] = columns[i].is_name;
      self->widths[i] = 0;
      add_cell (self, columns[i].heading, HEADING);
    }
}

void
igi_wall_table_add_row (IgiWallTable *self, const char *const cells[IGI_WALL_TABLE_COLUMNS])
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (int i = 0; i < COLUMNS; i++)
    add_cell (self, cells[i], 1);
  for (guint i = 0; i < self->cells->len; i++)
    g_string_append_printf (speech, "%s%c", (const char *) self->cells->pdata[i],
                            i % COLUMNS == COLUMNS - 1 ? '\n' : ' ');
  igi_widget_set_accessible_name (self, speech->str);
}

/* With the gap to the next. */
static double
get_block_width (IgiWallTable *self)
{
  double width = GAP;

  for (int i = 0; i < COLUMNS; i++)
    width += self->widths[i];
  return width;
}

/* Without the headings. */
static guint
count_lines (IgiWallTable *self, guint n_blocks)
{
  guint n_rows = MAX (self->cells->len / COLUMNS, 1) - 1;

  return (n_rows + n_blocks - 1) / n_blocks;
}

static double
get_height (IgiWallTable *self, guint n_blocks)
{
  return LINE * (count_lines (self, n_blocks) + HEADING);
}

static void
draw_cell (IgiWallTable *self, GtkSnapshot *snapshot, guint cell, double size, graphene_rect_t box)
{
  gboolean is_name = self->is_name[cell % COLUMNS];
  g_autoptr (PangoLayout) layout = make_layout (self, self->cells->pdata[cell], size, !is_name);
  double room = box.size.width - size * GAP / 2;
  GdkRGBA color;
  int width, height;

  pango_layout_get_pixel_size (layout, &width, NULL);
  if (is_name && width > room)
    {
      g_object_unref (layout);
      layout = make_layout (self, self->cells->pdata[cell],
                            size * MAX (0.95 * room / width, SMALLEST_NAME), FALSE);
      pango_layout_set_width (layout, (int) (room * PANGO_SCALE));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
    }
  pango_layout_get_pixel_size (layout, &width, &height);
  box.origin.x += is_name ? (float) (size * GAP / 2) : (box.size.width - (float) width) / 2;
  box.origin.y += (box.size.height - (float) height) / 2;
  gtk_widget_get_color (GTK_WIDGET (self), &color);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &box.origin);
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

/* The names share what is left over, or missing. */
static void
draw_row (IgiWallTable *self, GtkSnapshot *snapshot, guint row, double size, graphene_rect_t box)
{
  double spare = box.size.width - (get_block_width (self) - GAP) * size;
  int n_names = 0;

  for (int i = 0; i < COLUMNS; i++)
    n_names += self->is_name[i];
  for (int i = 0; i < COLUMNS; i++)
    {
      box.size.width = (float) (self->widths[i] * size + (self->is_name[i] ? spare / n_names : 0));
      draw_cell (self, snapshot, row * COLUMNS + i, row == 0 ? size * HEADING : size, box);
      box.origin.x += box.size.width;
    }
}

static void
igi_wall_table_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiWallTable *self = IGI_WALL_TABLE (widget);
  double width = gtk_widget_get_width (widget);
  double size = 0, pitch, line_height;
  guint n_blocks = 1, n_lines;
  GdkRGBA stripe;

  for (guint n = 1; n <= MAX_BLOCKS; n++)
    {
      double fit = MIN (width / (n * get_block_width (self)),
                        MIN (gtk_widget_get_height (widget) / get_height (self, n), LARGEST_SIZE));

      /* Fewer blocks are easier to follow, and worth a little size. */
      if (fit > size * 1.02)
        {
          size = fit;
          n_blocks = n;
        }
    }
  size = MAX (size, SMALLEST_SIZE);
  n_lines = count_lines (self, n_blocks);
  pitch = MIN (width / n_blocks, WIDEST_BLOCK * get_block_width (self) * size);
  line_height = MIN (gtk_widget_get_height (widget) / (n_lines + HEADING), LOOSEST_LINE * size);
  gtk_widget_get_color (widget, &stripe);
  stripe.alpha *= 0.08F;

  for (guint row = 1; row < self->cells->len / COLUMNS; row++)
    {
      guint block = (row - 1) / n_lines, line = (row - 1) % n_lines;
      graphene_rect_t box =
          GRAPHENE_RECT_INIT ((width - pitch * n_blocks + GAP * size) / 2 + pitch * block, 0,
                              pitch - GAP * size, HEADING * line_height);

      if (line == 0)
        draw_row (self, snapshot, 0, size, box);
      box.origin.y = (float) ((HEADING + line) * line_height);
      box.size.height = (float) line_height;
      if (line % 2 == 0)
        gtk_snapshot_append_color (snapshot, &stripe, &box);
      draw_row (self, snapshot, row, size, box);
    }
}

static GtkSizeRequestMode
igi_wall_table_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
igi_wall_table_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  IgiWallTable *self = IGI_WALL_TABLE (widget);
  double n_blocks = for_size < 0 ? MAX_BLOCKS : for_size / (get_block_width (self) * SMALLEST_SIZE);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL
          ? 0
          : (int) (get_height (self, (guint) CLAMP (n_blocks, 1, MAX_BLOCKS)) * SMALLEST_SIZE);
}

static void
igi_wall_table_finalize (GObject *object)
{
  g_ptr_array_unref (IGI_WALL_TABLE (object)->cells);

  G_OBJECT_CLASS (igi_wall_table_parent_class)->finalize (object);
}

static void
igi_wall_table_class_init (IgiWallTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = igi_wall_table_finalize;
  widget_class->get_request_mode = igi_wall_table_get_request_mode;
  widget_class->measure = igi_wall_table_measure;
  widget_class->snapshot = igi_wall_table_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
igi_wall_table_init (IgiWallTable *self)
{
  self->cells = g_ptr_array_new_with_free_func (g_free);
}

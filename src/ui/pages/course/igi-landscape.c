/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pages/course/igi-landscape.h"

#include <adwaita.h>
#include <math.h>

#define N_HILL_COLORS 3
#define CREST_HEIGHT 1.3F /* in ems, above and below its middle */

typedef struct
{
  const char *sky, *sun, *volcanoes;
  const char *hills[N_HILL_COLORS];
  const char *leaves, *wood, *straw;
  const char *verge, *road, *walked_road, *seeds;
} Palette;

/* The theme's text colour must stay easy to read on the hills and the road. */
static const Palette *
get_palette (void)
{
  /* clang-format off */
  static const Palette palettes[2][2] = {
    { { "#d6ecf7", "#f9d56b", "#a9c8d8", { "#d9ecb8", "#c2e0a5", "#e8ebb4" },
        "#6ea659", "#8a5a36", "#d9ad5f", "#cdb98a", "#fbf3e2", "#f2c078", "#9c3a1c" },
      { "#ffffff", "#f9d56b", "#d5e3ea", { "#f0f7e2", "#ffffff", "#f8f8e0" },
        "#6ea659", "#8a5a36", "#d9ad5f", "#241a14", "#ffffff", "#f7d9a8", "#241a14" } },
    { { "#1b2440", "#efe6c4", "#2c3a58", { "#26392b", "#1e3029", "#313a26" },
        "#47704a", "#6b4a30", "#94763f", "#16201a", "#55503f", "#80502a", "#f6d9a0" },
      { "#000000", "#efe6c4", "#1c2436", { "#141f17", "#000000", "#1a1f12" },
        "#47704a", "#6b4a30", "#94763f", "#fbf3e2", "#241a14", "#5c3518", "#ffffff" } },
  };
  /* clang-format on */
  AdwStyleManager *style = adw_style_manager_get_default ();

  return &palettes[adw_style_manager_get_dark (style)][adw_style_manager_get_high_contrast (style)];
}

static GdkRGBA
parse_color (const char *text)
{
  GdkRGBA color;

  gdk_rgba_parse (&color, text);
  return color;
}

static void
fill_rect (GtkSnapshot *snapshot, const graphene_rect_t *rect, const char *color)
{
  GdkRGBA rgba = parse_color (color);

  gtk_snapshot_append_color (snapshot, &rgba, rect);
}

static void
fill_path (GtkSnapshot *snapshot, GskPath *path, const char *color)
{
  GdkRGBA rgba = parse_color (color);

  gtk_snapshot_append_fill (snapshot, path, GSK_FILL_RULE_WINDING, &rgba);
}

/* @outline is in tenths of @size, about the point (@x, @y). */
static void
fill_outline (
    GtkSnapshot *snapshot, const char *outline, float x, float y, float size, const char *color)
{
  g_autoptr (GskPath) path = gsk_path_parse (outline);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, size / 10, size / 10);
  fill_path (snapshot, path, color);
  gtk_snapshot_restore (snapshot);
}

void
igi_landscape_paint_sky (GtkSnapshot *snapshot, const graphene_rect_t *area, float em)
{
  fill_rect (snapshot, area, get_palette ()->sky);
  fill_outline (snapshot, "M-16 0A16 16 0 0 1 16 0A16 16 0 0 1 -16 0Z", area->size.width * 0.8F,
                2.4F * em, em, get_palette ()->sun);
  fill_outline (snapshot,
                "M-110 0L-52 -42Q-46 -45 -40 -42L-16 -24L14 -58Q22 -55 28 -58L62 -26L80 -38"
                "Q85 -40 90 -37L140 0Z",
                area->size.width * 0.25F, 7 * em, em, get_palette ()->volcanoes);
}

/* An acacia, a banana plant or a thatched house, standing at (@x, @y). */
static void
paint_landmark (GtkSnapshot *snapshot, guint kind, float x, float y, float size)
{
  const Palette *palette = get_palette ();
  const struct
  {
    const char *outline, *color;
  } landmarks[][2] = {
    { { "M-2 2L-1 -9L-9 -19L-7 -19L0 -12L6 -19L8 -19L2 -9L2 2Z", palette->wood },
      { "M-19 -18Q-18 -24 -9 -24Q-5 -29 3 -27Q9 -28 12 -24Q19 -23 19 -18Q0 -15 -19 -18Z",
        palette->leaves } },
    { { "M-2 2L-1 -14L1 -14L2 2Z", palette->wood },
      { "M0 -12Q-9 -22 -16 -8Q-8 -13 0 -12ZM0 -12Q8 -13 16 -8Q9 -22 0 -12Z"
        "M0 -12Q-2 -26 -13 -23Q-7 -17 0 -12ZM0 -12Q7 -17 13 -23Q2 -26 0 -12Z"
        "M0 -12Q6 -22 0 -30Q-6 -22 0 -12Z",
        palette->leaves } },
    { { "M-14 3Q-14 -14 -1 -18L0 -25L1 -18Q14 -14 14 3Q0 5 -14 3Z", palette->straw },
      { "M-4 4L-4 -3Q0 -9 4 -3L4 4ZM-10 -11Q0 -8 10 -11L9 -12Q0 -10 -9 -12Z", palette->wood } },
  };

  for (int part = 0; part < 2; part++)
    fill_outline (snapshot, landmarks[kind % G_N_ELEMENTS (landmarks)][part].outline, x, y, size,
                  landmarks[kind % G_N_ELEMENTS (landmarks)][part].color);
}

static float
get_crest_y (const graphene_rect_t *area, guint index, float x, float em)
{
  float wavelength = MAX (area->size.width * 0.7F, 26 * em);

  return area->origin.y +
         CREST_HEIGHT * em * sinf (2 * (float) G_PI * x / wavelength + 2.4F * (float) index);
}

void
igi_landscape_paint_hill (GtkSnapshot *snapshot, const graphene_rect_t *area, guint index, float em)
{
  const char *color = get_palette ()->hills[index % N_HILL_COLORS];
  float width = area->size.width;
  float foot = ceilf (area->origin.y + CREST_HEIGHT * em);
  GskPathBuilder *builder = gsk_path_builder_new ();
  g_autoptr (GskPath) crest = NULL;
  float span = MIN (width, 74 * em); /* keeps the landmarks off the road's bends */
  guint n_landmarks = 2 * (guint) MAX (1, span / (20 * em));

  /* Only the crest is a path, since a rectangle is much cheaper to fill. */
  gsk_path_builder_move_to (builder, 0, foot + 1);
  for (int step = 0; step <= 80; step++)
    {
      float x = width * (float) step / 80;

      gsk_path_builder_line_to (builder, x, get_crest_y (area, index, x, em));
    }
  gsk_path_builder_line_to (builder, width, foot + 1);
  crest = gsk_path_builder_free_to_path (builder);
  fill_path (snapshot, crest, color);
  fill_rect (snapshot, &GRAPHENE_RECT_INIT (0, foot, width, area->size.height), color);

  for (guint i = 0; i < n_landmarks; i++)
    {
      float scatter = sinf ((float) (7 * index + 5 * i));
      float x =
          (width - span) / 2 + span * ((float) i + 0.5F + 0.2F * scatter) / (float) n_landmarks;

      paint_landmark (snapshot, index + i, x, get_crest_y (area, index, x, em) + 0.3F * em,
                      em * (0.9F + 0.1F * scatter));
    }
}

static void
stroke_path (GtkSnapshot *snapshot, GskPath *path, float width, float dot_gap, const char *color)
{
  GskStroke *stroke = gsk_stroke_new (width);
  GdkRGBA rgba = parse_color (color);

  gsk_stroke_set_line_cap (stroke, GSK_LINE_CAP_ROUND);
  if (dot_gap > 0)
    gsk_stroke_set_dash (stroke, (float[]){ width / 4, dot_gap }, 2);
  gtk_snapshot_append_stroke (snapshot, path, stroke, &rgba);
  gsk_stroke_free (stroke);
}

void
igi_landscape_paint_road (GtkSnapshot *snapshot, GskPath *stretch, gboolean walked, float em)
{
  const Palette *palette = get_palette ();

  stroke_path (snapshot, stretch, 1.5F * em, 0, palette->verge);
  stroke_path (snapshot, stretch, 1.25F * em, 0, walked ? palette->walked_road : palette->road);
  if (walked)
    stroke_path (snapshot, stretch, 0.42F * em, em, palette->seeds);
}

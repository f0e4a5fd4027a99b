#include "ui/board/igi-board-path.h"

#include <math.h>

#include "ui/board/igi-board-symbols.h"

/* Nobody follows more laps than these by eye. Of the later ones, only the last and those that eat
 * are shown. */
#define FOLLOWED_LAPS 9

/* The laps that are shown to land in one pit, numbered from 1. */
typedef struct
{
  guint first;
  guint second;
  guint last;
  guint decisive; /* the one whose symbol is drawn */
} Landings;

static int
step_of (const IgiLap *lap)
{
  return lap->clockwise ? -1 : 1;
}

static IgiPit
landing_of (IgiRules rules, const IgiLap *lap)
{
  return igi_pit_advance (rules, lap->origin, step_of (lap) * lap->seeds);
}

static void
move_origin (cairo_t *cr, IgiPoint point)
{
  cairo_save (cr);
  cairo_translate (cr, point.x, point.y);
}

/* The pits that the laps leave in one direction. However many laps pass, a stretch is drawn once.
 */
static IgiPitSet
pits_left (IgiRules rules, const IgiLap *laps, guint n_laps, bool clockwise)
{
  IgiPitSet pits = 0;

  for (const IgiLap *lap = laps; lap < laps + n_laps; lap++)
    if (lap->clockwise == clockwise)
      for (int i = 0; i < MIN (lap->seeds, IGI_RING_SIZE); i++)
        pits |= igi_pit_bit (igi_pit_advance (rules, lap->origin, i * step_of (lap)));
  return pits;
}

static void
draw_track (cairo_t *cr, const IgiGeometry *geometry, IgiPitSet pits, int step, bool first_lap)
{
  guint32 ink = first_lap ? IGI_INK_WHITE : IGI_INK_BLUE;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      {
        IgiPoint from = igi_geometry_centre (geometry, pit);
        IgiPoint to = igi_geometry_centre (geometry, igi_pit_advance (geometry->rules, pit, step));

        cairo_move_to (cr, from.x, from.y);
        cairo_line_to (cr, to.x, to.y);
      }
  igi_canvas_stroke_edged (cr, ink, first_lap ? 0.055 : 0.03);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      {
        IgiPit next = igi_pit_advance (geometry->rules, pit, step);
        IgiPoint to = igi_geometry_centre (geometry, next);

        igi_canvas_circle (cr, to, first_lap ? 0.065 : 0.05);
        igi_canvas_fill_edged (cr, ink);
        move_origin (cr, igi_point_mix (igi_geometry_centre (geometry, pit), to, 0.5));
        cairo_scale (cr, 1.5, 1.5);
        igi_symbol_arrow (cr, ink, igi_geometry_angle (geometry, pit, next));
        cairo_restore (cr);
      }
}

static void
draw_tracks (cairo_t *cr, const IgiGeometry *geometry, const IgiLap *laps, guint n_laps)
{
  IgiPitSet first = pits_left (geometry->rules, laps, 1, laps->clockwise);

  for (int clockwise = 0; clockwise <= 1; clockwise++)
    {
      IgiPitSet later = pits_left (geometry->rules, laps + 1, n_laps - 1, clockwise);

      draw_track (cr, geometry, clockwise == laps->clockwise ? later & ~first : later,
                  clockwise ? -1 : 1, false);
    }
  draw_track (cr, geometry, first, step_of (laps), true);
  igi_canvas_circle (cr, igi_geometry_centre (geometry, laps->origin), 0.095);
  igi_canvas_set_ink (cr, IGI_INK_BLACK, 1);
  cairo_fill_preserve (cr);
  igi_canvas_stroke_edged (cr, IGI_INK_WHITE, 0.05);
}

static void
draw_meal (cairo_t *cr, const IgiLook *look, IgiPit landing)
{
  const IgiGeometry *geometry = &look->geometry;
  IgiPoint pits[] = {
    igi_geometry_centre (geometry, igi_pit_facing_inner (geometry->rules, landing)),
    igi_geometry_centre (geometry, igi_pit_facing_outer (geometry->rules, landing)),
  };

  move_origin (cr, igi_point_mix (pits[0], pits[1], 0.5));
  igi_symbol_meal (cr, geometry->upright);
  cairo_restore (cr);
  for (guint i = 0; i < G_N_ELEMENTS (pits); i++)
    {
      move_origin (cr, pits[i]);
      igi_symbol_mark (cr, look, IGI_MARK_EATEN);
      cairo_restore (cr);
    }
}

static char *
list_laps (const Landings *landings)
{
  if (landings->second == 0)
    return g_strdup_printf ("%u", landings->first);
  return g_strdup_printf ("%u%s%u", landings->first, landings->second == landings->last ? "," : "…",
                          landings->last);
}

/* A square tag above the symbol: the round plates are counts of seeds. */
static void
draw_lap_numbers (cairo_t *cr, const Landings *landings)
{
  const IgiPoint centre = { 0, -0.33 };
  g_autofree char *text = list_laps (landings);
  double half_width = 0.06 + 0.06 * (double) g_utf8_strlen (text, -1);

  igi_canvas_rounded_box (cr, centre, (IgiPoint){ half_width, 0.125 }, 0.03);
  igi_canvas_fill_edged (cr, 0x14508c);
  igi_canvas_set_ink (cr, 0xffffff, 1);
  igi_canvas_write (cr, text, centre, 0.21, PANGO_WEIGHT_BOLD);
}

static void
gather_landings (IgiRules rules, const IgiLap *laps, guint n_laps, Landings *by_pit)
{
  for (guint number = 1; number <= n_laps; number++)
    {
      const IgiLap *lap = &laps[number - 1];
      Landings *landings = &by_pit[landing_of (rules, lap)];

      if (number > FOLLOWED_LAPS && number < n_laps && lap->landing != IGI_LANDING_CAPTURE)
        continue;

      if (landings->first == 0)
        landings->first = number;
      else if (landings->second == 0)
        landings->second = number;
      landings->last = number;
      if (landings->decisive == 0 || lap->landing != IGI_LANDING_RELAY)
        landings->decisive = number;
    }
}

static void
draw_landing (cairo_t *cr, const IgiGeometry *geometry, IgiPit pit, const IgiLap *lap)
{
  IgiRules rules = geometry->rules;
  IgiPit toward = lap->landing == IGI_LANDING_CAPTURE
                      ? igi_pit_facing_inner (rules, pit)
                      : igi_pit_advance (rules, pit, rules & IGI_RULES_CLOCKWISE ? -1 : 1);

  igi_symbol_landing (cr, lap->landing, igi_geometry_angle (geometry, pit, toward));
}

GdkTexture *
igi_path_draw (const IgiLook *look, const IgiLap *laps, guint n_laps)
{
  const IgiGeometry *geometry = &look->geometry;
  cairo_t *cr = igi_canvas_begin (geometry, igi_geometry_half_extent (geometry));
  Landings by_pit[IGI_N_PITS] = { 0 };
  IgiPitSet eaters = 0;

  gather_landings (geometry->rules, laps, n_laps, by_pit);
  for (guint i = 0; i < n_laps; i++)
    if (laps[i].landing == IGI_LANDING_CAPTURE)
      eaters |= igi_pit_bit (landing_of (geometry->rules, &laps[i]));

  draw_tracks (cr, geometry, laps, n_laps);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      if (eaters & igi_pit_bit (pit))
        draw_meal (cr, look, pit);
      if (by_pit[pit].first == 0)
        continue;

      move_origin (cr, igi_geometry_centre (geometry, pit));
      draw_landing (cr, geometry, pit, &laps[by_pit[pit].decisive - 1]);
      if (n_laps > 1)
        draw_lap_numbers (cr, &by_pit[pit]);
      cairo_restore (cr);
    }
  return igi_canvas_finish (cr);
}

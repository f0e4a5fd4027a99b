/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-path.h"

/* Nobody follows more laps than these by eye. Of the later ones, only the last and those that eat
 * are shown. */
#define FOLLOWED_LAPS 9

#define TAG_OFFSET ((IgiPoint){ 0, -0.34 })

/* The laps that are shown to land in one pit, numbered from 1. */
typedef struct
{
  int count;
  int first;
  int last;
  bool captures;
  IgiPathLanding shown;
} Landings;

static int
step_of (const IgiPathLap *lap)
{
  return lap->clockwise ? -1 : 1;
}

static IgiPit
landing_of (IgiRules rules, const IgiPathLap *lap)
{
  return igi_pit_advance (rules, lap->origin, step_of (lap) * lap->seeds);
}

/* The pits that the laps leave in one direction. However many laps pass, a stretch is drawn once.
 */
static IgiPitSet
pits_left (IgiRules rules, const IgiPathLap *laps, guint n_laps, bool clockwise)
{
  IgiPitSet pits = 0;

  for (const IgiPathLap *lap = laps; lap < laps + n_laps; lap++)
    if (lap->clockwise == clockwise)
      for (int i = 0; i < MIN (lap->seeds, IGI_RING_SIZE); i++)
        pits |= igi_pit_bit (igi_pit_advance (rules, lap->origin, i * step_of (lap)));
  return pits;
}

static void
snapshot_stretches (
    GtkSnapshot *snapshot, IgiSprites *sprites, IgiSprite sprite, IgiPitSet pits, int step)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      igi_sprites_place_between (sprites, snapshot, sprite, pit,
                                 igi_pit_advance (geometry->rules, pit, step));
}

void
igi_path_snapshot_track (GtkSnapshot *snapshot,
                         IgiSprites *sprites,
                         const IgiPathLap *laps,
                         guint n_laps)
{
  IgiRules rules = igi_sprites_get_geometry (sprites)->rules;
  IgiPitSet first = pits_left (rules, laps, 1, laps->clockwise);

  for (int clockwise = 0; clockwise <= 1; clockwise++)
    {
      IgiPitSet later = pits_left (rules, laps + 1, n_laps - 1, clockwise);

      snapshot_stretches (snapshot, sprites, IGI_SPRITE_LATER_TRACK,
                          clockwise == laps->clockwise ? later & ~first : later,
                          clockwise ? -1 : 1);
    }
  snapshot_stretches (snapshot, sprites, IGI_SPRITE_FIRST_TRACK, first, step_of (laps));
}

static void
gather_landings (IgiRules rules, const IgiPathLap *laps, guint n_laps, Landings *by_pit)
{
  for (guint number = 1; number <= n_laps; number++)
    {
      const IgiPathLap *lap = &laps[number - 1];
      Landings *landings = &by_pit[landing_of (rules, lap)];

      if (number > FOLLOWED_LAPS && number < n_laps && lap->landing != IGI_PATH_CAPTURE)
        continue;

      if (landings->count++ == 0)
        landings->first = (int) number;
      landings->last = (int) number;
      landings->captures |= lap->landing == IGI_PATH_CAPTURE;
      if (landings->count == 1 || lap->landing != IGI_PATH_RELAY)
        landings->shown = lap->landing;
    }
}

static void
snapshot_landing (GtkSnapshot *snapshot, IgiSprites *sprites, IgiPit pit, IgiPathLanding landing)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  IgiRules rules = geometry->rules;
  IgiPit toward = landing == IGI_PATH_CAPTURE
                      ? igi_pit_facing_inner (rules, pit)
                      : igi_pit_advance (rules, pit, rules & IGI_RULES_CLOCKWISE ? -1 : 1);

  igi_sprites_place (sprites, snapshot, IGI_SPRITE_LANDING,
                     igi_sprite_landing_variant (geometry, landing, pit, toward),
                     igi_geometry_centre (geometry, pit));
}

void
igi_path_snapshot_landings (GtkSnapshot *snapshot,
                            IgiSprites *sprites,
                            const IgiPathLap *laps,
                            guint n_laps)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  Landings by_pit[IGI_N_PITS] = { 0 };

  gather_landings (geometry->rules, laps, n_laps, by_pit);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      const Landings *landings = &by_pit[pit];

      if (landings->count == 0 || landings->shown == IGI_PATH_UNTOLD)
        continue;

      if (landings->captures)
        igi_sprites_place_capture (sprites, snapshot, pit, true);
      snapshot_landing (snapshot, sprites, pit, landings->shown);
      if (n_laps > 1)
        igi_sprites_place (
            sprites, snapshot, IGI_SPRITE_LAP_TAG,
            igi_sprite_lap_tag_variant (landings->first, landings->last, landings->count > 2),
            igi_point_add (igi_geometry_centre (geometry, pit), TAG_OFFSET));
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-hand.h"

#include <math.h>

/* The hand hovers over the wood between four pits, and so leaves its own pit in view. */
#define HAND_OFFSET ((IgiPoint){ -0.47, -0.55 })
#define HAND_HEAP_SPREAD 0.86

enum
{
  HAND = IGI_N_PITS, /* stands where a pit may */
};

/* Seeds that pass from the top of one or two heaps to the top of another. */
typedef struct
{
  int sources[2];
  int taken[2];
  int target;
  double progress;
} Transfer;

/* How far @progress has come between @start and @end, from 0 to 1. */
static double
phase (double progress, double start, double end)
{
  return CLAMP ((progress - start) / (end - start), 0, 1);
}

static double
ease (double t)
{
  return t * t * (3 - 2 * t);
}

static Transfer
transfer_of (const IgiPosition *position, const IgiGesture *gesture)
{
  const uint8_t *seeds = position->seeds;
  double progress = gesture->progress;
  IgiPit inner;
  IgiPit outer;

  if (gesture->kind == IGI_GESTURE_DROP)
    return (Transfer){
      { HAND, HAND }, { MIN (gesture->hand, 1) }, gesture->to, phase (progress, 0.35, 1)
    };
  if (gesture->kind == IGI_GESTURE_LIFT || gesture->kind == IGI_GESTURE_RELAY)
    return (Transfer){
      { gesture->to, gesture->to }, { seeds[gesture->to] }, HAND, phase (progress, 0.1, 1)
    };

  inner = igi_pit_facing_inner (position->rules, gesture->from);
  outer = igi_pit_facing_outer (position->rules, gesture->from);
  if (gesture->kind == IGI_GESTURE_RETREAT)
    return (Transfer){ { inner, inner }, { seeds[inner] }, outer, progress };
  return (Transfer){
    { inner, outer }, { seeds[inner], seeds[outer] }, HAND, phase (progress, 0.2, 0.68)
  };
}

static int
seeds_before (const IgiPosition *position, const IgiGesture *gesture, int heap)
{
  return heap == HAND ? gesture->hand : position->seeds[heap];
}

/* The seeds of @heap, if those that pass have or have not left and arrived. */
static int
seeds_with (const Transfer *transfer, int heap, int before, bool left, bool arrived)
{
  for (int i = 0; i < 2; i++)
    {
      if (left && heap == transfer->sources[i])
        before -= transfer->taken[i];
      if (arrived && heap == transfer->target)
        before += transfer->taken[i];
    }
  return before;
}

static int
seeds_lying (const Transfer *transfer, int heap, int before)
{
  return seeds_with (transfer, heap, before, transfer->progress > 0, transfer->progress >= 1);
}

static int
seeds_counted (const Transfer *transfer, int heap, int before)
{
  bool passed = transfer->progress > 0.6;

  return seeds_with (transfer, heap, before, passed, passed);
}

IgiPitContents
igi_hand_pit_contents (const IgiPosition *position, const IgiGesture *gesture)
{
  Transfer transfer = gesture != NULL ? transfer_of (position, gesture) : (Transfer){ 0 };
  IgiPitContents contents;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      contents.heaps[pit] = seeds_lying (&transfer, pit, position->seeds[pit]);
      contents.counts[pit] = seeds_counted (&transfer, pit, position->seeds[pit]);
    }
  return contents;
}

static IgiPoint
hand_centre (const IgiGeometry *geometry, const IgiGesture *gesture)
{
  IgiPit from = gesture->from;
  IgiPit to = gesture->to;
  double way = 0;

  if (gesture->kind == IGI_GESTURE_DROP)
    way = ease (phase (gesture->progress, 0, 0.7));
  else if (gesture->kind == IGI_GESTURE_CAPTURE)
    way = ease (phase (gesture->progress, 0.7, 1));
  else if (gesture->kind == IGI_GESTURE_RETREAT)
    to = from;
  else
    from = to;

  return igi_point_add (HAND_OFFSET, igi_point_mix (igi_geometry_centre (geometry, from),
                                                    igi_geometry_centre (geometry, to), way));
}

/* A seed with its place counted from the middle of the board. */
static IgiSeed
locate_seed (const IgiGeometry *geometry, IgiPoint hand, int heap, int index)
{
  IgiSeed seed = igi_seed_in_heap (heap, index);

  if (heap == HAND)
    seed.place = igi_point_mix (hand, igi_point_add (hand, seed.place), HAND_HEAP_SPREAD);
  else
    seed.place = igi_point_add (igi_geometry_centre (geometry, heap), seed.place);
  return seed;
}

static void
snapshot_flight (GtkSnapshot *snapshot, IgiSprites *sprites, IgiSeed from, IgiSeed to, double t)
{
  double height = 4 * t * (1 - t);
  IgiPoint place = igi_point_mix (from.place, to.place, ease (t));

  place.y -= 0.1 * height;
  igi_sprites_place_zoomed (sprites, snapshot, IGI_SPRITE_SEED, t < 0.5 ? from.shape : to.shape,
                            place, 1 + 0.25 * height);
}

static void
snapshot_flights (GtkSnapshot *snapshot,
                  IgiSprites *sprites,
                  const IgiPosition *position,
                  const IgiGesture *gesture,
                  const Transfer *transfer)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  IgiPoint hand = hand_centre (geometry, gesture);
  int total = transfer->taken[0] + transfer->taken[1];
  int beneath = seeds_before (position, gesture, transfer->target);
  /* Seeds leave one after another, and so travel as a stream. */
  double stagger = total > 1 ? 0.4 : 0;
  int order = 0;

  for (int i = 0; i < 2; i++)
    {
      int source = transfer->sources[i];
      int before = seeds_before (position, gesture, source);

      for (int index = before - transfer->taken[i]; index < before; index++, order++)
        {
          double delay = stagger * order / MAX (total - 1, 1);

          snapshot_flight (snapshot, sprites, locate_seed (geometry, hand, source, index),
                           locate_seed (geometry, hand, transfer->target, beneath + order),
                           phase (transfer->progress, delay, delay + 1 - stagger));
        }
    }
}

static void
snapshot_sparks (GtkSnapshot *snapshot, IgiSprites *sprites, IgiPoint centre, double t)
{
  if (t <= 0 || t >= 1)
    return;

  for (int i = 0; i < IGI_N_SPARKS; i++)
    {
      double angle = 2 * G_PI * i / IGI_N_SPARKS;
      double reach = 0.3 + (i % 2 ? 0.38 : 0.56) * (1 - (1 - t) * (1 - t));
      IgiPoint place = { centre.x + reach * cos (angle), centre.y + reach * sin (angle) };

      igi_sprites_place_zoomed (sprites, snapshot, IGI_SPRITE_SPARK, i, place,
                                0.1 + sin (G_PI * sqrt (t)));
    }
}

static void
snapshot_capture_signs (GtkSnapshot *snapshot, IgiSprites *sprites, const IgiGesture *gesture)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  IgiPit facing = igi_pit_facing_inner (geometry->rules, gesture->from);
  IgiPoint inner = igi_geometry_centre (geometry, facing);
  IgiPoint outer =
      igi_geometry_centre (geometry, igi_pit_facing_outer (geometry->rules, gesture->from));
  double progress = gesture->progress;

  igi_sprites_place_capture (sprites, snapshot, gesture->from, progress > 0.68);
  igi_sprites_place_zoomed (
      sprites, snapshot, IGI_SPRITE_LANDING,
      igi_sprite_landing_variant (geometry, IGI_PATH_CAPTURE, gesture->from, facing),
      igi_geometry_centre (geometry, gesture->from),
      1 + 0.3 * fabs (sin (3 * G_PI * phase (progress, 0, 0.7))));
  snapshot_sparks (snapshot, sprites, inner, phase (progress, 0.08, 0.6));
  snapshot_sparks (snapshot, sprites, outer, phase (progress, 0.2, 0.72));
}

static void
snapshot_retreat_sign (GtkSnapshot *snapshot, IgiSprites *sprites, const IgiGesture *gesture)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  IgiPit inner = igi_pit_facing_inner (geometry->rules, gesture->from);
  IgiPit outer = igi_pit_facing_outer (geometry->rules, gesture->from);

  igi_sprites_place_between (sprites, snapshot, IGI_SPRITE_FIRST_TRACK, inner, outer);
}

void
igi_hand_snapshot_signs (GtkSnapshot *snapshot, IgiSprites *sprites, const IgiGesture *gesture)
{
  int frame = (int) (ease (gesture->progress) * IGI_N_WHIRL_FRAMES) % IGI_N_WHIRL_FRAMES;

  if (gesture->kind == IGI_GESTURE_RELAY)
    igi_sprites_place (sprites, snapshot, IGI_SPRITE_WHIRL, frame,
                       igi_geometry_centre (igi_sprites_get_geometry (sprites), gesture->to));
  else if (gesture->kind == IGI_GESTURE_CAPTURE)
    snapshot_capture_signs (snapshot, sprites, gesture);
  else if (gesture->kind == IGI_GESTURE_RETREAT)
    snapshot_retreat_sign (snapshot, sprites, gesture);
}

/* A longer number grows to the right, so that it stays in view at the board's corner. */
static IgiPoint
hand_count_offset (int count)
{
  return (IgiPoint){ -0.28 + 0.075 * floor (log10 (count)), -0.22 };
}

void
igi_hand_snapshot (GtkSnapshot *snapshot,
                   IgiSprites *sprites,
                   const IgiPosition *position,
                   const IgiGesture *gesture)
{
  const IgiGeometry *geometry = igi_sprites_get_geometry (sprites);
  Transfer transfer = transfer_of (position, gesture);
  IgiPoint hand = hand_centre (geometry, gesture);
  int lying = seeds_lying (&transfer, HAND, gesture->hand);
  int counted = seeds_counted (&transfer, HAND, gesture->hand);

  igi_sprites_place (sprites, snapshot, IGI_SPRITE_TRAY, 0, hand);
  for (int i = 0; i < lying; i++)
    {
      IgiSeed seed = locate_seed (geometry, hand, HAND, i);

      igi_sprites_place (sprites, snapshot, IGI_SPRITE_SEED, seed.shape, seed.place);
    }
  if (transfer.progress > 0 && transfer.progress < 1)
    snapshot_flights (snapshot, sprites, position, gesture, &transfer);
  if (counted > 0)
    igi_sprites_place (sprites, snapshot, IGI_SPRITE_COUNT,
                       igi_sprite_count_variant (counted, IGI_COUNT_IN_HAND),
                       igi_point_add (hand, hand_count_offset (counted)));
}

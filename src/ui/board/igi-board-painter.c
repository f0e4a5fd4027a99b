/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-painter.h"

#include <math.h>

#include "ui/board/igi-board-sprites.h"
#include "ui/board/igi-board-wood.h"

#define COUNT_OFFSET ((IgiPoint){ 0.305, 0.305 })
#define TAG_OFFSET ((IgiPoint){ 0, -0.34 })

#define STORE_COUNT_PLACE (-2.03)

/* Nobody follows more laps than these by eye. Of the later ones, only the last and those that
 * capture are shown. */
#define FOLLOWED_LAPS 9

/* The hand hovers over the wood between four pits, and so leaves its own pit in view. */
#define HAND_OFFSET ((IgiPoint){ -0.47, -0.55 })
#define HAND_HEAP_SPREAD 0.86

/* A heap is numbered as a pit, or as one of these. */
enum
{
  HAND = IGI_N_PITS,
  STORE, /* plus an IgiSide */
};

/* Seeds that pass from the top of one or two heaps to the top of another. */
typedef struct
{
  int sources[2];
  int taken[2];
  int target;
  double progress;
} Transfer;

/* The laps that are shown to land in one pit, numbered from 1. */
typedef struct
{
  int count;
  int first;
  int last;
  bool captures;
  IgiStepKind next; /* whose sign is shown; a relay gives way to the others */
} Landings;

typedef struct
{
  GskRenderNode *node;
  int seeds;
  guint marks; /* one bit for each IgiMark that lies above the seeds */
} PitDrawing;

struct _IgiPainter
{
  IgiLook look;
  GHashTable *sprites; /* the textures that have been needed in this look */
  GdkPaintable *wood;
  GdkPaintable *drawn; /* of @drawing, or NULL */
  IgiDrawing drawing;
  PitDrawing pits[IGI_N_PITS];
};

IgiPainter *
igi_painter_new (void)
{
  IgiPainter *self = g_new0 (IgiPainter, 1);

  self->sprites = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, g_object_unref);
  return self;
}

static void
forget_pits (IgiPainter *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    g_clear_pointer (&self->pits[pit].node, gsk_render_node_unref);
}

void
igi_painter_free (IgiPainter *self)
{
  forget_pits (self);
  g_clear_object (&self->wood);
  g_clear_object (&self->drawn);
  g_hash_table_unref (self->sprites);
  g_free (self);
}

static bool
same_wood (const IgiLook *a, const IgiLook *b)
{
  return a->hides_coordinates == b->hides_coordinates && a->dark == b->dark &&
         a->high_contrast == b->high_contrast && a->geometry.unit == b->geometry.unit &&
         a->geometry.scale == b->geometry.scale && a->geometry.upright == b->geometry.upright &&
         a->geometry.near_side == b->geometry.near_side &&
         igi_rules_columns (a->geometry.rules) == igi_rules_columns (b->geometry.rules);
}

void
igi_painter_set_look (IgiPainter *self, const IgiLook *look)
{
  const IgiGeometry *old = &self->look.geometry;
  bool new_wood = !same_wood (&self->look, look);
  bool new_sprites = new_wood || old->rules != look->geometry.rules;
  bool moved = old->middle.x != look->geometry.middle.x || old->middle.y != look->geometry.middle.y;

  self->look = *look;
  if (new_wood)
    g_clear_object (&self->wood);
  if (new_sprites)
    {
      g_clear_object (&self->drawn);
      g_hash_table_remove_all (self->sprites);
    }
  if (new_sprites || moved)
    forget_pits (self);
}

void
igi_painter_snapshot_wood (IgiPainter *self, GtkSnapshot *snapshot)
{
  if (self->wood == NULL)
    self->wood = igi_wood_draw (&self->look);
  igi_canvas_place (snapshot, &self->look.geometry, self->wood, (IgiPoint){ 0, 0 }, 1);
}

static IgiPoint
centre_of (IgiPainter *self, IgiPit pit)
{
  return igi_geometry_centre (&self->look.geometry, pit);
}

/* In quarter turns. */
static int
direction (IgiPainter *self, IgiPit from, IgiPit to)
{
  return ((int) round (igi_geometry_angle (&self->look.geometry, from, to) / G_PI_2) + 4) % 4;
}

static void
place_sprite (
    IgiPainter *self, GtkSnapshot *snapshot, IgiSprite sprite, IgiPoint point, double zoom)
{
  /* The largest value or detail is the number of a lap. */
  G_STATIC_ASSERT (IGI_MAX_LAPS < 1 << 12);
  int key = (int) sprite.kind << 24 | sprite.value << 12 | sprite.detail;
  GdkPaintable *texture = g_hash_table_lookup (self->sprites, &key);

  if (texture == NULL)
    {
      texture = igi_sprite_draw (sprite, &self->look);
      g_hash_table_insert (self->sprites, g_memdup2 (&key, sizeof key), texture);
    }
  igi_canvas_place (snapshot, &self->look.geometry, texture, point, zoom);
}

static void
place (IgiPainter *self, GtkSnapshot *snapshot, IgiSpriteKind kind, int value, IgiPoint point)
{
  place_sprite (self, snapshot, (IgiSprite){ kind, value, 0 }, point, 1);
}

/* Halfway between two neighbouring pits, pointing at @to. */
static void
place_between (IgiPainter *self, GtkSnapshot *snapshot, IgiSpriteKind kind, IgiPit from, IgiPit to)
{
  place (self, snapshot, kind, direction (self, from, to),
         igi_point_mix (centre_of (self, from), centre_of (self, to), 0.5));
}

/* The band round the two pits that @capturer faces. */
static void
place_capture (IgiPainter *self, GtkSnapshot *snapshot, IgiPit capturer, bool bitten)
{
  IgiPoint inner = centre_of (self, igi_pit_facing_inner (self->look.geometry.rules, capturer));
  IgiPoint outer = centre_of (self, igi_pit_facing_outer (self->look.geometry.rules, capturer));

  place (self, snapshot, IGI_SPRITE_CAPTURE, 0, igi_point_mix (inner, outer, 0.5));
  if (bitten)
    {
      place (self, snapshot, IGI_SPRITE_MARK, IGI_MARK_CAPTURED, inner);
      place (self, snapshot, IGI_SPRITE_MARK, IGI_MARK_CAPTURED, outer);
    }
}

static int
usual_direction (IgiRules rules)
{
  return rules & IGI_RULES_CLOCKWISE ? -1 : 1;
}

/* The sign for the step that comes @next after a lap has ended in @pit. */
static void
place_landing (IgiPainter *self, GtkSnapshot *snapshot, IgiPit pit, IgiStepKind next, double zoom)
{
  IgiRules rules = self->look.geometry.rules;
  IgiPit toward = next == IGI_STEP_CAPTURE ? igi_pit_facing_inner (rules, pit)
                                           : igi_pit_advance (rules, pit, usual_direction (rules));

  place_sprite (self, snapshot,
                (IgiSprite){ IGI_SPRITE_LANDING, direction (self, pit, toward), next },
                centre_of (self, pit), zoom);
}

/* The pits that the laps leave in one direction. */
static IgiPitSet
pits_left (IgiRules rules, const IgiLap *laps, guint n_laps, int way)
{
  IgiPitSet pits = 0;

  for (const IgiLap *lap = laps; lap < laps + n_laps; lap++)
    if (lap->direction == way)
      for (int i = 0; i < MIN (lap->seeds, IGI_RING_SIZE); i++)
        pits |= igi_pit_bit (igi_pit_advance (rules, lap->origin, i * way));
  return pits;
}

static void
place_stretches (
    IgiPainter *self, GtkSnapshot *snapshot, IgiSpriteKind kind, IgiPitSet pits, int way)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      place_between (self, snapshot, kind, pit,
                     igi_pit_advance (self->look.geometry.rules, pit, way));
}

/* The way round the ring. However many laps pass, a stretch is drawn once. */
static void
snapshot_track (IgiPainter *self, GtkSnapshot *snapshot, const IgiPath *path)
{
  IgiRules rules = self->look.geometry.rules;
  int first_way = path->laps[0].direction;
  IgiPitSet first = pits_left (rules, path->laps, 1, first_way);

  for (int way = 1; way >= -1; way -= 2)
    {
      IgiPitSet later = pits_left (rules, path->laps + 1, path->n_laps - 1, way);

      place_stretches (self, snapshot, IGI_SPRITE_LATER_TRACK,
                       way == first_way ? later & ~first : later, way);
    }
  place_stretches (self, snapshot, IGI_SPRITE_FIRST_TRACK, first, first_way);
}

static void
gather_landings (const IgiPath *path, Landings *by_pit)
{
  for (guint number = 1; number <= path->n_laps; number++)
    {
      const IgiLap *lap = &path->laps[number - 1];
      Landings *landings = &by_pit[lap->last_pit];
      bool captures = lap->landing == IGI_LANDING_CAPTURE;
      bool is_last = number == path->n_laps;

      if (number > FOLLOWED_LAPS && !is_last && !captures)
        continue;

      if (landings->count++ == 0)
        *landings = (Landings){ .count = 1, .first = (int) number, .next = IGI_STEP_RELAY };
      landings->last = (int) number;
      landings->captures |= captures;
      if (captures)
        landings->next = IGI_STEP_CAPTURE;
      else if (is_last && !path->goes_on)
        landings->next = IGI_STEP_END;
    }
}

static void
snapshot_landings (IgiPainter *self, GtkSnapshot *snapshot, const IgiPath *path)
{
  Landings by_pit[IGI_N_PITS] = { 0 };

  gather_landings (path, by_pit);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      const Landings *landings = &by_pit[pit];
      IgiSpriteKind tag = landings->count > 2 ? IGI_SPRITE_LAP_RANGE : IGI_SPRITE_LAP_TAG;

      if (landings->count == 0)
        continue;

      if (landings->captures)
        place_capture (self, snapshot, pit, true);
      place_landing (self, snapshot, pit, landings->next, 1);
      if (path->n_laps > 1)
        place_sprite (self, snapshot, (IgiSprite){ tag, landings->first, landings->last },
                      igi_point_add (centre_of (self, pit), TAG_OFFSET), 1);
    }
}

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

  if (gesture->kind == IGI_STEP_DROP)
    return (Transfer){
      { HAND, HAND }, { MIN (gesture->hand, 1) }, gesture->to, phase (progress, 0.35, 1)
    };
  if (gesture->kind == IGI_STEP_LIFT || gesture->kind == IGI_STEP_RELAY)
    return (Transfer){
      { gesture->to, gesture->to }, { seeds[gesture->to] }, HAND, phase (progress, 0.1, 1)
    };

  inner = igi_pit_facing_inner (position->rules, gesture->from);
  outer = igi_pit_facing_outer (position->rules, gesture->from);
  if (gesture->kind == IGI_STEP_RETREAT)
    return (Transfer){ { inner, inner }, { seeds[inner] }, outer, progress };
  if (igi_rules_get_variant (position->rules)->captured == IGI_CAPTURED_LEAVE_BOARD)
    return (Transfer){ { inner, outer },
                       { seeds[inner], seeds[outer] },
                       STORE + igi_pit_side (gesture->from),
                       phase (progress, 0.2, 1) };
  return (Transfer){
    { inner, outer }, { seeds[inner], seeds[outer] }, HAND, phase (progress, 0.2, 0.68)
  };
}

static int
seeds_before (const IgiScene *scene, int heap)
{
  if (heap >= STORE)
    return scene->stores[heap - STORE];
  return heap == HAND ? scene->gesture.hand : scene->position.seeds[heap];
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
igi_gesture_get_pit_contents (const IgiPosition *position, const IgiGesture *gesture)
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

  if (gesture->kind == IGI_STEP_DROP)
    way = ease (phase (gesture->progress, 0, 0.7));
  else if (gesture->kind == IGI_STEP_CAPTURE)
    way = ease (phase (gesture->progress, 0.7, 1));
  else if (gesture->kind == IGI_STEP_RETREAT)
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

  if (heap >= STORE)
    return igi_geometry_seed_in_store (geometry, heap - STORE, index);
  if (heap == HAND)
    seed.place = igi_point_mix (hand, igi_point_add (hand, seed.place), HAND_HEAP_SPREAD);
  else
    seed.place = igi_point_add (igi_geometry_centre (geometry, heap), seed.place);
  return seed;
}

static void
snapshot_flight (IgiPainter *self, GtkSnapshot *snapshot, IgiSeed from, IgiSeed to, double t)
{
  double height = 4 * t * (1 - t);
  IgiPoint point = igi_point_mix (from.place, to.place, ease (t));

  point.y -= 0.1 * height;
  place_sprite (self, snapshot, (IgiSprite){ IGI_SPRITE_SEED, t < 0.5 ? from.shape : to.shape, 0 },
                point, 1 + 0.25 * height);
}

static void
snapshot_flights (IgiPainter *self,
                  GtkSnapshot *snapshot,
                  const IgiScene *scene,
                  const Transfer *transfer)
{
  const IgiGeometry *geometry = &self->look.geometry;
  IgiPoint hand = hand_centre (geometry, &scene->gesture);
  int total = transfer->taken[0] + transfer->taken[1];
  int beneath = seeds_before (scene, transfer->target);
  /* Seeds leave one after another, and so travel as a stream. */
  double stagger = total > 1 ? 0.4 : 0;
  int order = 0;

  for (int i = 0; i < 2; i++)
    {
      int source = transfer->sources[i];
      int before = seeds_before (scene, source);

      for (int index = before - transfer->taken[i]; index < before; index++, order++)
        {
          double delay = stagger * order / MAX (total - 1, 1);

          snapshot_flight (self, snapshot, locate_seed (geometry, hand, source, index),
                           locate_seed (geometry, hand, transfer->target, beneath + order),
                           phase (transfer->progress, delay, delay + 1 - stagger));
        }
    }
}

static void
snapshot_sparks (IgiPainter *self, GtkSnapshot *snapshot, IgiPoint centre, double t)
{
  if (t <= 0 || t >= 1)
    return;

  for (int i = 0; i < IGI_N_SPARKS; i++)
    {
      double angle = 2 * G_PI * i / IGI_N_SPARKS;
      double reach = 0.3 + (i % 2 ? 0.38 : 0.56) * (1 - (1 - t) * (1 - t));
      IgiPoint point = { centre.x + reach * cos (angle), centre.y + reach * sin (angle) };

      place_sprite (self, snapshot, (IgiSprite){ IGI_SPRITE_SPARK, i, 0 }, point,
                    0.1 + sin (G_PI * sqrt (t)));
    }
}

static void
snapshot_capture_signs (IgiPainter *self, GtkSnapshot *snapshot, const IgiGesture *gesture)
{
  IgiRules rules = self->look.geometry.rules;
  IgiPoint inner = centre_of (self, igi_pit_facing_inner (rules, gesture->from));
  IgiPoint outer = centre_of (self, igi_pit_facing_outer (rules, gesture->from));
  double progress = gesture->progress;

  place_capture (self, snapshot, gesture->from, progress > 0.68);
  place_landing (self, snapshot, gesture->from, IGI_STEP_CAPTURE,
                 1 + 0.3 * fabs (sin (3 * G_PI * phase (progress, 0, 0.7))));
  snapshot_sparks (self, snapshot, inner, phase (progress, 0.08, 0.6));
  snapshot_sparks (self, snapshot, outer, phase (progress, 0.2, 0.72));
}

/* The signs of a relay, a capture or a retreat, which lie beneath the counts. */
static void
snapshot_gesture_signs (IgiPainter *self, GtkSnapshot *snapshot, const IgiGesture *gesture)
{
  IgiRules rules = self->look.geometry.rules;
  int frame = (int) (ease (gesture->progress) * IGI_N_WHIRL_FRAMES) % IGI_N_WHIRL_FRAMES;

  if (gesture->kind == IGI_STEP_RELAY)
    place (self, snapshot, IGI_SPRITE_WHIRL, frame, centre_of (self, gesture->to));
  else if (gesture->kind == IGI_STEP_CAPTURE)
    snapshot_capture_signs (self, snapshot, gesture);
  else if (gesture->kind == IGI_STEP_RETREAT)
    place_between (self, snapshot, IGI_SPRITE_FIRST_TRACK,
                   igi_pit_facing_inner (rules, gesture->from),
                   igi_pit_facing_outer (rules, gesture->from));
}

/* A longer number grows to the right, so that it stays in view at the board's corner. */
static IgiPoint
hand_count_offset (int count)
{
  return (IgiPoint){ -0.28 + 0.075 * floor (log10 (count)), -0.22 };
}

/* The hand, and the seeds that are in the air. */
static void
snapshot_hand (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene)
{
  const IgiGeometry *geometry = &self->look.geometry;
  const IgiGesture *gesture = &scene->gesture;
  Transfer transfer = transfer_of (&scene->position, gesture);
  IgiPoint hand = hand_centre (geometry, gesture);
  int lying = seeds_lying (&transfer, HAND, gesture->hand);
  int counted = seeds_counted (&transfer, HAND, gesture->hand);

  if (transfer.target < STORE)
    place (self, snapshot, IGI_SPRITE_TRAY, 0, hand);
  for (int i = 0; i < lying; i++)
    {
      IgiSeed seed = locate_seed (geometry, hand, HAND, i);

      place (self, snapshot, IGI_SPRITE_SEED, seed.shape, seed.place);
    }
  if (transfer.progress > 0 && transfer.progress < 1)
    snapshot_flights (self, snapshot, scene, &transfer);
  if (counted > 0)
    place_sprite (self, snapshot, (IgiSprite){ IGI_SPRITE_COUNT, counted, IGI_COUNT_IN_HAND },
                  igi_point_add (hand, hand_count_offset (counted)), 1);
}

/* The renderer finds what changed by pairing the nodes of two frames in order, and repaints far too
 * much when one comes or goes in the middle. So each layer is a container, and whatever comes and
 * goes during a gesture stands last in one. */
static GskRenderNode *
finish_layer (GtkSnapshot *layer)
{
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (layer);

  return gsk_container_node_new (&node, node != NULL ? 1 : 0);
}

static void
append_layer (GtkSnapshot *snapshot, GtkSnapshot *layer)
{
  g_autoptr (GskRenderNode) node = finish_layer (layer);

  gtk_snapshot_append_node (snapshot, node);
}

static GskRenderNode *
draw_pit (IgiPainter *self, IgiPit pit, int seeds, guint marks)
{
  GtkSnapshot *layer = gtk_snapshot_new ();
  IgiPoint centre = centre_of (self, pit);
  graphene_rect_t cell = igi_geometry_cell (&self->look.geometry, pit);
  g_autoptr (GskRenderNode) blank = gsk_color_node_new (&(GdkRGBA){ 0 }, &cell);

  /* Holds an empty pit's place among the nodes. */
  gtk_snapshot_append_node (layer, blank);
  for (int i = 0; i < seeds; i++)
    {
      IgiSeed seed = igi_seed_in_heap (pit, i);

      place (self, layer, IGI_SPRITE_SEED, seed.shape, igi_point_add (centre, seed.place));
    }
  for (int mark = 0; mark < IGI_N_MARKS; mark++)
    if (marks & 1U << mark && (mark != IGI_MARK_LOST || seeds > 0))
      place (self, layer, IGI_SPRITE_MARK, mark, centre);
  return finish_layer (layer);
}

static void
snapshot_pit (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene, IgiPit pit, int seeds)
{
  PitDrawing *drawing = &self->pits[pit];
  guint marks = 0;

  for (int mark = 0; mark < IGI_N_MARKS; mark++)
    if (mark != IGI_MARK_PLAYABLE && scene->marks[mark] & igi_pit_bit (pit))
      marks |= 1U << mark;

  if (drawing->node == NULL || drawing->seeds != seeds || drawing->marks != marks)
    {
      g_clear_pointer (&drawing->node, gsk_render_node_unref);
      *drawing = (PitDrawing){ draw_pit (self, pit, seeds, marks), seeds, marks };
    }
  gtk_snapshot_append_node (snapshot, drawing->node);
}

static int
count_paths (const IgiScene *scene)
{
  return (scene->paths[0] != NULL) + (scene->paths[1] != NULL);
}

/* Arrows would contradict a path that goes the other way. */
static bool
shows_arrows (const IgiScene *scene)
{
  for (int i = 0; i < count_paths (scene); i++)
    for (guint lap = 0; lap < scene->paths[i]->n_laps; lap++)
      if (scene->paths[i]->laps[lap].direction != usual_direction (scene->position.rules))
        return false;
  return !igi_rules_awaits_direction (scene->position.rules) && scene->marks[IGI_MARK_LOST] == 0;
}

/* The percentages lie where the numbers of laps do, and would be hidden by the hand. */
static bool
shows_tags (const IgiScene *scene)
{
  const IgiPath *path = scene->paths[0];

  return !scene->has_gesture && scene->paths[1] == NULL && (path == NULL || path->n_laps == 1);
}

/* The fence round the side that has lost. */
static void
place_side (IgiPainter *self, GtkSnapshot *snapshot, IgiSide side)
{
  IgiPit corner = igi_pit_in_ring (side, 0);
  IgiPit opposite = igi_pit_in_ring (side, igi_rules_columns (self->look.geometry.rules));

  place (self, snapshot, IGI_SPRITE_SIDE, 0,
         igi_point_mix (centre_of (self, corner), centre_of (self, opposite), 0.5));
}

/* Whether the sowing stands at a capture that is being explained, with the last seed on top. */
static bool
explains_capture (const IgiScene *scene)
{
  return scene->has_gesture && scene->gesture.kind == IGI_STEP_CAPTURE &&
         scene->marks[IGI_MARK_CAPTURER] & igi_pit_bit (scene->gesture.from);
}

/* Links each pit that captured to the two that it faces. */
static void
snapshot_capturers (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (scene->marks[IGI_MARK_CAPTURER] & igi_pit_bit (pit))
      {
        place_capture (self, snapshot, pit, false);
        place_between (self, snapshot, IGI_SPRITE_LINK, pit,
                       igi_pit_facing_inner (scene->position.rules, pit));
      }

  if (explains_capture (scene))
    {
      IgiPit pit = scene->gesture.from;
      IgiSeed seed = igi_seed_in_heap (pit, MAX (scene->position.seeds[pit] - 1, 0));

      place (self, snapshot, IGI_SPRITE_LAST_SEED, seed.shape,
             igi_point_add (centre_of (self, pit), seed.place));
    }
}

/* Rings, arrows and tracks. */
static void
snapshot_beneath_seeds (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene)
{
  IgiRules rules = scene->position.rules;
  int n_arrows = shows_arrows (scene) ? 2 * igi_rules_columns (rules) : 0;
  GtkSnapshot *layer = gtk_snapshot_new ();

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (rules, pit) && scene->marks[IGI_MARK_PLAYABLE] & igi_pit_bit (pit))
      place (self, layer, IGI_SPRITE_MARK, IGI_MARK_PLAYABLE, centre_of (self, pit));
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    if (scene->marks[IGI_MARK_LOST] & igi_pit_bit (igi_pit_in_ring (side, 0)))
      place_side (self, layer, side);
  for (int place = 0; place < n_arrows; place++)
    {
      IgiPit pit = igi_pit_in_ring (scene->position.side, place);

      place_between (self, layer, IGI_SPRITE_ARROW, pit,
                     igi_pit_advance (rules, pit, usual_direction (rules)));
    }
  for (int i = 0; i < count_paths (scene); i++)
    snapshot_track (self, layer, scene->paths[i]);
  append_layer (snapshot, layer);
}

static void
snapshot_heaps_and_signs (IgiPainter *self,
                          GtkSnapshot *snapshot,
                          const IgiScene *scene,
                          const int *heaps)
{
  GtkSnapshot *layer = gtk_snapshot_new ();

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (scene->position.rules, pit))
      snapshot_pit (self, layer, scene, pit, heaps[pit]);
  snapshot_capturers (self, layer, scene);
  /* Backwards, so that the first of two ways lies on top. */
  for (int i = count_paths (scene) - 1; i >= 0; i--)
    if (!scene->paths[i]->hides_landing)
      snapshot_landings (self, layer, scene->paths[i]);
  if (scene->has_gesture && !explains_capture (scene))
    snapshot_gesture_signs (self, layer, &scene->gesture);
  append_layer (snapshot, layer);
}

static void
snapshot_counts (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene, const int *counts)
{
  GtkSnapshot *layer = gtk_snapshot_new ();

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (scene->position.rules, pit))
      {
        bool playable = scene->marks[IGI_MARK_PLAYABLE] & igi_pit_bit (pit);
        IgiCountStyle style = playable ? IGI_COUNT_PLAYABLE : IGI_COUNT_PLAIN;
        IgiPoint centre = centre_of (self, pit);

        if (!scene->hides_counts)
          place_sprite (self, layer, (IgiSprite){ IGI_SPRITE_COUNT, counts[pit], style },
                        igi_point_add (centre, COUNT_OFFSET), 1);
        if (scene->tags.pits & igi_pit_bit (pit) && shows_tags (scene))
          place (self, layer, IGI_SPRITE_PERCENT, scene->tags.percents[pit],
                 igi_point_add (centre, TAG_OFFSET));
      }
  append_layer (snapshot, layer);
}

static void
snapshot_store (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene, IgiSide side)
{
  const IgiGeometry *geometry = &self->look.geometry;
  Transfer transfer =
      scene->has_gesture ? transfer_of (&scene->position, &scene->gesture) : (Transfer){ 0 };
  int heap = STORE + (int) side;
  int lying = seeds_lying (&transfer, heap, scene->stores[side]);
  int counted = seeds_counted (&transfer, heap, scene->stores[side]);
  GtkSnapshot *layer = gtk_snapshot_new ();

  place (self, layer, IGI_SPRITE_STORE, 0, igi_geometry_store (geometry, side, 0));
  if (!scene->hides_counts)
    place_sprite (self, layer, (IgiSprite){ IGI_SPRITE_COUNT, counted, IGI_COUNT_PLAIN },
                  igi_geometry_store (geometry, side, STORE_COUNT_PLACE), 1);
  for (int i = 0; i < lying; i++)
    {
      IgiSeed seed = igi_geometry_seed_in_store (geometry, side, i);

      place (self, layer, IGI_SPRITE_SEED, seed.shape, seed.place);
    }
  append_layer (snapshot, layer);
}

static void
snapshot_drawing (IgiPainter *self, GtkSnapshot *snapshot, const IgiDrawing *drawing)
{
  if (memcmp (drawing, &self->drawing, sizeof *drawing) != 0)
    g_clear_object (&self->drawn);
  self->drawing = *drawing;
  if (memcmp (drawing, &(IgiDrawing){ 0 }, sizeof *drawing) == 0)
    return;
  if (self->drawn == NULL)
    self->drawn = igi_sprite_draw_drawing (drawing, &self->look);
  igi_canvas_place (snapshot, &self->look.geometry, self->drawn, (IgiPoint){ 0, 0 }, 1);
}

void
igi_painter_snapshot_scene (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene)
{
  const IgiGesture *gesture = scene->has_gesture ? &scene->gesture : NULL;
  IgiPitContents contents = igi_gesture_get_pit_contents (&scene->position, gesture);

  if (igi_geometry_has_stores (&self->look.geometry))
    for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
      snapshot_store (self, snapshot, scene, side);
  snapshot_beneath_seeds (self, snapshot, scene);
  snapshot_heaps_and_signs (self, snapshot, scene, contents.heaps);
  snapshot_drawing (self, snapshot, &scene->drawing);
  snapshot_counts (self, snapshot, scene, contents.counts);
  /* The empty tray would hide what is being explained. */
  if (gesture != NULL && !(explains_capture (scene) && gesture->progress == 0))
    snapshot_hand (self, snapshot, scene);
}

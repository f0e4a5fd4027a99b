/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-board-painter.h"

#include "ui/board/igi-board-hand.h"
#include "ui/board/igi-board-path.h"
#include "ui/board/igi-board-wood.h"

#define COUNT_OFFSET ((IgiPoint){ 0.305, 0.305 })
#define TAG_OFFSET ((IgiPoint){ 0, -0.34 })

typedef struct
{
  GskRenderNode *node;
  int seeds;
  guint marks; /* one bit for each IgiMark that lies above the seeds */
} PitDrawing;

struct _IgiPainter
{
  IgiLook look;
  IgiSprites *sprites;
  GdkTexture *wood;
  PitDrawing pits[IGI_N_PITS];
};

IgiPainter *
igi_painter_new (void)
{
  return g_new0 (IgiPainter, 1);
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
  g_clear_pointer (&self->sprites, igi_sprites_free);
  g_free (self);
}

static bool
same_wood (const IgiLook *a, const IgiLook *b)
{
  return a->dark == b->dark && a->high_contrast == b->high_contrast &&
         a->geometry.unit == b->geometry.unit && a->geometry.scale == b->geometry.scale &&
         a->geometry.upright == b->geometry.upright &&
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

      g_clear_pointer (&self->sprites, igi_sprites_free);
      self->sprites = igi_sprites_new (&self->look);
    }
  if (new_sprites || moved)
    forget_pits (self);
}

void
igi_painter_snapshot_wood (IgiPainter *self, GtkSnapshot *snapshot)
{
  if (self->wood == NULL)
    self->wood = igi_wood_draw (&self->look);
  igi_canvas_place (snapshot, &self->look.geometry, self->wood, (IgiPoint){ 0, 0 });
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
  IgiPoint centre = igi_geometry_centre (&self->look.geometry, pit);
  graphene_rect_t cell = igi_geometry_cell (&self->look.geometry, pit);
  g_autoptr (GskRenderNode) blank = gsk_color_node_new (&(GdkRGBA){ 0 }, &cell);

  /* Holds an empty pit's place among the nodes. */
  gtk_snapshot_append_node (layer, blank);
  for (int i = 0; i < seeds; i++)
    {
      IgiSeed seed = igi_seed_in_heap (pit, i);

      igi_sprites_place (self->sprites, layer, IGI_SPRITE_SEED, seed.shape,
                         igi_point_add (centre, seed.place));
    }
  for (int mark = 0; mark < IGI_N_MARKS; mark++)
    if (marks & 1U << mark)
      igi_sprites_place (self->sprites, layer, IGI_SPRITE_MARK, mark, centre);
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

/* Arrows would contradict a path that goes the other way, and Tsoro starts with no direction. */
static bool
shows_arrows (const IgiScene *scene)
{
  bool clockwise = scene->position.rules & IGI_RULES_CLOCKWISE;

  for (guint i = 0; i < scene->n_laps; i++)
    if (scene->laps[i].clockwise != clockwise)
      return false;
  return scene->position.rules != IGI_RULES_TSORO;
}

static guint
laps_in_a_path (const IgiScene *scene)
{
  return scene->laps_are_ways ? 1 : scene->n_laps;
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
      igi_sprites_place (self->sprites, layer, IGI_SPRITE_MARK, IGI_MARK_PLAYABLE,
                         igi_geometry_centre (&self->look.geometry, pit));
  for (int place = 0; place < n_arrows; place++)
    {
      IgiPit pit = igi_pit_in_ring (scene->position.side, place);

      igi_sprites_place_between (
          self->sprites, layer, IGI_SPRITE_ARROW, pit,
          igi_pit_advance (rules, pit, rules & IGI_RULES_CLOCKWISE ? -1 : 1));
    }
  for (guint i = 0; i < scene->n_laps; i += laps_in_a_path (scene))
    igi_path_snapshot_track (layer, self->sprites, scene->laps + i, laps_in_a_path (scene));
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
  /* Backwards, so that the first of two ways lies on top. */
  for (guint end = scene->n_laps; end > 0; end -= laps_in_a_path (scene))
    igi_path_snapshot_landings (layer, self->sprites, scene->laps + end - laps_in_a_path (scene),
                                laps_in_a_path (scene));
  if (scene->has_gesture)
    igi_hand_snapshot_signs (layer, self->sprites, &scene->gesture);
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
        IgiPoint centre = igi_geometry_centre (&self->look.geometry, pit);

        igi_sprites_place (self->sprites, layer, IGI_SPRITE_COUNT,
                           igi_sprite_count_variant (counts[pit], style),
                           igi_point_add (centre, COUNT_OFFSET));
        if (scene->tags.pits & igi_pit_bit (pit) && scene->n_laps < 2 && !scene->has_gesture)
          igi_sprites_place (self->sprites, layer, IGI_SPRITE_PERCENT, scene->tags.percents[pit],
                             igi_point_add (centre, TAG_OFFSET));
      }
  append_layer (snapshot, layer);
}

void
igi_painter_snapshot_scene (IgiPainter *self, GtkSnapshot *snapshot, const IgiScene *scene)
{
  const IgiGesture *gesture = scene->has_gesture ? &scene->gesture : NULL;
  IgiPitContents contents = igi_hand_pit_contents (&scene->position, gesture);

  snapshot_beneath_seeds (self, snapshot, scene);
  snapshot_heaps_and_signs (self, snapshot, scene, contents.heaps);
  snapshot_counts (self, snapshot, scene, contents.counts);
  if (gesture != NULL)
    igi_hand_snapshot (snapshot, self->sprites, &scene->position, gesture);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-playback.h"

#include "game/igi-opening.h"

/* How far a paused playback still runs. */
typedef enum
{
  STRIDE_NONE,
  STRIDE_STEP,
  STRIDE_SEED,
  STRIDE_LAP,
} Stride;

enum
{
  PROP_PAUSED = 1,
};

struct _IgiPlayback
{
  GObject parent_instance;

  IgiPosition first;
  IgiPosition position;
  IgiPosition last_before;
  IgiMove last_move; /* its pit is IGI_NO_PIT when there is none */
  guint ply;
  gboolean is_kuvuna;
  GArray *queue; /* IgiMove */

  IgiPlaybackState state;
  IgiTimeline timeline;
  gboolean step_begun;
  IgiChoice question; /* where a draft waits */

  IgiSpeed speed;
  gboolean insists_on_sowing;
  gboolean holds_captures;
  guint drop_limit;
  gboolean paused;
  Stride stride;
};

G_DEFINE_FINAL_TYPE (IgiPlayback, igi_playback, G_TYPE_OBJECT)

IgiPlayback *
igi_playback_new (void)
{
  return g_object_new (IGI_TYPE_PLAYBACK, NULL);
}

IgiPlaybackState
igi_playback_get_state (IgiPlayback *self)
{
  return self->state;
}

const IgiTimeline *
igi_playback_get_timeline (IgiPlayback *self)
{
  return self->state != IGI_PLAYBACK_IDLE ? &self->timeline : NULL;
}

const IgiPosition *
igi_playback_get_position (IgiPlayback *self)
{
  return &self->position;
}

int
igi_playback_count_store (IgiPlayback *self, IgiSide side)
{
  const IgiTurn *turn = self->state != IGI_PLAYBACK_IDLE ? &self->timeline.shown : NULL;
  IgiSide other = igi_side_other (side);
  int left = igi_position_count_seeds (turn != NULL ? &turn->position : &self->position, other);

  if (igi_rules_get_variant (self->first.rules)->captured != IGI_CAPTURED_LEAVE_BOARD)
    return 0;
  if (turn != NULL && turn->position.side == other)
    left += turn->hand;
  return igi_position_count_seeds (&self->first, other) - left;
}

const IgiMove *
igi_playback_get_last_move (IgiPlayback *self, IgiPosition *before)
{
  *before = self->last_before;
  return self->last_move.pit != IGI_NO_PIT ? &self->last_move : NULL;
}

guint
igi_playback_get_ply (IgiPlayback *self)
{
  return self->ply;
}

guint
igi_playback_get_n_pending (IgiPlayback *self)
{
  return self->queue->len + (self->state == IGI_PLAYBACK_MOVE ? 1 : 0);
}

gboolean
igi_playback_awaits_answer (IgiPlayback *self)
{
  const IgiStep *step = &self->timeline.step;

  return self->state == IGI_PLAYBACK_DRAFT && step->kind == IGI_STEP_CHOICE &&
         step->lap == self->question.lap && step->choice == self->question.kind;
}

gboolean
igi_playback_is_held (IgiPlayback *self)
{
  return self->state == IGI_PLAYBACK_MOVE && self->timeline.step.kind == IGI_STEP_DROP &&
         self->timeline.drops_done >= self->drop_limit;
}

gboolean
igi_playback_is_running (IgiPlayback *self)
{
  if (self->state == IGI_PLAYBACK_IDLE || igi_playback_awaits_answer (self) ||
      igi_playback_is_held (self))
    return FALSE;
  return !self->paused || self->stride != STRIDE_NONE || self->timeline.step.kind == IGI_STEP_END;
}

static IgiSpeed
choose_speed (IgiPlayback *self)
{
  gboolean is_for_watching = self->insists_on_sowing || self->state == IGI_PLAYBACK_REPLAY;

  return self->speed == IGI_SPEED_INSTANT && is_for_watching ? IGI_SPEED_NORMAL : self->speed;
}

static void
begin_move (IgiPlayback *self, IgiPlaybackState state, IgiPosition before, IgiMove move)
{
  if (self->is_kuvuna)
    before = igi_position_get_half (&before, before.side);
  self->state = state;
  self->step_begun = FALSE;
  self->stride = self->paused ? STRIDE_STEP : STRIDE_NONE;
  igi_timeline_start (&self->timeline, &before, &move, choose_speed (self));
  igi_timeline_hold_captures (&self->timeline, self->holds_captures);
}

static void
begin_queued_move (IgiPlayback *self)
{
  begin_move (self, IGI_PLAYBACK_MOVE, self->position, g_array_index (self->queue, IgiMove, 0));
  igi_timeline_rest (&self->timeline);
  g_array_remove_index (self->queue, 0);
}

IgiPosition
igi_playback_get_shown (IgiPlayback *self)
{
  IgiPosition whole = self->position;
  IgiPosition half;

  if (self->state == IGI_PLAYBACK_IDLE)
    return whole;
  if (!self->is_kuvuna)
    return self->timeline.shown.position;
  half = igi_position_get_half (&self->timeline.shown.position, whole.side);
  igi_position_set_half (&whole, &half);
  return whole;
}

static void
end_move (IgiPlayback *self)
{
  gboolean is_new = self->state != IGI_PLAYBACK_REPLAY;

  self->position = igi_playback_get_shown (self);
  self->state = IGI_PLAYBACK_IDLE;
  self->last_before = self->timeline.before;
  self->last_move = self->timeline.move;
  if (self->queue->len > 0)
    begin_queued_move (self);
  g_signal_emit_by_name (self, "move-ended", is_new);
}

static gboolean
completes_stride (IgiPlayback *self)
{
  if (self->stride == STRIDE_STEP)
    return TRUE;
  return self->timeline.step.kind == IGI_STEP_DROP &&
         (self->stride == STRIDE_SEED || self->timeline.ahead.hand == 0);
}

static void
end_step (IgiPlayback *self)
{
  g_signal_emit_by_name (self, "step-ended", &self->timeline.step);
  if (completes_stride (self))
    self->stride = STRIDE_NONE;

  self->step_begun = FALSE;
  if (!igi_timeline_next (&self->timeline))
    end_move (self);
}

void
igi_playback_advance (IgiPlayback *self, double time)
{
  while (igi_playback_is_running (self))
    {
      gboolean complete = igi_timeline_spend (&self->timeline, &time);

      if (!self->step_begun && self->timeline.elapsed >= 0)
        {
          self->step_begun = TRUE;
          g_signal_emit_by_name (self, "step-began", &self->timeline.step);
        }
      if (!complete)
        break;
      if (self->timeline.step.kind == IGI_STEP_END)
        time = 0;
      end_step (self);
    }
  g_signal_emit_by_name (self, "advanced");
}

static void
jump (IgiPlayback *self, IgiPosition position, guint ply, gboolean is_kuvuna)
{
  self->state = IGI_PLAYBACK_IDLE;
  g_array_set_size (self->queue, 0);
  self->ply = ply;
  self->position = position;
  self->last_move.pit = IGI_NO_PIT;
  self->is_kuvuna = is_kuvuna;
}

void
igi_playback_jump_to_kuvuna (IgiPlayback *self, const IgiPosition *position)
{
  jump (self, *position, 0, TRUE);
  self->first = *position;
}

gboolean
igi_playback_is_kuvuna (IgiPlayback *self)
{
  return self->is_kuvuna;
}

void
igi_playback_jump (IgiPlayback *self, IgiGame *game, guint ply)
{
  g_return_if_fail (ply <= igi_game_get_n_moves (game));

  jump (self, igi_game_get_position_at (game, ply), ply, FALSE);
  self->first = igi_game_get_position_at (game, 0);
  if (ply > 0)
    {
      self->last_before = igi_game_get_position_at (game, ply - 1);
      self->last_move = igi_game_get_move (game, ply - 1);
    }
}

void
igi_playback_jump_to_node (IgiPlayback *self, IgiMoveTree *tree, guint node)
{
  const IgiMoveNode *last = igi_move_tree_get (tree, node);

  jump (self, last->position, last->ply, FALSE);
  self->first = igi_move_tree_get (tree, IGI_ROOT_NODE)->position;
  if (last->ply > 0)
    {
      self->last_before = igi_move_tree_get (tree, last->parent)->position;
      self->last_move = last->move;
    }
}

void
igi_playback_follow_draft (IgiPlayback *self, const IgiTurn *turn)
{
  g_return_if_fail (self->state == IGI_PLAYBACK_IDLE || igi_playback_awaits_answer (self));

  if (self->state == IGI_PLAYBACK_IDLE)
    begin_move (self, IGI_PLAYBACK_DRAFT, self->position, turn->move);
  else
    igi_timeline_revise (&self->timeline, &turn->move);

  self->question = (IgiChoice){ turn->lap, turn->offer };
  if (!turn->offering)
    {
      self->state = IGI_PLAYBACK_MOVE;
      self->ply++;
    }
}

void
igi_playback_drop_draft (IgiPlayback *self)
{
  g_return_if_fail (self->state == IGI_PLAYBACK_DRAFT);

  self->state = IGI_PLAYBACK_IDLE;
}

void
igi_playback_queue (IgiPlayback *self, const IgiMove *move)
{
  g_return_if_fail (self->state != IGI_PLAYBACK_DRAFT);

  self->ply++;
  g_array_append_vals (self->queue, move, 1);
  if (self->state == IGI_PLAYBACK_IDLE)
    {
      begin_queued_move (self);
      igi_playback_advance (self, 0);
    }
}

static void
run (IgiPlayback *self, gboolean paused, Stride stride, double time)
{
  self->stride = stride;
  if (self->paused != paused)
    {
      self->paused = paused;
      g_object_notify (G_OBJECT (self), "paused");
    }
  igi_playback_advance (self, time);
}

void
igi_playback_set_paused (IgiPlayback *self, gboolean paused)
{
  if (self->paused != paused)
    run (self, paused, STRIDE_STEP, 0);
}

gboolean
igi_playback_get_paused (IgiPlayback *self)
{
  return self->paused;
}

static void
run_stride (IgiPlayback *self, Stride stride)
{
  /* The stride in progress is completed first, so that quick presses all count. */
  if (self->paused && self->stride != STRIDE_NONE)
    igi_playback_advance (self, G_MAXINT);
  run (self, TRUE, stride, 0);
}

void
igi_playback_step_seed (IgiPlayback *self)
{
  run_stride (self, STRIDE_SEED);
}

void
igi_playback_step_lap (IgiPlayback *self)
{
  run_stride (self, STRIDE_LAP);
}

void
igi_playback_skip (IgiPlayback *self)
{
  run (self, FALSE, STRIDE_NONE, G_MAXINT);
}

gboolean
igi_playback_can_replay (IgiPlayback *self)
{
  if (self->state == IGI_PLAYBACK_IDLE)
    return self->last_move.pit != IGI_NO_PIT;
  return self->state != IGI_PLAYBACK_DRAFT;
}

void
igi_playback_replay (IgiPlayback *self)
{
  g_return_if_fail (igi_playback_can_replay (self));

  if (self->state == IGI_PLAYBACK_IDLE)
    begin_move (self, IGI_PLAYBACK_REPLAY, self->last_before, self->last_move);
  else
    begin_move (self, self->state, self->timeline.before, self->timeline.move);
  igi_playback_advance (self, 0);
}

void
igi_playback_set_speed (IgiPlayback *self, IgiSpeed speed)
{
  if (self->speed == speed)
    return;
  self->speed = speed;
  if (self->state != IGI_PLAYBACK_IDLE)
    {
      igi_timeline_set_speed (&self->timeline, choose_speed (self));
      igi_playback_advance (self, 0);
    }
}

void
igi_playback_insist_on_sowing (IgiPlayback *self, gboolean insist)
{
  self->insists_on_sowing = insist;
}

void
igi_playback_hold_captures (IgiPlayback *self, gboolean hold)
{
  self->holds_captures = hold;
}

void
igi_playback_set_drop_limit (IgiPlayback *self, guint limit)
{
  if (self->drop_limit == limit)
    return;
  self->drop_limit = limit;
  run (self, self->paused && limit == G_MAXUINT, self->stride, 0);
}

guint
igi_playback_get_drop_limit (IgiPlayback *self)
{
  return self->drop_limit;
}

static void
igi_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAUSED)
    g_value_set_boolean (value, IGI_PLAYBACK (object)->paused);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
igi_playback_finalize (GObject *object)
{
  g_array_unref (IGI_PLAYBACK (object)->queue);

  G_OBJECT_CLASS (igi_playback_parent_class)->finalize (object);
}

static void
igi_playback_class_init (IgiPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = igi_playback_finalize;
  object_class->get_property = igi_playback_get_property;

  g_object_class_install_property (
      object_class, PROP_PAUSED,
      g_param_spec_boolean ("paused", NULL, NULL, FALSE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new ("step-began", IGI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("step-ended", IGI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("move-ended", IGI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new ("advanced", IGI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_playback_init (IgiPlayback *self)
{
  self->queue = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  self->last_move.pit = IGI_NO_PIT;
  self->speed = IGI_SPEED_NORMAL;
  self->drop_limit = G_MAXUINT;
}

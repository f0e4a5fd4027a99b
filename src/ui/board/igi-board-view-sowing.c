/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table's clock: takes the waiting moves through their steps. */

#include "ui/board/igi-board-view-private.h"

#include "ui/board/igi-words.h"
#include "ui/widgets/igi-announce.h"

/* After a longer gap between frames, such as a hidden window, the sowing goes on where it was. */
#define LONGEST_FRAME_MS 500.0

static IgiSpeed
get_speed (IgiBoardView *self)
{
  IgiSpeed speed = g_settings_get_enum (self->settings, "speed");
  gboolean is_for_watching = self->insists_on_sowing || self->sowing == IGI_SOWING_REPLAY;

  return speed == IGI_SPEED_INSTANT && is_for_watching ? IGI_SPEED_NORMAL : speed;
}

void
igi_board_view_begin_sowing (IgiBoardView *self,
                             IgiSowing sowing,
                             const IgiPosition *before,
                             const IgiMove *move)
{
  self->sowing = sowing;
  self->suggestion.pit = IGI_NO_PIT;
  self->step_begun = FALSE;
  self->stride = self->paused ? IGI_STRIDE_STEP : IGI_STRIDE_NONE;
  igi_playback_start (&self->playback, before, move, get_speed (self));
  igi_board_set_path (self->board, NULL, 0);
}

static void
begin_next_move (IgiBoardView *self)
{
  igi_board_view_begin_sowing (self, IGI_SOWING_MOVE, &self->position,
                               &g_array_index (self->queue, IgiMove, 0));
  igi_playback_rest (&self->playback);
  g_array_remove_index (self->queue, 0);
}

static void
begin_step (IgiBoardView *self)
{
  const IgiPlayback *playback = &self->playback;
  const IgiStep *step = &playback->step;
  char *story = igi_words_step (self->names[playback->before.side], playback->before.rules, step);

  self->step_begun = TRUE;
  if (story != NULL)
    igi_board_view_take_story (self, story);

  if (step->kind == IGI_STEP_LIFT)
    {
      igi_board_set_marks (self->board, IGI_MARK_MOVE_START, igi_pit_bit (step->pit));
      igi_board_set_marks (self->board, IGI_MARK_MOVE_END, 0);
      igi_board_set_marks (self->board, IGI_MARK_CAPTURED, 0);
    }

  if (step->kind == IGI_STEP_CAPTURE)
    igi_sounds_play (self->sounds, IGI_SOUND_CAPTURE);
  else if (story != NULL && playback->duration > 0)
    igi_sounds_play (self->sounds, IGI_SOUND_LIFT);
}

static void
end_move (IgiBoardView *self)
{
  gboolean is_new = self->sowing != IGI_SOWING_REPLAY;

  self->sowing = IGI_SOWING_NONE;
  self->last_before = self->playback.before;
  self->last_move = self->playback.move;
  self->position = self->playback.shown.position;
  igi_board_view_mark_last_move (self);

  if (is_new)
    {
      g_autofree char *summary = igi_words_move_summary ((const char *const *) self->names,
                                                         &self->last_before, &self->last_move);

      igi_announce (GTK_WIDGET (self), summary);
    }
  if (self->queue->len > 0)
    begin_next_move (self);
  if (is_new)
    g_signal_emit_by_name (self, "move-shown");
  if (is_new && self->sowing == IGI_SOWING_NONE)
    g_signal_emit_by_name (self, "settled");
}

static gboolean
completes_stride (IgiBoardView *self)
{
  const IgiPlayback *playback = &self->playback;

  if (self->stride == IGI_STRIDE_STEP)
    return TRUE;
  return playback->step.kind == IGI_STEP_DROP &&
         (self->stride == IGI_STRIDE_SEED || playback->ahead.hand == 0);
}

static void
end_step (IgiBoardView *self)
{
  if (self->playback.step.kind == IGI_STEP_DROP)
    igi_sounds_play (self->sounds, IGI_SOUND_DROP);
  if (completes_stride (self))
    self->stride = IGI_STRIDE_NONE;

  self->step_begun = FALSE;
  if (!igi_playback_next (&self->playback))
    end_move (self);
}

gboolean
igi_board_view_awaits_choice (IgiBoardView *self)
{
  return self->sowing == IGI_SOWING_DRAFT && self->playback.step.kind == IGI_STEP_CHOICE &&
         !self->step_begun &&
         (self->asks_before_eating || self->playback.step.choice != IGI_CHOICE_PASS);
}

gboolean
igi_board_view_is_held (IgiBoardView *self)
{
  return self->sowing == IGI_SOWING_MOVE && self->playback.step.kind == IGI_STEP_DROP &&
         self->playback.drops_done >= self->drop_limit;
}

static gboolean
is_running (IgiBoardView *self)
{
  if (self->sowing == IGI_SOWING_NONE || igi_board_view_awaits_choice (self) ||
      igi_board_view_is_held (self))
    return FALSE;
  return !self->paused || self->stride != IGI_STRIDE_NONE ||
         self->playback.step.kind == IGI_STEP_END;
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double time = self->last_frame != 0 ? (double) (now - self->last_frame) / 1000 : 0;

  self->last_frame = now;
  igi_board_view_advance (self, MIN (time, LONGEST_FRAME_MS));
  return G_SOURCE_CONTINUE;
}

static void
set_ticking (IgiBoardView *self, gboolean ticking)
{
  if (ticking && self->tick_id == 0)
    {
      self->last_frame = 0;
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
    }
  else if (!ticking && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
}

/* Runs the sowing for @time ms, but not into the next move; steps that take no time run anyway. */
void
igi_board_view_advance (IgiBoardView *self, double time)
{
  while (is_running (self))
    {
      gboolean complete = igi_playback_spend (&self->playback, &time);

      if (!self->step_begun && self->playback.elapsed >= 0)
        begin_step (self);
      if (!complete)
        break;
      if (self->playback.step.kind == IGI_STEP_END)
        time = 0;
      end_step (self);
    }

  set_ticking (self, is_running (self));
  igi_board_view_refresh (self);
}

void
igi_board_view_stop_sowing (IgiBoardView *self)
{
  self->sowing = IGI_SOWING_NONE;
  g_array_set_size (self->queue, 0);
  set_ticking (self, FALSE);
}

void
igi_board_view_speed_changed (IgiBoardView *self)
{
  if (self->sowing == IGI_SOWING_NONE)
    return;
  igi_playback_set_speed (&self->playback, get_speed (self));
  igi_board_view_advance (self, 0);
}

void
igi_board_view_queue_move (IgiBoardView *self, const IgiMove *move)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (self->sowing != IGI_SOWING_DRAFT);

  self->ply++;
  g_array_append_vals (self->queue, move, 1);
  if (self->sowing == IGI_SOWING_NONE)
    {
      begin_next_move (self);
      igi_board_view_advance (self, 0);
    }
}

void
igi_board_view_queue_next (IgiBoardView *self, IgiGame *game)
{
  IgiMove move;

  g_return_if_fail (IGI_IS_BOARD_VIEW (self) && self->ply < igi_game_get_n_moves (game));

  move = igi_game_get_move (game, self->ply);
  igi_board_view_queue_move (self, &move);
}

guint
igi_board_view_get_ply (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), 0);

  return self->ply;
}

guint
igi_board_view_get_n_pending (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), 0);

  return self->queue->len + (self->sowing == IGI_SOWING_MOVE ? 1 : 0);
}

void
igi_board_view_insist_on_sowing (IgiBoardView *self, gboolean insist)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->insists_on_sowing = insist;
}

void
igi_board_view_limit_drops (IgiBoardView *self, guint limit)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->drop_limit == limit)
    return;
  self->drop_limit = limit;
  igi_board_view_advance (self, 0);
}

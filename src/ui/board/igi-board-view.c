/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-board-view.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "rules/igi-notation.h"
#include "ui/board/igi-move-bar.h"
#include "ui/board/igi-move-entry.h"
#include "ui/board/igi-narrator.h"
#include "ui/board/igi-seating.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-motion.h"
#include "ui/widgets/igi-pointing-hand.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

/* After a longer gap between frames, such as a hidden window, the sowing goes on where it was. */
#define LONGEST_FRAME_MS 500.0

struct _IgiBoardView
{
  AdwBin parent_instance;

  GtkBox *box;
  IgiPointingHand *hand;
  IgiSeating *seating;
  IgiBoard *board;
  GtkInscription *caption;
  GtkLabel *notice;
  IgiMoveBar *bar;

  IgiPlayback *playback;
  IgiMoveEntry *entry;
  IgiNarrator *narrator;
  GSettings *settings;
  IgiSounds *sounds;

  gboolean compact;
  gboolean has_page_controls; /* and so no button that would end a pause */
  gboolean finished;
  gboolean timed;
  gboolean hides_previews;
  gboolean hides_counts;
  gboolean explains_captures;
  gboolean warns_of_danger;
  IgiPitSet marked_danger; /* by the page, in place of those warnings */
  guint tick_id;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (IgiBoardView, igi_board_view, ADW_TYPE_BIN)

static gboolean
is_sowing (IgiBoardView *self)
{
  return igi_playback_get_state (self->playback) != IGI_PLAYBACK_IDLE;
}

static gboolean
is_hidden (IgiBoardView *self, IgiPit pit)
{
  return (igi_board_get_hidden_pits (self->board) & igi_pit_bit (pit)) != 0;
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double time = self->last_frame != 0 ? (double) (now - self->last_frame) / 1000 : 0;

  self->last_frame = now;
  igi_playback_advance (self->playback, MIN (time, LONGEST_FRAME_MS));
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

static void
refresh_seeds (IgiBoardView *self)
{
  const IgiTimeline *timeline = igi_playback_get_timeline (self->playback);
  IgiPosition position = igi_playback_get_shown (self->playback);
  const IgiPosition *shown = &position;
  gboolean in_play =
      timeline != NULL || (!self->finished && igi_position_result (shown) == IGI_RESULT_NONE);
  IgiGesture gesture;

  if (timeline != NULL && igi_timeline_get_gesture (timeline, &gesture))
    {
      /* With reduced motion the seeds still appear one by one, but without travelling. */
      if (igi_motion_is_reduced (GTK_WIDGET (self)) || self->tick_id == 0)
        gesture.progress = 0;
      igi_board_set_gesture (self->board, &gesture);
      igi_board_set_position (self->board, shown);
    }
  else
    {
      igi_board_set_position (self->board, shown);
      igi_board_set_gesture (self->board, NULL);
    }

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      int hand = timeline != NULL && side == shown->side ? timeline->shown.hand : 0;

      igi_board_set_store (self->board, side, igi_playback_count_store (self->playback, side));
      if (!is_hidden (self, igi_pit_in_ring (side, 0)))
        igi_seat_set_state (igi_board_view_get_seat (self, side),
                            igi_position_count_seeds (shown, side) + hand,
                            in_play && side == shown->side);
    }
}

static void
refresh_paths (IgiBoardView *self)
{
  IgiPath *paths[2];

  igi_move_entry_trace (self->entry, paths);
  igi_board_take_paths (self->board, paths[0], paths[1]);
}

/* What is shown ahead of a move: playable pits, dangers and previews. */
static void
refresh_aids (IgiBoardView *self)
{
  IgiPitSet playable = igi_move_entry_get_playable (self->entry);
  IgiPitSet danger = self->marked_danger;

  if (danger == 0 && self->warns_of_danger && playable != 0)
    danger = igi_find_danger (igi_playback_get_position (self->playback));
  igi_board_set_marks (self->board, IGI_MARK_PLAYABLE, playable);
  igi_board_set_marks (self->board, IGI_MARK_DANGER, danger);
  refresh_paths (self);
  for (int pit = 0; self->tick_id == 0 && pit < IGI_N_PITS; pit++)
    {
      g_autofree char *preview = igi_move_entry_describe_pit (self->entry, pit);

      igi_board_describe_pit (self->board, pit, preview);
    }
  if (self->tick_id == 0)
    {
      g_autofree char *stores = igi_narrator_describe_stores (self->narrator);

      gtk_accessible_update_property (GTK_ACCESSIBLE (self->board),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      stores != NULL ? stores : "", -1);
    }
}

static void
refresh_bar (IgiBoardView *self)
{
  const char *question =
      igi_move_bar_update (self->bar, igi_move_entry_get_question (self->entry),
                           igi_move_entry_get_preview (self->entry) != IGI_PREVIEW_NONE);

  if (question != NULL)
    igi_narrator_say (self->narrator, question);
}

static void
refresh_actions (IgiBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "board.step-seed", is_sowing (self));
  gtk_widget_action_set_enabled (widget, "board.step-lap", is_sowing (self));
  gtk_widget_action_set_enabled (widget, "board.skip", is_sowing (self));
  gtk_widget_action_set_enabled (widget, "board.take-back", igi_board_view_is_drafting (self));
  gtk_widget_action_set_enabled (widget, "board.replay", igi_playback_can_replay (self->playback));

  /* Keys would do nothing while a hidden button had the focus. */
  if (igi_move_bar_has_hidden_focus (self->bar))
    gtk_widget_grab_focus (widget);
}

static void
refresh (IgiBoardView *self)
{
  set_ticking (self, igi_playback_is_running (self->playback));
  refresh_seeds (self);
  refresh_aids (self);
  refresh_bar (self);
  refresh_actions (self);
}

static void
mark_last_move (IgiBoardView *self)
{
  IgiPosition before;
  const IgiMove *move = igi_playback_get_last_move (self->playback, &before);

  igi_board_mark_move (self->board, &before, move);
}

static void
withdraw_explanation (IgiBoardView *self)
{
  igi_board_set_marks (self->board, IGI_MARK_CAPTURER, 0);
  igi_board_set_marks (self->board, IGI_MARK_LOST, 0);
  igi_narrator_withdraw_explanation (self->narrator);
}

/* An instant reply would take the explanation of a capture away before anyone had seen it. */
static gboolean
keeps_explanation (IgiBoardView *self, IgiSide mover)
{
  IgiPit capturer = igi_first_pit (igi_board_get_marks (self->board, IGI_MARK_CAPTURER));

  return capturer != IGI_NO_PIT && igi_pit_side (capturer) != mover &&
         igi_playback_get_timeline (self->playback)->speed == IGI_SPEED_INSTANT;
}

static void
step_began_cb (IgiBoardView *self, const IgiStep *step)
{
  gboolean lifts =
      step->kind == IGI_STEP_LIFT || step->kind == IGI_STEP_RELAY || step->kind == IGI_STEP_RETREAT;

  if (step->kind == IGI_STEP_LIFT)
    {
      if (!keeps_explanation (self, igi_pit_side (step->pit)))
        withdraw_explanation (self);
      igi_move_entry_suggest (self->entry, NULL);
      igi_board_mark_move (self->board, NULL, NULL);
      igi_board_set_marks (self->board, IGI_MARK_MOVE_START, igi_pit_bit (step->pit));
    }

  if (step->kind == IGI_STEP_CAPTURE && self->explains_captures)
    {
      igi_board_set_marks (self->board, IGI_MARK_CAPTURER, igi_pit_bit (step->pit));
      igi_narrator_explain_capture (self->narrator, step);
    }

  if (step->kind == IGI_STEP_CAPTURE)
    igi_sounds_play (self->sounds, IGI_SOUND_CAPTURE);
  else if (lifts && igi_playback_get_timeline (self->playback)->duration > 0)
    igi_sounds_play (self->sounds, IGI_SOUND_LIFT);
}

static void
step_ended_cb (IgiBoardView *self, const IgiStep *step)
{
  if (step->kind == IGI_STEP_DROP)
    igi_sounds_play (self->sounds, IGI_SOUND_DROP);
}

static void
move_ended_cb (IgiBoardView *self, gboolean is_new)
{
  mark_last_move (self);
  igi_board_view_explain_win (self);
  if (is_new)
    g_signal_emit_by_name (self, "move-shown");
  if (is_new && !is_sowing (self))
    g_signal_emit_by_name (self, "settled");
}

static void
notice_changed_cb (IgiBoardView *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->narrator, "notice", &text, NULL);
  if (text != NULL)
    gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), text != NULL && self->compact);
}

static void
apply_settings (IgiBoardView *self)
{
  IgiPreview preview = g_settings_get_enum (self->settings, "preview");
  IgiSpeed speed = g_settings_get_enum (self->settings, "speed");

  igi_move_entry_set_preview (self->entry, self->hides_previews ? IGI_PREVIEW_NONE : preview);
  igi_playback_set_speed (self->playback, self->timed ? MAX (speed, IGI_SPEED_NORMAL) : speed);
  igi_board_hide_counts (self->board, self->hides_counts ||
                                          g_settings_get_boolean (self->settings, "hide-counts"));
}

/* The page hears of a finished move before it is sown, which may take no time. */
static void
sow_draft (IgiBoardView *self, const IgiMove *finished)
{
  if (finished != NULL)
    g_signal_emit_by_name (self, "move-entered", finished);
  igi_playback_advance (self->playback, 0);
}

static void
focus_first_pit (IgiBoardView *self)
{
  igi_board_focus_pit (self->board, igi_playback_get_timeline (self->playback)->move.pit);
}

static void
answer (IgiBoardView *self, gboolean departs)
{
  focus_first_pit (self);
  sow_draft (self, igi_move_entry_answer (self->entry, departs));
}

static void
begin_draft (IgiBoardView *self, IgiPit pit)
{
  /* A lesson or a study may be about passing. */
  gboolean asks = self->compact || self->has_page_controls ||
                  g_settings_get_boolean (self->settings, "ask-before-eating");

  if (self->has_page_controls)
    igi_playback_set_paused (self->playback, FALSE);
  sow_draft (self, igi_move_entry_begin (self->entry, pit, asks));
  if (igi_board_view_is_drafting (self))
    g_signal_emit_by_name (self, "draft-changed");
}

static void
pit_activated_cb (IgiBoardView *self, guint pit)
{
  const char *refusal = igi_move_entry_check_pit (self->entry, pit);
  gboolean departs;

  igi_pointing_hand_stop (self->hand);
  if (igi_move_entry_get_picking (self->entry))
    g_signal_emit_by_name (self, "pit-picked", pit);
  else if (igi_move_entry_find_answer (self->entry, pit, &departs))
    answer (self, departs);
  else if (refusal == NULL)
    begin_draft (self, pit);
  else
    {
      igi_sounds_play (self->sounds, IGI_SOUND_REFUSAL);
      igi_narrator_say (self->narrator, refusal);
    }
}

static void
pit_pointed_cb (IgiBoardView *self, guint pit)
{
  g_autofree char *preview = NULL;

  igi_move_entry_point (self->entry, pit);
  if (is_sowing (self))
    return;

  refresh_paths (self);
  preview = igi_move_entry_describe_pointed (self->entry);
  igi_narrator_cover_caption (self->narrator, preview);
}

void
igi_board_view_set_up (IgiBoardView *self, GSettings *settings, IgiSounds *sounds)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (self->settings == NULL);

  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  igi_sounds_prepare (sounds);
  igi_listen (self, settings, "changed", G_CALLBACK (apply_settings));
  apply_settings (self);
}

void
igi_board_view_set_name (IgiBoardView *self, IgiSide side, const char *name)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_narrator_set_name (self->narrator, side, name);
  igi_seat_set_name (igi_board_view_get_seat (self, side), name);
}

IgiSeat *
igi_board_view_get_seat (IgiBoardView *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), NULL);

  return igi_seating_get_seat (self->seating, side);
}

void
igi_board_view_set_near_side (IgiBoardView *self, IgiSide side)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_seating_set_near_side (self->seating, side);
}

IgiSide
igi_board_view_get_near_side (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), IGI_SOUTH);

  return igi_board_get_near_side (self->board);
}

static void
show_jump (IgiBoardView *self, IgiPitSet hidden, IgiPitSet reversing)
{
  igi_pointing_hand_stop (self->hand);
  withdraw_explanation (self);
  igi_move_entry_point (self->entry, IGI_NO_PIT);
  igi_move_entry_suggest (self->entry, NULL);
  igi_narrator_caption_last_move (self->narrator);
  if (igi_board_get_hidden_pits (self->board) != hidden)
    igi_board_hide_pits (self->board, hidden);
  igi_board_set_marks (self->board, IGI_MARK_REVERSE, reversing);
  mark_last_move (self);
  refresh (self);
}

void
igi_board_view_show_game (IgiBoardView *self, IgiGame *game, guint ply)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_jump (self->playback, game, ply);
  show_jump (self, 0, igi_pit_reverse_set (igi_board_view_get_position (self).rules));
}

void
igi_board_view_show_kuvuna (IgiBoardView *self, const IgiPosition *position, gboolean hides_other)
{
  IgiPitSet hidden = 0;

  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  for (int pit = 0; hides_other && pit < IGI_N_PITS; pit++)
    if (igi_pit_side (pit) != position->side)
      hidden |= igi_pit_bit (pit);
  igi_playback_jump_to_kuvuna (self->playback, position);
  show_jump (self, hidden, 0);
}

void
igi_board_view_show_node (IgiBoardView *self, IgiMoveTree *tree, guint node)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_jump_to_node (self->playback, tree, node);
  show_jump (self, 0, igi_pit_reverse_set (igi_board_view_get_position (self).rules));
}

void
igi_board_view_sow (IgiBoardView *self, const IgiMove *move, gboolean by_laps)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_set_paused (self->playback, by_laps);
  igi_playback_queue (self->playback, move);
  if (by_laps)
    igi_playback_step_lap (self->playback);
}

gboolean
igi_board_view_is_paused (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), FALSE);

  return igi_playback_get_paused (self->playback);
}

void
igi_board_view_queue_move (IgiBoardView *self, const IgiMove *move)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_queue (self->playback, move);
}

void
igi_board_view_queue_next (IgiBoardView *self, IgiGame *game)
{
  IgiMove move;

  g_return_if_fail (igi_board_view_get_ply (self) < igi_game_get_n_moves (game));

  move = igi_game_get_move (game, igi_board_view_get_ply (self));
  igi_playback_queue (self->playback, &move);
}

void
igi_board_view_catch_up (IgiBoardView *self, IgiGame *game)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  while (igi_board_view_get_ply (self) < igi_game_get_n_moves (game))
    {
      if (igi_board_view_is_drafting (self))
        igi_board_view_drop_draft (self);
      else
        igi_board_view_queue_next (self, game);
    }
}

guint
igi_board_view_get_ply (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), 0);

  return igi_playback_get_ply (self->playback);
}

guint
igi_board_view_get_n_pending (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), 0);

  return igi_playback_get_n_pending (self->playback);
}

IgiPosition
igi_board_view_get_position (IgiBoardView *self)
{
  return *igi_playback_get_position (self->playback);
}

gboolean
igi_board_view_is_drafting (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), FALSE);

  return igi_playback_get_state (self->playback) == IGI_PLAYBACK_DRAFT;
}

void
igi_board_view_drop_draft (IgiBoardView *self)
{
  g_return_if_fail (igi_board_view_is_drafting (self));

  focus_first_pit (self);
  igi_playback_drop_draft (self->playback);
  withdraw_explanation (self);
  mark_last_move (self);
  refresh (self);
  igi_narrator_say (self->narrator, _ ("The move was taken back."));
  g_signal_emit_by_name (self, "draft-changed");
}

void
igi_board_view_refuse_moves (IgiBoardView *self, const char *reason)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (!igi_move_entry_refuse (self->entry, reason))
    return;

  if (reason != NULL && igi_board_view_is_drafting (self))
    igi_board_view_drop_draft (self);
  refresh (self);
}

void
igi_board_view_set_finished (IgiBoardView *self, gboolean finished)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->finished == finished)
    return;
  self->finished = finished;
  /* The caption may hold the preview of a move that can no longer be made. */
  igi_narrator_cover_caption (self->narrator, NULL);
  refresh (self);
}

void
igi_board_view_say (IgiBoardView *self, const char *text)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_narrator_say (self->narrator, text);
}

void
igi_board_view_make_compact (IgiBoardView *self, GtkWidget *bar)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  g_object_set (self, "compact", TRUE, NULL);
  igi_move_bar_set_page_bar (self->bar, bar, FALSE);
}

void
igi_board_view_replace_controls (IgiBoardView *self, GtkWidget *bar)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->has_page_controls = TRUE;
  igi_move_bar_set_page_bar (self->bar, bar, TRUE);
}

void
igi_board_view_set_picking (IgiBoardView *self, gboolean picking)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (igi_move_entry_get_picking (self->entry) == picking)
    return;
  igi_move_entry_set_picking (self->entry, picking);
  refresh (self);
}

void
igi_board_view_allow_previews (IgiBoardView *self, gboolean allowed)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->hides_previews = !allowed;
  if (self->settings != NULL)
    apply_settings (self);
}

void
igi_board_view_insist_on_sowing (IgiBoardView *self, gboolean insist)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_insist_on_sowing (self->playback, insist);
}

void
igi_board_view_set_timed (IgiBoardView *self, gboolean timed)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self) && self->settings != NULL);

  if (self->timed == timed)
    return;
  self->timed = timed;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_seat_set_timed (igi_board_view_get_seat (self, side), timed);
  apply_settings (self);
}

void
igi_board_view_skip_to_question (IgiBoardView *self)
{
  if (igi_board_view_is_drafting (self) && !igi_playback_awaits_answer (self->playback))
    igi_playback_skip (self->playback);
}

void
igi_board_view_limit_drops (IgiBoardView *self, guint limit)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_playback_set_drop_limit (self->playback, limit);
}

void
igi_board_view_set_marks (IgiBoardView *self, IgiMark mark, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (mark >= IGI_MARK_DANGER);

  if (!self->has_page_controls)
    igi_narrator_withdraw_notice (self->narrator);
  if (mark == IGI_MARK_DANGER)
    self->marked_danger = pits;
  if (igi_board_get_marks (self->board, mark) == pits)
    return;
  igi_board_set_marks (self->board, mark, pits);
  refresh_aids (self);
}

void
igi_board_view_clear_marks (IgiBoardView *self)
{
  for (IgiMark mark = IGI_MARK_DANGER; mark < IGI_N_MARKS; mark++)
    igi_board_view_set_marks (self, mark, 0);
}

void
igi_board_view_point_at_pits (IgiBoardView *self, const IgiPit *pits, guint n_pits)
{
  g_autofree GtkWidget **targets = g_new (GtkWidget *, n_pits);

  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  for (guint i = 0; i < n_pits; i++)
    targets[i] = igi_board_get_pit_widget (self->board, pits[i]);
  igi_pointing_hand_point (self->hand, targets, n_pits);
}

void
igi_board_view_stop_pointing (IgiBoardView *self)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_pointing_hand_stop (self->hand);
}

void
igi_board_view_explain_captures (IgiBoardView *self, gboolean explain)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->explains_captures = explain;
  igi_playback_hold_captures (self->playback, explain);
}

void
igi_board_view_explain_win (IgiBoardView *self)
{
  IgiPitSet lost;

  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (is_sowing (self) || igi_board_get_marks (self->board, IGI_MARK_LOST) != 0)
    return;

  lost = igi_board_mark_loser (self->board, igi_playback_get_position (self->playback));
  if (lost != 0)
    igi_narrator_explain_loss (self->narrator, igi_pit_side (igi_first_pit (lost)));
}

void
igi_board_view_hide_counts (IgiBoardView *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->hides_counts = hide;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_seat_hide_seeds (igi_board_view_get_seat (self, side), hide);
  if (self->settings != NULL)
    apply_settings (self);
}

void
igi_board_view_hide_coordinates (IgiBoardView *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_board_hide_coordinates (self->board, hide);
  igi_narrator_hide_coordinates (self->narrator, hide);
}

void
igi_board_view_omit_turn (IgiBoardView *self, gboolean omit)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_narrator_omit_turn (self->narrator, omit);
}

void
igi_board_view_suggest (IgiBoardView *self, const IgiMove *move)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_move_entry_suggest (self->entry, move);
  igi_move_entry_point (self->entry, IGI_NO_PIT);
  refresh_aids (self);
}

void
igi_board_view_warn_of_danger (IgiBoardView *self, gboolean warn)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->warns_of_danger == warn)
    return;
  self->warns_of_danger = warn;
  refresh_aids (self);
}

void
igi_board_view_set_drawing (IgiBoardView *self, const IgiDrawing *drawing)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (igi_board_set_drawing (self->board, drawing))
    refresh_aids (self);
}

IgiBoard *
igi_board_view_get_board (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), NULL);

  return self->board;
}

static void
playback_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiPlayback *playback = IGI_BOARD_VIEW (widget)->playback;

  if (g_str_equal (name, "board.pause"))
    igi_playback_set_paused (playback, !igi_playback_get_paused (playback));
  else if (g_str_equal (name, "board.step-seed"))
    igi_playback_step_seed (playback);
  else if (g_str_equal (name, "board.step-lap"))
    igi_playback_step_lap (playback);
  else if (g_str_equal (name, "board.skip"))
    igi_playback_skip (playback);
  else if (igi_playback_can_replay (playback))
    igi_playback_replay (playback);
}

static void
read_action (GtkWidget *widget, const char *name, GVariant *row)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  IgiRules rules = igi_board_view_get_position (self).rules;
  int number = row != NULL ? g_variant_get_int32 (row) : 0;

  if (row != NULL && (number < 1 || number > IGI_ROWS))
    return;

  if (g_str_equal (name, "board.read-move"))
    igi_narrator_read_move (self->narrator);
  else if (row != NULL ? is_hidden (self, igi_pit_at (rules, number - 1, 0))
                       : igi_board_get_hidden_pits (self->board) != 0)
    igi_announce (widget, _ ("The other player’s seeds are hidden until you are both ready."));
  else if (row != NULL)
    igi_narrator_read_row (self->narrator, number - 1);
  else
    igi_narrator_read_totals (self->narrator);
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *departs)
{
  /* Pause, or the next question, takes the button's place. */
  igi_repeat_guard_arm (widget);
  if (igi_playback_awaits_answer (IGI_BOARD_VIEW (widget)->playback))
    answer (IGI_BOARD_VIEW (widget), g_variant_get_boolean (departs));
}

static void
take_back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  igi_board_view_drop_draft (IGI_BOARD_VIEW (widget));
}

/* The actions that have a letter for their key. */
static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  guint key;
} keyed_actions[] = {
  { "board.pause", playback_action, GDK_KEY_p },
  { "board.step-seed", playback_action, GDK_KEY_s },
  { "board.step-lap", playback_action, GDK_KEY_l },
  { "board.skip", playback_action, GDK_KEY_e },
  { "board.replay", playback_action, GDK_KEY_r },
  { "board.read-move", read_action, GDK_KEY_m },
  { "board.read-totals", read_action, GDK_KEY_t },
};

/* These keys work wherever in the page the focus is, unlike a class's bindings. */
static void
add_shortcuts (IgiBoardView *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (guint i = 0; i < G_N_ELEMENTS (keyed_actions); i++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (gtk_keyval_trigger_new (keyed_actions[i].key, 0),
                                gtk_named_action_new (keyed_actions[i].name)));
  for (int row = 1; row <= IGI_ROWS; row++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new_with_arguments (
                  gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_0 + row, 0),
                                               gtk_keyval_trigger_new (GDK_KEY_KP_0 + row, 0)),
                  gtk_named_action_new ("board.read-row"), "i", row));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

static gboolean
igi_board_view_grab_focus (GtkWidget *widget)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  const IgiPosition *position = igi_playback_get_position (self->playback);
  IgiPitSet playable = igi_position_playable_pits (position);
  IgiSide near_side = igi_board_view_get_near_side (self);
  IgiPit pit = igi_pit_in_ring (near_side, 2 * igi_rules_columns (position->rules) - 1);

  if (igi_playback_is_held (self->playback))
    pit = igi_playback_get_timeline (self->playback)->shown.at;
  else if (igi_move_entry_takes_moves (self->entry) && playable != 0)
    pit = g_bit_nth_msf (playable, -1);
  igi_board_focus_pit (self->board, pit);
  return TRUE;
}

static void
igi_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, IGI_BOARD_VIEW (object)->compact);
}

static void
igi_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiBoardView *self = IGI_BOARD_VIEW (object);

  self->compact = g_value_get_boolean (value);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), !self->compact);
  notice_changed_cb (self);
}

static void
igi_board_view_dispose (GObject *object)
{
  IgiBoardView *self = IGI_BOARD_VIEW (object);

  set_ticking (self, FALSE);
  g_signal_handlers_disconnect_by_data (self->playback, self);
  g_signal_handlers_disconnect_by_data (self->narrator, self);
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->board), self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_BOARD_VIEW);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_board_view_parent_class)->dispose (object);
}

static void
igi_board_view_finalize (GObject *object)
{
  IgiBoardView *self = IGI_BOARD_VIEW (object);

  igi_move_entry_free (self->entry);
  g_object_unref (self->narrator);
  g_object_unref (self->playback);

  G_OBJECT_CLASS (igi_board_view_parent_class)->finalize (object);
}

static void
igi_board_view_class_init (IgiBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = igi_board_view_dispose;
  object_class->finalize = igi_board_view_finalize;
  object_class->get_property = igi_board_view_get_property;
  object_class->set_property = igi_board_view_set_property;
  widget_class->grab_focus = igi_board_view_grab_focus;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("move-entered", IGI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("draft-changed", IGI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("pit-picked", IGI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("move-shown", IGI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("settled", IGI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  g_type_ensure (IGI_TYPE_POINTING_HAND);
  g_type_ensure (IGI_TYPE_SEATING);
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/board/igi-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, box);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, hand);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, seating);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, caption);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, notice);

  for (guint i = 0; i < G_N_ELEMENTS (keyed_actions); i++)
    gtk_widget_class_install_action (widget_class, keyed_actions[i].name, NULL,
                                     keyed_actions[i].activate);
  gtk_widget_class_install_action (widget_class, "board.read-row", "i", read_action);
  gtk_widget_class_install_action (widget_class, "board.choose", "b", choose_action);
  gtk_widget_class_install_action (widget_class, "board.take-back", NULL, take_back_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "board.take-back", NULL);
}

static void
igi_board_view_init (IgiBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_shortcuts (self);

  self->board = igi_seating_get_board (self->seating);
  igi_widget_set_accessible_name (self->board, _ ("Board"));
  g_signal_connect_swapped (self->board, "pit-activated", G_CALLBACK (pit_activated_cb), self);
  g_signal_connect_swapped (self->board, "pit-pointed", G_CALLBACK (pit_pointed_cb), self);

  self->playback = igi_playback_new ();
  self->entry = igi_move_entry_new (self->playback);
  self->bar = igi_move_bar_new (self->playback);
  gtk_box_append (self->box, GTK_WIDGET (self->bar));

  /* The narrator connects first, so that a move is spoken before a page speaks of its result. */
  self->narrator = igi_narrator_new (self->playback);
  g_object_bind_property (self->narrator, "caption", self->caption, "text", G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->narrator, "notify::notice", G_CALLBACK (notice_changed_cb), self);
  g_signal_connect_swapped (self->narrator, "speak", G_CALLBACK (igi_announce), self);

  g_signal_connect_swapped (self->playback, "step-began", G_CALLBACK (step_began_cb), self);
  g_signal_connect_swapped (self->playback, "step-ended", G_CALLBACK (step_ended_cb), self);
  g_signal_connect_swapped (self->playback, "move-ended", G_CALLBACK (move_ended_cb), self);
  g_signal_connect_swapped (self->playback, "advanced", G_CALLBACK (refresh), self);
}

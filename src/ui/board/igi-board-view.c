/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-board-view-private.h"

#include <glib/gi18n.h>

#include "rules/igi-notation.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-announce.h"

G_DEFINE_FINAL_TYPE (IgiBoardView, igi_board_view, ADW_TYPE_BIN)

/* A GtkInscription without any text makes GTK fail when a screen reader reads it. */
void
igi_board_view_set_caption (IgiBoardView *self, const char *text)
{
  gtk_inscription_set_text (self->caption, text != NULL ? text : "");
}

void
igi_board_view_take_story (IgiBoardView *self, char *story)
{
  g_free (self->story);
  self->story = story;
  igi_board_view_set_caption (self, story);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
}

void
igi_board_view_mark_last_move (IgiBoardView *self)
{
  IgiMoveReport report = { .last_pit = IGI_NO_PIT };
  IgiRules rules = self->position.rules;
  IgiPitSet captured = 0;

  if (self->last_move.pit != IGI_NO_PIT)
    {
      igi_move_report (&self->last_move, &self->last_before, &report);
      igi_board_view_take_story (self, igi_words_move (self->names[self->last_before.side],
                                                       &self->last_before, &self->last_move));
    }
  for (int i = 0; i < report.n_captures; i++)
    captured |= igi_pit_bit (igi_pit_facing_inner (rules, report.captures[i].landing)) |
                igi_pit_bit (igi_pit_facing_outer (rules, report.captures[i].landing));

  igi_board_set_marks (self->board, IGI_MARK_MOVE_START, igi_pit_bit (self->last_move.pit));
  igi_board_set_marks (self->board, IGI_MARK_MOVE_END, igi_pit_bit (report.last_pit));
  igi_board_set_marks (self->board, IGI_MARK_CAPTURED, captured);
}

static gboolean
prefers_stillness (IgiBoardView *self)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (self));
  gboolean animations;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  /* New in GTK 4.22. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-interface-reduced-motion"))
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);
  return !animations || reduced != 0;
}

void
igi_board_view_refresh (IgiBoardView *self)
{
  gboolean sowing = self->sowing != IGI_SOWING_NONE;
  const IgiPosition *shown = sowing ? &self->playback.shown.position : &self->position;
  gboolean in_play = sowing || (!self->finished && igi_position_result (shown) == IGI_RESULT_NONE);
  IgiGesture gesture;

  if (sowing && igi_playback_get_gesture (&self->playback, &gesture))
    {
      /* The sowing is the game itself, so it stays: each seed then appears without travelling. */
      if (prefers_stillness (self) || self->tick_id == 0)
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
      int hand = sowing && side == shown->side ? self->playback.shown.hand : 0;

      igi_seat_set_state (igi_board_view_get_seat (self, side),
                          igi_position_count_seeds (shown, side) + hand,
                          in_play && side == shown->side);
    }

  igi_board_view_refresh_aids (self);
  igi_board_view_refresh_input (self);
  igi_board_view_refresh_actions (self);
}

void
igi_board_view_set_up (IgiBoardView *self, GSettings *settings, IgiSounds *sounds)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (self->settings == NULL);

  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  igi_sounds_prepare (sounds);
  g_signal_connect_object (settings, "changed::speed", G_CALLBACK (igi_board_view_speed_changed),
                           self, G_CONNECT_SWAPPED);
}

void
igi_board_view_set_name (IgiBoardView *self, IgiSide side, const char *name)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  g_set_str (&self->names[side], name);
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

void
igi_board_view_show_game (IgiBoardView *self, IgiGame *game, guint ply)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (ply <= igi_game_get_n_moves (game));

  igi_board_view_stop_sowing (self);
  self->ply = ply;
  self->position = igi_game_get_position_at (game, ply);
  self->last_move.pit = IGI_NO_PIT;
  if (ply > 0)
    {
      self->last_before = igi_game_get_position_at (game, ply - 1);
      self->last_move = igi_game_get_move (game, ply - 1);
    }

  self->pointed = IGI_NO_PIT;
  self->suggestion.pit = IGI_NO_PIT;
  igi_board_set_marks (self->board, IGI_MARK_REVERSE, igi_pit_reverse_set (self->position.rules));
  igi_board_view_take_story (self, NULL);
  igi_board_view_mark_last_move (self);
  igi_board_view_refresh (self);
}

IgiPosition
igi_board_view_get_position (IgiBoardView *self)
{
  return self->position;
}

void
igi_board_view_set_finished (IgiBoardView *self, gboolean finished)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->finished == finished)
    return;
  self->finished = finished;
  /* The caption may hold the preview of a move that can no longer be made. */
  igi_board_view_set_caption (self, self->story);
  igi_board_view_refresh (self);
}

void
igi_board_view_say (IgiBoardView *self, const char *text)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_board_view_take_story (self, g_strdup (text));
  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), self->page_bar != NULL);
  igi_announce (GTK_WIDGET (self), text);
}

void
igi_board_view_make_compact (IgiBoardView *self, GtkWidget *bar)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));
  g_return_if_fail (self->page_bar == NULL);

  self->page_bar = bar;
  gtk_stack_add_child (self->bar, bar);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), FALSE);
}

void
igi_board_view_highlight (IgiBoardView *self, IgiPitSet highlighted, IgiPitSet chosen)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->highlighted = highlighted;
  self->chosen = chosen;
  igi_board_set_marks (self->board, IGI_MARK_HIGHLIGHT, highlighted);
  igi_board_set_marks (self->board, IGI_MARK_CHOSEN, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
  igi_board_view_refresh (self);
}

void
igi_board_view_analyse (IgiBoardView *self)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "window.analyse", "(su)",
                              igi_position_format (&self->position).text,
                              igi_board_view_get_near_side (self));
}

void
igi_board_view_tag_pits (IgiBoardView *self, const IgiPitTags *tags)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  igi_board_set_tags (self->board, tags);
}

static gboolean
igi_board_view_grab_focus (GtkWidget *widget)
{
  IgiBoardView *self = IGI_BOARD_VIEW (widget);
  IgiPitSet playable = igi_position_playable_pits (&self->position);
  IgiSide near_side = igi_board_view_get_near_side (self);
  IgiPit pit = igi_pit_in_ring (near_side, 2 * igi_rules_columns (self->position.rules) - 1);

  if (igi_board_view_is_held (self))
    pit = self->playback.shown.at;
  else if (self->refusal == NULL && !self->picking && playable != 0)
    pit = g_bit_nth_msf (playable, -1);
  igi_board_focus_pit (self->board, pit);
  return TRUE;
}

static void
igi_board_view_dispose (GObject *object)
{
  IgiBoardView *self = IGI_BOARD_VIEW (object);

  igi_board_view_stop_sowing (self);
  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (self->board, self);
  self->board = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_BOARD_VIEW);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_board_view_parent_class)->dispose (object);
}

static void
igi_board_view_finalize (GObject *object)
{
  IgiBoardView *self = IGI_BOARD_VIEW (object);

  g_free (self->names[IGI_SOUTH]);
  g_free (self->names[IGI_NORTH]);
  g_free (self->story);
  g_free (self->refusal);
  g_array_unref (self->queue);

  G_OBJECT_CLASS (igi_board_view_parent_class)->finalize (object);
}

static void
igi_board_view_class_init (IgiBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = igi_board_view_dispose;
  object_class->finalize = igi_board_view_finalize;
  widget_class->grab_focus = igi_board_view_grab_focus;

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

  g_type_ensure (IGI_TYPE_SEATING);
  gtk_widget_class_set_css_name (widget_class, "table");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/board/igi-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, seating);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, caption);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, notice);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, controls);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, pause_button);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, choices);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, plain_button);
  gtk_widget_class_bind_template_child (widget_class, IgiBoardView, depart_button);

  igi_board_view_class_init_choice (widget_class);
  igi_board_view_class_init_actions (widget_class);
}

static void
igi_board_view_init (IgiBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->board = igi_seating_get_board (self->seating);
  self->queue = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  self->last_move.pit = IGI_NO_PIT;
  self->pointed = IGI_NO_PIT;
  self->suggestion.pit = IGI_NO_PIT;
  self->drop_limit = G_MAXUINT;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board"), -1);
  igi_board_view_set_caption (self, NULL);
  igi_board_view_init_aids (self);
  igi_board_view_init_input (self);
}

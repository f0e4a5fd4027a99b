/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's side of the table: a draft, from its first pit. */

#include "config.h"

#include "ui/board/igi-board-view-private.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"

static const char *
find_refusal (IgiBoardView *self, IgiPit pit)
{
  IgiFault fault = igi_position_check_pit (&self->position, pit);

  if (igi_board_view_awaits_choice (self))
    return _ ("First choose how this move goes on.");
  if (self->sowing != IGI_SOWING_NONE)
    return self->paused ? _ ("The sowing is paused. Resume it to go on.")
                        : _ ("Wait until the seeds are sown.");
  if (self->refusal != NULL)
    return self->refusal;
  return fault != IGI_FAULT_NONE ? igi_fault_message (fault) : NULL;
}

/* A draft becomes a move as soon as no choice is left, so that the game need not wait for the
 * sowing. */
void
igi_board_view_continue_draft (IgiBoardView *self)
{
  if (!igi_playback_has_choice_ahead (&self->playback, self->asks_before_eating))
    {
      IgiMove move = self->playback.move;

      self->sowing = IGI_SOWING_MOVE;
      self->ply++;
      g_signal_emit_by_name (self, "move-entered", &move);
    }
  igi_board_view_advance (self, 0);
}

static void
pit_activated_cb (IgiBoardView *self, guint pit)
{
  const char *refusal = find_refusal (self, pit);

  if (self->picking)
    {
      g_signal_emit_by_name (self, "pit-picked", pit);
      return;
    }
  if (igi_board_view_awaits_choice (self) && igi_board_view_choose_by_pit (self, pit))
    return;
  if (refusal != NULL)
    {
      igi_sounds_play (self->sounds, IGI_SOUND_REFUSAL);
      igi_board_view_say (self, refusal);
      return;
    }

  /* A lesson or a hint may be about passing. */
  self->asks_before_eating = self->page_bar != NULL ||
                             (pit == self->suggestion.pit && self->suggestion.n_choices > 0) ||
                             g_settings_get_boolean (self->settings, "ask-before-eating");
  self->pointed = IGI_NO_PIT;
  igi_board_view_begin_sowing (self, IGI_SOWING_DRAFT, &self->position, &(IgiMove){ .pit = pit });
  igi_board_view_continue_draft (self);
  if (igi_board_view_is_drafting (self))
    g_signal_emit_by_name (self, "draft-changed");
}

void
igi_board_view_refresh_input (IgiBoardView *self)
{
  gboolean still = self->sowing == IGI_SOWING_NONE || self->drop_limit != G_MAXUINT;

  if (!igi_board_view_awaits_choice (self))
    gtk_stack_set_visible_child (self->bar,
                                 still && self->page_bar != NULL ? self->page_bar : self->controls);
  else if (gtk_stack_get_visible_child (self->bar) != self->choices)
    igi_board_view_ask_choice (self);
}

gboolean
igi_board_view_is_drafting (IgiBoardView *self)
{
  g_return_val_if_fail (IGI_IS_BOARD_VIEW (self), FALSE);

  return self->sowing == IGI_SOWING_DRAFT;
}

void
igi_board_view_drop_draft (IgiBoardView *self)
{
  g_return_if_fail (igi_board_view_is_drafting (self));

  igi_board_focus_pit (self->board, self->playback.move.pit);
  igi_board_view_stop_sowing (self);
  igi_board_view_mark_last_move (self);
  igi_board_view_refresh (self);
  igi_board_view_say (self, _ ("The move was taken back."));
  g_signal_emit_by_name (self, "draft-changed");
}

void
igi_board_view_refuse_moves (IgiBoardView *self, const char *reason)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (!g_set_str (&self->refusal, reason))
    return;

  if (reason != NULL && igi_board_view_is_drafting (self))
    igi_board_view_drop_draft (self);
  igi_board_view_refresh (self);
}

void
igi_board_view_set_picking (IgiBoardView *self, gboolean picking)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->picking == picking)
    return;
  self->picking = picking;
  igi_board_view_refresh (self);
}

void
igi_board_view_init_input (IgiBoardView *self)
{
  g_signal_connect_swapped (self->board, "pit-activated", G_CALLBACK (pit_activated_cb), self);
}

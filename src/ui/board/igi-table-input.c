/* The user's side of the table: a draft, from its first pit. */

#include "config.h"

#include "ui/board/igi-table-private.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"

static const char *
find_refusal (IgiTable *self, IgiPit pit)
{
  IgiFault fault = igi_position_check_pit (&self->position, pit);

  if (igi_table_awaits_choice (self))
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
igi_table_continue_draft (IgiTable *self)
{
  if (!igi_playback_has_choice_ahead (&self->playback, self->asks_before_eating))
    {
      IgiMove move = self->playback.move;

      self->sowing = IGI_SOWING_MOVE;
      self->ply++;
      g_signal_emit_by_name (self, "move-entered", &move);
    }
  igi_table_advance (self, 0);
}

static void
pit_activated_cb (IgiTable *self, guint pit)
{
  const char *refusal = find_refusal (self, pit);

  if (self->picking)
    {
      g_signal_emit_by_name (self, "pit-picked", pit);
      return;
    }
  if (igi_table_awaits_choice (self) && igi_table_choose_by_pit (self, pit))
    return;
  if (refusal != NULL)
    {
      igi_sounds_play (self->sounds, IGI_SOUND_REFUSAL);
      igi_table_say (self, refusal);
      return;
    }

  /* A lesson or a hint may be about passing. */
  self->asks_before_eating = self->page_bar != NULL ||
                             (pit == self->suggestion.pit && self->suggestion.n_choices > 0) ||
                             g_settings_get_boolean (self->settings, "ask-before-eating");
  self->pointed = IGI_NO_PIT;
  igi_table_begin_sowing (self, IGI_SOWING_DRAFT, &self->position, &(IgiMove){ .pit = pit });
  igi_table_continue_draft (self);
  if (igi_table_is_drafting (self))
    g_signal_emit_by_name (self, "draft-changed");
}

void
igi_table_refresh_input (IgiTable *self)
{
  gboolean still = self->sowing == IGI_SOWING_NONE || self->drop_limit != G_MAXUINT;

  if (!igi_table_awaits_choice (self))
    gtk_stack_set_visible_child (self->bar,
                                 still && self->page_bar != NULL ? self->page_bar : self->controls);
  else if (gtk_stack_get_visible_child (self->bar) != self->choices)
    igi_table_ask_choice (self);
}

gboolean
igi_table_is_drafting (IgiTable *self)
{
  g_return_val_if_fail (IGI_IS_TABLE (self), FALSE);

  return self->sowing == IGI_SOWING_DRAFT;
}

void
igi_table_drop_draft (IgiTable *self)
{
  g_return_if_fail (igi_table_is_drafting (self));

  igi_board_focus_pit (self->board, self->playback.move.pit);
  igi_table_stop_sowing (self);
  igi_table_mark_last_move (self);
  igi_table_refresh (self);
  igi_table_say (self, _ ("The move was taken back."));
  g_signal_emit_by_name (self, "draft-changed");
}

void
igi_table_refuse_moves (IgiTable *self, const char *reason)
{
  g_return_if_fail (IGI_IS_TABLE (self));

  if (!g_set_str (&self->refusal, reason))
    return;

  if (reason != NULL && igi_table_is_drafting (self))
    igi_table_drop_draft (self);
  igi_table_refresh (self);
}

void
igi_table_set_picking (IgiTable *self, gboolean picking)
{
  g_return_if_fail (IGI_IS_TABLE (self));

  if (self->picking == picking)
    return;
  self->picking = picking;
  igi_table_refresh (self);
}

void
igi_table_init_input (IgiTable *self)
{
  g_signal_connect_swapped (self->board, "pit-activated", G_CALLBACK (pit_activated_cb), self);
}

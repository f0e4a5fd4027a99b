/* The user's side of the table: previews, and a draft from its first pit. */

#include "config.h"

#include "ui/board/igi-table-private.h"

#include <glib/gi18n.h>

#include "game/igi-error.h"

static IgiPitSet
get_playable_pits (IgiTable *self)
{
  if (self->sowing != IGI_SOWING_NONE || self->refusal != NULL || self->picking)
    return 0;
  return igi_position_playable_pits (&self->position);
}

IgiPreview
igi_table_get_preview (IgiTable *self)
{
  return self->hides_previews ? IGI_PREVIEW_NONE : g_settings_get_enum (self->settings, "preview");
}

static char *
describe_preview (IgiTable *self, IgiPit pit)
{
  if (!(get_playable_pits (self) & igi_pit_bit (pit)))
    return NULL;
  return igi_preview_describe (igi_turn_begin (&self->position, pit), igi_table_get_preview (self));
}

static const char *
describe_mark (IgiTable *self, IgiPit pit)
{
  if (self->chosen & igi_pit_bit (pit))
    return _ ("You have marked this pit.");
  if (self->highlighted & igi_pit_bit (pit))
    return _ ("This pit is highlighted.");
  if (igi_pit_can_reverse (self->position.rules, pit))
    return _ ("A lap from this pit may reverse.");
  return NULL;
}

/* What the marks and the preview show to the eye. */
static void
describe_pits (IgiTable *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      const char *mark = describe_mark (self, pit);
      g_autofree char *preview = describe_preview (self, pit);
      g_autofree char *both = mark != NULL ? g_strjoin (" ", mark, preview, NULL) : NULL;

      igi_board_describe_pit (self->board, pit, both != NULL ? both : preview);
    }
}

static void
draw_preview (IgiTable *self)
{
  g_autoptr (GArray) laps = NULL;

  if (!(get_playable_pits (self) & igi_pit_bit (self->pointed)))
    {
      igi_board_set_path (self->board, NULL, 0);
      return;
    }
  laps = igi_preview_trace (igi_turn_begin (&self->position, self->pointed),
                            igi_table_get_preview (self));
  igi_board_set_path (self->board, (const IgiPathLap *) laps->data, laps->len);
}

static void
pit_pointed_cb (IgiTable *self, guint pit)
{
  g_autofree char *words = NULL;

  self->pointed = pit;
  if (self->sowing != IGI_SOWING_NONE)
    return;

  draw_preview (self);
  words = describe_preview (self, pit);
  gtk_inscription_set_text (self->caption, words != NULL ? words : self->story);
}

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

  /* A lesson may be about passing. */
  self->asks_before_eating =
      self->page_bar != NULL || g_settings_get_boolean (self->settings, "ask-before-eating");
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

  igi_board_set_marks (self->board, IGI_MARK_PLAYABLE, get_playable_pits (self));
  if (self->sowing == IGI_SOWING_NONE)
    draw_preview (self);
  if (self->tick_id == 0)
    describe_pits (self);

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
igi_table_allow_previews (IgiTable *self, gboolean allowed)
{
  g_return_if_fail (IGI_IS_TABLE (self));

  self->hides_previews = !allowed;
}

void
igi_table_init_input (IgiTable *self)
{
  g_signal_connect_swapped (self->board, "pit-pointed", G_CALLBACK (pit_pointed_cb), self);
  g_signal_connect_swapped (self->board, "pit-activated", G_CALLBACK (pit_activated_cb), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the table shows ahead of a move: playable pits, previews, a suggestion and dangers. */

#include "config.h"

#include "ui/board/igi-board-view-private.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"

static IgiPitSet
get_playable_pits (IgiBoardView *self)
{
  if (self->sowing != IGI_SOWING_NONE || self->refusal != NULL || self->picking)
    return 0;
  return igi_position_playable_pits (&self->position);
}

IgiPreview
igi_board_view_get_preview (IgiBoardView *self)
{
  return self->hides_previews ? IGI_PREVIEW_NONE : g_settings_get_enum (self->settings, "preview");
}

static char *
describe_preview (IgiBoardView *self, IgiPit pit)
{
  if (!(get_playable_pits (self) & igi_pit_bit (pit)))
    return NULL;
  return igi_preview_describe (igi_turn_begin (&self->position, pit),
                               igi_board_view_get_preview (self));
}

static const char *
describe_mark (IgiBoardView *self, IgiPit pit)
{
  if (self->chosen & igi_pit_bit (pit))
    return _ ("You have marked this pit.");
  if (self->highlighted & igi_pit_bit (pit))
    return _ ("This pit is highlighted.");
  if (self->danger & igi_pit_bit (pit))
    return _ ("The other player could eat this pit.");
  if (igi_pit_can_reverse (self->position.rules, pit))
    return _ ("A lap from this pit may reverse.");
  return NULL;
}

/* What the marks and the preview show to the eye. */
static void
describe_pits (IgiBoardView *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      const char *mark = describe_mark (self, pit);
      g_autofree char *preview = describe_preview (self, pit);
      g_autofree char *both = mark != NULL ? g_strjoin (" ", mark, preview, NULL) : NULL;

      igi_board_describe_pit (self->board, pit, both != NULL ? both : preview);
    }
}

/* Pointing at another pit covers the suggestion for a while. */
static void
draw_preview (IgiBoardView *self)
{
  gboolean previews = get_playable_pits (self) & igi_pit_bit (self->pointed) &&
                      igi_board_view_get_preview (self) != IGI_PREVIEW_NONE &&
                      self->pointed != self->suggestion.pit;
  IgiMove move = previews ? (IgiMove){ .pit = self->pointed } : self->suggestion;
  g_autoptr (GArray) laps = NULL;

  if (move.pit == IGI_NO_PIT)
    {
      igi_board_set_path (self->board, NULL, 0);
      return;
    }
  laps = igi_preview_trace (&self->position, &move,
                            previews ? igi_board_view_get_preview (self) : IGI_PREVIEW_WHOLE_PATH);
  igi_board_set_path (self->board, (const IgiPathLap *) laps->data, laps->len);
}

static void
pit_pointed_cb (IgiBoardView *self, guint pit)
{
  g_autofree char *words = NULL;

  self->pointed = pit;
  if (self->sowing != IGI_SOWING_NONE)
    return;

  draw_preview (self);
  if (pit != self->suggestion.pit)
    words = describe_preview (self, pit);
  igi_board_view_set_caption (self, words != NULL ? words : self->story);
}

void
igi_board_view_refresh_aids (IgiBoardView *self)
{
  IgiPitSet playable = get_playable_pits (self);

  self->danger = self->warns && playable != 0 ? igi_find_danger (&self->position) : 0;
  igi_board_set_marks (self->board, IGI_MARK_PLAYABLE, playable);
  igi_board_set_marks (self->board, IGI_MARK_DANGER, self->danger);
  if (self->sowing == IGI_SOWING_NONE)
    draw_preview (self);
  if (self->tick_id == 0)
    describe_pits (self);
}

void
igi_board_view_allow_previews (IgiBoardView *self, gboolean allowed)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->hides_previews = !allowed;
}

void
igi_board_view_suggest (IgiBoardView *self, const IgiMove *move)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  self->suggestion = move != NULL ? *move : (IgiMove){ .pit = IGI_NO_PIT };
  self->pointed = IGI_NO_PIT;
  igi_board_view_refresh_aids (self);
}

void
igi_board_view_warn_of_danger (IgiBoardView *self, gboolean warn)
{
  g_return_if_fail (IGI_IS_BOARD_VIEW (self));

  if (self->warns == warn)
    return;
  self->warns = warn;
  igi_board_view_refresh_aids (self);
}

void
igi_board_view_init_aids (IgiBoardView *self)
{
  g_signal_connect_swapped (self->board, "pit-pointed", G_CALLBACK (pit_pointed_cb), self);
}

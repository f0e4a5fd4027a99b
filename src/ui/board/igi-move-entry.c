/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-move-entry.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "game/igi-draft.h"
#include "game/igi-error.h"

struct _IgiMoveEntry
{
  IgiPlayback *playback;
  char *refusal;
  gboolean picking;

  IgiPreview preview;
  IgiPit pointed;
  IgiMove suggestion; /* its pit is IGI_NO_PIT when there is none */

  IgiDraft draft;
  gboolean asks_passes;
  GArray *answers; /* gboolean; holds those of the draft */
  IgiTurn turn;    /* the draft, run to its next question or its end */
};

IgiMoveEntry *
igi_move_entry_new (IgiPlayback *playback)
{
  IgiMoveEntry *self = g_new0 (IgiMoveEntry, 1);

  self->playback = g_object_ref (playback);
  self->answers = g_array_new (FALSE, FALSE, sizeof (gboolean));
  self->pointed = IGI_NO_PIT;
  self->suggestion.pit = IGI_NO_PIT;
  return self;
}

void
igi_move_entry_free (IgiMoveEntry *self)
{
  g_object_unref (self->playback);
  g_array_unref (self->answers);
  g_free (self->refusal);
  g_free (self);
}

static gboolean
is_sowing (IgiMoveEntry *self)
{
  return igi_playback_get_state (self->playback) != IGI_PLAYBACK_IDLE;
}

static const IgiPosition *
get_position (IgiMoveEntry *self)
{
  return igi_playback_get_position (self->playback);
}

gboolean
igi_move_entry_refuse (IgiMoveEntry *self, const char *reason)
{
  return g_set_str (&self->refusal, reason);
}

void
igi_move_entry_set_picking (IgiMoveEntry *self, gboolean picking)
{
  self->picking = picking;
}

gboolean
igi_move_entry_get_picking (IgiMoveEntry *self)
{
  return self->picking;
}

gboolean
igi_move_entry_takes_moves (IgiMoveEntry *self)
{
  return self->refusal == NULL && !self->picking;
}

const char *
igi_move_entry_check_pit (IgiMoveEntry *self, IgiPit pit)
{
  IgiFault fault = igi_position_check_pit (get_position (self), pit);

  if (igi_playback_awaits_answer (self->playback))
    return _ ("First choose how this move goes on.");
  if (is_sowing (self))
    return igi_playback_get_paused (self->playback)
               ? _ ("The sowing is paused. Resume it to go on.")
               : _ ("Wait until the seeds are sown.");
  if (self->refusal != NULL)
    return self->refusal;
  return fault != IGI_FAULT_NONE ? igi_fault_message (fault) : NULL;
}

IgiPitSet
igi_move_entry_get_playable (IgiMoveEntry *self)
{
  if (is_sowing (self) || !igi_move_entry_takes_moves (self))
    return 0;
  return igi_position_playable_pits (get_position (self));
}

void
igi_move_entry_set_preview (IgiMoveEntry *self, IgiPreview preview)
{
  self->preview = preview;
}

IgiPreview
igi_move_entry_get_preview (IgiMoveEntry *self)
{
  return self->preview;
}

void
igi_move_entry_point (IgiMoveEntry *self, IgiPit pit)
{
  self->pointed = pit;
}

void
igi_move_entry_suggest (IgiMoveEntry *self, const IgiMove *move)
{
  self->suggestion = move != NULL ? *move : (IgiMove){ .pit = IGI_NO_PIT };
}

static gboolean
can_preview (IgiMoveEntry *self, IgiPit pit)
{
  return self->preview != IGI_PREVIEW_NONE &&
         igi_move_entry_get_playable (self) & igi_pit_bit (pit);
}

static gboolean
previews_pointed (IgiMoveEntry *self)
{
  return can_preview (self, self->pointed) && self->pointed != self->suggestion.pit;
}

char *
igi_move_entry_describe_pit (IgiMoveEntry *self, IgiPit pit)
{
  if (!can_preview (self, pit))
    return NULL;
  return igi_preview_describe (get_position (self), &(IgiMove){ .pit = pit }, self->preview);
}

char *
igi_move_entry_describe_pointed (IgiMoveEntry *self)
{
  return previews_pointed (self) ? igi_move_entry_describe_pit (self, self->pointed) : NULL;
}

static IgiPath *
trace_way (IgiMoveEntry *self, gboolean departs)
{
  return igi_preview_trace_way (get_position (self), self->turn, departs, self->preview);
}

void
igi_move_entry_trace (IgiMoveEntry *self, IgiPath *paths[2])
{
  const IgiPosition *position = get_position (self);

  paths[0] = paths[1] = NULL;
  if (igi_playback_awaits_answer (self->playback))
    {
      gboolean first = igi_draft_get_default_answer (self->turn.offer);

      paths[0] = trace_way (self, first);
      paths[1] = trace_way (self, !first);
    }
  else if (previews_pointed (self))
    paths[0] = igi_preview_trace (position, &(IgiMove){ .pit = self->pointed }, self->preview);
  else if (!is_sowing (self) && self->suggestion.pit != IGI_NO_PIT)
    paths[0] = igi_preview_trace (position, &self->suggestion, IGI_PREVIEW_WHOLE_PATH);
}

static const IgiMove *
run_draft (IgiMoveEntry *self)
{
  self->draft.answers = (const gboolean *) self->answers->data;
  self->draft.n_answers = self->answers->len;
  self->turn = igi_draft_run (&self->draft, get_position (self), self->asks_passes);
  igi_playback_follow_draft (self->playback, &self->turn);
  return self->turn.offering ? NULL : &self->turn.move;
}

const IgiMove *
igi_move_entry_begin (IgiMoveEntry *self, IgiPit pit, gboolean asks_before_capture)
{
  g_return_val_if_fail (igi_move_entry_check_pit (self, pit) == NULL, NULL);

  self->draft.pit = pit;
  self->asks_passes = igi_draft_asks_passes (pit, asks_before_capture, &self->suggestion);
  self->pointed = IGI_NO_PIT;
  g_array_set_size (self->answers, 0);
  return run_draft (self);
}

const IgiMove *
igi_move_entry_answer (IgiMoveEntry *self, gboolean departs)
{
  g_return_val_if_fail (igi_playback_awaits_answer (self->playback), NULL);

  g_array_append_val (self->answers, departs);
  return run_draft (self);
}

const IgiTurn *
igi_move_entry_get_question (IgiMoveEntry *self)
{
  return igi_playback_awaits_answer (self->playback) ? &self->turn : NULL;
}

static gboolean
way_reaches (IgiMoveEntry *self, gboolean departs, IgiPit pit)
{
  g_autofree IgiPath *path = trace_way (self, departs);
  const IgiLap *lap = path->laps;

  return pit == lap->last_pit ||
         (lap->landing == IGI_LANDING_CAPTURE && !path->hides_landing &&
          igi_facing_pits (get_position (self)->rules, lap->last_pit) & igi_pit_bit (pit));
}

gboolean
igi_move_entry_find_answer (IgiMoveEntry *self, IgiPit pit, gboolean *departs)
{
  if (!igi_playback_awaits_answer (self->playback))
    return FALSE;

  *departs = igi_draft_get_default_answer (self->turn.offer);
  if (way_reaches (self, *departs, pit))
    return TRUE;
  *departs = !*departs;
  return way_reaches (self, *departs, pit);
}

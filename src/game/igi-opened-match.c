/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-opened-match.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-local-match.h"
#include "game/igi-seats.h"

struct _IgiOpenedMatch
{
  GObject parent_instance;

  IgiGame *game;
  IgiMatch *local; /* NULL while at rest */
};

static void igi_opened_match_iface_init (IgiMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiOpenedMatch,
                               igi_opened_match,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (IGI_TYPE_MATCH, igi_opened_match_iface_init))

static gboolean
has_person (IgiGame *game)
{
  return igi_game_get_level (game, IGI_SOUTH) == 0 || igi_game_get_level (game, IGI_NORTH) == 0;
}

static gboolean
is_over (IgiGame *game)
{
  return igi_game_get_outcome (game).result != IGI_RESULT_NONE;
}

static void
emit_changed (IgiOpenedMatch *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
emit_draw_declined (IgiOpenedMatch *self)
{
  g_signal_emit_by_name (self, "draw-declined");
}

static void
take_over (IgiOpenedMatch *self, IgiMatch *local)
{
  self->local = g_object_ref (local);
  g_signal_connect_object (local, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (local, "draw-declined", G_CALLBACK (emit_draw_declined), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit_by_name (self, "resumed");
  emit_changed (self);
}

static IgiGame *
igi_opened_match_get_game (IgiMatch *match)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (match);

  return self->local != NULL ? igi_match_get_game (self->local) : self->game;
}

static gboolean
igi_opened_match_is_played_here (IgiMatch *match, IgiSide side)
{
  return igi_game_get_level (igi_match_get_game (match), side) == 0;
}

/* The score of a match belongs to playing it. */
static guint
igi_opened_match_get_wins (IgiMatch *match, IgiSide side)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (match);

  return self->local != NULL ? igi_match_get_wins (self->local, side) : 0;
}

static gboolean
igi_opened_match_allows (IgiMatch *match, IgiMatchAction action)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (match);

  if (self->local != NULL)
    return igi_match_allows (self->local, action);
  if (action == IGI_MATCH_COACH)
    return TRUE;
  if (is_over (self->game))
    return action == IGI_MATCH_REMATCH && has_person (self->game);
  return action == IGI_MATCH_MOVE &&
         igi_match_is_played_here (match, igi_game_get_position (self->game).side);
}

static gboolean
igi_opened_match_submit (IgiMatch *match, const IgiMove *move, GError **error)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (match);
  g_autoptr (IgiMatch) local = NULL;

  if (self->local != NULL)
    return igi_match_submit (self->local, move, error);
  if (!is_over (self->game) && !igi_match_allows (match, IGI_MATCH_MOVE))
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_MOVE, _ ("It is the computer’s turn."));
      return FALSE;
    }
  local = igi_local_match_new (self->game);
  if (!igi_match_submit (local, move, error))
    return FALSE;
  take_over (self, local);
  return TRUE;
}

static void
igi_opened_match_perform (IgiMatch *match, IgiMatchAction action)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (match);
  g_autoptr (IgiMatch) local = NULL;

  if (self->local != NULL)
    {
      igi_match_perform (self->local, action);
      return;
    }
  local = igi_local_match_new (self->game);
  igi_match_perform (local, action);
  take_over (self, local);
}

static void
igi_opened_match_iface_init (IgiMatchInterface *iface)
{
  iface->get_game = igi_opened_match_get_game;
  iface->is_played_here = igi_opened_match_is_played_here;
  iface->get_wins = igi_opened_match_get_wins;
  iface->allows = igi_opened_match_allows;
  iface->submit = igi_opened_match_submit;
  iface->perform = igi_opened_match_perform;
}

static void
igi_opened_match_finalize (GObject *object)
{
  IgiOpenedMatch *self = IGI_OPENED_MATCH (object);

  g_clear_object (&self->local);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (igi_opened_match_parent_class)->finalize (object);
}

static void
igi_opened_match_class_init (IgiOpenedMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_opened_match_finalize;

  g_signal_new ("resumed", IGI_TYPE_OPENED_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_opened_match_init (IgiOpenedMatch *self)
{
}

IgiMatch *
igi_opened_match_new (IgiGame *game)
{
  IgiOpenedMatch *self;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  self = g_object_new (IGI_TYPE_OPENED_MATCH, NULL);
  self->game = g_object_ref (game);
  return IGI_MATCH (self);
}

gboolean
igi_match_is_at_rest (IgiMatch *match)
{
  return IGI_IS_OPENED_MATCH (match) && IGI_OPENED_MATCH (match)->local == NULL;
}

gboolean
igi_opened_match_resume (IgiOpenedMatch *self)
{
  g_autoptr (IgiMatch) local = NULL;

  g_return_val_if_fail (igi_match_is_at_rest (IGI_MATCH (self)), FALSE);

  if (is_over (self->game) || !has_person (self->game))
    return FALSE;
  local = igi_local_match_new (self->game);
  take_over (self, local);
  return TRUE;
}

IgiGame *
igi_game_branch (IgiGame *game, guint ply)
{
  IgiPosition position;
  IgiGame *branch;

  g_return_val_if_fail (IGI_IS_GAME (game) && ply <= igi_game_get_n_moves (game), NULL);

  position = igi_game_get_position_at (game, ply);
  branch = igi_game_new (&position);
  igi_game_copy_moves (branch, game, ply);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      igi_game_set_name (branch, side, igi_game_get_name (game, side));
      igi_game_set_level (branch, side, igi_game_get_level (game, side));
    }
  if (!has_person (game))
    igi_game_set_level (branch, position.side, 0);
  igi_game_set_home_side (branch, igi_game_get_home_side (game));
  return branch;
}

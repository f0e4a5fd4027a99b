/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-hosted-game.h"

G_DEFINE_BOXED_TYPE (IgiHostedGame, igi_hosted_game, igi_hosted_game_ref, igi_hosted_game_unref)

IgiHostedGame *
igi_hosted_game_new (const IgiCode *code)
{
  IgiHostedGame *self = g_atomic_rc_box_new0 (IgiHostedGame);

  self->code = *code;
  return self;
}

IgiHostedGame *
igi_hosted_game_ref (IgiHostedGame *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  g_clear_object (&((IgiHostedGame *) data)->game);
}

void
igi_hosted_game_unref (IgiHostedGame *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

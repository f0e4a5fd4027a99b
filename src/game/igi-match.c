/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-match.h"

G_DEFINE_INTERFACE (IgiMatch, igi_match, G_TYPE_OBJECT)

static void
igi_match_default_init (IgiMatchInterface *iface)
{
  g_signal_new ("changed", IGI_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("draw-declined", IGI_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

IgiGame *
igi_match_get_game (IgiMatch *self)
{
  g_return_val_if_fail (IGI_IS_MATCH (self), NULL);

  return IGI_MATCH_GET_IFACE (self)->get_game (self);
}

gboolean
igi_match_is_played_here (IgiMatch *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_MATCH (self), FALSE);

  return IGI_MATCH_GET_IFACE (self)->is_played_here (self, side);
}

guint
igi_match_get_wins (IgiMatch *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_MATCH (self), 0);

  return IGI_MATCH_GET_IFACE (self)->get_wins (self, side);
}

gboolean
igi_match_allows (IgiMatch *self, IgiMatchAction action)
{
  g_return_val_if_fail (IGI_IS_MATCH (self), FALSE);

  return IGI_MATCH_GET_IFACE (self)->allows (self, action);
}

gboolean
igi_match_submit (IgiMatch *self, const IgiMove *move, GError **error)
{
  g_return_val_if_fail (IGI_IS_MATCH (self) && move != NULL, FALSE);

  return IGI_MATCH_GET_IFACE (self)->submit (self, move, error);
}

void
igi_match_perform (IgiMatch *self, IgiMatchAction action)
{
  g_return_if_fail (action != IGI_MATCH_MOVE && igi_match_allows (self, action));

  IGI_MATCH_GET_IFACE (self)->perform (self, action);
}

gboolean
igi_match_read_clocks (IgiMatch *self, IgiClockReading *reading)
{
  IgiMatchInterface *iface;

  g_return_val_if_fail (IGI_IS_MATCH (self) && reading != NULL, FALSE);

  iface = IGI_MATCH_GET_IFACE (self);
  return iface->read_clocks != NULL && iface->read_clocks (self, reading);
}

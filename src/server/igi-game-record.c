/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-game-record.h"

#include "game/igi-match-score.h"

IgiPlayerRecord
igi_player_record_new (const char *name, const IgiTokenHash *token)
{
  IgiPlayerRecord record = { .token = *token, .offer_ply = -1 };

  g_strlcpy (record.name, name, sizeof record.name);
  return record;
}

IgiGameRecord
igi_game_record_new (const IgiPosition *first, const IgiTerms *terms, const IgiPlayerRecord *south)
{
  return (IgiGameRecord){
    .first = *first,
    .terms = *terms,
    .players = { [IGI_SOUTH] = *south, [IGI_NORTH] = { .offer_ply = -1 } },
    .draw_offer = IGI_NO_SEAT,
    .rematch_offer = IGI_NO_SEAT,
    .opening = { .start = *first, .first = first->side, .by_lot = terms->kuvuna },
    .clocks = igi_clocks_new (terms->time),
  };
}

IgiGame *
igi_game_record_make_game (const IgiGameRecord *self)
{
  IgiGame *game = igi_game_new (&self->first);
  const guint wins[2] = { self->players[IGI_SOUTH].wins, self->players[IGI_NORTH].wins };

  igi_game_set_terms (game, &self->terms);
  igi_game_set_score_before (game, wins);
  if (self->has_opened[IGI_SOUTH] && self->has_opened[IGI_NORTH])
    igi_game_set_opening (game, &self->opening);
  return game;
}

gboolean
igi_game_record_has_guest (const IgiGameRecord *self)
{
  return self->players[IGI_NORTH].token.text[0] != '\0';
}

gboolean
igi_game_record_has_next (const IgiGameRecord *self)
{
  return self->next.text[0] != '\0';
}

gboolean
igi_game_record_is_in_tournament (const IgiGameRecord *self)
{
  return self->tournament.text[0] != '\0';
}

gboolean
igi_game_record_is_timed (const IgiGameRecord *self)
{
  return self->terms.time.seconds > 0;
}

gboolean
igi_game_record_awaits_opening (const IgiGameRecord *self)
{
  return igi_terms_need_setup (&self->terms) &&
         !(self->has_opened[IGI_SOUTH] && self->has_opened[IGI_NORTH]);
}

gboolean
igi_game_record_is_open (const IgiGameRecord *self)
{
  return !igi_game_record_has_guest (self) && !igi_game_record_has_next (self);
}

int
igi_game_record_find_computer (const IgiGameRecord *self)
{
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (self->players[seat].level > 0)
      return seat;
  return IGI_NO_SEAT;
}

IgiClocks
igi_game_record_get_clocks (const IgiGameRecord *self, gint64 now)
{
  IgiClocks clocks = self->clocks;
  gint64 allotted =
      igi_clocks_allot (clocks.time_left[clocks.side], clocks.increment, IGI_EXPECTED_MOVES_LEFT);

  if (clocks.is_started && self->players[clocks.side].level > 0)
    clocks.starts_at = MAX (clocks.starts_at, now - allotted);
  return clocks;
}

/* This need not take constant time, since it compares hashes and not tokens. */
int
igi_game_record_find_seat (const IgiGameRecord *self, const IgiTokenHash *token)
{
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (g_str_equal (self->players[seat].token.text, token->text))
      return seat;
  return IGI_NO_SEAT;
}

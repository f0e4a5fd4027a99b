/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-game-record.h"

#include <errno.h>
#include <sys/random.h>

#include "game/igi-match-score.h"

static guint64
random_bits (void)
{
  guint64 bits;

  /* A read this short is never partial. */
  while (getrandom (&bits, sizeof bits, 0) < 0)
    if (errno != EINTR)
      g_error ("The system gives no random numbers: %s", g_strerror (errno));
  return bits;
}

IgiSecret
igi_secret_random (void)
{
  IgiSecret secret;

  g_snprintf (secret.text, sizeof secret.text,
              "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", random_bits (),
              random_bits ());
  return secret;
}

IgiSecret
igi_secret_derive (const IgiSecret *salt, const char *scope, const char *key)
{
  g_autofree char *message = g_strconcat (scope, "\n", key, NULL);
  g_autofree char *hmac = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) salt->text,
                                                     strlen (salt->text), message, -1);
  IgiSecret secret;

  g_strlcpy (secret.text, hmac, sizeof secret.text);
  return secret;
}

IgiTokenHash
igi_token_hash (const char *token)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);
  IgiTokenHash hash;

  g_strlcpy (hash.text, checksum, sizeof hash.text);
  return hash;
}

IgiCode
igi_code_random (void)
{
  return igi_code_from_bits (random_bits ());
}

IgiSide
igi_side_random (void)
{
  return random_bits () & 1 ? IGI_NORTH : IGI_SOUTH;
}

const char *
igi_seat_text (int seat)
{
  if (seat == IGI_NO_SEAT)
    return NULL;
  return seat == IGI_SOUTH ? "s" : "n";
}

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

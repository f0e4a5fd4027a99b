/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-record.h"

IgiEntrant
igi_entrant_new (const char *name, const IgiDigest *token)
{
  IgiEntrant entrant = { .token = *token, .offer_ply = -1 };

  g_strlcpy (entrant.name, name, sizeof entrant.name);
  return entrant;
}

IgiRecord
igi_record_new (const IgiPosition *first, const IgiEntrant *south)
{
  return (IgiRecord){
    .first = *first,
    .players = { [IGI_SOUTH] = *south, [IGI_NORTH] = { .offer_ply = -1 } },
    .draw_offer = IGI_NO_SEAT,
    .rematch_offer = IGI_NO_SEAT,
  };
}

gboolean
igi_record_has_guest (const IgiRecord *self)
{
  return self->players[IGI_NORTH].token.text[0] != '\0';
}

gboolean
igi_record_has_next (const IgiRecord *self)
{
  return self->next.text[0] != '\0';
}

gboolean
igi_record_is_open (const IgiRecord *self)
{
  return !igi_record_has_guest (self) && !igi_record_has_next (self);
}

/* The time that comparing hashes takes tells nothing about a token. */
int
igi_record_find_seat (const IgiRecord *self, const IgiDigest *token)
{
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (g_str_equal (self->players[seat].token.text, token->text))
      return seat;
  return IGI_NO_SEAT;
}

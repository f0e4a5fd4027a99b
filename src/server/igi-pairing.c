/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-pairing.h"

struct _IgiPairing
{
  IgiHall *hall;
  GHashTable *waiting; /* codes by the text of a position; their players may have left since */
  guint size_after_pruning;
};

IgiPairing *
igi_pairing_new (IgiHall *hall)
{
  IgiPairing *self = g_new0 (IgiPairing, 1);

  self->hall = hall;
  self->waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
igi_pairing_free (IgiPairing *self)
{
  g_hash_table_unref (self->waiting);
  g_free (self);
}

/* One who has just hung up still shows as present, but is no partner to give anybody. */
static gboolean
is_waiting (IgiRoom *room)
{
  return room != NULL && room->record.is_pairing && igi_record_is_open (&room->record) &&
         room->presence[IGI_SOUTH].is_present && !room->presence[IGI_SOUTH].has_hung_up;
}

static gboolean
has_left (gpointer position, gpointer code, gpointer hall)
{
  return !is_waiting (igi_hall_peek (hall, code));
}

static void
let_wait (IgiPairing *self, IgiRoom *room)
{
  const IgiRecord *record = &room->record;

  if (g_hash_table_size (self->waiting) > 2 * self->size_after_pruning)
    {
      g_hash_table_foreach_remove (self->waiting, has_left, self->hall);
      self->size_after_pruning = g_hash_table_size (self->waiting);
    }
  g_hash_table_insert (self->waiting, g_strdup (igi_position_format (&record->first).text),
                       g_memdup2 (&record->code, sizeof record->code));
}

IgiRoom *
igi_pairing_find_waiting (IgiPairing *self, const IgiPosition *first)
{
  const IgiCode *code = g_hash_table_lookup (self->waiting, igi_position_format (first).text);
  IgiRoom *room = code != NULL ? igi_hall_peek (self->hall, code) : NULL;

  return is_waiting (room) ? room : NULL;
}

IgiRoom *
igi_pairing_enter (IgiPairing *self,
                   const IgiPosition *first,
                   const IgiEntrant *player,
                   const IgiOrigin *origin,
                   GError **error)
{
  IgiRoom *room = igi_pairing_find_waiting (self, first);
  IgiRecord record = igi_record_new (first, player);
  IgiCode known = { 0 };

  if (!igi_database_find_pairing (igi_hall_get_database (self->hall), &player->token, &known,
                                  error))
    return NULL;
  if (known.text[0] != '\0')
    return igi_hall_find (self->hall, &known, error);
  if (room != NULL)
    return igi_hall_seat_guest (self->hall, room, player, NULL, error) ? room : NULL;

  record.is_pairing = TRUE;
  room = igi_hall_open (self->hall, record, origin, NULL, error);
  if (room != NULL)
    let_wait (self, room);
  return room;
}

void
igi_pairing_reconsider (IgiPairing *self, IgiRoom *room)
{
  g_autoptr (GError) error = NULL;
  IgiRoom *other;

  if (!is_waiting (room))
    return;

  /* After a failure the two meet again when either renews its stream. */
  other = igi_pairing_find_waiting (self, &room->record.first);
  if (other == NULL)
    let_wait (self, room);
  else if (other != room &&
           !igi_hall_seat_guest (self->hall, other, &room->record.players[IGI_SOUTH], room, &error))
    g_message ("%s", error->message);
}

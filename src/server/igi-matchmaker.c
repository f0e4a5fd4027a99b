/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-matchmaker.h"

struct _IgiMatchmaker
{
  IgiRooms *rooms;
  GHashTable *waiting; /* codes by the text of a position; their players may have left since */
  guint size_after_pruning;
};

IgiMatchmaker *
igi_matchmaker_new (IgiRooms *rooms)
{
  IgiMatchmaker *self = g_new0 (IgiMatchmaker, 1);

  self->rooms = rooms;
  self->waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
igi_matchmaker_free (IgiMatchmaker *self)
{
  g_hash_table_unref (self->waiting);
  g_free (self);
}

/* A player who has just hung up still shows as present, but must not be paired. */
static gboolean
is_waiting (IgiRoom *room)
{
  return room != NULL && room->record.is_pairing && igi_game_record_is_open (&room->record) &&
         room->presence[IGI_SOUTH].is_present && !room->presence[IGI_SOUTH].has_hung_up;
}

static gboolean
has_left (gpointer position, gpointer code, gpointer rooms)
{
  return !is_waiting (igi_rooms_peek (rooms, code));
}

static void
add_waiting (IgiMatchmaker *self, IgiRoom *room)
{
  const IgiGameRecord *record = &room->record;

  if (g_hash_table_size (self->waiting) > 2 * self->size_after_pruning)
    {
      g_hash_table_foreach_remove (self->waiting, has_left, self->rooms);
      self->size_after_pruning = g_hash_table_size (self->waiting);
    }
  g_hash_table_insert (self->waiting, g_strdup (igi_position_format (&record->first).text),
                       g_memdup2 (&record->code, sizeof record->code));
}

IgiRoom *
igi_matchmaker_find_waiting (IgiMatchmaker *self, const IgiPosition *first)
{
  const IgiCode *code = g_hash_table_lookup (self->waiting, igi_position_format (first).text);
  IgiRoom *room = code != NULL ? igi_rooms_peek (self->rooms, code) : NULL;

  return is_waiting (room) ? room : NULL;
}

IgiRoom *
igi_matchmaker_enter (IgiMatchmaker *self,
                      const IgiPosition *first,
                      const IgiPlayerRecord *player,
                      const IgiClientAddress *client,
                      GError **error)
{
  IgiRoom *room = igi_matchmaker_find_waiting (self, first);
  IgiGameRecord record = igi_game_record_new (first, player);
  IgiCode known = { 0 };

  if (!igi_database_find_pairing (igi_rooms_get_database (self->rooms), &player->token, &known,
                                  error))
    return NULL;
  if (known.text[0] != '\0')
    return igi_rooms_find (self->rooms, &known, error);
  if (room != NULL)
    return igi_rooms_seat_guest (self->rooms, room, player, NULL, error) ? room : NULL;

  record.is_pairing = TRUE;
  room = igi_rooms_create (self->rooms, record, client, NULL, error);
  if (room != NULL)
    add_waiting (self, room);
  return room;
}

void
igi_matchmaker_reconsider (IgiMatchmaker *self, IgiRoom *room)
{
  g_autoptr (GError) error = NULL;
  IgiRoom *other;

  if (!is_waiting (room))
    return;

  /* After a failure the two meet again when either renews its stream. */
  other = igi_matchmaker_find_waiting (self, &room->record.first);
  if (other == NULL)
    add_waiting (self, room);
  else if (other != room && !igi_rooms_seat_guest (self->rooms, other,
                                                   &room->record.players[IGI_SOUTH], room, &error))
    g_message ("%s", error->message);
}

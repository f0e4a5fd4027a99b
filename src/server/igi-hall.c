/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-hall.h"

#include "server/igi-allowance.h"

/* Games expire a few at a time, so that moves are not held up. */
#define SECONDS_BETWEEN_BATCHES 0.05

enum
{
  EXPIRED_IN_A_BATCH = 50,
  SECONDS_BETWEEN_SWEEPS = 30,
};

struct _IgiHall
{
  IgiReactor *reactor;
  const IgiLimits *limits;
  IgiDatabase *database;
  IgiAllowance *new_games;
  GHashTable *rooms; /* by the text of their codes */
  double started;
  IgiAlarm sweep;
};

static gboolean
is_idle (gpointer code, gpointer room, gpointer user_data)
{
  return igi_room_is_idle (room);
}

static void
sweep (gpointer data)
{
  IgiHall *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) expired =
      igi_database_expire (self->database, self->limits, EXPIRED_IN_A_BATCH, &error);
  double shortest_life = MIN (self->limits->keep_waiting, self->limits->keep_games);

  if (expired == NULL)
    g_message ("%s", error->message);
  for (guint i = 0; expired != NULL && i < expired->len; i++)
    g_hash_table_remove (self->rooms, g_array_index (expired, IgiCode, i).text);

  if (expired != NULL && expired->len == EXPIRED_IN_A_BATCH)
    {
      igi_reactor_set_alarm (self->reactor, &self->sweep, SECONDS_BETWEEN_BATCHES);
      return;
    }
  g_hash_table_foreach_remove (self->rooms, is_idle, NULL);
  igi_reactor_set_alarm (self->reactor, &self->sweep,
                         MIN (SECONDS_BETWEEN_SWEEPS, shortest_life / 4));
}

IgiHall *
igi_hall_new (const char *folder, IgiReactor *reactor, const IgiLimits *limits, GError **error)
{
  IgiDatabase *database = igi_database_open (folder, limits->sync, error);
  IgiHall *self;

  if (database == NULL)
    return NULL;
  self = g_new (IgiHall, 1);
  *self = (IgiHall){
    .reactor = reactor,
    .limits = limits,
    .database = database,
    .new_games = igi_allowance_new_for_games (limits),
    .rooms = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) igi_room_free),
    .started = igi_now (),
    .sweep = { .func = sweep, .data = self },
  };
  sweep (self);
  return self;
}

void
igi_hall_free (IgiHall *self)
{
  igi_alarm_cancel (&self->sweep);
  g_hash_table_unref (self->rooms);
  igi_allowance_free (self->new_games);
  igi_database_close (self->database);
  g_free (self);
}

IgiDatabase *
igi_hall_get_database (IgiHall *self)
{
  return self->database;
}

static IgiRoom *
add_room (IgiHall *self, const IgiRecord *record, IgiGame *game, double absent_since)
{
  IgiRoom *room = igi_room_new (record, game, absent_since, self->reactor, self->limits);

  g_hash_table_insert (self->rooms, room->record.code.text, room);
  return room;
}

IgiRoom *
igi_hall_peek (IgiHall *self, const IgiCode *code)
{
  return g_hash_table_lookup (self->rooms, code->text);
}

IgiRoom *
igi_hall_find (IgiHall *self, const IgiCode *code, GError **error)
{
  IgiRoom *room = igi_hall_peek (self, code);
  g_autoptr (GError) failure = NULL;
  IgiRecord record;
  IgiGame *game;

  if (room != NULL)
    {
      room->last_use = igi_now ();
      return room;
    }

  game = igi_database_load (self->database, code, &record, &failure);
  if (game != NULL)
    return add_room (self, &record, game, self->started);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    igi_refuse (error, IGI_REFUSAL_NOT_FOUND, "No game has this code.");
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

IgiSecret
igi_hall_make_token (IgiHall *self, const char *scope, const char *key)
{
  if (key == NULL)
    return igi_secret_random ();
  return igi_secret_derive (igi_database_get_salt (self->database), scope, key);
}

/* Stores @record, and with it that the players of @earlier go on there. */
static gboolean
store_sequel (IgiHall *self, IgiRecord *record, IgiRoom *earlier, GError **error)
{
  IgiRecord left;

  record->version++;
  if (earlier == NULL)
    return igi_database_store (self->database, &(IgiChange){ .record = record }, error);

  left = earlier->record;
  left.version++;
  left.next = record->code;
  left.rematch_offer = IGI_NO_SEAT;
  if (!igi_database_store (self->database, &(IgiChange){ .record = record, .other = &left }, error))
    return FALSE;
  earlier->record = left;
  igi_room_announce (earlier);
  return TRUE;
}

static gboolean
pick_code (IgiHall *self, IgiCode *code, GError **error)
{
  g_autoptr (GError) failure = NULL;

  do
    *code = igi_code_random ();
  while (igi_hall_find (self, code, &failure) != NULL);

  if (g_error_matches (failure, IGI_REFUSAL, IGI_REFUSAL_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
check_space (IgiHall *self, const IgiOrigin *origin, GError **error)
{
  if (!igi_allowance_permits (self->new_games, origin, igi_now ()))
    return igi_refuse (error, IGI_REFUSAL_TOO_MANY, "This address has started too many games.");
  if (igi_database_count_games (self->database) >= self->limits->games)
    return igi_refuse (error, IGI_REFUSAL_UNAVAILABLE, "The server has too many games.");
  return TRUE;
}

IgiRoom *
igi_hall_open (
    IgiHall *self, IgiRecord record, const IgiOrigin *origin, IgiRoom *earlier, GError **error)
{
  IgiRoom *room;

  if (!check_space (self, origin, error) || !pick_code (self, &record.code, error) ||
      !store_sequel (self, &record, earlier, error))
    return NULL;

  igi_allowance_spend (self->new_games, origin, NULL, igi_now ());
  room = add_room (self, &record, igi_game_new (&record.first), igi_now ());
  igi_room_note_contact (room, IGI_SOUTH);
  if (igi_record_has_guest (&record))
    igi_room_note_start (room);
  return room;
}

gboolean
igi_hall_seat_guest (
    IgiHall *self, IgiRoom *room, const IgiEntrant *guest, IgiRoom *earlier, GError **error)
{
  IgiRecord record = room->record;

  g_return_val_if_fail (igi_record_is_open (&record), FALSE);

  record.players[IGI_NORTH] = *guest;
  if (!store_sequel (self, &record, earlier, error))
    return FALSE;
  room->record = record;
  igi_room_note_start (room);
  igi_room_announce (room);
  return TRUE;
}

gboolean
igi_hall_update (
    IgiHall *self, IgiRoom *room, IgiRecord record, const IgiMove *move, GError **error)
{
  IgiChange change = { .record = &record, .move = move, .ply = igi_game_get_n_moves (room->game) };

  record.version++;
  if (!igi_database_store (self->database, &change, error))
    return FALSE;
  room->record = record;
  if (move != NULL)
    igi_game_play (room->game, move, NULL);
  igi_room_announce (room);
  return TRUE;
}

gboolean
igi_hall_delete (IgiHall *self, IgiRoom *room, GError **error)
{
  if (!igi_database_delete (self->database, &room->record.code, error))
    return FALSE;
  g_hash_table_remove (self->rooms, room->record.code.text);
  return TRUE;
}

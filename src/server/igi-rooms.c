/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-rooms.h"

#include "protocol/igi-terms-json.h"

/* Games expire a few at a time, so that moves are not held up. */
#define SECONDS_BETWEEN_BATCHES 0.05

enum
{
  EXPIRED_IN_A_BATCH = 50,
  SECONDS_BETWEEN_SWEEPS = 30,
};

typedef struct
{
  IgiRoomFunc func;
  gpointer data;
} RoomFollower;

struct _IgiRooms
{
  IgiReactor *reactor;
  const IgiServerLimits *limits;
  IgiDatabase *database;
  IgiTimekeeper *timekeeper;
  IgiRateLimiter *new_games;
  GHashTable *by_code; /* of IgiRoom */
  double started;
  IgiTimer sweep;
  GArray *followers;
  IgiGameFeed *feed; /* or NULL */

  GHashTable *waiting; /* codes by igi_pairing_format(); their players may have left since */
  guint size_after_pruning;
};

static gboolean
is_idle (gpointer code, gpointer room, gpointer user_data)
{
  return igi_room_is_idle (room, igi_now ());
}

static void
follow_clock (IgiRooms *self)
{
  g_autoptr (GError) error = NULL;

  if (!igi_database_follow_clock (self->database, &error))
    g_message ("%s", error->message);
}

static void
sweep (gpointer data)
{
  IgiRooms *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) expired = igi_database_expire (self->database, EXPIRED_IN_A_BATCH, &error);
  double shortest_life = MIN (self->limits->keep_waiting, self->limits->keep_games);

  follow_clock (self);
  if (expired == NULL)
    g_message ("%s", error->message);
  for (guint i = 0; expired != NULL && i < expired->len; i++)
    {
      g_hash_table_remove (self->by_code, g_array_index (expired, IgiCode, i).text);
      igi_rooms_report (self, &g_array_index (expired, IgiCode, i));
    }

  if (expired != NULL && expired->len == EXPIRED_IN_A_BATCH)
    {
      igi_reactor_set_timer (self->reactor, &self->sweep, SECONDS_BETWEEN_BATCHES);
      return;
    }
  g_hash_table_foreach_remove (self->by_code, is_idle, NULL);
  igi_reactor_set_timer (self->reactor, &self->sweep,
                         MIN (SECONDS_BETWEEN_SWEEPS, shortest_life / 4));
}

static gboolean
on_timeout (const IgiCode *code, gpointer data)
{
  g_autoptr (GError) error = NULL;
  IgiRoom *room = igi_rooms_find (data, code, &error);

  if (room != NULL && igi_rooms_enforce_clocks (data, room, &error))
    return TRUE;
  g_message ("%s", error->message);

  /* Trying again would not mend a damaged game. */
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

IgiRooms *
igi_rooms_new (const char *folder,
               IgiReactor *reactor,
               const IgiServerLimits *limits,
               GError **error)
{
  IgiDatabase *database = igi_database_open (folder, limits, igi_system_clocks_read, error);
  IgiRooms *self;

  if (database == NULL)
    return NULL;
  self = g_new (IgiRooms, 1);
  *self = (IgiRooms){
    .reactor = reactor,
    .limits = limits,
    .database = database,
    .timekeeper = igi_timekeeper_new (database, reactor, on_timeout, self),
    .new_games = igi_rate_limiter_new_for_games (limits),
    .by_code =
        g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) igi_room_free),
    .waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .followers = g_array_new (FALSE, FALSE, sizeof (RoomFollower)),
    .started = igi_now (),
    .sweep = { .func = sweep, .data = self },
  };
  sweep (self);
  return self;
}

void
igi_rooms_free (IgiRooms *self)
{
  igi_timer_cancel (&self->sweep);
  g_hash_table_unref (self->by_code);
  g_hash_table_unref (self->waiting);
  g_array_unref (self->followers);
  igi_timekeeper_free (self->timekeeper);
  igi_rate_limiter_free (self->new_games);
  follow_clock (self);
  igi_database_close (self->database);
  g_free (self);
}

static IgiRoom *
add_room (IgiRooms *self, const IgiGameRecord *record, IgiGame *game, double absent_since)
{
  IgiRoom *room =
      igi_room_new (record, game, absent_since, self->reactor, self->timekeeper, self->limits);

  g_hash_table_insert (self->by_code, (char *) igi_room_get_record (room)->code.text, room);
  return room;
}

static void
tell_followers (IgiRooms *self, IgiRoom *room)
{
  for (guint i = 0; i < self->followers->len; i++)
    {
      const RoomFollower *follower = &g_array_index (self->followers, RoomFollower, i);

      follower->func (room, follower->data);
    }
}

/* NULL if the game is not in use. */
static IgiRoom *
peek (IgiRooms *self, const IgiCode *code)
{
  return g_hash_table_lookup (self->by_code, code->text);
}

IgiRoom *
igi_rooms_find (IgiRooms *self, const IgiCode *code, GError **error)
{
  IgiRoom *room = peek (self, code);
  IgiGameRecord record;
  IgiGame *game;

  if (room != NULL)
    {
      igi_room_note_use (room);
      return room;
    }

  game = igi_database_load (self->database, code, &record, error);
  if (game == NULL)
    return NULL;
  room = add_room (self, &record, game, self->started);
  tell_followers (self, room);
  return room;
}

void
igi_rooms_follow (IgiRooms *self, IgiRoomFunc func, gpointer data)
{
  RoomFollower follower = { func, data };

  g_array_append_val (self->followers, follower);
}

void
igi_rooms_unfollow (IgiRooms *self, gpointer data)
{
  for (guint i = self->followers->len; i-- > 0;)
    if (g_array_index (self->followers, RoomFollower, i).data == data)
      g_array_remove_index (self->followers, i);
}

void
igi_rooms_set_feed (IgiRooms *self, IgiGameFeed *feed)
{
  self->feed = feed;
}

void
igi_rooms_report (IgiRooms *self, const IgiCode *code)
{
  g_autoptr (GError) error = NULL;
  IgiRoom *room;

  if (self->feed == NULL || !igi_game_feed_has_listener (self->feed))
    return;

  room = igi_rooms_find (self, code, &error);
  if (room != NULL)
    igi_game_feed_push (self->feed,
                        igi_room_describe (room, igi_database_get_changed (self->database, code)));
  else if (g_error_matches (error, IGI_HTTP_ERROR, IGI_HTTP_ERROR_NOT_FOUND))
    igi_game_feed_push (self->feed, igi_hosted_game_new (code));
  else
    g_message ("%s", error->message);
}

/* Tells everyone of a change that has been stored. */
static void
announce (IgiRooms *self, IgiRoom *room)
{
  igi_room_broadcast (room);
  igi_rooms_report (self, &igi_room_get_record (room)->code);
  tell_followers (self, room);
}

IgiDatabase *
igi_rooms_get_database (IgiRooms *self)
{
  return self->database;
}

IgiSecret
igi_rooms_make_token (IgiRooms *self, const char *scope, const char *key)
{
  if (key == NULL)
    return igi_secret_random ();
  return igi_secret_derive (igi_database_get_salt (self->database), scope, key);
}

/* Stores @record. If there is an @earlier game, the same transaction makes @record its next one. */
static gboolean
store_and_link (IgiRooms *self, IgiGameRecord *record, IgiRoom *earlier, GError **error)
{
  IgiChange change = { .record = record, .is_new = record->version == 0 };
  IgiGameRecord linked;

  record->version++;
  if (earlier == NULL)
    return igi_database_store (self->database, &change, error);

  linked = *igi_room_get_record (earlier);
  linked.version++;
  linked.next = record->code;
  linked.rematch_offer = IGI_NO_SEAT;
  change.other = &linked;
  if (!igi_database_store (self->database, &change, error))
    return FALSE;
  igi_room_set_record (earlier, &linked);
  announce (self, earlier);
  return TRUE;
}

static gboolean
pick_code (IgiRooms *self, IgiCode *code, GError **error)
{
  g_autoptr (GError) failure = NULL;

  do
    *code = igi_code_random ();
  while (igi_rooms_find (self, code, &failure) != NULL);

  if (g_error_matches (failure, IGI_HTTP_ERROR, IGI_HTTP_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
check_space (IgiRooms *self, const IgiClientAddress *client, GError **error)
{
  if (client != NULL && !igi_rate_limiter_permits (self->new_games, client, igi_now ()))
    return igi_http_fail (error, IGI_HTTP_ERROR_TOO_MANY,
                          "This address has started too many games.");
  if (igi_database_count_games (self->database) >= self->limits->games)
    return igi_http_fail (error, IGI_HTTP_ERROR_UNAVAILABLE, "The server has too many games.");
  return TRUE;
}

IgiRoom *
igi_rooms_create (IgiRooms *self,
                  IgiGameRecord record,
                  const IgiClientAddress *client,
                  IgiRoom *earlier,
                  GError **error)
{
  IgiRoom *room;

  if (!check_space (self, client, error) || !pick_code (self, &record.code, error) ||
      !store_and_link (self, &record, earlier, error))
    return NULL;

  room = add_room (self, &record, igi_game_record_make_game (&record), igi_now ());
  if (client != NULL)
    {
      igi_rate_limiter_count (self->new_games, client, NULL, igi_now ());
      igi_room_note_contact (room, IGI_SOUTH);
      if (igi_game_record_has_guest (&record))
        igi_room_note_start (room);
    }
  announce (self, room);
  return room;
}

gboolean
igi_rooms_seat_guest (
    IgiRooms *self, IgiRoom *room, const IgiPlayerRecord *guest, IgiRoom *earlier, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (room);

  g_return_val_if_fail (igi_game_record_is_open (&record), FALSE);

  record.players[IGI_NORTH] = *guest;
  if (!store_and_link (self, &record, earlier, error))
    return FALSE;
  igi_room_set_record (room, &record);
  igi_room_note_start (room);
  announce (self, room);
  return TRUE;
}

/* In a tournament, a game is made whether or not its players are at their phones. */
static gboolean
awaits_player (IgiRoom *room, IgiSide seat)
{
  const IgiGameRecord *record = igi_room_get_record (room);

  return igi_game_record_is_in_tournament (record) && !record->clocks.is_started &&
         !igi_room_is_present (room, seat);
}

/* Sets the clocks of @record for the change from the room's record to it. */
static void
press_clocks (IgiRoom *room, IgiGameRecord *record, const IgiChange *change)
{
  IgiPosition before = igi_game_get_position (igi_room_get_game (room));
  gint64 now = change->running_time;

  record->clocks = igi_game_record_get_clocks (record, now);
  if (record->terms.kuvuna && igi_game_record_awaits_opening (igi_room_get_record (room)) &&
      !igi_game_record_awaits_opening (record))
    igi_clocks_show_opening (&record->clocks, &record->opening, now);
  if (change->move != NULL)
    igi_clocks_play (&record->clocks, &before, change->move, now);
  if (record->conclusion.result != IGI_RESULT_NONE || awaits_player (room, record->clocks.side) ||
      (change->move != NULL && change->ply + 1 == IGI_GAME_MAX_MOVES))
    igi_clocks_stop (&record->clocks, now);
}

gboolean
igi_rooms_update (
    IgiRooms *self, IgiRoom *room, IgiGameRecord record, const IgiMove *move, GError **error)
{
  IgiChange change = { .record = &record,
                       .move = move,
                       .ply = igi_game_get_n_moves (igi_room_get_game (room)) };

  record.version++;
  if (igi_game_record_is_timed (&record))
    {
      change.running_time = igi_timekeeper_get_time (self->timekeeper);
      press_clocks (room, &record, &change);
    }
  if (!igi_database_store (self->database, &change, error))
    return FALSE;
  igi_timekeeper_watch (self->timekeeper, &record.clocks);
  igi_room_set_record (room, &record);
  if (move != NULL)
    igi_game_play (igi_room_get_game (room), move, NULL);
  announce (self, room);
  return TRUE;
}

gboolean
igi_rooms_update_in_secret (
    IgiRooms *self, IgiRoom *room, const IgiGameRecord *record, IgiSide seat, GError **error)
{
  if (!igi_database_store (self->database, &(IgiChange){ .record = record }, error))
    return FALSE;
  igi_room_set_record (room, record);
  igi_room_send_to_seat (room, seat);
  return TRUE;
}

gboolean
igi_rooms_enforce_clocks (IgiRooms *self, IgiRoom *room, GError **error)
{
  IgiGameRecord record;

  if (!igi_room_get_record (room)->clocks.is_started)
    return TRUE;
  record = *igi_room_get_record (room);
  if (record.players[record.clocks.side].level > 0)
    return TRUE;
  record.conclusion =
      igi_clocks_get_outcome (&record.clocks, igi_timekeeper_get_time (self->timekeeper));
  return record.conclusion.result == IGI_RESULT_NONE ||
         igi_rooms_update (self, room, record, NULL, error);
}

void
igi_rooms_stop_clocks (IgiRooms *self, IgiGameRecord *record)
{
  igi_clocks_stop (&record->clocks, igi_timekeeper_get_time (self->timekeeper));
}

gboolean
igi_rooms_delete (IgiRooms *self, IgiRoom *room, GError **error)
{
  IgiCode code = igi_room_get_record (room)->code;

  if (!igi_database_delete (self->database, &code, error))
    return FALSE;
  g_hash_table_remove (self->by_code, code.text);
  igi_rooms_report (self, &code);
  return TRUE;
}

static gboolean
is_waiting (IgiRoom *room)
{
  return room != NULL && igi_room_awaits_pairing (room);
}

static gboolean
has_left (gpointer pairing, gpointer code, gpointer rooms)
{
  return !is_waiting (peek (rooms, code));
}

static void
add_waiting (IgiRooms *self, IgiRoom *room)
{
  const IgiGameRecord *record = igi_room_get_record (room);

  if (g_hash_table_size (self->waiting) > 2 * self->size_after_pruning)
    {
      g_hash_table_foreach_remove (self->waiting, has_left, self);
      self->size_after_pruning = g_hash_table_size (self->waiting);
    }
  g_hash_table_insert (self->waiting, igi_pairing_format (&record->first, &record->terms),
                       g_memdup2 (&record->code, sizeof record->code));
}

IgiRoom *
igi_rooms_find_waiting (IgiRooms *self, const IgiPosition *first, const IgiTerms *terms)
{
  g_autofree char *pairing = igi_pairing_format (first, terms);
  const IgiCode *code = g_hash_table_lookup (self->waiting, pairing);
  IgiRoom *room = code != NULL ? peek (self, code) : NULL;

  return is_waiting (room) ? room : NULL;
}

IgiRoom *
igi_rooms_pair (IgiRooms *self,
                const IgiPosition *first,
                const IgiTerms *terms,
                const IgiPlayerRecord *player,
                const IgiClientAddress *client,
                GError **error)
{
  IgiRoom *room = igi_rooms_find_waiting (self, first, terms);
  IgiGameRecord record = igi_game_record_new (first, terms, player);
  IgiCode known = { 0 };

  if (!igi_database_find_pairing (self->database, &player->token, &known, error))
    return NULL;
  if (known.text[0] != '\0')
    return igi_rooms_find (self, &known, error);
  if (room != NULL)
    return igi_rooms_seat_guest (self, room, player, NULL, error) ? room : NULL;

  record.is_pairing = TRUE;
  room = igi_rooms_create (self, record, client, NULL, error);
  if (room != NULL)
    add_waiting (self, room);
  return room;
}

void
igi_rooms_pair_again (IgiRooms *self, IgiRoom *room)
{
  g_autoptr (GError) error = NULL;
  const IgiGameRecord *record = igi_room_get_record (room);
  IgiRoom *other;

  if (!is_waiting (room))
    return;

  /* After a failure the two meet again when either renews its stream. */
  other = igi_rooms_find_waiting (self, &record->first, &record->terms);
  if (other == NULL)
    add_waiting (self, room);
  else if (other != room &&
           !igi_rooms_seat_guest (self, other, &record->players[IGI_SOUTH], room, &error))
    g_message ("%s", error->message);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-computer-seats.h"

#include "protocol/igi-terms-json.h"
#include "server/igi-room-player.h"
#include "server/igi-thinker.h"

struct _IgiComputerSeats
{
  IgiRooms *rooms;
  const IgiServerLimits *limits;
  IgiThinker *thinker;
};

static gboolean
is_due (IgiRoom *room, IgiSide seat)
{
  const IgiGameRecord *record = igi_room_get_record (room);

  if (!igi_room_is_running (room))
    return FALSE;
  if (igi_game_record_awaits_opening (record))
    return !record->has_opened[seat];
  return igi_game_get_position (igi_room_get_game (room)).side == seat;
}

static IgiThought
pose_question (IgiRoom *room, IgiSide seat)
{
  const IgiGameRecord *record = igi_room_get_record (room);
  IgiThought thought = {
    .code = record->code,
    .seat = seat,
    .level = record->players[seat].level,
    .is_opening = igi_game_record_awaits_opening (record),
    .terms = record->terms,
    .opening = { .start.rules = record->first.rules,
                 .first = record->opening.first,
                 .by_lot = record->opening.by_lot },
    .position = igi_game_get_position (igi_room_get_game (room)),
  };
  IgiClockReading clocks = igi_room_read_clocks (room);

  /* It is given only its own half, since the other may have been sent already. */
  igi_opening_copy_side (&thought.opening, &record->opening, seat);
  if (igi_game_record_is_timed (record))
    thought.time_limit = MAX (1, clocks.starts_in + igi_clocks_allot (clocks.time_left[seat],
                                                                      record->clocks.increment,
                                                                      IGI_EXPECTED_MOVES_LEFT));
  return thought;
}

/* A thought stays valid until it is cancelled here: the other player cannot change the question,
 * but only end the game. */
static void
follow (IgiRoom *room, gpointer data)
{
  IgiComputerSeats *self = data;
  int seat = igi_game_record_find_computer (igi_room_get_record (room));
  IgiThought thought;

  if (seat == IGI_NO_SEAT)
    return;
  if (!is_due (room, seat))
    {
      igi_thinker_cancel (self->thinker, &igi_room_get_record (room)->code);
      return;
    }
  thought = pose_question (room, seat);
  igi_thinker_add (self->thinker, &thought);
}

static gboolean
play (IgiComputerSeats *self, IgiRoom *room, const IgiThought *thought, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (room);
  g_autoptr (JsonObject) opening = NULL;

  /* If the room has just been loaded again, the same question has been asked again. */
  igi_thinker_cancel (self->thinker, &thought->code);
  if (!thought->is_opening)
    {
      record.clocks.starts_at += thought->waited;
      return igi_rooms_update (self->rooms, room, record, &thought->move, error);
    }
  opening = igi_opening_to_json (&thought->opening, thought->seat);
  return igi_room_player_open (&(IgiRoomPlayer){ self->rooms, room, thought->seat }, opening,
                               error);
}

static gboolean
on_thought (const IgiThought *thought, gpointer data)
{
  IgiComputerSeats *self = data;
  g_autoptr (GError) error = NULL;
  IgiRoom *room = igi_rooms_find (self->rooms, &thought->code, &error);

  if (room != NULL && (!is_due (room, thought->seat) || play (self, room, thought, &error)))
    return TRUE;
  g_message ("%s", error->message);

  /* Trying again would not mend a game that is gone or damaged. */
  return error->domain == IGI_HTTP_ERROR ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

static void
load_latest_games (IgiComputerSeats *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) codes = igi_database_find_computer_games (
      igi_rooms_get_database (self->rooms), self->limits->computer_queue, &error);

  if (codes == NULL)
    g_message ("%s", error->message);
  for (guint i = 0; codes != NULL && i < codes->len; i++)
    igi_rooms_find (self->rooms, &g_array_index (codes, IgiCode, i), NULL);
}

IgiComputerSeats *
igi_computer_seats_new (IgiRooms *rooms,
                        IgiReactor *reactor,
                        const IgiServerLimits *limits,
                        GError **error)
{
  IgiComputerSeats *self = g_new (IgiComputerSeats, 1);

  *self = (IgiComputerSeats){
    .rooms = rooms,
    .limits = limits,
    .thinker = igi_thinker_new (reactor, limits->computer_threads, on_thought, self, error),
  };
  if (self->thinker == NULL)
    {
      g_free (self);
      return NULL;
    }
  igi_rooms_follow (rooms, follow, self);
  load_latest_games (self);
  return self;
}

void
igi_computer_seats_free (IgiComputerSeats *self)
{
  igi_rooms_unfollow (self->rooms, self);
  igi_thinker_free (self->thinker);
  g_free (self);
}

gboolean
igi_computer_seats_take (IgiComputerSeats *self, IgiGameRecord *record, int level, GError **error)
{
  g_autofree char *name = g_strdup_printf ("Computer %d", level);

  /* Nobody is told the token. */
  IgiTokenHash token = igi_token_hash (igi_secret_random ().text);

  if (igi_thinker_count (self->thinker) >= (guint) self->limits->computer_queue)
    return igi_http_fail (error, IGI_HTTP_ERROR_COMPUTER_BUSY,
                          "Too many games are waiting for the computer's move.");
  record->players[IGI_NORTH] = igi_player_record_new (name, &token);
  record->players[IGI_NORTH].level = level;
  return TRUE;
}

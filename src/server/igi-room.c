/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-room.h"

#include <math.h>

#include "server/igi-state-json.h"

enum
{
  IDLE_SECONDS = 30,
};

typedef struct
{
  IgiRoom *room;
  IgiConnection *connection;
  int seat;
  guint n_moves_sent;
  IgiAlarm heartbeat;
  IgiAlarm lease;
  GList link;
} Stream;

static void
expect_departure (IgiPresence *presence)
{
  IgiRoom *room = presence->room;

  presence->last_contact = igi_now ();
  if (presence->n_streams == 0)
    igi_reactor_set_alarm (room->reactor, &presence->departure, room->limits->absent_after);
  else
    igi_alarm_cancel (&presence->departure);
}

static void
on_departure (gpointer data)
{
  IgiPresence *presence = data;

  presence->is_present = FALSE;
  igi_room_announce (presence->room);
}

static void
forget_stream (gpointer data)
{
  Stream *stream = data;
  IgiRoom *room = stream->room;

  if (stream->seat != IGI_NO_SEAT)
    {
      IgiPresence *presence = &room->presence[stream->seat];

      presence->has_hung_up = --presence->n_streams == 0;
      expect_departure (presence);
    }
  g_queue_unlink (&room->streams, &stream->link);
  igi_alarm_cancel (&stream->heartbeat);
  igi_alarm_cancel (&stream->lease);
  g_free (stream);
}

static void
end_stream (gpointer data)
{
  Stream *stream = data;

  igi_connection_close (stream->connection);
  forget_stream (stream);
}

static void
send_text (Stream *stream, const char *text)
{
  igi_connection_send (stream->connection, text);
  igi_reactor_set_alarm (stream->room->reactor, &stream->heartbeat,
                         stream->room->limits->heartbeat);
}

static void
on_heartbeat (gpointer data)
{
  send_text (data, ":\n\n");
}

static void
send_state (Stream *stream)
{
  g_autoptr (JsonObject) state =
      igi_state_to_json (stream->room, stream->seat, stream->n_moves_sent);
  g_autofree char *text = igi_json_to_text (state);
  g_autofree char *event = NULL;

  stream->n_moves_sent = igi_game_get_n_moves (stream->room->game);
  event = g_strdup_printf ("id: %u\ndata: %s\n\n", stream->n_moves_sent, text);
  send_text (stream, event);
}

IgiRoom *
igi_room_new (const IgiRecord *record,
              IgiGame *game,
              double absent_since,
              IgiReactor *reactor,
              const IgiLimits *limits)
{
  IgiRoom *self = g_new0 (IgiRoom, 1);

  self->record = *record;
  self->game = game;
  self->last_use = igi_now ();
  self->reactor = reactor;
  self->limits = limits;
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    self->presence[seat] = (IgiPresence){
      .room = self,
      .last_contact = absent_since,
      .departure = { .func = on_departure, .data = &self->presence[seat] },
    };
  return self;
}

void
igi_room_free (IgiRoom *self)
{
  while (!g_queue_is_empty (&self->streams))
    end_stream (g_queue_peek_head (&self->streams));
  igi_alarm_cancel (&self->presence[IGI_SOUTH].departure);
  igi_alarm_cancel (&self->presence[IGI_NORTH].departure);
  g_object_unref (self->game);
  g_free (self);
}

IgiOutcome
igi_room_get_outcome (IgiRoom *self)
{
  IgiOutcome outcome = igi_game_get_outcome (self->game);

  if (outcome.result != IGI_RESULT_NONE)
    return outcome;
  if (igi_game_get_n_moves (self->game) == IGI_GAME_MAX_MOVES)
    return (IgiOutcome){ IGI_RESULT_DRAW, IGI_ENDING_ABANDONED };
  return self->record.conclusion;
}

gboolean
igi_room_is_running (IgiRoom *self)
{
  return igi_record_has_guest (&self->record) &&
         igi_room_get_outcome (self).result == IGI_RESULT_NONE;
}

static double
seconds_until_forfeit (IgiRoom *self, IgiSide seat)
{
  return self->presence[seat].last_contact + self->limits->claim_after - igi_now ();
}

int
igi_room_get_claim_in (IgiRoom *self, IgiSide seat)
{
  IgiSide other = igi_side_other (seat);

  if (!igi_room_is_running (self) || self->presence[other].is_present)
    return -1;
  return (int) CLAMP (ceil (seconds_until_forfeit (self, other)), 0, G_MAXINT);
}

/* A room that is loaded again counts absence from the server's start. That gives the same answer
 * only once both absences are long enough for a claim. */
gboolean
igi_room_is_idle (IgiRoom *self)
{
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (self->presence[seat].is_present ||
        (igi_room_is_running (self) && seconds_until_forfeit (self, seat) > 0))
      return FALSE;
  return g_queue_is_empty (&self->streams) && igi_now () - self->last_use > IDLE_SECONDS;
}

static gboolean
arrive (IgiPresence *presence)
{
  gboolean is_news = !presence->is_present;

  presence->is_present = TRUE;
  expect_departure (presence);
  return is_news;
}

void
igi_room_note_contact (IgiRoom *self, IgiSide seat)
{
  if (arrive (&self->presence[seat]))
    igi_room_announce (self);
}

void
igi_room_note_start (IgiRoom *self)
{
  self->presence[IGI_SOUTH].last_contact = igi_now ();
  arrive (&self->presence[IGI_NORTH]);
}

void
igi_room_announce (IgiRoom *self)
{
  for (GList *link = self->streams.head; link != NULL; link = link->next)
    send_state (link->data);
}

void
igi_room_add_stream (IgiRoom *self, IgiConnection *connection, const IgiSubscription *wish)
{
  Stream *stream = g_new (Stream, 1);

  *stream = (Stream){
    .room = self,
    .connection = connection,
    .seat = wish->seat,
    .n_moves_sent = wish->from,
    .heartbeat = { .func = on_heartbeat, .data = stream },
    .lease = { .func = end_stream, .data = stream },
    .link = { .data = stream },
  };
  if (wish->seat != IGI_NO_SEAT)
    {
      self->presence[wish->seat].n_streams++;
      self->presence[wish->seat].has_hung_up = FALSE;
      igi_room_note_contact (self, wish->seat);
    }
  if (wish->lease > 0)
    igi_reactor_set_alarm (self->reactor, &stream->lease, wish->lease);

  g_queue_push_tail_link (&self->streams, &stream->link);
  igi_connection_begin_stream (connection, wish->chunked, forget_stream, stream);
  send_state (stream);
}

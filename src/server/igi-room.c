/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-room.h"

#include <math.h>

#include "game/igi-game-syntax.h"
#include "server/igi-event-sender.h"
#include "server/igi-json.h"

enum
{
  IDLE_SECONDS = 30,
};

typedef struct
{
  IgiRoom *room;
  int n_streams;
  gboolean is_present;
  gboolean has_hung_up; /* its last stream has closed */
  double last_contact;  /* absence counts from here */
  IgiTimer departure;
} Presence;

struct _IgiRoom
{
  IgiGameRecord record;
  IgiGame *game;
  Presence presence[2];
  GQueue streams;
  double last_use;

  IgiReactor *reactor;
  IgiTimekeeper *timekeeper;
  const IgiServerLimits *limits;
};

typedef struct
{
  IgiRoom *room;
  IgiEventSender sender;
  int seat;
  guint n_moves_sent;
  GList link;
} Stream;

static void
restart_absence (Presence *presence)
{
  IgiRoom *room = presence->room;

  presence->last_contact = igi_now ();
  if (presence->n_streams == 0)
    igi_reactor_set_timer (room->reactor, &presence->departure, room->limits->absent_after);
  else
    igi_timer_cancel (&presence->departure);
}

static void
on_departure (gpointer data)
{
  Presence *presence = data;

  presence->is_present = FALSE;
  igi_room_broadcast (presence->room);
}

static void
forget_stream (gpointer data)
{
  Stream *stream = data;
  IgiRoom *room = stream->room;

  if (stream->seat != IGI_NO_SEAT)
    {
      Presence *presence = &room->presence[stream->seat];

      presence->has_hung_up = --presence->n_streams == 0;
      restart_absence (presence);
    }
  g_queue_unlink (&room->streams, &stream->link);
  g_free (stream);
}

static void
send_state (Stream *stream)
{
  g_autoptr (JsonObject) state =
      igi_room_to_json (stream->room, stream->seat, stream->n_moves_sent);
  g_autofree char *text = igi_json_to_text (state);
  g_autofree char *event = NULL;

  stream->n_moves_sent = igi_game_get_n_moves (stream->room->game);
  event = g_strdup_printf ("id: %u\ndata: %s\n\n", stream->n_moves_sent, text);
  igi_event_sender_send (&stream->sender, event);
}

IgiRoom *
igi_room_new (const IgiGameRecord *record,
              IgiGame *game,
              double absent_since,
              IgiReactor *reactor,
              IgiTimekeeper *timekeeper,
              const IgiServerLimits *limits)
{
  IgiRoom *self = g_new0 (IgiRoom, 1);

  self->record = *record;
  self->game = game;
  self->last_use = igi_now ();
  self->reactor = reactor;
  self->timekeeper = timekeeper;
  self->limits = limits;
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    self->presence[seat] = (Presence){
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
    igi_event_sender_end (&((Stream *) g_queue_peek_head (&self->streams))->sender);
  igi_timer_cancel (&self->presence[IGI_SOUTH].departure);
  igi_timer_cancel (&self->presence[IGI_NORTH].departure);
  g_object_unref (self->game);
  g_free (self);
}

const IgiGameRecord *
igi_room_get_record (IgiRoom *self)
{
  return &self->record;
}

void
igi_room_set_record (IgiRoom *self, const IgiGameRecord *record)
{
  if (igi_game_record_awaits_opening (&self->record) && !igi_game_record_awaits_opening (record))
    igi_game_set_opening (self->game, &record->opening);
  self->record = *record;
}

IgiGame *
igi_room_get_game (IgiRoom *self)
{
  return self->game;
}

gboolean
igi_room_awaits_pairing (IgiRoom *self)
{
  /* A player who has just hung up still shows as present. */
  return self->record.is_pairing && igi_game_record_is_open (&self->record) &&
         self->presence[IGI_SOUTH].is_present && !self->presence[IGI_SOUTH].has_hung_up;
}

void
igi_room_note_use (IgiRoom *self)
{
  self->last_use = igi_now ();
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

IgiMatchScore
igi_room_get_score (IgiRoom *self)
{
  return igi_match_score_add (igi_game_get_score_before (self->game),
                              igi_room_get_outcome (self).result);
}

gboolean
igi_room_is_present (IgiRoom *self, IgiSide seat)
{
  return self->presence[seat].is_present;
}

gboolean
igi_room_is_running (IgiRoom *self)
{
  return igi_game_record_has_guest (&self->record) &&
         igi_room_get_outcome (self).result == IGI_RESULT_NONE;
}

IgiClockReading
igi_room_read_clocks (IgiRoom *self)
{
  gint64 now = igi_timekeeper_get_time (self->timekeeper);
  IgiClocks clocks = igi_game_record_get_clocks (&self->record, now);

  return igi_clocks_read (&clocks, now);
}

static gboolean
shows_as_present (IgiRoom *self, IgiSide seat)
{
  return self->presence[seat].is_present || self->record.players[seat].level > 0;
}

static double
get_forfeit_time (IgiRoom *self, IgiSide seat)
{
  return self->presence[seat].last_contact + self->limits->claim_after;
}

int
igi_room_get_claim_in (IgiRoom *self, IgiSide seat)
{
  IgiSide other = igi_side_other (seat);

  if (!igi_room_is_running (self) || shows_as_present (self, other) ||
      igi_game_record_is_in_tournament (&self->record))
    return -1;
  return (int) CLAMP (ceil (get_forfeit_time (self, other) - igi_now ()), 0, G_MAXINT);
}

/* A room that is loaded again counts absence from the server's start. That gives the same answer
 * only once both absences are long enough for a claim. */
gboolean
igi_room_is_idle (IgiRoom *self, double now)
{
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    if (self->presence[seat].is_present ||
        (igi_room_is_running (self) && get_forfeit_time (self, seat) > now))
      return FALSE;
  return g_queue_is_empty (&self->streams) && now - self->last_use > IDLE_SECONDS;
}

/* Returns whether the player was absent. */
static gboolean
arrive (Presence *presence)
{
  gboolean was_absent = !presence->is_present;

  presence->is_present = TRUE;
  restart_absence (presence);
  return was_absent;
}

void
igi_room_note_contact (IgiRoom *self, IgiSide seat)
{
  if (arrive (&self->presence[seat]))
    igi_room_broadcast (self);
}

void
igi_room_note_start (IgiRoom *self)
{
  self->presence[IGI_SOUTH].last_contact = igi_now ();
  arrive (&self->presence[IGI_NORTH]);
}

void
igi_room_broadcast (IgiRoom *self)
{
  for (GList *link = self->streams.head; link != NULL; link = link->next)
    send_state (link->data);
}

void
igi_room_send_to_seat (IgiRoom *self, IgiSide seat)
{
  for (GList *link = self->streams.head; link != NULL; link = link->next)
    if (((Stream *) link->data)->seat == (int) seat)
      send_state (link->data);
}

void
igi_room_end_streams (IgiRoom *self, IgiSide seat)
{
  for (GList *link = self->streams.head; link != NULL;)
    {
      Stream *stream = link->data;

      link = link->next;
      if (stream->seat == (int) seat)
        igi_event_sender_end (&stream->sender);
    }
}

void
igi_room_add_stream (IgiRoom *self, IgiConnection *connection, int seat, guint from, guint lease)
{
  Stream *stream = g_new (Stream, 1);

  *stream = (Stream){
    .room = self,
    .sender = { .reactor = self->reactor,
                .limits = self->limits,
                .ended = forget_stream,
                .data = stream },
    .seat = seat,
    .n_moves_sent = from,
    .link = { .data = stream },
  };
  if (seat != IGI_NO_SEAT)
    {
      self->presence[seat].n_streams++;
      self->presence[seat].has_hung_up = FALSE;
      igi_room_note_contact (self, seat);
    }

  g_queue_push_tail_link (&self->streams, &stream->link);
  igi_event_sender_begin (&stream->sender, connection, lease);
  send_state (stream);
}

static void
add_play (JsonObject *state, IgiRoom *self, guint from)
{
  IgiPosition first = igi_game_get_position_at (self->game, 0);
  IgiPosition position = igi_game_get_position (self->game);
  IgiOutcome outcome = igi_room_get_outcome (self);
  gboolean has_turn = igi_room_is_running (self) && !igi_game_record_awaits_opening (&self->record);
  JsonArray *moves;

  igi_json_set_position (state, "first", &first);
  igi_json_set_position (state, "position", &position);
  json_object_set_int_member (state, "from", from);
  moves = igi_json_add_array (state, "moves");
  for (guint ply = from; ply < igi_game_get_n_moves (self->game); ply++)
    {
      IgiMove move = igi_game_get_move (self->game, ply);

      json_array_add_string_element (moves, igi_move_format (position.rules, &move).text);
    }

  igi_json_set_text (state, "turn", has_turn ? igi_seat_text (position.side) : NULL);
  igi_json_set_pits (state, "playable", position.rules,
                     has_turn ? igi_position_playable_pits (&position) : 0);

  igi_json_set_text (state, "result", igi_syntax_result_text (outcome.result));
  igi_json_set_text (state, "ending", igi_syntax_ending_name (outcome.ending));
}

static void
add_players (JsonObject *state, IgiRoom *self)
{
  const IgiPlayerRecord *players = self->record.players;
  JsonObject *present = json_object_new ();
  JsonObject *wins = json_object_new ();
  int computer = igi_game_record_find_computer (&self->record);

  igi_json_set_text (state, "south", players[IGI_SOUTH].name);
  igi_json_set_text (state, "north",
                     igi_game_record_has_guest (&self->record) ? players[IGI_NORTH].name : NULL);
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      json_object_set_boolean_member (present, igi_seat_text (seat), shows_as_present (self, seat));
      json_object_set_int_member (wins, igi_seat_text (seat), players[seat].wins);
    }
  json_object_set_object_member (state, "present", present);
  json_object_set_object_member (state, "wins", wins);
  if (computer == IGI_NO_SEAT)
    return;
  json_object_set_int_member (state, "computer", players[computer].level);
  igi_json_set_text (state, "computer_seat", igi_seat_text (computer));
}

JsonObject *
igi_room_to_json (IgiRoom *self, int seat, guint from)
{
  const IgiGameRecord *record = &self->record;
  int claim_in = seat != IGI_NO_SEAT ? igi_room_get_claim_in (self, seat) : -1;
  JsonObject *state = json_object_new ();

  igi_json_set_text (state, "code", record->code.text);
  json_object_set_int_member (state, "version", record->version);
  add_play (state, self, from);
  add_players (state, self);
  igi_json_set_text (state, "seat", igi_seat_text (seat));
  if (claim_in >= 0)
    json_object_set_int_member (state, "claim_in", claim_in);
  else
    json_object_set_null_member (state, "claim_in");
  igi_json_set_text (state, "draw_offer",
                     igi_room_is_running (self) ? igi_seat_text (record->draw_offer) : NULL);
  igi_json_set_text (state, "rematch_offer", igi_seat_text (record->rematch_offer));
  igi_json_set_text (state, "next", igi_game_record_has_next (record) ? record->next.text : NULL);
  igi_json_add_terms (state, record, seat);
  if (igi_game_record_is_in_tournament (record))
    igi_json_set_text (state, "tournament", record->tournament.text);
  if (igi_game_record_is_timed (record))
    {
      IgiClockReading reading = igi_room_read_clocks (self);

      igi_json_add_clocks (state, &reading);
    }
  return state;
}

static IgiHostedStage
get_stage (IgiRoom *self)
{
  if (!igi_game_record_has_guest (&self->record))
    return igi_game_record_is_open (&self->record) ? IGI_HOSTED_WAITING : IGI_HOSTED_GONE;
  if (!igi_room_is_running (self))
    return IGI_HOSTED_OVER;
  return igi_game_record_awaits_opening (&self->record) ? IGI_HOSTED_SETTING_UP
                                                        : IGI_HOSTED_PLAYING;
}

IgiHostedGame *
igi_room_describe (IgiRoom *self, gint64 changed)
{
  IgiHostedGame *hosted = igi_hosted_game_new (&self->record.code);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (changed);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%F") : NULL;
  IgiClockReading reading = igi_room_read_clocks (self);

  hosted->stage = get_stage (self);
  if (hosted->stage == IGI_HOSTED_GONE)
    return hosted;

  hosted->next = self->record.next;
  hosted->changed = changed;
  hosted->clocks = self->record.clocks;
  igi_clocks_set (&hosted->clocks, &reading, g_get_monotonic_time () / 1000);
  hosted->game = igi_game_copy (self->game);
  igi_game_set_tag (hosted->game, IGI_TAG_DATE, date);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      igi_game_set_name (hosted->game, side, self->record.players[side].name);
      igi_game_set_level (hosted->game, side, self->record.players[side].level);
    }
  if (hosted->stage == IGI_HOSTED_OVER && !igi_game_is_over (hosted->game))
    igi_game_conclude (hosted->game, igi_room_get_outcome (self));
  return hosted;
}

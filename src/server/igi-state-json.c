/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-state-json.h"

#include "game/igi-game-syntax.h"
#include "protocol/igi-ending.h"

static void
add_play (JsonObject *state, IgiRoom *room, guint from)
{
  IgiPosition position = igi_game_get_position (room->game);
  IgiOutcome outcome = igi_room_get_outcome (room);
  gboolean is_running = igi_room_is_running (room);
  IgiPitSet pits = is_running ? igi_position_playable_pits (&position) : 0;
  JsonArray *moves, *playable;

  igi_json_set_position (state, "first", &room->record.first);
  igi_json_set_position (state, "position", &position);
  json_object_set_int_member (state, "from", from);
  moves = igi_json_add_array (state, "moves");
  for (guint ply = from; ply < igi_game_get_n_moves (room->game); ply++)
    {
      IgiMove move = igi_game_get_move (room->game, ply);

      json_array_add_string_element (moves, igi_move_format (position.rules, &move).text);
    }

  igi_json_set_text (state, "turn", is_running ? igi_seat_text (position.side) : NULL);
  playable = igi_json_add_array (state, "playable");
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (pits & igi_pit_bit (pit))
      json_array_add_string_element (playable, igi_pit_name (position.rules, pit).text);

  igi_json_set_text (state, "result", igi_syntax_result_text (outcome.result));
  igi_json_set_text (state, "ending", igi_state_ending_name (outcome.ending));
}

static void
add_players (JsonObject *state, IgiRoom *room)
{
  const IgiEntrant *players = room->record.players;
  JsonObject *present = json_object_new ();
  JsonObject *wins = json_object_new ();

  igi_json_set_text (state, "south", players[IGI_SOUTH].name);
  igi_json_set_text (state, "north",
                     igi_record_has_guest (&room->record) ? players[IGI_NORTH].name : NULL);
  for (int seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      json_object_set_boolean_member (present, igi_seat_text (seat),
                                      room->presence[seat].is_present);
      json_object_set_int_member (wins, igi_seat_text (seat), players[seat].wins);
    }
  json_object_set_object_member (state, "present", present);
  json_object_set_object_member (state, "wins", wins);
}

JsonObject *
igi_state_to_json (IgiRoom *room, int seat, guint from)
{
  const IgiRecord *record = &room->record;
  int claim_in = seat != IGI_NO_SEAT ? igi_room_get_claim_in (room, seat) : -1;
  JsonObject *state = json_object_new ();

  igi_json_set_text (state, "code", record->code.text);
  json_object_set_int_member (state, "version", record->version);
  add_play (state, room, from);
  add_players (state, room);
  igi_json_set_text (state, "seat", igi_seat_text (seat));
  if (claim_in >= 0)
    json_object_set_int_member (state, "claim_in", claim_in);
  else
    json_object_set_null_member (state, "claim_in");
  igi_json_set_text (state, "draw_offer",
                     igi_room_is_running (room) ? igi_seat_text (record->draw_offer) : NULL);
  igi_json_set_text (state, "rematch_offer", igi_seat_text (record->rematch_offer));
  igi_json_set_text (state, "next", igi_record_has_next (record) ? record->next.text : NULL);
  return state;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-room-player.h"

#include "game/igi-computer.h"
#include "game/igi-error.h"
#include "game/igi-rematch.h"
#include "protocol/igi-plain-json.h"
#include "protocol/igi-terms-json.h"

static gboolean
check_started (IgiRoom *room, GError **error)
{
  return igi_game_record_has_guest (igi_room_get_record (room)) ||
         igi_http_fail (error, IGI_HTTP_ERROR_NOT_STARTED, "The other player has not joined.");
}

static gboolean
check_running (IgiRoom *room, GError **error)
{
  return check_started (room, error) &&
         (igi_room_is_running (room) ||
          igi_http_fail (error, IGI_HTTP_ERROR_GAME_OVER, "The game is over."));
}

static gboolean
check_ply (IgiRoom *room, guint ply, GError **error)
{
  guint n_moves = igi_game_get_n_moves (igi_room_get_game (room));

  return check_running (room, error) &&
         (!igi_game_record_awaits_opening (igi_room_get_record (room)) ||
          igi_http_fail (error, IGI_HTTP_ERROR_SETTING_UP,
                         "Play begins when both seats have sent their opening.")) &&
         (ply == n_moves ||
          igi_http_fail (error, IGI_HTTP_ERROR_WRONG_PLY, "The game is at ply %u.", n_moves));
}

static gboolean
check_turn (const IgiRoomPlayer *self, guint ply, GError **error)
{
  return check_ply (self->room, ply, error) &&
         (igi_game_get_position (igi_room_get_game (self->room)).side == self->seat ||
          igi_http_fail (error, IGI_HTTP_ERROR_NOT_YOUR_TURN, "It is the other player's turn."));
}

static gboolean
check_legal (IgiFault fault, GError **error)
{
  return fault == IGI_FAULT_NONE ||
         igi_http_fail (error, IGI_HTTP_ERROR_ILLEGAL_MOVE, "%s", igi_fault_message (fault));
}

static gboolean
has_played (const IgiRoomPlayer *self, guint ply, const char *text)
{
  IgiGame *game = igi_room_get_game (self->room);
  IgiPosition before;
  IgiMove played, move;

  if (ply >= igi_game_get_n_moves (game))
    return FALSE;
  before = igi_game_get_position_at (game, ply);
  played = igi_game_get_move (game, ply);
  return before.side == self->seat &&
         igi_move_parse (before.rules, text, &move) == IGI_FAULT_NONE &&
         igi_move_equal (&move, &played);
}

gboolean
igi_room_player_move (const IgiRoomPlayer *self, guint ply, const char *text, GError **error)
{
  IgiPosition position = igi_game_get_position (igi_room_get_game (self->room));
  IgiGameRecord record = *igi_room_get_record (self->room);
  IgiMove move;

  if (has_played (self, ply, text))
    return TRUE;
  if (!check_turn (self, ply, error) ||
      !check_legal (igi_move_parse (position.rules, text, &move), error) ||
      !check_legal (igi_move_play (&move, &position, &position), error))
    return FALSE;

  if (record.draw_offer != (int) self->seat)
    record.draw_offer = IGI_NO_SEAT;
  return igi_rooms_update (self->rooms, self->room, record, &move, error);
}

gboolean
igi_room_player_draft (
    const IgiRoomPlayer *self, guint ply, const IgiDraft *draft, IgiTurn *turn, GError **error)
{
  IgiPosition position = igi_game_get_position (igi_room_get_game (self->room));

  return check_turn (self, ply, error) &&
         check_legal (igi_draft_resume (draft, &position, turn), error);
}

gboolean
igi_room_player_draft_opening (const IgiRoomPlayer *self,
                               JsonObject *body,
                               IgiOpening *opening,
                               GError **error)
{
  const IgiGameRecord *record = igi_room_get_record (self->room);
  IgiPosition given = igi_position_get_half (&record->first, self->seat), arranged;
  g_autoptr (GError) cause = NULL;

  *opening = (IgiOpening){ .start = record->first };
  if (!igi_opening_from_json (body, self->seat, opening, &cause))
    return igi_http_fail_with (error, cause);

  arranged = igi_opening_get_half (opening, self->seat, 0);
  if (!record->terms.arranges && !igi_position_equal (&arranged, &given))
    return igi_http_fail (error, IGI_HTTP_ERROR_ILLEGAL_SEEDS,
                          "In this game the seeds are not arranged.");
  if (record->terms.arranges && igi_position_playable_pits (&arranged) == 0)
    return igi_http_fail (error, IGI_HTTP_ERROR_ILLEGAL_SEEDS,
                          "An arrangement needs a pit of two seeds or more.");
  if (!record->terms.kuvuna && opening->n_moves[self->seat] > 0)
    return igi_http_fail (error, IGI_HTTP_ERROR_ILLEGAL_MOVE, "This game has no kuvuna.");
  return TRUE;
}

static gboolean
read_whole_opening (const IgiRoomPlayer *self,
                    JsonObject *body,
                    IgiOpening *opening,
                    GError **error)
{
  gboolean has_kuvuna = igi_room_get_record (self->room)->terms.kuvuna;

  if (has_kuvuna && igi_json_find_member (body, "moves") == NULL)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST,
                          "\"moves\" must be an array of pits' names.");
  if (!igi_room_player_draft_opening (self, body, opening, error))
    return FALSE;
  return !has_kuvuna || igi_opening_playable_pits (opening, self->seat) == 0 ||
         igi_http_fail (error, IGI_HTTP_ERROR_ILLEGAL_MOVE,
                        "Kuvuna has %d moves, and fewer only if none can be played.",
                        IGI_KUVUNA_MOVES);
}

static gboolean
check_may_open (IgiRoom *room, GError **error)
{
  const IgiGameRecord *record = igi_room_get_record (room);

  /* A player who waits in a pairing may yet be seated in another game, as North. */
  return (igi_game_record_is_open (record) && !record->is_pairing) || check_running (room, error);
}

gboolean
igi_room_player_open (const IgiRoomPlayer *self, JsonObject *body, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (self->room);
  IgiSide seat = self->seat;
  IgiOpening own = { 0 };

  if (!read_whole_opening (self, body, &own, error))
    return FALSE;
  if (record.has_opened[seat])
    return igi_opening_side_equal (&own, &record.opening, seat) ||
           igi_http_fail (error, IGI_HTTP_ERROR_OPENING_SENT,
                          "This seat has sent another opening, which is final.");
  if (!check_may_open (self->room, error))
    return FALSE;

  igi_opening_copy_side (&record.opening, &own, seat);
  record.has_opened[seat] = TRUE;
  if (igi_game_record_awaits_opening (&record))
    return igi_rooms_update_in_secret (self->rooms, self->room, &record, seat, error);

  if (record.opening.by_lot)
    record.opening.first = igi_side_random ();
  return igi_rooms_update (self->rooms, self->room, record, NULL, error);
}

static gboolean
has_ended (IgiRoom *room, IgiOutcome outcome)
{
  return igi_room_get_record (room)->conclusion.result == outcome.result &&
         igi_room_get_record (room)->conclusion.ending == outcome.ending;
}

static gboolean
conclude (const IgiRoomPlayer *self, IgiOutcome outcome, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (self->room);

  record.conclusion = outcome;
  return igi_rooms_update (self->rooms, self->room, record, NULL, error);
}

gboolean
igi_room_player_resign (const IgiRoomPlayer *self, GError **error)
{
  IgiOutcome loss = { igi_result_win_for (igi_side_other (self->seat)), IGI_ENDING_RESIGNATION };

  return has_ended (self->room, loss) ||
         (check_running (self->room, error) && conclude (self, loss, error));
}

gboolean
igi_room_player_claim (const IgiRoomPlayer *self, GError **error)
{
  IgiOutcome win = { igi_result_win_for (self->seat), IGI_ENDING_ABANDONED };

  if (has_ended (self->room, win))
    return TRUE;
  if (!check_running (self->room, error))
    return FALSE;
  if (igi_game_record_is_in_tournament (igi_room_get_record (self->room)))
    return igi_http_fail (error, IGI_HTTP_ERROR_IN_TOURNAMENT,
                          "In a tournament the organiser decides a game whose player is gone.");
  if (igi_room_get_claim_in (self->room, self->seat) != 0)
    return igi_http_fail (error, IGI_HTTP_ERROR_TOO_EARLY,
                          "The other player has not been gone for long.");
  return conclude (self, win, error);
}

static gboolean
faces_computer (const IgiRoomPlayer *self)
{
  return igi_room_get_record (self->room)->players[igi_side_other (self->seat)].level > 0;
}

static gboolean
computer_accepts_draw (const IgiRoomPlayer *self)
{
  IgiPosition position = igi_game_get_position (igi_room_get_game (self->room));

  return faces_computer (self) &&
         igi_computer_accepts_draw (&position, igi_side_other (self->seat));
}

gboolean
igi_room_player_draw (const IgiRoomPlayer *self, guint ply, gboolean agree, GError **error)
{
  const IgiOutcome draw = { IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT };
  IgiGameRecord record = *igi_room_get_record (self->room);
  IgiPlayerRecord *player = &record.players[self->seat];
  gboolean is_asked = record.draw_offer == (int) igi_side_other (self->seat);
  gboolean has_offered = player->offer_ply == (int) ply;

  if (agree && (has_ended (self->room, draw) || (has_offered && !is_asked)))
    return TRUE;
  if (!check_ply (self->room, ply, error))
    return FALSE;
  if (agree && (is_asked || computer_accepts_draw (self)))
    return conclude (self, draw, error);

  if (is_asked)
    record.draw_offer = IGI_NO_SEAT;
  else if (agree)
    {
      record.draw_offer = faces_computer (self) ? IGI_NO_SEAT : (int) self->seat;
      player->offer_ply = (int) ply;
    }
  else
    return TRUE;
  return igi_rooms_update (self->rooms, self->room, record, NULL, error);
}

static IgiRematch
plan_rematch (IgiRoom *room)
{
  g_autoptr (IgiGame) game = igi_game_record_make_game (igi_room_get_record (room));

  /* Only the opening and the result count, so the moves are left out. */
  if (!igi_game_is_over (game))
    igi_game_conclude (game,
                       (IgiOutcome){ igi_room_get_outcome (room).result, IGI_ENDING_UNSTATED });
  return igi_game_plan_rematch (game);
}

static gboolean
open_rematch (const IgiRoomPlayer *self, const IgiClientAddress *client, GError **error)
{
  const IgiGameRecord *last = igi_room_get_record (self->room);
  IgiRematch rematch = plan_rematch (self->room);
  IgiPlayerRecord players[2];
  IgiGameRecord record;

  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      const IgiPlayerRecord *player =
          &last->players[rematch.swaps_seats ? igi_side_other (seat) : seat];

      players[seat] = igi_player_record_new (player->name, &player->token);
      players[seat].entrant = player->entrant;
      players[seat].wins = (int) rematch.wins[seat];
      players[seat].level = player->level;
    }
  record = igi_game_record_new (&rematch.start, &last->terms, &players[IGI_SOUTH]);
  record.players[IGI_NORTH] = players[IGI_NORTH];
  record.tournament = last->tournament;
  record.pair = last->pair;
  if (rematch.has_starter)
    {
      record.opening.first = rematch.starter;
      record.opening.by_lot = FALSE;
    }
  return igi_rooms_create (self->rooms, record, client, self->room, error) != NULL;
}

gboolean
igi_room_player_rematch (const IgiRoomPlayer *self, const IgiClientAddress *client, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (self->room);

  if (!check_started (self->room, error))
    return FALSE;
  if (igi_room_is_running (self->room))
    return igi_http_fail (error, IGI_HTTP_ERROR_GAME_NOT_OVER, "The game is not over.");
  if (igi_game_record_is_in_tournament (&record) &&
      !igi_match_score_is_open (igi_room_get_score (self->room)))
    return igi_http_fail (error, IGI_HTTP_ERROR_IN_TOURNAMENT, "This pair has played its match.");
  if (igi_game_record_has_next (&record) || record.rematch_offer == (int) self->seat)
    return TRUE;
  if (record.rematch_offer != IGI_NO_SEAT || faces_computer (self))
    return open_rematch (self, client, error);

  record.rematch_offer = self->seat;
  return igi_rooms_update (self->rooms, self->room, record, NULL, error);
}

gboolean
igi_room_player_cancel (const IgiRoomPlayer *self, GError **error)
{
  if (!igi_game_record_is_open (igi_room_get_record (self->room)))
    return igi_http_fail (error, IGI_HTTP_ERROR_STARTED, "Another player has joined.");
  return igi_rooms_delete (self->rooms, self->room, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-room-player.h"

#include "game/igi-error.h"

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
  if (igi_room_get_claim_in (self->room, self->seat) != 0)
    return igi_http_fail (error, IGI_HTTP_ERROR_TOO_EARLY,
                          "The other player has not been gone for long.");
  return conclude (self, win, error);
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
  if (is_asked && agree)
    return conclude (self, draw, error);

  if (is_asked)
    record.draw_offer = IGI_NO_SEAT;
  else if (agree)
    {
      record.draw_offer = self->seat;
      player->offer_ply = (int) ply;
    }
  else
    return TRUE;
  return igi_rooms_update (self->rooms, self->room, record, NULL, error);
}

static IgiPlayerRecord
carry_over (IgiRoom *room, IgiSide seat)
{
  const IgiPlayerRecord *player = &igi_room_get_record (room)->players[seat];
  IgiPlayerRecord record = igi_player_record_new (player->name, &player->token);

  record.wins = player->wins + (igi_room_get_outcome (room).result == igi_result_win_for (seat));
  return record;
}

static gboolean
open_rematch (const IgiRoomPlayer *self, const IgiClientAddress *client, GError **error)
{
  IgiPosition first = igi_game_find_rematch_position (igi_room_get_game (self->room));
  IgiPlayerRecord south = carry_over (self->room, IGI_NORTH);
  IgiGameRecord record = igi_game_record_new (&first, &south);

  record.players[IGI_NORTH] = carry_over (self->room, IGI_SOUTH);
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
  if (igi_game_record_has_next (&record) || record.rematch_offer == (int) self->seat)
    return TRUE;
  if (record.rematch_offer != IGI_NO_SEAT)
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

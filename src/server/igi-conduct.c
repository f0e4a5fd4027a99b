/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-conduct.h"

#include "game/igi-error.h"
#include "game/igi-seats.h"

static gboolean
check_started (IgiRoom *room, GError **error)
{
  return igi_record_has_guest (&room->record) ||
         igi_refuse (error, IGI_REFUSAL_NOT_STARTED, "The other player has not joined.");
}

static gboolean
check_running (IgiRoom *room, GError **error)
{
  return check_started (room, error) &&
         (igi_room_is_running (room) ||
          igi_refuse (error, IGI_REFUSAL_GAME_OVER, "The game is over."));
}

static gboolean
check_ply (IgiRoom *room, guint ply, GError **error)
{
  guint n_moves = igi_game_get_n_moves (room->game);

  return check_running (room, error) &&
         (ply == n_moves ||
          igi_refuse (error, IGI_REFUSAL_WRONG_PLY, "The game is at ply %u.", n_moves));
}

static gboolean
check_turn (const IgiActor *actor, guint ply, GError **error)
{
  return check_ply (actor->room, ply, error) &&
         (igi_game_get_position (actor->room->game).side == actor->seat ||
          igi_refuse (error, IGI_REFUSAL_NOT_YOUR_TURN, "It is the other player's turn."));
}

static gboolean
check_legal (IgiFault fault, GError **error)
{
  return fault == IGI_FAULT_NONE ||
         igi_refuse (error, IGI_REFUSAL_ILLEGAL_MOVE, "%s", igi_fault_message (fault));
}

static gboolean
has_played (const IgiActor *actor, guint ply, const char *text)
{
  IgiGame *game = actor->room->game;
  IgiPosition before;
  IgiMove played, move;

  if (ply >= igi_game_get_n_moves (game))
    return FALSE;
  before = igi_game_get_position_at (game, ply);
  played = igi_game_get_move (game, ply);
  return before.side == actor->seat &&
         igi_move_parse (before.rules, text, &move) == IGI_FAULT_NONE &&
         igi_move_equal (&move, &played);
}

gboolean
igi_conduct_move (const IgiActor *actor, guint ply, const char *text, GError **error)
{
  IgiPosition position = igi_game_get_position (actor->room->game);
  IgiRecord record = actor->room->record;
  IgiMove move;

  if (has_played (actor, ply, text))
    return TRUE;
  if (!check_turn (actor, ply, error) ||
      !check_legal (igi_move_parse (position.rules, text, &move), error) ||
      !check_legal (igi_move_play (&move, &position, &position), error))
    return FALSE;

  if (record.draw_offer != (int) actor->seat)
    record.draw_offer = IGI_NO_SEAT;
  return igi_hall_update (actor->hall, actor->room, record, &move, error);
}

gboolean
igi_conduct_draft (
    const IgiActor *actor, guint ply, const IgiDraft *draft, IgiTurn *turn, GError **error)
{
  IgiPosition position = igi_game_get_position (actor->room->game);

  return check_turn (actor, ply, error) &&
         check_legal (igi_draft_resume (draft, &position, turn), error);
}

static gboolean
has_ended (IgiRoom *room, IgiOutcome outcome)
{
  return room->record.conclusion.result == outcome.result &&
         room->record.conclusion.ending == outcome.ending;
}

static gboolean
conclude (const IgiActor *actor, IgiOutcome outcome, GError **error)
{
  IgiRecord record = actor->room->record;

  record.conclusion = outcome;
  return igi_hall_update (actor->hall, actor->room, record, NULL, error);
}

gboolean
igi_conduct_resign (const IgiActor *actor, GError **error)
{
  IgiOutcome loss = { igi_result_win_for (igi_side_other (actor->seat)), IGI_ENDING_RESIGNATION };

  return has_ended (actor->room, loss) ||
         (check_running (actor->room, error) && conclude (actor, loss, error));
}

gboolean
igi_conduct_claim (const IgiActor *actor, GError **error)
{
  IgiOutcome win = { igi_result_win_for (actor->seat), IGI_ENDING_ABANDONED };

  if (has_ended (actor->room, win))
    return TRUE;
  if (!check_running (actor->room, error))
    return FALSE;
  if (igi_room_get_claim_in (actor->room, actor->seat) != 0)
    return igi_refuse (error, IGI_REFUSAL_TOO_EARLY,
                       "The other player has not been gone for long.");
  return conclude (actor, win, error);
}

gboolean
igi_conduct_draw (const IgiActor *actor, guint ply, gboolean agree, GError **error)
{
  const IgiOutcome draw = { IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT };
  IgiRecord record = actor->room->record;
  IgiEntrant *player = &record.players[actor->seat];
  gboolean is_asked = record.draw_offer == (int) igi_side_other (actor->seat);
  gboolean has_offered = player->offer_ply == (int) ply;

  if (agree && (has_ended (actor->room, draw) || (has_offered && !is_asked)))
    return TRUE;
  if (!check_ply (actor->room, ply, error))
    return FALSE;
  if (is_asked && agree)
    return conclude (actor, draw, error);

  if (is_asked)
    record.draw_offer = IGI_NO_SEAT;
  else if (agree)
    {
      record.draw_offer = actor->seat;
      player->offer_ply = (int) ply;
    }
  else
    return TRUE;
  return igi_hall_update (actor->hall, actor->room, record, NULL, error);
}

static IgiEntrant
carry_over (IgiRoom *room, IgiSide seat)
{
  const IgiEntrant *player = &room->record.players[seat];
  IgiEntrant entrant = igi_entrant_new (player->name, &player->token);

  entrant.wins = player->wins + (igi_room_get_outcome (room).result == igi_result_win_for (seat));
  return entrant;
}

static gboolean
open_rematch (const IgiActor *actor, const IgiOrigin *origin, GError **error)
{
  IgiPosition first = igi_game_find_rematch_position (actor->room->game);
  IgiEntrant south = carry_over (actor->room, IGI_NORTH);
  IgiRecord record = igi_record_new (&first, &south);

  record.players[IGI_NORTH] = carry_over (actor->room, IGI_SOUTH);
  return igi_hall_open (actor->hall, record, origin, actor->room, error) != NULL;
}

gboolean
igi_conduct_rematch (const IgiActor *actor, const IgiOrigin *origin, GError **error)
{
  IgiRecord record = actor->room->record;

  if (!check_started (actor->room, error))
    return FALSE;
  if (igi_room_is_running (actor->room))
    return igi_refuse (error, IGI_REFUSAL_GAME_NOT_OVER, "The game is not over.");
  if (igi_record_has_next (&record) || record.rematch_offer == (int) actor->seat)
    return TRUE;
  if (record.rematch_offer != IGI_NO_SEAT)
    return open_rematch (actor, origin, error);

  record.rematch_offer = actor->seat;
  return igi_hall_update (actor->hall, actor->room, record, NULL, error);
}

gboolean
igi_conduct_cancel (const IgiActor *actor, GError **error)
{
  if (!igi_record_is_open (&actor->room->record))
    return igi_refuse (error, IGI_REFUSAL_STARTED, "Another player has joined.");
  return igi_hall_delete (actor->hall, actor->room, error);
}

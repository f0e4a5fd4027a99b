/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-state.h"

#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "protocol/igi-seat-text.h"
#include "protocol/igi-terms-json.h"
#include "rules/igi-notation.h"

enum
{
  MAX_CLAIM_SECONDS = 24 * 60 * 60,
  MAX_ALLOWANCE_MS = 60 * 60 * 1000,
};

static gboolean
read_position (JsonObject *reply, const char *name, IgiPosition *position)
{
  const char *text = igi_reply_get_text (reply, name);

  return text != NULL && igi_position_parse (text, position) == IGI_FAULT_NONE;
}

static gboolean
read_moves (IgiState *self, JsonObject *reply)
{
  JsonArray *moves = igi_reply_get_array (reply, "moves");
  gint64 from;

  if (moves == NULL || !igi_reply_get_count (reply, "from", IGI_GAME_MAX_MOVES, &from) ||
      from + json_array_get_length (moves) > IGI_GAME_MAX_MOVES)
    return FALSE;

  self->from = (guint) from;
  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      JsonNode *node = json_array_get_element (moves, i);
      IgiMove move;

      if (json_node_get_value_type (node) != G_TYPE_STRING ||
          igi_move_parse (self->first.rules, json_node_get_string (node), &move) != IGI_FAULT_NONE)
        return FALSE;
      g_array_append_val (self->moves, move);
    }
  return TRUE;
}

static gboolean
read_outcome (JsonObject *reply, IgiOutcome *outcome)
{
  const char *result = igi_reply_get_text (reply, "result");
  const char *ending = igi_reply_get_text (reply, "ending");

  if (result == NULL || !igi_syntax_parse_result (result, &outcome->result))
    return FALSE;
  outcome->ending = igi_syntax_find_ending (ending);
  return outcome->ending != IGI_ENDING_NONE || igi_reply_is_null (reply, "ending");
}

static gboolean
read_player (IgiState *self, JsonObject *reply, IgiSide side)
{
  const char *name = igi_reply_get_text (reply, side == IGI_SOUTH ? "south" : "north");
  JsonObject *present = igi_reply_get_object (reply, "present");
  JsonObject *wins = igi_reply_get_object (reply, "wins");
  g_autofree char *line = NULL;
  gint64 n_wins;

  if (side == IGI_NORTH && self->waiting)
    name = "";
  if (name == NULL || present == NULL || wins == NULL ||
      !igi_reply_get_boolean (present, igi_seat_text (side), &self->present[side]) ||
      !igi_reply_get_count (wins, igi_seat_text (side), G_MAXINT, &n_wins))
    return FALSE;

  line = igi_string_shorten (name);
  self->names[side] = igi_string_plain_spaces (line);
  self->wins[side] = (guint) n_wins;
  return TRUE;
}

static gboolean
read_offer (JsonObject *reply, const char *name, gboolean offers[2])
{
  IgiSide seat;

  if (!igi_reply_get_seat (reply, name, &seat))
    return igi_reply_is_null (reply, name);
  offers[seat] = TRUE;
  return TRUE;
}

static gboolean
read_offers_and_next (IgiState *self, JsonObject *reply)
{
  gint64 claim_in = -1;

  if (!igi_reply_is_null (reply, "claim_in") &&
      !igi_reply_get_count (reply, "claim_in", MAX_CLAIM_SECONDS, &claim_in))
    return FALSE;
  self->claim_in = (int) claim_in;
  self->has_next = !igi_reply_is_null (reply, "next");
  return (!self->has_next || igi_reply_get_code (reply, "next", &self->next)) &&
         read_offer (reply, "draw_offer", self->offers_draw) &&
         read_offer (reply, "rematch_offer", self->offers_rematch);
}

static gboolean
read_openings (IgiState *self, JsonObject *reply)
{
  JsonObject *openings = igi_reply_get_object (reply, "openings");
  gboolean is_in[2];

  self->opening = (IgiOpening){ .start = self->first, .first = self->first.side };
  if (!igi_terms_need_setup (&self->terms))
    return TRUE;
  if (openings == NULL || !igi_rules_get_variant (self->first.rules)->offers_setup ||
      !igi_reply_get_boolean (reply, "lot", &self->opening.by_lot))
    return FALSE;

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      JsonObject *half = igi_reply_get_object (openings, igi_seat_text (side));

      is_in[side] = !igi_reply_is_null (openings, igi_seat_text (side));
      if (is_in[side] && (half == NULL || igi_reply_is_null (half, "seeds") ||
                          !igi_opening_from_json (half, side, &self->opening, NULL)))
        return FALSE;
    }
  self->has_opening = is_in[self->seat];
  self->setting_up = !is_in[igi_side_other (self->seat)];
  return self->has_opening || self->setting_up;
}

static gboolean
read_clocks (IgiState *self, JsonObject *reply)
{
  JsonObject *time_left = igi_reply_get_object (reply, "time_left");
  IgiTimeControl time = self->terms.time;
  gint64 most = 1000 * (time.seconds + (gint64) time.increment * (self->from + self->moves->len));

  if (time.seconds == 0)
    return TRUE;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    if (time_left == NULL ||
        !igi_reply_get_count (time_left, igi_seat_text (side), most, &self->clocks.time_left[side]))
      return FALSE;

  self->clocks.side = self->position.side;
  self->clocks.is_started = !igi_reply_is_null (reply, "clock_starts_in");
  return !self->clocks.is_started ||
         igi_reply_get_count (reply, "clock_starts_in", MAX_ALLOWANCE_MS, &self->clocks.starts_in);
}

IgiState *
igi_state_read (JsonObject *reply, GError **error)
{
  g_autoptr (IgiState) self = g_new0 (IgiState, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  self->waiting = igi_reply_is_null (reply, "north");
  if (igi_reply_get_code (reply, "code", &self->code) &&
      igi_reply_get_count (reply, "version", G_MAXINT64, &self->version) &&
      igi_reply_get_seat (reply, "seat", &self->seat) &&
      read_position (reply, "first", &self->first) &&
      read_position (reply, "position", &self->position) && read_moves (self, reply) &&
      read_outcome (reply, &self->outcome) && read_player (self, reply, IGI_SOUTH) &&
      read_player (self, reply, IGI_NORTH) && read_offers_and_next (self, reply) &&
      igi_terms_from_json (reply, &self->terms, NULL) && read_openings (self, reply) &&
      read_clocks (self, reply))
    return g_steal_pointer (&self);

  igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  return NULL;
}

void
igi_state_free (IgiState *self)
{
  g_free (self->names[IGI_SOUTH]);
  g_free (self->names[IGI_NORTH]);
  g_array_unref (self->moves);
  g_free (self);
}

static guint
count_moves (const IgiState *self)
{
  return self->from + self->moves->len;
}

static const IgiMove *
get_move (const IgiState *self, guint ply)
{
  return &g_array_index (self->moves, IgiMove, ply - self->from);
}

static gboolean
has_same_seeds (const IgiPosition *a, const IgiPosition *b, IgiSide side)
{
  IgiPosition half_of_a = igi_position_get_half (a, side);
  IgiPosition half_of_b = igi_position_get_half (b, side);

  return igi_position_equal (&half_of_a, &half_of_b);
}

/* Whether @side has done all that the terms ask, and no more, with the seeds that it had. */
static gboolean
half_follows (const IgiState *self, const IgiPosition *before, IgiSide side)
{
  const IgiOpening *opening = &self->opening;

  return (self->terms.arranges ? igi_position_count_seeds (&opening->start, side) ==
                                     igi_position_count_seeds (before, side)
                               : has_same_seeds (&opening->start, before, side)) &&
         (self->terms.kuvuna ? igi_opening_playable_pits (opening, side) == 0
                             : opening->n_moves[side] == 0);
}

/* An opening that is still unanswered may give way to one that was sent before a crash. */
static gboolean
keeps_own_opening (const IgiState *self, const IgiTicket *ticket)
{
  return !ticket->has_opening || (ticket->pending & IGI_PENDING_OPENING) ||
         igi_opening_side_equal (&self->opening, &ticket->opening, self->seat);
}

static gboolean
first_mover_follows (const IgiState *self, const IgiPosition *before)
{
  if (!self->terms.kuvuna)
    return self->opening.first == before->side;
  return self->opening.by_lot || self->wins[self->opening.first] > 0;
}

/* Gives in @first the position from which the state's moves must be played. */
static gboolean
setup_follows (const IgiState *self, const IgiTicket *ticket, IgiPosition *first)
{
  IgiTerms terms = igi_game_get_terms (ticket->game);
  IgiPosition before = igi_game_get_position_at (ticket->game, 0);

  *first = before;
  if (!igi_terms_equal (&terms, &self->terms))
    return FALSE;
  if (!ticket->setting_up)
    return !self->setting_up;
  if (self->has_opening &&
      !(half_follows (self, &before, self->seat) && keeps_own_opening (self, ticket)))
    return FALSE;
  if (self->setting_up)
    return count_moves (self) == 0;

  *first = igi_opening_get_position (&self->opening);
  return !self->waiting && !igi_game_is_over (ticket->game) &&
         half_follows (self, &before, igi_side_other (self->seat)) &&
         first_mover_follows (self, &before);
}

static gboolean
moves_follow (const IgiState *self, IgiGame *game, const IgiPosition *first)
{
  IgiPosition position = igi_game_get_n_moves (game) > 0 ? igi_game_get_position (game) : *first;
  guint n_confirmed = igi_game_get_n_moves (game);

  if (!igi_position_equal (first, &self->first) || count_moves (self) < n_confirmed)
    return FALSE;
  for (guint ply = self->from; ply < n_confirmed; ply++)
    {
      IgiMove confirmed = igi_game_get_move (game, ply);

      if (!igi_move_equal (&confirmed, get_move (self, ply)))
        return FALSE;
    }
  for (guint ply = n_confirmed; ply < count_moves (self); ply++)
    if (igi_move_play (get_move (self, ply), &position, &position) != IGI_FAULT_NONE)
      return FALSE;
  return igi_position_equal (&position, &self->position);
}

static gboolean
outcome_follows (const IgiState *self, IgiGame *game)
{
  IgiOutcome confirmed = igi_game_get_outcome (game);
  IgiResult by_rules = igi_position_result (&self->position);
  IgiOutcome told = self->outcome;

  if (confirmed.result != IGI_RESULT_NONE)
    return told.result == confirmed.result && told.ending == confirmed.ending &&
           count_moves (self) == igi_game_get_n_moves (game);
  if (by_rules != IGI_RESULT_NONE)
    return told.result == by_rules &&
           told.ending ==
               (by_rules == IGI_RESULT_DRAW ? IGI_ENDING_MOVE_LIMIT : IGI_ENDING_NO_MOVE);
  if (told.result == IGI_RESULT_NONE)
    return told.ending == IGI_ENDING_NONE;
  if (told.ending == IGI_ENDING_TIME)
    return self->terms.time.seconds > 0 && count_moves (self) > 0 &&
           told.result == igi_result_win_for (igi_side_other (self->position.side));
  return igi_syntax_is_conclusion (told);
}

static gboolean
seats_follow (const IgiState *self, const IgiTicket *ticket)
{
  gboolean is_over = self->outcome.result != IGI_RESULT_NONE;

  if (self->waiting)
    return ticket->waiting && self->seat == IGI_SOUTH && count_moves (self) == 0 && !is_over;
  return is_over || !self->has_next;
}

gboolean
igi_state_check (const IgiState *self, const IgiTicket *ticket, GError **error)
{
  IgiPosition first;

  if (!g_str_equal (self->code.text, ticket->code.text) || self->seat != ticket->seat ||
      self->from > igi_game_get_n_moves (ticket->game) ||
      (self->has_next && g_str_equal (self->next.text, self->code.text)))
    return igi_net_fail (error, IGI_NET_ERROR_BAD_REPLY);
  if (!setup_follows (self, ticket, &first) || !moves_follow (self, ticket->game, &first) ||
      !outcome_follows (self, ticket->game) || !seats_follow (self, ticket))
    return igi_net_fail (error, IGI_NET_ERROR_CONTRADICTION);
  return TRUE;
}

static void
apply_setup (const IgiState *self, IgiTicket *ticket)
{
  ticket->setting_up = self->setting_up;
  if (!self->setting_up)
    {
      ticket->has_opening = FALSE;
      igi_game_set_opening (ticket->game, &self->opening);
    }
  else if (self->has_opening)
    {
      ticket->has_opening = TRUE;
      ticket->opening = self->opening;
    }
  if (self->has_opening)
    ticket->pending &= ~IGI_PENDING_OPENING;
}

void
igi_state_apply (const IgiState *self, IgiTicket *ticket)
{
  IgiGame *game = ticket->game;

  ticket->version = self->version;
  ticket->waiting = self->waiting;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      const char *name = igi_game_get_name (game, side);

      ticket->wins[side] = self->wins[side];
      if (!g_str_equal (name != NULL ? name : "", self->names[side]))
        igi_game_set_name (game, side, self->names[side]);
    }
  if (ticket->setting_up)
    apply_setup (self, ticket);
  for (guint ply = igi_game_get_n_moves (game); ply < count_moves (self); ply++)
    igi_game_play (game, get_move (self, ply), NULL);
  if (igi_game_get_outcome (game).result != self->outcome.result)
    igi_game_conclude (game, self->outcome);
}

IgiTicket *
igi_state_make_ticket (const IgiState *self,
                       const char *server,
                       const IgiCode *code,
                       const char *token,
                       GError **error)
{
  g_autoptr (IgiTicket) ticket = g_new0 (IgiTicket, 1);

  ticket->server = g_strdup (server);
  ticket->code = *code;
  ticket->token = g_strdup (token);
  ticket->seat = self->seat;
  ticket->waiting = TRUE;
  ticket->setting_up = igi_terms_need_setup (&self->terms);
  ticket->game = igi_game_new (self->setting_up ? &self->first : &self->opening.start);
  igi_game_set_terms (ticket->game, &self->terms);
  if (!igi_state_check (self, ticket, error))
    return NULL;

  igi_game_set_home_side (ticket->game, self->seat);
  igi_state_apply (self, ticket);
  return g_steal_pointer (&ticket);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-tournament-routes.h"

#include "club/igi-standings.h"
#include "server/igi-event-sender.h"
#include "server/igi-json.h"

struct _IgiTournamentRoutes
{
  IgiHostedTournament *hosted;
  IgiRooms *rooms;
  IgiReactor *reactor;
  const IgiServerLimits *limits;
  IgiTournamentReportFunc report;
  gpointer data;
  GQueue streams;
};

typedef struct
{
  IgiTournamentRoutes *routes;
  IgiEventSender sender;
  IgiCode code;
  IgiTokenHash token; /* empty for someone who has no name */
  char *last_event;
  GList link;
} Follower;

static void
add_standings (JsonObject *state, IgiTournament *tournament, guint64 claimed)
{
  IgiStandings standings = igi_tournament_get_standings (tournament);
  JsonArray *players = igi_json_add_array (state, "players");

  for (const IgiStanding *row = standings.rows; row < standings.rows + standings.n_rows; row++)
    {
      JsonObject *player = json_object_new ();

      json_object_set_int_member (player, "id", row->player);
      igi_json_set_text (player, "name", igi_tournament_get_name (tournament, row->player));
      json_object_set_int_member (player, "rank", row->rank);
      json_object_set_double_member (player, "points", (double) row->points / IGI_POINT);
      json_object_set_double_member (player, "tie_break", (double) row->tie_break / IGI_POINT);
      json_object_set_boolean_member (player, "left",
                                      igi_tournament_has_left (tournament, row->player));
      json_object_set_boolean_member (player, "taken", (claimed & igi_bit (row->player)) != 0);
      json_array_add_object_element (players, player);
    }
}

static JsonObject *
pair_to_json (const IgiRound *round, guint board, guint seat, const IgiTournamentReport *report)
{
  static const char *const results[][2] = {
    [IGI_PAIR_FIRST_WINS] = { "win", "loss" },
    [IGI_PAIR_SECOND_WINS] = { "loss", "win" },
    [IGI_PAIR_DRAW] = { "draw", "draw" },
    [IGI_PAIR_NOT_PLAYED] = { "not-played", "not-played" },
  };
  const IgiPair *pair = &round->pairs[board];
  const IgiPairReport *game = igi_tournament_report_find (report, pair->id);
  JsonObject *object = json_object_new ();
  const char *place = pair->venue == IGI_VENUE_SCREEN ? "screen" : "board";

  json_object_set_int_member (object, "id", pair->id);
  json_object_set_int_member (object, "board", board + 1);
  json_object_set_int_member (object, "opponent", pair->players[1 - seat]);
  json_object_set_boolean_member (object, "first", seat == 0);
  igi_json_set_text (object, "place", igi_pair_may_use_phones (pair) ? "phones" : place);
  igi_json_set_text (object, "game", game != NULL ? game->game.text : NULL);

  /* A game's result is here a moment before the app has entered it. */
  igi_json_set_text (
      object, "result",
      results[game != NULL && pair->result == IGI_PAIR_OPEN ? game->result : pair->result][seat]);
  return object;
}

static void
add_player (JsonObject *state,
            IgiTournament *tournament,
            int player,
            const IgiTournamentReport *report)
{
  const IgiRound *round = igi_tournament_get_current_round (tournament);

  json_object_set_null_member (state, "player");
  json_object_set_null_member (state, "pair");
  json_object_set_boolean_member (state, "bye",
                                  player != IGI_NO_PLAYER && round != NULL &&
                                      (round->byes & igi_bit (player)) != 0);
  if (player == IGI_NO_PLAYER)
    return;
  json_object_set_int_member (state, "player", player);
  for (guint board = 0; round != NULL && board < round->n_pairs; board++)
    for (guint seat = 0; seat < 2; seat++)
      if (round->pairs[board].players[seat] == (guint) player)
        json_object_set_object_member (state, "pair", pair_to_json (round, board, seat, report));
}

/* Checks @token unless it is empty. */
static JsonObject *
make_state (IgiTournamentRoutes *self,
            const IgiCode *code,
            const IgiTokenHash *token,
            GError **error)
{
  IgiTournament *tournament = igi_hosted_tournament_find (self->hosted, code, error);
  const IgiTournamentReport *report = igi_hosted_tournament_get_report (self->hosted);
  int player = igi_hosted_tournament_find_player (self->hosted, token);
  JsonObject *state;

  if (tournament == NULL)
    return NULL;
  if (player == IGI_NO_PLAYER && token->text[0] != '\0')
    {
      igi_http_fail (error, IGI_HTTP_ERROR_BAD_TOKEN, "This token has no name in the tournament.");
      return NULL;
    }

  state = json_object_new ();
  igi_json_set_text (state, "code", code->text);
  igi_json_set_text (state, "title", igi_tournament_get_title (tournament));
  json_object_set_int_member (state, "round", igi_tournament_get_n_rounds (tournament));
  json_object_set_int_member (state, "rounds", igi_tournament_get_total_rounds (tournament));
  json_object_set_boolean_member (state, "finished", igi_tournament_is_finished (tournament));
  add_standings (state, tournament, report->claimed);
  add_player (state, tournament, player, report);
  return state;
}

static void
forget_follower (gpointer data)
{
  Follower *follower = data;

  g_queue_unlink (&follower->routes->streams, &follower->link);
  g_free (follower->last_event);
  g_free (follower);
}

static void
send_state (Follower *follower, JsonObject *state)
{
  g_autofree char *text = igi_json_to_text (state);
  g_autofree char *event = g_strdup_printf ("data: %s\n\n", text);

  if (g_set_str (&follower->last_event, event))
    igi_event_sender_send (&follower->sender, event);
}

/* A stream whose tournament or name is gone ends, and opening it again says why. */
static void
on_changed (gpointer data)
{
  IgiTournamentRoutes *self = data;

  self->report (igi_hosted_tournament_get_report (self->hosted), self->data);
  for (GList *link = self->streams.head; link != NULL;)
    {
      Follower *follower = link->data;
      g_autoptr (JsonObject) state = make_state (self, &follower->code, &follower->token, NULL);

      link = link->next;
      if (state != NULL)
        send_state (follower, state);
      else
        igi_event_sender_end (&follower->sender);
    }
}

IgiTournamentRoutes *
igi_tournament_routes_new (IgiRooms *rooms,
                           IgiReactor *reactor,
                           const IgiServerLimits *limits,
                           IgiTournamentReportFunc report,
                           gpointer data)
{
  IgiTournamentRoutes *self = g_new (IgiTournamentRoutes, 1);

  *self = (IgiTournamentRoutes){
    .hosted = igi_hosted_tournament_new (rooms, reactor, on_changed, self),
    .rooms = rooms,
    .reactor = reactor,
    .limits = limits,
    .report = report,
    .data = data,
  };
  return self;
}

void
igi_tournament_routes_free (IgiTournamentRoutes *self)
{
  while (!g_queue_is_empty (&self->streams))
    igi_event_sender_end (&((Follower *) g_queue_peek_head (&self->streams))->sender);
  igi_hosted_tournament_free (self->hosted);
  g_free (self);
}

IgiHostedTournament *
igi_tournament_routes_get_hosted (IgiTournamentRoutes *self)
{
  return self->hosted;
}

static IgiTokenHash
hash_token (const IgiTournamentCall *call)
{
  return call->token != NULL ? igi_token_hash (call->token) : (IgiTokenHash){ 0 };
}

static IgiSecret
make_token (IgiTournamentRoutes *self, const IgiTournamentCall *call)
{
  g_autofree char *scope =
      g_strdup_printf ("tournament %s %u", call->code.text, call->body->player);

  return igi_rooms_make_token (self->rooms, scope, call->body->key);
}

gboolean
igi_tournament_routes_knows (IgiTournamentRoutes *self, const IgiTournamentCall *call)
{
  IgiTokenHash hash =
      call->body->key != NULL ? igi_token_hash (make_token (self, call).text) : hash_token (call);

  return igi_hosted_tournament_find (self->hosted, &call->code, NULL) != NULL &&
         igi_hosted_tournament_find_player (self->hosted, &hash) != IGI_NO_PLAYER;
}

gboolean
igi_tournament_routes_show (IgiTournamentRoutes *self,
                            const IgiTournamentCall *call,
                            GError **error)
{
  IgiTokenHash token = hash_token (call);
  JsonObject *state = make_state (self, &call->code, &token, error);

  return state != NULL && igi_http_request_reply (call->request, SOUP_STATUS_OK, state);
}

gboolean
igi_tournament_routes_stream (IgiTournamentRoutes *self,
                              const IgiTournamentCall *call,
                              GError **error)
{
  IgiTokenHash token = hash_token (call);
  g_autoptr (JsonObject) state = make_state (self, &call->code, &token, error);
  Follower *follower;

  if (state == NULL)
    return FALSE;

  follower = g_new (Follower, 1);
  *follower = (Follower){
    .routes = self,
    .sender = { .reactor = self->reactor,
                .limits = self->limits,
                .ended = forget_follower,
                .data = follower },
    .code = call->code,
    .token = token,
    .link = { .data = follower },
  };
  g_queue_push_tail_link (&self->streams, &follower->link);
  igi_event_sender_begin (&follower->sender, call->request->connection, call->lease);
  send_state (follower, state);
  return TRUE;
}

gboolean
igi_tournament_routes_claim (IgiTournamentRoutes *self,
                             const IgiTournamentCall *call,
                             GError **error)
{
  IgiSecret token = make_token (self, call);
  IgiTokenHash hash = igi_token_hash (token.text);
  JsonObject *reply;

  if (igi_hosted_tournament_find (self->hosted, &call->code, error) == NULL ||
      !igi_hosted_tournament_claim (self->hosted, call->body->player, &hash, error))
    return FALSE;

  reply = json_object_new ();
  igi_json_set_text (reply, "code", call->code.text);
  json_object_set_int_member (reply, "player", call->body->player);
  igi_json_set_text (reply, "token", token.text);
  return igi_http_request_reply (call->request, SOUP_STATUS_OK, reply);
}

gboolean
igi_tournament_routes_release (IgiTournamentRoutes *self,
                               const IgiTournamentCall *call,
                               GError **error)
{
  IgiTokenHash token = hash_token (call);
  int player = igi_hosted_tournament_find_player (self->hosted, &token);

  if (igi_hosted_tournament_find (self->hosted, &call->code, error) == NULL)
    return FALSE;
  if (player == IGI_NO_PLAYER)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_TOKEN, "This needs a player's token.");
  return igi_hosted_tournament_release (self->hosted, player, error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK, json_object_new ());
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-routes.h"

#include "game/igi-handicap.h"
#include "protocol/igi-host-proof.h"
#include "server/igi-body.h"
#include "server/igi-json.h"
#include "server/igi-room-player.h"

#define BEARER "Bearer "

enum
{
  MAX_LEASE_SECONDS = 24 * 60 * 60,
};

typedef struct
{
  IgiRoutes *routes;
  IgiHttpRequest *request;
  const char *argument; /* what stood for the path's "*" */
  IgiCode code;
  IgiRoom *room;
  int seat;
  IgiRoomPlayer player; /* set if there is a seat */
  IgiBody body;
} Call;

typedef enum
{
  NEEDS_NOTHING,
  NEEDS_GAME, /* a token is checked if there is one */
  NEEDS_SEAT,
} Needs;

typedef struct
{
  const char *method;
  const char *path;
  gboolean (*run) (Call *call, GError **error);
  Needs needs;
  IgiBodyFields fields;
} Route;

static void
count_miss (Call *call)
{
  igi_rate_limiter_count (call->routes->misses, &call->request->client, &call->code, igi_now ());
}

static gboolean
check_misses (Call *call, GError **error)
{
  return igi_rate_limiter_permits (call->routes->misses, &call->request->client, igi_now ()) ||
         igi_http_fail (error, IGI_HTTP_ERROR_TOO_MANY,
                        "This address has tried too many wrong codes.");
}

static const char *
find_token (IgiHttpRequest *request)
{
  const char *header = igi_http_request_get_header (request, "Authorization");

  if (header == NULL || g_ascii_strncasecmp (header, BEARER, strlen (BEARER)) != 0)
    return NULL;
  header += strlen (BEARER);
  return header + strspn (header, " ");
}

static gboolean
is_tournament (Call *call)
{
  return call->routes->tournament != NULL &&
         igi_hosted_tournament_find (igi_tournament_routes_get_hosted (call->routes->tournament),
                                     &call->code, NULL) != NULL;
}

/* A client over its limit of wrong codes gets the same error for every code, so that it learns
 * nothing, unless it has a token of that game. */
static gboolean
find_room (Call *call, const char *token, GError **error)
{
  g_autoptr (GError) failure = NULL;

  call->room = igi_rooms_find (call->routes->rooms, &call->code, &failure);
  if (call->room != NULL && token != NULL)
    {
      IgiTokenHash hash = igi_token_hash (token);

      call->seat = igi_game_record_find_seat (igi_room_get_record (call->room), &hash);
    }
  if (call->seat == IGI_NO_SEAT && !check_misses (call, error))
    return FALSE;
  if (call->room != NULL)
    return TRUE;

  if (is_tournament (call))
    return igi_http_fail (error, IGI_HTTP_ERROR_TOURNAMENT, "This is a tournament's code.");
  if (g_error_matches (failure, IGI_HTTP_ERROR, IGI_HTTP_ERROR_NOT_FOUND))
    count_miss (call);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
identify (Call *call, Needs needs, GError **error)
{
  const char *token = find_token (call->request);

  if (!find_room (call, token, error))
    return FALSE;
  if (call->seat != IGI_NO_SEAT)
    {
      call->player = (IgiRoomPlayer){ call->routes->rooms, call->room, call->seat };
      igi_room_note_contact (call->room, call->seat);
    }
  else if (token != NULL || needs == NEEDS_SEAT)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_TOKEN,
                          "This needs the token of one of the seats.");
  return needs != NEEDS_SEAT || igi_rooms_enforce_clocks (call->routes->rooms, call->room, error);
}

static gboolean
reply_with_state (Call *call, guint from)
{
  return igi_http_request_reply (call->request, SOUP_STATUS_OK,
                                 igi_room_to_json (call->room, call->seat, from));
}

static gboolean
reply_with_seat (Call *call, guint status, IgiRoom *room, const IgiSecret *token)
{
  IgiTokenHash hash = igi_token_hash (token->text);
  JsonObject *reply = json_object_new ();

  igi_json_set_text (reply, "code", igi_room_get_record (room)->code.text);
  igi_json_set_text (reply, "seat",
                     igi_seat_text (igi_game_record_find_seat (igi_room_get_record (room), &hash)));
  igi_json_set_text (reply, "token", token->text);
  return igi_http_request_reply (call->request, status, reply);
}

static IgiPlayerRecord
make_player_record (Call *call, const IgiSecret *token)
{
  IgiTokenHash hash = igi_token_hash (token->text);

  return igi_player_record_new (call->body.name, &hash);
}

static gboolean
create_game (Call *call, GError **error)
{
  IgiSecret token = igi_secret_random ();
  IgiPlayerRecord host = make_player_record (call, &token);
  IgiGameRecord record = igi_game_record_new (&call->body.position, &call->body.terms, &host);
  IgiRoom *room;

  if (call->body.computer > 0 &&
      !igi_computer_seats_take (call->routes->computer_seats, &record, call->body.computer, error))
    return FALSE;
  room = igi_rooms_create (call->routes->rooms, record, &call->request->client, NULL, error);
  return room != NULL && reply_with_seat (call, SOUP_STATUS_CREATED, room, &token);
}

static gboolean
join_game (Call *call, GError **error)
{
  IgiSecret token = igi_rooms_make_token (call->routes->rooms, call->code.text, call->body.key);
  IgiPlayerRecord guest = make_player_record (call, &token);
  const IgiGameRecord *record;

  if (!find_room (call, token.text, error))
    return FALSE;
  if (call->seat != IGI_NO_SEAT)
    return reply_with_seat (call, SOUP_STATUS_OK, call->room, &token);

  record = igi_room_get_record (call->room);
  if (!igi_game_record_is_open (record))
    count_miss (call);
  if (call->body.protocol < igi_protocol_for_game (record->first.rules, &record->terms))
    return igi_http_fail (error, IGI_HTTP_ERROR_TOO_OLD,
                          "This game needs a newer version of Igisoro, or its link in a browser.");
  if (!igi_game_record_is_open (record))
    return igi_http_fail (error, IGI_HTTP_ERROR_FULL, "This game has two players already.");
  return igi_rooms_seat_guest (call->routes->rooms, call->room, &guest, NULL, error) &&
         reply_with_seat (call, SOUP_STATUS_OK, call->room, &token);
}

static gboolean
pair (Call *call, GError **error)
{
  const IgiPosition *first = &call->body.position;
  g_autofree char *pairing = igi_pairing_format (first, &call->body.terms);
  IgiSecret token = igi_rooms_make_token (call->routes->rooms, pairing, call->body.key);
  IgiPlayerRecord player = make_player_record (call, &token);
  IgiRoom *room = igi_rooms_pair (call->routes->rooms, first, &call->body.terms, &player,
                                  &call->request->client, error);

  return room != NULL && reply_with_seat (call, SOUP_STATUS_OK, room, &token);
}

static gboolean
cancel_game (Call *call, GError **error)
{
  return igi_room_player_cancel (&call->player, error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK, json_object_new ());
}

/* Leaves @number alone if the query does not have it. */
static gboolean
read_query (Call *call, const char *name, int least, int most, gint64 *number, GError **error)
{
  GHashTable *query = call->request->query;
  const char *text = query != NULL ? g_hash_table_lookup (query, name) : NULL;

  return text == NULL || g_ascii_string_to_signed (text, 10, least, most, number, NULL) ||
         igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"%s\" must be from %d to %d.", name,
                        least, most);
}

static gboolean
list_presets (Call *call, GError **error)
{
  gint64 protocol = 1, handicap = 0;

  return read_query (call, "protocol", 1, G_MAXINT, &protocol, error) &&
         read_query (call, "handicap", -IGI_HANDICAP_MAX_SEEDS, IGI_HANDICAP_MAX_SEEDS, &handicap,
                     error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK,
                                 igi_presets_to_json ((int) protocol, (int) handicap));
}

static gboolean
show_state (Call *call, GError **error)
{
  return reply_with_state (call, 0);
}

static gboolean
prove_seats (Call *call, GError **error)
{
  GHashTable *query = call->request->query;
  const char *nonce = query != NULL ? g_hash_table_lookup (query, "nonce") : NULL;
  g_autofree char *server = igi_connection_dup_server (call->request->connection);

  if (nonce == NULL || strlen (nonce) < IGI_NONCE_MIN_BYTES || strlen (nonce) > IGI_NONCE_MAX_BYTES)
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "\"nonce\" must have %d to %d bytes.",
                          IGI_NONCE_MIN_BYTES, IGI_NONCE_MAX_BYTES);
  if (server == NULL)
    return igi_http_fail (error, IGI_HTTP_ERROR_UNAVAILABLE, "The server cannot tell its address.");
  return igi_http_request_reply (
      call->request, SOUP_STATUS_OK,
      igi_host_proofs_to_json (igi_room_get_record (call->room), server, nonce));
}

static gboolean
play_move (Call *call, GError **error)
{
  return igi_room_player_move (&call->player, call->body.ply, call->body.move, error) &&
         reply_with_state (call, call->body.ply);
}

static gboolean
resign (Call *call, GError **error)
{
  return igi_room_player_resign (&call->player, error) && reply_with_state (call, 0);
}

static gboolean
draw (Call *call, GError **error)
{
  return igi_room_player_draw (&call->player, call->body.ply, call->body.agree, error) &&
         reply_with_state (call, 0);
}

static gboolean
claim (Call *call, GError **error)
{
  return igi_room_player_claim (&call->player, error) && reply_with_state (call, 0);
}

static gboolean
rematch (Call *call, GError **error)
{
  return igi_room_player_rematch (&call->player, &call->request->client, error) &&
         reply_with_state (call, 0);
}

static gboolean
show_draft (Call *call, GError **error)
{
  IgiDraft draft = {
    .pit = igi_pit_parse (igi_room_get_record (call->room)->first.rules, call->body.pit),
    .answers = (const gboolean *) call->body.answers->data,
    .n_answers = call->body.answers->len,
  };
  IgiTurn turn;

  return igi_room_player_draft (&call->player, call->body.ply, &draft, &turn, error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK, igi_draft_to_json (turn));
}

static gboolean
show_move (Call *call, GError **error)
{
  IgiGame *game = igi_room_get_game (call->room);
  IgiPosition before;
  IgiMove move;
  guint64 ply;

  if (!g_ascii_string_to_unsigned (call->argument, 10, 0, G_MAXUINT, &ply, NULL) ||
      ply >= igi_game_get_n_moves (game))
    return igi_http_fail (error, IGI_HTTP_ERROR_NOT_FOUND, "No move has been played at this ply.");
  before = igi_game_get_position_at (game, ply);
  move = igi_game_get_move (game, ply);
  return igi_http_request_reply (call->request, SOUP_STATUS_OK,
                                 igi_played_move_to_json (&before, &move));
}

static gboolean
check_has_setup (Call *call, GError **error)
{
  return igi_terms_need_setup (&igi_room_get_record (call->room)->terms) ||
         igi_http_fail (error, IGI_HTTP_ERROR_NO_OPENING, "This game has no set-up.");
}

static gboolean
send_opening (Call *call, GError **error)
{
  return check_has_setup (call, error) &&
         igi_room_player_open (&call->player, call->body.opening, error) &&
         reply_with_state (call, 0);
}

static gboolean
show_opening_draft (Call *call, GError **error)
{
  gboolean has_kuvuna = igi_room_get_record (call->room)->terms.kuvuna;
  IgiOpening opening;

  return check_has_setup (call, error) &&
         igi_room_player_draft_opening (&call->player, call->body.opening, &opening, error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK,
                                 igi_opening_draft_to_json (&opening, call->seat, has_kuvuna));
}

static gboolean
list_patterns (Call *call, GError **error)
{
  return check_has_setup (call, error) &&
         igi_http_request_reply (
             call->request, SOUP_STATUS_OK,
             igi_patterns_to_json (&igi_room_get_record (call->room)->first, call->seat));
}

static gboolean
show_opening (Call *call, GError **error)
{
  const IgiGameRecord *record = igi_room_get_record (call->room);

  if (igi_game_record_awaits_opening (record))
    return igi_http_fail (error, IGI_HTTP_ERROR_SETTING_UP,
                          "The openings are shown when both seats have sent theirs.");
  return check_has_setup (call, error) &&
         igi_http_request_reply (call->request, SOUP_STATUS_OK,
                                 igi_played_opening_to_json (&record->opening));
}

static gboolean
stream_events (Call *call, GError **error)
{
  IgiHttpRequest *request = call->request;
  const char *last_id = igi_http_request_get_header (request, "Last-Event-ID");
  gint64 lease = 0;
  guint64 from;

  if (!read_query (call, "lease", 1, MAX_LEASE_SECONDS, &lease, error))
    return FALSE;

  /* A client that is ahead has heard of moves that a power cut took back, and needs them all. */
  if (last_id == NULL ||
      !g_ascii_string_to_unsigned (
          last_id, 10, 0, igi_game_get_n_moves (igi_room_get_game (call->room)), &from, NULL))
    from = 0;

  igi_room_add_stream (call->room, request->connection, call->seat, from, lease);
  igi_rooms_pair_again (call->routes->rooms, call->room);
  return TRUE;
}

static gboolean
serve_front_page (Call *call, GError **error)
{
  return igi_guest_files_serve (call->routes->files, call->request, IGI_GUEST_PAGE, SOUP_STATUS_OK,
                                error);
}

/* The page is sent with an error status too: it explains the error, and a seated player can play
 * on. */
static gboolean
serve_game_page (Call *call, GError **error)
{
  g_autoptr (GError) failure = NULL;
  guint status = SOUP_STATUS_OK;

  if (!find_room (call, NULL, &failure) &&
      !g_error_matches (failure, IGI_HTTP_ERROR, IGI_HTTP_ERROR_TOURNAMENT))
    status = igi_http_error_status (failure->domain == IGI_HTTP_ERROR ? failure->code
                                                                      : IGI_HTTP_ERROR_UNAVAILABLE);
  return igi_guest_files_serve (call->routes->files, call->request, IGI_GUEST_PAGE, status, error);
}

static gboolean
serve_file (Call *call, GError **error)
{
  return igi_guest_files_serve (call->routes->files, call->request, call->argument, SOUP_STATUS_OK,
                                error);
}

/* Wrong codes count as they do for games. */
static gboolean
call_tournament (Call *call, IgiTournamentRouteFunc run, GError **error)
{
  IgiTournamentRoutes *routes = call->routes->tournament;
  IgiTournamentCall inner = { .request = call->request,
                              .code = call->code,
                              .token = find_token (call->request),
                              .body = &call->body };
  g_autoptr (GError) failure = NULL;

  if (!(routes != NULL && igi_tournament_routes_knows (routes, &inner)) &&
      !check_misses (call, error))
    return FALSE;
  if (routes == NULL)
    igi_http_fail (&failure, IGI_HTTP_ERROR_NOT_FOUND, "This server has no tournaments.");
  else if (read_query (call, "lease", 1, MAX_LEASE_SECONDS, &inner.lease, &failure) &&
           run (routes, &inner, &failure))
    return TRUE;

  if (g_error_matches (failure, IGI_HTTP_ERROR, IGI_HTTP_ERROR_NOT_FOUND))
    count_miss (call);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
show_tournament (Call *call, GError **error)
{
  return call_tournament (call, igi_tournament_routes_show, error);
}

static gboolean
stream_tournament (Call *call, GError **error)
{
  return call_tournament (call, igi_tournament_routes_stream, error);
}

static gboolean
claim_name (Call *call, GError **error)
{
  return call_tournament (call, igi_tournament_routes_claim, error);
}

static gboolean
release_name (Call *call, GError **error)
{
  return call_tournament (call, igi_tournament_routes_release, error);
}

static const Route route_table[] = {
  { "POST", "/v1/games", create_game, NEEDS_NOTHING,
    IGI_BODY_NAME | IGI_BODY_POSITION | IGI_BODY_TERMS | IGI_BODY_COMPUTER },
  { "POST", "/v1/games/CODE/join", join_game, NEEDS_NOTHING,
    IGI_BODY_NAME | IGI_BODY_KEY | IGI_BODY_PROTOCOL },
  { "POST", "/v1/pairings", pair, NEEDS_NOTHING,
    IGI_BODY_NAME | IGI_BODY_POSITION | IGI_BODY_TERMS | IGI_BODY_KEY },
  { "GET", "/v1/presets", list_presets, NEEDS_NOTHING, 0 },
  { "GET", "/v1/games/CODE", show_state, NEEDS_GAME, 0 },
  { "GET", "/v1/games/CODE/proof", prove_seats, NEEDS_GAME, 0 },
  { "DELETE", "/v1/games/CODE", cancel_game, NEEDS_SEAT, 0 },
  { "GET", "/v1/games/CODE/events", stream_events, NEEDS_GAME, 0 },
  { "POST", "/v1/games/CODE/moves", play_move, NEEDS_SEAT, IGI_BODY_PLY | IGI_BODY_MOVE },
  { "GET", "/v1/games/CODE/moves/*", show_move, NEEDS_GAME, 0 },
  { "POST", "/v1/games/CODE/draft", show_draft, NEEDS_SEAT,
    IGI_BODY_PLY | IGI_BODY_PIT | IGI_BODY_ANSWERS },
  { "POST", "/v1/games/CODE/opening", send_opening, NEEDS_SEAT, IGI_BODY_OPENING },
  { "GET", "/v1/games/CODE/opening", show_opening, NEEDS_GAME, 0 },
  { "POST", "/v1/games/CODE/opening/draft", show_opening_draft, NEEDS_SEAT, IGI_BODY_OPENING },
  { "GET", "/v1/games/CODE/opening/patterns", list_patterns, NEEDS_SEAT, 0 },
  { "POST", "/v1/games/CODE/resign", resign, NEEDS_SEAT, 0 },
  { "POST", "/v1/games/CODE/draw", draw, NEEDS_SEAT, IGI_BODY_PLY | IGI_BODY_AGREE },
  { "POST", "/v1/games/CODE/claim", claim, NEEDS_SEAT, 0 },
  { "POST", "/v1/games/CODE/rematch", rematch, NEEDS_SEAT, 0 },
  { "GET", "/v1/tournaments/CODE", show_tournament, NEEDS_NOTHING, 0 },
  { "GET", "/v1/tournaments/CODE/events", stream_tournament, NEEDS_NOTHING, 0 },
  { "POST", "/v1/tournaments/CODE/claim", claim_name, NEEDS_NOTHING,
    IGI_BODY_PLAYER | IGI_BODY_KEY },
  { "DELETE", "/v1/tournaments/CODE/claim", release_name, NEEDS_NOTHING, 0 },
  { "GET", "/", serve_front_page, NEEDS_NOTHING, 0 },
  { "GET", "/index.html", serve_front_page, NEEDS_NOTHING, 0 },
  { "GET", "/CODE", serve_game_page, NEEDS_NOTHING, 0 },
  { "GET", "/guest/*", serve_file, NEEDS_NOTHING, 0 },
};

/* Any six letters or digits count as a code, so that a mistyped one is a wrong code and not a wrong
 * route. They are put in lower case, which no game has. */
static gboolean
read_code (const char *text, IgiCode *code)
{
  if (igi_code_parse (text, code))
    return TRUE;
  if (strlen (text) != IGI_CODE_LENGTH)
    return FALSE;
  for (int i = 0; i < IGI_CODE_LENGTH; i++)
    {
      if (!g_ascii_isalnum (text[i]))
        return FALSE;
      code->text[i] = g_ascii_tolower (text[i]);
    }
  return TRUE;
}

/* Takes the code and the argument, if @path has the shape of @pattern. */
static gboolean
match_path (Call *call, const char *pattern, const char *path)
{
  while (*pattern != '\0')
    if (*pattern == '*')
      {
        call->argument = path;
        return TRUE;
      }
    else if (g_str_has_prefix (pattern, "CODE"))
      {
        const char *end = path + strcspn (path, "/");
        g_autofree char *text = g_uri_unescape_segment (path, end, NULL);

        if (text == NULL || !read_code (text, &call->code))
          return FALSE;
        pattern += strlen ("CODE");
        path = end;
      }
    else if (*pattern++ != *path++)
      return FALSE;
  return *path == '\0';
}

static gboolean
takes_method (const Route *route, const char *method)
{
  if (method == SOUP_METHOD_HEAD && !g_str_has_suffix (route->path, "/events"))
    method = SOUP_METHOD_GET;
  return g_str_equal (route->method, method);
}

static const Route *
find_route (Call *call, GError **error)
{
  g_autoptr (GString) allowed = g_string_new (NULL);

  for (const Route *route = route_table; route < route_table + G_N_ELEMENTS (route_table); route++)
    {
      if (!match_path (call, route->path, call->request->path))
        continue;
      if (takes_method (route, soup_server_message_get_method (call->request->message)))
        return route;
      g_string_append_printf (allowed, "%s%s", allowed->len > 0 ? ", " : "", route->method);
    }

  if (allowed->len == 0)
    igi_http_fail (error, IGI_HTTP_ERROR_NOT_FOUND,
                   "There is no such route, or that is not a code.");
  else
    {
      igi_http_request_set_reply_header (call->request, "Allow", allowed->str);
      igi_http_fail (error, IGI_HTTP_ERROR_BAD_METHOD, "This route takes %s.", allowed->str);
    }
  return NULL;
}

static gboolean
read_body (Call *call, IgiBodyFields fields, GError **error)
{
  SoupMessageBody *body = soup_server_message_get_request_body (call->request->message);

  return fields == 0 || igi_body_parse (&call->body, body->data, body->length, fields, error);
}

/* A link may have picked up the end of its sentence, and a person must never be shown JSON. */
static gboolean
serve_stray (Call *call, GError **error)
{
  IgiHttpRequest *request = call->request;
  const char *method = soup_server_message_get_method (request->message);
  gboolean has_code;

  if ((method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD) || request->path[0] != '/' ||
      g_str_has_prefix (request->path, "/v1/"))
    return FALSE;
  has_code = igi_guest_path_find_code (request->path, &call->code);
  if (!has_code && !igi_guest_request_is_for_page (request))
    return FALSE;

  g_clear_error (error);
  if (strchr (request->path + 1, '/') != NULL)
    return igi_guest_files_redirect (call->routes->files, request,
                                     has_code ? call->code.text : "not-found", error);
  if (has_code)
    return serve_game_page (call, error);
  return igi_guest_files_serve (call->routes->files, request, IGI_GUEST_PAGE, SOUP_STATUS_NOT_FOUND,
                                error);
}

gboolean
igi_routes_handle (IgiHttpRequest *request, gpointer data, GError **error)
{
  Call call = { .routes = data, .request = request, .seat = IGI_NO_SEAT };
  const Route *route = find_route (&call, error);
  gboolean handled = route != NULL &&
                     (route->needs == NEEDS_NOTHING || identify (&call, route->needs, error)) &&
                     read_body (&call, route->fields, error) && route->run (&call, error);

  igi_body_clear (&call.body);
  return handled || serve_stray (&call, error);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-hosted-tournament.h"

#include "game/igi-match-score.h"

enum
{
  SECONDS_BEFORE_RETRY = 5,
};

/* Holds the seat of a name that has been freed. No token has this hash. */
static const IgiTokenHash nobody = { "-" };

struct _IgiHostedTournament
{
  IgiRooms *rooms;
  IgiReactor *reactor;
  IgiWakeFunc changed;
  gpointer data;

  gboolean is_published; /* the app has given a tournament, or said that there is none */
  IgiTournament *tournament;
  IgiTokenHash claims[IGI_TOURNAMENT_MAX_PLAYERS]; /* empty for a free name */
  gboolean has_read_claims;
  IgiTournamentReport report;
  GArray *games; /* IgiPairReport: those of the round, on phones or paused */
  IgiTimer update;
};

static gboolean
is_claimed (IgiHostedTournament *self, guint player)
{
  return player < IGI_TOURNAMENT_MAX_PLAYERS && self->claims[player].text[0] != '\0';
}

static IgiPlayerRecord
make_player (IgiHostedTournament *self, guint player)
{
  const char *whole = igi_tournament_get_name (self->tournament, player);
  g_autofree char *name =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), IGI_MAX_NAME_LENGTH));
  IgiPlayerRecord record =
      igi_player_record_new (name, is_claimed (self, player) ? &self->claims[player] : &nobody);

  record.entrant = player;
  return record;
}

static IgiRoom *
create_game (IgiHostedTournament *self, const IgiPair *pair, GError **error)
{
  const IgiTournamentPlan *plan = igi_tournament_get_plan (self->tournament);
  IgiPlayerRecord first = make_player (self, pair->players[0]);
  IgiGameRecord record = igi_game_record_new (&plan->start, &plan->terms, &first);

  record.players[IGI_NORTH] = make_player (self, pair->players[1]);
  record.tournament = self->report.code;
  record.pair = pair->id;

  /* The pairing has shared out the first moves. */
  record.opening.by_lot = FALSE;
  return igi_rooms_create (self->rooms, record, NULL, NULL, error);
}

static gboolean
update_seats (IgiHostedTournament *self, IgiRoom *room, const IgiPair *pair, GError **error)
{
  for (IgiSide seat = IGI_SOUTH; seat <= IGI_NORTH; seat++)
    {
      IgiGameRecord record = *igi_room_get_record (room);
      IgiPlayerRecord *seated = &record.players[seat];
      IgiPlayerRecord due = make_player (self, pair->players[seated->entrant != pair->players[0]]);
      gboolean changes_hands = !g_str_equal (seated->token.text, due.token.text);

      if (!changes_hands && g_str_equal (seated->name, due.name))
        continue;
      if (changes_hands)
        {
          igi_room_end_streams (room, seat);
          igi_rooms_stop_clocks (self->rooms, &record);
        }
      seated->token = due.token;
      memcpy (seated->name, due.name, sizeof seated->name);
      if (!igi_rooms_update (self->rooms, room, record, NULL, error))
        return FALSE;
    }
  return TRUE;
}

/* Stops the clocks and keeps the game, since its players may come back to their phones. */
static gboolean
pause_game (IgiHostedTournament *self, IgiRoom *room, GError **error)
{
  IgiGameRecord record = *igi_room_get_record (room);

  if (!record.clocks.is_started)
    return TRUE;
  igi_rooms_stop_clocks (self->rooms, &record);
  return igi_rooms_update (self->rooms, room, record, NULL, error);
}

static IgiPairResult
find_result (IgiRoom *room, const IgiPair *pair)
{
  const IgiPlayerRecord *players = igi_room_get_record (room)->players;
  IgiResult result = igi_room_get_outcome (room).result;
  IgiSide first = players[IGI_SOUTH].entrant == pair->players[0] ? IGI_SOUTH : IGI_NORTH;

  if (result == IGI_RESULT_NONE || igi_match_score_is_open (igi_room_get_score (room)))
    return IGI_PAIR_OPEN;
  if (result == IGI_RESULT_DRAW)
    return IGI_PAIR_DRAW;
  return result == igi_result_win_for (first) ? IGI_PAIR_FIRST_WINS : IGI_PAIR_SECOND_WINS;
}

static gboolean
update_pair (IgiHostedTournament *self, const IgiPair *pair, GError **error)
{
  gboolean may_play = igi_pair_may_use_phones (pair);
  IgiPairReport game = { .pair = pair->id };
  IgiRoom *room;

  if (!igi_database_find_pair (igi_rooms_get_database (self->rooms), &self->report.code, pair,
                               &game.game, error))
    return FALSE;
  if (game.game.text[0] != '\0')
    room = igi_rooms_find (self->rooms, &game.game, error);
  else if (may_play && pair->result == IGI_PAIR_OPEN && is_claimed (self, pair->players[0]) &&
           is_claimed (self, pair->players[1]))
    room = create_game (self, pair, error);
  else
    return TRUE;
  if (room == NULL || !update_seats (self, room, pair, error))
    return FALSE;

  game.game = igi_room_get_record (room)->code;
  game.result = find_result (room, pair);
  g_array_append_val (self->games, game);
  if (!may_play)
    return pause_game (self, room, error);
  self->report.pairs[self->report.n_pairs++] = game;
  return TRUE;
}

static gboolean
is_in_round (const IgiRound *round, guint pair)
{
  for (guint i = 0; round != NULL && i < round->n_pairs; i++)
    if (round->pairs[i].id == pair)
      return TRUE;
  return FALSE;
}

/* Of the unfinished games of the last update, pauses those of another tournament, and deletes those
 * whose pair is not in @round. A failure leaves the game to expire. */
static void
drop_old_games (IgiHostedTournament *self, const IgiRound *round)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      const IgiPairReport *game = &g_array_index (self->games, IgiPairReport, i);
      IgiRoom *room = igi_rooms_find (self->rooms, &game->game, NULL);

      if (room == NULL || !igi_room_is_running (room))
        continue;
      if (!g_str_equal (igi_room_get_record (room)->tournament.text, self->report.code.text))
        pause_game (self, room, NULL);
      else if (!is_in_round (round, game->pair))
        igi_rooms_delete (self->rooms, room, NULL);
    }
  g_array_set_size (self->games, 0);
}

static void
note_failure (IgiHostedTournament *self, const GError *error)
{
  g_message ("%s", error->message);

  /* Trying again would not mend a damaged game. */
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    igi_reactor_set_timer (self->reactor, &self->update, SECONDS_BEFORE_RETRY);
}

static void
update_games (IgiHostedTournament *self)
{
  g_autoptr (GError) error = NULL;
  const IgiRound *round = NULL;

  if (self->tournament != NULL && !self->has_read_claims)
    self->has_read_claims = igi_database_read_claims (igi_rooms_get_database (self->rooms),
                                                      &self->report.code, self->claims, &error);
  if (error != NULL)
    {
      note_failure (self, error);
      return;
    }

  if (self->tournament != NULL)
    round = igi_tournament_get_current_round (self->tournament);
  drop_old_games (self, round);
  self->report = (IgiTournamentReport){ .code = self->report.code };
  for (guint player = 0; player < IGI_TOURNAMENT_MAX_PLAYERS; player++)
    if (is_claimed (self, player))
      self->report.claimed |= igi_bit (player);
  for (guint i = 0; round != NULL && i < round->n_pairs; i++)
    if (!update_pair (self, &round->pairs[i], &error))
      {
        note_failure (self, error);
        g_clear_error (&error);
      }
}

static void
on_update (gpointer data)
{
  IgiHostedTournament *self = data;

  update_games (self);
  self->changed (self->data);
}

/* Updates the games at once, so that no request finds a seat with an old token. Reports later. */
static void
note_change (IgiHostedTournament *self)
{
  update_games (self);
  igi_reactor_set_timer (self->reactor, &self->update, 0);
}

/* A move changes nothing here unless it ends a game. */
static void
on_room_changed (IgiRoom *room, gpointer data)
{
  IgiHostedTournament *self = data;

  if (igi_game_record_is_in_tournament (igi_room_get_record (room)) && !igi_room_is_running (room))
    igi_reactor_set_timer (self->reactor, &self->update, 0);
}

/* Pauses every tournament game, since after a restart its players may be far from their phones. */
static void
stop_old_clocks (IgiHostedTournament *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) codes =
      igi_database_find_tournament_clocks (igi_rooms_get_database (self->rooms), &error);

  if (codes == NULL)
    g_message ("%s", error->message);
  for (guint i = 0; codes != NULL && i < codes->len; i++)
    {
      g_autoptr (GError) failure = NULL;
      IgiRoom *room = igi_rooms_find (self->rooms, &g_array_index (codes, IgiCode, i), &failure);

      if (room == NULL || !pause_game (self, room, &failure))
        g_message ("%s", failure->message);
    }
}

IgiHostedTournament *
igi_hosted_tournament_new (IgiRooms *rooms, IgiReactor *reactor, IgiWakeFunc changed, gpointer data)
{
  IgiHostedTournament *self = g_new (IgiHostedTournament, 1);

  *self = (IgiHostedTournament){
    .rooms = rooms,
    .reactor = reactor,
    .changed = changed,
    .data = data,
    .games = g_array_new (FALSE, FALSE, sizeof (IgiPairReport)),
    .update = { .func = on_update, .data = self },
  };
  stop_old_clocks (self);
  igi_rooms_follow (rooms, on_room_changed, self);
  return self;
}

void
igi_hosted_tournament_free (IgiHostedTournament *self)
{
  igi_rooms_unfollow (self->rooms, self);
  igi_timer_cancel (&self->update);
  g_array_unref (self->games);
  g_clear_object (&self->tournament);
  g_free (self);
}

void
igi_hosted_tournament_publish (IgiHostedTournament *self, IgiTournament *tournament)
{
  IgiCode code = tournament != NULL ? igi_tournament_get_code (tournament) : (IgiCode){ 0 };

  if (!g_str_equal (code.text, self->report.code.text))
    {
      self->report = (IgiTournamentReport){ .code = code };
      memset (self->claims, 0, sizeof self->claims);
      self->has_read_claims = FALSE;
    }
  g_clear_object (&self->tournament);
  self->tournament = tournament;
  self->is_published = TRUE;
  note_change (self);
}

IgiTournament *
igi_hosted_tournament_find (IgiHostedTournament *self, const IgiCode *code, GError **error)
{
  if (self->is_published && !g_str_equal (code->text, self->report.code.text))
    igi_http_fail (error, IGI_HTTP_ERROR_NOT_FOUND, "No tournament has this code.");
  else if (!self->has_read_claims)
    igi_http_fail (error, IGI_HTTP_ERROR_UNAVAILABLE, "The host is not ready.");
  else
    return self->tournament;
  return NULL;
}

const IgiTournamentReport *
igi_hosted_tournament_get_report (IgiHostedTournament *self)
{
  return &self->report;
}

int
igi_hosted_tournament_find_player (IgiHostedTournament *self, const IgiTokenHash *token)
{
  for (guint player = 0;
       self->tournament != NULL && player < igi_tournament_get_n_players (self->tournament);
       player++)
    if (is_claimed (self, player) && g_str_equal (self->claims[player].text, token->text))
      return (int) player;
  return IGI_NO_PLAYER;
}

static gboolean
set_claim (IgiHostedTournament *self, guint player, const IgiTokenHash *token, GError **error)
{
  if (!igi_database_set_claim (igi_rooms_get_database (self->rooms), &self->report.code, player,
                               token, error))
    return FALSE;
  self->claims[player] = *token;
  note_change (self);
  return TRUE;
}

gboolean
igi_hosted_tournament_claim (IgiHostedTournament *self,
                             guint player,
                             const IgiTokenHash *token,
                             GError **error)
{
  g_return_val_if_fail (self->has_read_claims, FALSE);

  if (player >= igi_tournament_get_n_players (self->tournament))
    return igi_http_fail (error, IGI_HTTP_ERROR_BAD_REQUEST, "The tournament has no player %u.",
                          player);
  if (!is_claimed (self, player))
    return set_claim (self, player, token, error);
  return g_str_equal (self->claims[player].text, token->text) ||
         igi_http_fail (error, IGI_HTTP_ERROR_TAKEN, "Another phone has this name.");
}

gboolean
igi_hosted_tournament_release (IgiHostedTournament *self, guint player, GError **error)
{
  return !is_claimed (self, player) || set_claim (self, player, &(IgiTokenHash){ 0 }, error);
}

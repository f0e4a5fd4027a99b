/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "client/igi-ticket.h"

#include "client/igi-address.h"
#include "client/igi-reply.h"
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "protocol/igi-plain-json.h"
#include "protocol/igi-seat-text.h"
#include "protocol/igi-terms-json.h"

#define GROUP "Ticket"

enum
{
  MAX_BYTES = 2 * IGI_GAME_TEXT_MAX_BYTES + 4096,
};

static const struct
{
  const char *key;
  IgiPendingActions action;
} action_keys[] = {
  { "Resign", IGI_PENDING_RESIGN },       { "Draw", IGI_PENDING_DRAW },
  { "PlayOn", IGI_PENDING_DECLINE_DRAW }, { "Claim", IGI_PENDING_CLAIM },
  { "Rematch", IGI_PENDING_REMATCH },     { "SendOpening", IGI_PENDING_OPENING },
};

IgiTicket *
igi_ticket_copy (const IgiTicket *self)
{
  IgiTicket *copy = g_memdup2 (self, sizeof *self);

  copy->server = g_strdup (self->server);
  copy->token = g_strdup (self->token);
  g_object_ref (copy->game);
  return copy;
}

void
igi_ticket_free (IgiTicket *self)
{
  g_free (self->server);
  g_free (self->token);
  g_clear_object (&self->game);
  g_free (self);
}

char *
igi_ticket_format (const IgiTicket *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *game = igi_game_text_format (self->game);
  IgiRules rules = igi_game_get_position (self->game).rules;
  IgiTerms terms = igi_game_get_terms (self->game);

  /* Version 1.0 takes up a game that it can play, and leaves any other alone. */
  g_key_file_set_integer (file, GROUP, "Version", igi_protocol_for_game (rules, &terms));
  g_key_file_set_string (file, GROUP, "Server", self->server);
  g_key_file_set_string (file, GROUP, "Code", self->code.text);
  g_key_file_set_string (file, GROUP, "Token", self->token);
  g_key_file_set_string (file, GROUP, "Seat", igi_seat_text (self->seat));
  g_key_file_set_boolean (file, GROUP, "Hosted", self->hosted);
  g_key_file_set_boolean (file, GROUP, "Nearby", self->nearby);
  g_key_file_set_boolean (file, GROUP, "Pairing", self->pairing);
  g_key_file_set_boolean (file, GROUP, "Waiting", self->waiting);
  g_key_file_set_integer (file, GROUP, "SouthWins", (int) self->wins[IGI_SOUTH]);
  g_key_file_set_integer (file, GROUP, "NorthWins", (int) self->wins[IGI_NORTH]);
  if (self->setting_up)
    g_key_file_set_boolean (file, GROUP, "SettingUp", TRUE);
  if (self->has_opening)
    {
      g_autoptr (JsonObject) opening = igi_opening_to_json (&self->opening, self->seat);
      g_autofree char *json = igi_json_to_text (opening);

      g_key_file_set_string (file, GROUP, "Opening", json);
    }
  if (self->has_move)
    g_key_file_set_string (file, GROUP, "Move", igi_move_format (rules, &self->move).text);
  for (gsize i = 0; i < G_N_ELEMENTS (action_keys); i++)
    if (self->pending & action_keys[i].action)
      g_key_file_set_boolean (file, GROUP, action_keys[i].key, TRUE);
  g_key_file_set_string (file, GROUP, "Game", game);

  /* Last, so that a text which was cut short is not taken for a shorter game. */
  g_key_file_set_int64 (file, GROUP, "StateVersion", self->version);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
read_seat (IgiTicket *self, GKeyFile *file)
{
  g_autofree char *server = g_key_file_get_string (file, GROUP, "Server", NULL);
  g_autofree char *code = g_key_file_get_string (file, GROUP, "Code", NULL);
  g_autofree char *seat = g_key_file_get_string (file, GROUP, "Seat", NULL);

  if (server == NULL || code == NULL || igi_seat_from_text (seat) == IGI_NO_SEAT)
    return FALSE;
  self->server = igi_address_parse (server, NULL);
  self->token = g_key_file_get_string (file, GROUP, "Token", NULL);
  self->seat = igi_seat_from_text (seat);
  self->hosted = g_key_file_get_boolean (file, GROUP, "Hosted", NULL);
  self->nearby = g_key_file_get_boolean (file, GROUP, "Nearby", NULL);
  self->pairing = g_key_file_get_boolean (file, GROUP, "Pairing", NULL);
  self->waiting = g_key_file_get_boolean (file, GROUP, "Waiting", NULL);
  return self->server != NULL && igi_reply_is_token (self->token) &&
         igi_code_parse (code, &self->code);
}

static gboolean
read_game (IgiTicket *self, GKeyFile *file)
{
  g_autofree char *game = g_key_file_get_string (file, GROUP, "Game", NULL);
  int south_wins = g_key_file_get_integer (file, GROUP, "SouthWins", NULL);
  int north_wins = g_key_file_get_integer (file, GROUP, "NorthWins", NULL);
  g_autoptr (GError) error = NULL;

  self->version = g_key_file_get_int64 (file, GROUP, "StateVersion", &error);
  if (game == NULL || error != NULL || self->version < 0 || south_wins < 0 || north_wins < 0)
    return FALSE;
  self->wins[IGI_SOUTH] = south_wins;
  self->wins[IGI_NORTH] = north_wins;
  self->game = igi_game_text_parse (game, -1, NULL);
  return self->game != NULL;
}

static gboolean
read_setup (IgiTicket *self, GKeyFile *file)
{
  g_autofree char *json = g_key_file_get_string (file, GROUP, "Opening", NULL);
  g_autoptr (JsonObject) opening = NULL;
  IgiTerms terms = igi_game_get_terms (self->game);

  self->setting_up = g_key_file_get_boolean (file, GROUP, "SettingUp", NULL);
  self->has_opening = json != NULL;
  if (self->setting_up &&
      (!igi_terms_need_setup (&terms) || igi_game_get_n_moves (self->game) > 0 || self->has_move))
    return FALSE;
  if (json == NULL)
    return !(self->pending & IGI_PENDING_OPENING);

  opening = igi_plain_json_parse (json, strlen (json));
  self->opening.start = igi_game_get_position (self->game);
  return self->setting_up && opening != NULL &&
         igi_opening_from_json (opening, self->seat, &self->opening, NULL);
}

static gboolean
read_pending (IgiTicket *self, GKeyFile *file)
{
  g_autofree char *move = g_key_file_get_string (file, GROUP, "Move", NULL);
  IgiPosition position = igi_game_get_position (self->game);

  for (gsize i = 0; i < G_N_ELEMENTS (action_keys); i++)
    if (g_key_file_get_boolean (file, GROUP, action_keys[i].key, NULL))
      self->pending |= action_keys[i].action;
  self->has_move = move != NULL;
  return move == NULL ||
         (position.side == self->seat && igi_read_move (move, &position, &self->move, NULL));
}

IgiTicket *
igi_ticket_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (IgiTicket) self = g_new0 (IgiTicket, 1);
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  int version = 0;

  if (size > 0 && size <= MAX_BYTES && g_utf8_validate_len (text, size, NULL) &&
      g_key_file_load_from_data (file, text, size, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (file, GROUP, "Version", NULL);
  if (version >= 1 && version <= IGI_PROTOCOL_VERSION && read_seat (self, file) &&
      read_game (self, file) && read_pending (self, file) && read_setup (self, file))
    return g_steal_pointer (&self);

  igi_net_fail (error,
                version > IGI_PROTOCOL_VERSION ? IGI_NET_ERROR_NEWER_TICKET : IGI_NET_ERROR_TICKET);
  return NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-computer-load.h"

#include "client/igi-online-match.h"
#include "client/igi-request.h"
#include "client/igi-state.h"
#include "igi-load-games.h"
#include "rules/igi-notation.h"
#include "search/igi-level.h"

struct _IgiComputerLoad
{
  GPtrArray *matches;
  GRand *rand;
  GThread *thread;
  atomic_bool stop;
  atomic_bool has_failed;
  atomic_uint n_moves;
};

static void
on_changed (IgiMatch *match, IgiComputerLoad *self)
{
  IgiConnectionState state = igi_online_match_get_connection_state (IGI_ONLINE_MATCH (match));
  IgiPosition position = igi_game_get_position (igi_match_get_game (match));
  IgiMove move;

  if (state == IGI_CONNECTION_RECONNECTING || state == IGI_CONNECTION_GONE)
    self->has_failed = true;
  else if (igi_match_allows (match, IGI_MATCH_REMATCH))
    igi_match_perform (match, IGI_MATCH_REMATCH);
  else if (igi_match_allows (match, IGI_MATCH_MOVE))
    {
      self->n_moves += igi_game_get_n_moves (igi_match_get_game (match)) > 0;
      move = igi_load_choose_move (self->rand, &position);
      igi_match_submit (match, &move, NULL);
    }
}

/* Takes @message. */
static JsonObject *
fetch (SoupSession *session, SoupMessage *message, GError **error)
{
  g_autoptr (GBytes) body = soup_session_send_and_read (session, message, NULL, error);
  guint status = soup_message_get_status (message);

  g_object_unref (message);
  if (body == NULL)
    return NULL;
  return igi_reply_parse_response (status, g_bytes_get_data (body, NULL), g_bytes_get_size (body),
                                   error);
}

/* In Fuva, since level 5 knows much of Igisoro by heart and would not have to think. */
static IgiTicket *
take_seat (const char *server, GError **error)
{
  g_autoptr (SoupSession) session = igi_request_session_new (server);
  g_autoptr (JsonObject) body = json_object_new ();
  g_autoptr (JsonObject) seat = NULL;
  g_autoptr (JsonObject) game = NULL;
  g_autoptr (IgiState) state = NULL;
  IgiPosition first = igi_position_start (IGI_RULES_FUVA);
  const char *token;
  IgiCode code = { 0 };

  json_object_set_string_member (body, "name", "South");
  json_object_set_string_member (body, "position", igi_position_format (&first).text);
  json_object_set_int_member (body, "computer", IGI_LEVEL_STRONGEST);
  seat = fetch (session, igi_request_new ("POST", server, "games", NULL, body), error);
  if (seat == NULL)
    return NULL;

  token = igi_reply_get_text (seat, "token");
  igi_reply_get_code (seat, "code", &code);
  game = fetch (session, igi_request_new_for_game ("GET", server, &code, "", token, NULL), error);
  state = game != NULL ? igi_state_read (game, error) : NULL;
  return state != NULL ? igi_state_make_ticket (state, server, &code, token, error) : NULL;
}

static gpointer
play (gpointer data)
{
  IgiComputerLoad *self = data;

  while (!self->stop)
    g_main_context_iteration (NULL, TRUE);
  return NULL;
}

IgiComputerLoad *
igi_computer_load_start (const char *server, guint n_games, GError **error)
{
  g_autoptr (IgiComputerLoad) self = g_new0 (IgiComputerLoad, 1);

  self->matches = g_ptr_array_new_with_free_func (g_object_unref);
  self->rand = g_rand_new ();
  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (IgiTicket) ticket = take_seat (server, error);

      if (ticket == NULL)
        return NULL;
      g_ptr_array_add (self->matches, igi_online_match_new (ticket, NULL));
      g_signal_connect (self->matches->pdata[i], "changed", G_CALLBACK (on_changed), self);
    }
  self->thread = g_thread_new ("computer-load", play, self);
  return g_steal_pointer (&self);
}

void
igi_computer_load_stop (IgiComputerLoad *self)
{
  self->stop = true;
  g_main_context_wakeup (NULL);
  if (self->thread != NULL)
    g_thread_join (self->thread);
  g_ptr_array_unref (self->matches);
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  g_rand_free (self->rand);
  g_free (self);
}

gboolean
igi_computer_load_count_moves (IgiComputerLoad *self, guint *n_moves, GError **error)
{
  *n_moves = self->n_moves;
  if (!self->has_failed)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       "A game against the computer has lost its connection.");
  return FALSE;
}

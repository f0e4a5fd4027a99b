/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-load-games.h"

#include "client/igi-lobby.h"
#include "client/igi-online-match.h"

enum
{
  PERIOD = IGI_LOAD_SECONDS_PER_MOVE * 1000,
};

typedef struct
{
  IgiLoadGames *games;
  IgiOnlineMatch *players[2];
  guint timer;
  guint n_rounds; /* still to play */
  guint n_sent;
  gint64 sent_time; /* 0 once the move has arrived */
} Pair;

struct _IgiLoadGames
{
  Pair *pairs;
  guint n_pairs;
  guint n_playing;
  GRand *rand;
  GArray *delays;
  const char *failure;
};

static void
on_changed (IgiOnlineMatch *player, Pair *pair)
{
  IgiConnectionState state = igi_online_match_get_connection_state (player);
  IgiGame *game = igi_match_get_game (IGI_MATCH (player));

  if (state == IGI_CONNECTION_RECONNECTING || state == IGI_CONNECTION_GONE)
    pair->games->failure = igi_net_error_message (igi_online_match_get_connection_error (player));
  if (pair->sent_time != 0 && igi_game_get_n_moves (game) == pair->n_sent &&
      igi_match_is_played_here (IGI_MATCH (player), igi_game_get_position (game).side))
    {
      double delay = (double) (g_get_monotonic_time () - pair->sent_time) / 1000;

      g_array_append_val (pair->games->delays, delay);
      pair->sent_time = 0;
    }
}

IgiMove
igi_load_choose_move (GRand *rand, const IgiPosition *position)
{
  int start = g_rand_int_range (rand, 0, IGI_N_PITS);
  IgiMove chosen = { 0 };

  for (int i = 0; i < IGI_N_PITS; i++)
    {
      IgiMove move = { .pit = (start + i) % IGI_N_PITS };
      IgiPosition after;

      if (igi_move_play (&move, position, &after) != IGI_FAULT_NONE)
        continue;
      chosen = move;
      if (igi_position_result (&after) == IGI_RESULT_NONE)
        break;
    }
  return chosen;
}

static void
on_due (gpointer user_data)
{
  Pair *pair = user_data;
  IgiLoadGames *games = pair->games;
  IgiPosition position = igi_game_get_position (igi_match_get_game (IGI_MATCH (pair->players[0])));
  IgiMove move;

  pair->timer = 0;
  if (pair->sent_time != 0)
    games->failure = "A move had not arrived when the next was due.";
  if (games->failure != NULL || pair->n_rounds == 0 ||
      igi_position_result (&position) != IGI_RESULT_NONE)
    {
      games->n_playing--;
      return;
    }

  move = igi_load_choose_move (games->rand, &position);
  pair->n_rounds--;
  pair->n_sent++;
  pair->sent_time = g_get_monotonic_time ();
  pair->timer = g_timeout_add_once (PERIOD, on_due, pair);
  if (!igi_match_submit (IGI_MATCH (pair->players[position.side]), &move, NULL))
    games->failure = "A move was not allowed.";
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
check (IgiLoadGames *self, GError **error)
{
  if (self->failure != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, self->failure);
  return self->failure == NULL;
}

static gboolean
seat (Pair *pair, IgiSide side, const char *server, GError **error)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (IgiTicket) ticket = NULL;
  IgiPosition first = igi_position_start (IGI_RULES_STANDARD);

  if (side == IGI_SOUTH)
    igi_lobby_invite_async (lobby, server, FALSE, "South", &first, NULL, NULL, keep_result,
                            &result);
  else
    igi_lobby_join_async (lobby, server,
                          &igi_online_match_get_ticket (pair->players[IGI_SOUTH])->code, "North",
                          NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  ticket = igi_lobby_finish (lobby, result, error);
  if (ticket == NULL)
    return FALSE;

  pair->players[side] = igi_online_match_new (ticket, NULL);
  g_signal_connect (pair->players[side], "changed", G_CALLBACK (on_changed), pair);
  return TRUE;
}

IgiLoadGames *
igi_load_games_new (const char *server, guint n_games, GError **error)
{
  g_autoptr (IgiLoadGames) self = g_new0 (IgiLoadGames, 1);

  self->pairs = g_new0 (Pair, n_games);
  self->n_pairs = n_games;
  self->rand = g_rand_new ();
  self->delays = g_array_new (FALSE, FALSE, sizeof (double));
  for (Pair *pair = self->pairs; pair < self->pairs + n_games; pair++)
    {
      pair->games = self;
      if (!seat (pair, IGI_SOUTH, server, error) || !seat (pair, IGI_NORTH, server, error))
        return NULL;
      while (self->failure == NULL &&
             !(igi_online_match_is_opponent_present (pair->players[IGI_SOUTH]) &&
               igi_online_match_is_opponent_present (pair->players[IGI_NORTH])))
        g_main_context_iteration (NULL, TRUE);
      if (!check (self, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
igi_load_games_free (IgiLoadGames *self)
{
  for (Pair *pair = self->pairs; pair < self->pairs + self->n_pairs; pair++)
    {
      g_clear_handle_id (&pair->timer, g_source_remove);
      g_clear_object (&pair->players[IGI_SOUTH]);
      g_clear_object (&pair->players[IGI_NORTH]);
    }
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  g_array_unref (self->delays);
  g_rand_free (self->rand);
  g_free (self->pairs);
  g_free (self);
}

GArray *
igi_load_games_play (IgiLoadGames *self, guint n_rounds, GError **error)
{
  for (Pair *pair = self->pairs; pair < self->pairs + self->n_pairs; pair++)
    {
      pair->n_rounds = n_rounds;
      pair->timer = g_timeout_add_once (g_rand_int_range (self->rand, 0, PERIOD), on_due, pair);
    }
  self->n_playing = self->n_pairs;
  while (self->n_playing > 0 && self->failure == NULL)
    g_main_context_iteration (NULL, TRUE);
  return check (self, error) ? g_array_ref (self->delays) : NULL;
}

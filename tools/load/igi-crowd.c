/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-crowd.h"

#include "client/igi-lobby.h"
#include "client/igi-online-match.h"

enum
{
  PERIOD = IGI_CROWD_SECONDS_A_MOVE * 1000,
};

typedef struct
{
  IgiCrowd *crowd;
  IgiOnlineMatch *players[2];
  guint timer;
  guint n_rounds; /* still to play */
  guint n_sent;
  gint64 sent_time; /* 0 once the move has arrived */
} Table;

struct _IgiCrowd
{
  Table *tables;
  guint n_tables;
  guint n_playing;
  GRand *rand;
  GArray *delays;
  const char *failure;
};

static void
on_changed (IgiOnlineMatch *player, Table *table)
{
  IgiLinkState link = igi_online_match_get_link_state (player);
  IgiGame *game = igi_match_get_game (IGI_MATCH (player));

  if (link == IGI_LINK_RECONNECTING || link == IGI_LINK_GONE)
    table->crowd->failure = igi_net_error_message (igi_online_match_get_link_fault (player));
  if (table->sent_time != 0 && igi_game_get_n_moves (game) == table->n_sent &&
      igi_match_is_played_here (IGI_MATCH (player), igi_game_get_position (game).side))
    {
      double delay = (double) (g_get_monotonic_time () - table->sent_time) / 1000;

      g_array_append_val (table->crowd->delays, delay);
      table->sent_time = 0;
    }
}

/* A random pit, and if it can be one that lets the game go on. */
static IgiMove
choose_move (GRand *rand, const IgiPosition *position)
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
  Table *table = user_data;
  IgiCrowd *crowd = table->crowd;
  IgiPosition position = igi_game_get_position (igi_match_get_game (IGI_MATCH (table->players[0])));
  IgiMove move;

  table->timer = 0;
  if (table->sent_time != 0)
    crowd->failure = "A move had not arrived when the next was due.";
  if (crowd->failure != NULL || table->n_rounds == 0 ||
      igi_position_result (&position) != IGI_RESULT_NONE)
    {
      crowd->n_playing--;
      return;
    }

  move = choose_move (crowd->rand, &position);
  table->n_rounds--;
  table->n_sent++;
  table->sent_time = g_get_monotonic_time ();
  table->timer = g_timeout_add_once (PERIOD, on_due, table);
  if (!igi_match_submit (IGI_MATCH (table->players[position.side]), &move, NULL))
    crowd->failure = "A move was not allowed.";
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
check (IgiCrowd *self, GError **error)
{
  if (self->failure != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, self->failure);
  return self->failure == NULL;
}

static gboolean
seat (Table *table, IgiSide side, const char *server, GError **error)
{
  g_autoptr (IgiLobby) lobby = igi_lobby_new (NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (IgiTicket) ticket = NULL;
  IgiPosition first = igi_position_start_igisoro (0);

  if (side == IGI_SOUTH)
    igi_lobby_invite_async (lobby, server, FALSE, "South", &first, NULL, keep_result, &result);
  else
    igi_lobby_join_async (lobby, server,
                          &igi_online_match_get_ticket (table->players[IGI_SOUTH])->code, "North",
                          NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  ticket = igi_lobby_finish (lobby, result, error);
  if (ticket == NULL)
    return FALSE;

  table->players[side] = igi_online_match_new (ticket, NULL);
  g_signal_connect (table->players[side], "changed", G_CALLBACK (on_changed), table);
  return TRUE;
}

IgiCrowd *
igi_crowd_gather (const char *server, guint n_games, GError **error)
{
  g_autoptr (IgiCrowd) self = g_new0 (IgiCrowd, 1);

  self->tables = g_new0 (Table, n_games);
  self->n_tables = n_games;
  self->rand = g_rand_new ();
  self->delays = g_array_new (FALSE, FALSE, sizeof (double));
  for (Table *table = self->tables; table < self->tables + n_games; table++)
    {
      table->crowd = self;
      if (!seat (table, IGI_SOUTH, server, error) || !seat (table, IGI_NORTH, server, error))
        return NULL;
      while (self->failure == NULL &&
             !(igi_online_match_is_opponent_present (table->players[IGI_SOUTH]) &&
               igi_online_match_is_opponent_present (table->players[IGI_NORTH])))
        g_main_context_iteration (NULL, TRUE);
      if (!check (self, error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

void
igi_crowd_free (IgiCrowd *self)
{
  for (Table *table = self->tables; table < self->tables + self->n_tables; table++)
    {
      g_clear_handle_id (&table->timer, g_source_remove);
      g_clear_object (&table->players[IGI_SOUTH]);
      g_clear_object (&table->players[IGI_NORTH]);
    }
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  g_array_unref (self->delays);
  g_rand_free (self->rand);
  g_free (self->tables);
  g_free (self);
}

GArray *
igi_crowd_play (IgiCrowd *self, guint n_rounds, GError **error)
{
  for (Table *table = self->tables; table < self->tables + self->n_tables; table++)
    {
      table->n_rounds = n_rounds;
      table->timer = g_timeout_add_once (g_rand_int_range (self->rand, 0, PERIOD), on_due, table);
    }
  self->n_playing = self->n_tables;
  while (self->n_playing > 0 && self->failure == NULL)
    g_main_context_iteration (NULL, TRUE);
  return check (self, error) ? g_array_ref (self->delays) : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second player, who joins the game that the app hosts and plays it at random. */

#include "igi-monkey.h"

#include "client/igi-online-match.h"
#include "support/igi-test-positions.h"

static void
joined_cb (GObject *lobby, GAsyncResult *result, gpointer user_data)
{
  IgiMonkey *self = user_data;
  g_autoptr (IgiTicket) ticket = igi_lobby_finish (IGI_LOBBY (lobby), result, NULL);

  g_clear_object (&self->opponent);
  if (ticket != NULL)
    self->opponent = IGI_MATCH (igi_online_match_new (ticket, NULL));
}

static void
join (IgiMonkey *self, const IgiTicket *ticket)
{
  IgiPosition first = igi_game_get_position_at (ticket->game, 0);
  g_autofree char *name = NULL;

  igi_monkey_log (self, "the opponent joins");
  name = igi_monkey_make_text (self);
  if (ticket->pairing)
    igi_lobby_find_player_async (self->lobby, ticket->server, FALSE, name, &first, NULL, joined_cb,
                                 self);
  else
    igi_lobby_join_async (self->lobby, ticket->server, &ticket->code, name, NULL, joined_cb, self);
}

static void
play (IgiMonkey *self)
{
  static const IgiMatchAction wishes[] = { IGI_MATCH_RESIGN, IGI_MATCH_OFFER_DRAW,
                                           IGI_MATCH_REMATCH, IGI_MATCH_REMATCH };
  IgiMatchAction wish = wishes[igi_monkey_pick (self, G_N_ELEMENTS (wishes))];

  if (igi_match_allows (self->opponent, IGI_MATCH_MOVE))
    {
      IgiPosition position = igi_game_get_position (igi_match_get_game (self->opponent));
      IgiMove move = igi_test_random_move (self->rand, &position);

      igi_monkey_log (self, "the opponent moves");
      g_assert_true (igi_match_submit (self->opponent, &move, NULL));
    }
  else if (igi_match_allows (self->opponent, wish) && igi_monkey_chance (self, 20))
    {
      igi_monkey_log (self, "the opponent performs %d", wish);
      igi_match_perform (self->opponent, wish);
    }
}

void
igi_monkey_act_as_opponent (IgiMonkey *self)
{
  IgiOnline *online = igi_session_get_online (igi_application_get_session (self->application));

  if (igi_online_get_stage (online) == IGI_ONLINE_WAITING)
    join (self, igi_online_get_ticket (online));
  else if (self->opponent != NULL)
    play (self);
}

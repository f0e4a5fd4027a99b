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
  IgiTerms terms = igi_game_get_terms (ticket->game);
  g_autofree char *name = NULL;

  igi_monkey_log (self, "the opponent joins");
  name = igi_monkey_make_text (self);
  if (ticket->pairing)
    igi_lobby_find_player_async (self->lobby, ticket->server, FALSE, name, &first, &terms, NULL,
                                 joined_cb, self);
  else
    igi_lobby_join_async (self->lobby, ticket->server, &ticket->code, name, NULL, joined_cb, self);
}

static void
send_opening (IgiMonkey *self, IgiOnlineMatch *match)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (match);
  IgiOpening opening = { .start = igi_game_get_position (ticket->game) };

  igi_monkey_log (self, "the opponent is ready");
  while (igi_game_get_terms (ticket->game).kuvuna &&
         igi_opening_playable_pits (&opening, ticket->seat) != 0)
    igi_opening_play (&opening,
                      igi_pit_in_ring (ticket->seat, (int) igi_monkey_pick (self, IGI_RING_SIZE)));
  igi_online_match_send_opening (match, &opening);
}

static void
play (IgiMonkey *self)
{
  static const IgiMatchAction wishes[] = { IGI_MATCH_RESIGN, IGI_MATCH_OFFER_DRAW,
                                           IGI_MATCH_REMATCH, IGI_MATCH_REMATCH };
  IgiMatchAction wish = wishes[igi_monkey_pick (self, G_N_ELEMENTS (wishes))];
  IgiOnlineMatch *match = IGI_ONLINE_MATCH (self->opponent);

  if (igi_online_match_is_setting_up (match) && !igi_online_match_get_ticket (match)->has_opening)
    send_opening (self, match);
  else if (igi_match_allows (self->opponent, IGI_MATCH_MOVE))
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

/* By chance alone, the user would seldom find the way to the projector while a game is hosted. */
static void
watch (IgiMonkey *self)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (IGI_ONLINE_MATCH (self->opponent));
  GtkWidget *window = igi_monkey_get_window (self);

  if (ADW_IS_DIALOG (igi_monkey_get_place (self)))
    return;
  igi_monkey_log (self, "watch the opponent");
  gtk_widget_activate_action (window, "window.class", NULL);
  gtk_widget_activate_action (window, "window.watch", "s", ticket->code.text);
}

/* Nor would they often get as far as an invitation. */
static void
invite (IgiMonkey *self, IgiOnline *online)
{
  IgiSeatRequest request = { .kind = IGI_SEAT_INVITE,
                             .first = igi_position_start (IGI_RULES_STANDARD) };

  if (!self->online || ADW_IS_DIALOG (igi_monkey_get_place (self)))
    return;
  igi_monkey_log (self, "invite the opponent");
  request.terms.kuvuna = igi_monkey_chance (self, 30);
  gtk_widget_activate_action (igi_monkey_get_window (self), "window.online", NULL);
  igi_online_request (online, &request, "Keza");
}

void
igi_monkey_act_as_opponent (IgiMonkey *self)
{
  IgiOnline *online = igi_session_get_online (igi_application_get_session (self->application));

  if (igi_online_get_stage (online) == IGI_ONLINE_WAITING)
    join (self, igi_online_get_ticket (online));
  else if (igi_monkey_chance (self, 3))
    invite (self, online);
  else if (self->opponent != NULL && igi_monkey_chance (self, 10))
    watch (self);
  else if (self->opponent != NULL)
    play (self);
}

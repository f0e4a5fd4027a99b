/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-room-player.h"
#include "support/igi-test-positions.h"

typedef struct
{
  IgiServerLimits limits;
  IgiReactor *reactor;
  IgiRooms *rooms;
  IgiRoom *room;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);
  IgiPlayerRecord south = igi_player_record_new ("Keza", &(IgiTokenHash){ "south" });
  IgiGameRecord record = igi_game_record_new (&start, &(IgiTerms){ 0 }, &south);

  record.players[IGI_NORTH] = igi_player_record_new ("Gatete", &(IgiTokenHash){ "north" });
  fixture->limits = igi_server_limits_default ();
  fixture->limits.absent_after = 0;
  fixture->reactor = igi_reactor_new (NULL);
  fixture->rooms = igi_rooms_new (g_get_user_data_dir (), fixture->reactor, &fixture->limits, NULL);
  fixture->room =
      igi_rooms_create (fixture->rooms, record, &(IgiClientAddress){ "here" }, NULL, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  igi_rooms_free (fixture->rooms);
  igi_reactor_free (fixture->reactor);
}

/* Plays at random, and takes moves back whenever the game ends. */
static void
play_on (IgiGame *game, guint n_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  while (igi_game_get_n_moves (game) < n_moves)
    {
      IgiPosition position = igi_game_get_position (game);
      IgiMove move = igi_test_random_move (rand, &position);

      igi_game_play (game, &move, NULL);
      if (igi_game_get_outcome (game).result != IGI_RESULT_NONE)
        igi_game_truncate (
            game, MAX (0, (int) igi_game_get_n_moves (game) - g_rand_int_range (rand, 1, 40)));
    }
}

static void
test_longest_game_is_drawn (Fixture *fixture, gconstpointer data)
{
  IgiRoom *room = fixture->room;
  IgiRoomPlayer player = { fixture->rooms, room, IGI_NORTH };
  g_autoptr (GError) error = NULL;
  IgiMove last;

  play_on (igi_room_get_game (room), IGI_GAME_MAX_MOVES);
  last = igi_game_get_move (igi_room_get_game (room), IGI_GAME_MAX_MOVES - 1);
  igi_game_truncate (igi_room_get_game (room), IGI_GAME_MAX_MOVES - 1);

  g_assert_true (igi_room_player_move (&player, IGI_GAME_MAX_MOVES - 1,
                                       igi_move_format (IGI_RULES_STANDARD, &last).text, NULL));
  g_assert_cmpint (igi_room_get_outcome (room).result, ==, IGI_RESULT_DRAW);
  player.seat = IGI_SOUTH;
  g_assert_false (igi_room_player_move (&player, IGI_GAME_MAX_MOVES, "a1", &error));
  g_assert_error (error, IGI_HTTP_ERROR, IGI_HTTP_ERROR_GAME_OVER);
}

static void
test_room_stays_while_absence_counts (Fixture *fixture, gconstpointer data)
{
  IgiRoom *room = fixture->room;

  fixture->limits.claim_after = 600;
  g_assert_false (igi_room_is_idle (room, igi_now () + 3600));
  while (igi_room_get_claim_in (room, IGI_SOUTH) < 0 || igi_room_get_claim_in (room, IGI_NORTH) < 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (igi_room_is_idle (room, igi_now () + 300));
  g_assert_true (igi_room_is_idle (room, igi_now () + 3600));

  fixture->limits.claim_after = 0;
  g_assert_true (igi_room_is_idle (room, igi_now () + 300));
  g_assert_false (igi_room_is_idle (room, igi_now ()));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/rooms/longest-game-is-drawn", Fixture, NULL, set_up, test_longest_game_is_drawn,
              tear_down);
  g_test_add ("/rooms/room-stays-while-absence-counts", Fixture, NULL, set_up,
              test_room_stays_while_absence_counts, tear_down);
  return g_test_run ();
}

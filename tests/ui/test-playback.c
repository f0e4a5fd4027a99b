/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The playback, and what a narrator tells of it. */

#include "support/igi-test-positions.h"
#include "ui/board/igi-narrator.h"

/* South's e2 captures the 7 seeds of column c with its first lap, and North can reply h4. */
#define CAPTURE "igisoro 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"

typedef struct
{
  IgiPlayback *playback;
  IgiNarrator *narrator;
  GPtrArray *speech;
} Fixture;

static void
speak_cb (Fixture *f, const char *text)
{
  g_ptr_array_add (f->speech, g_strdup (text));
}

static void
set_up (Fixture *f, gconstpointer position_text)
{
  IgiPosition position = igi_test_position (position_text);
  g_autoptr (IgiGame) game = igi_game_new (&position);

  f->playback = igi_playback_new ();
  f->narrator = igi_narrator_new (f->playback);
  f->speech = g_ptr_array_new_with_free_func (g_free);
  igi_narrator_set_name (f->narrator, IGI_NORTH, "Keza");
  g_signal_connect_swapped (f->narrator, "speak", G_CALLBACK (speak_cb), f);
  igi_playback_jump (f->playback, game, 0);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_assert_finalize_object (f->narrator);
  g_assert_finalize_object (f->playback);
  g_ptr_array_unref (f->speech);
}

static void
queue (Fixture *f, const char *pit)
{
  IgiRules rules = igi_playback_get_position (f->playback)->rules;

  igi_playback_queue (f->playback, &(IgiMove){ .pit = igi_pit_parse (rules, pit) });
}

/* Passes in frames until the playback stops by itself, and returns their total in ms. */
static int
run (Fixture *f)
{
  int time = 0;

  for (; igi_playback_is_running (f->playback); time += 16)
    igi_playback_advance (f->playback, 16);
  return time;
}

static guint
count_drops (Fixture *f)
{
  return igi_playback_get_timeline (f->playback)->drops_done;
}

static void
assert_text (Fixture *f, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (f->narrator, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_moves_wait_their_turn (Fixture *f, gconstpointer unused)
{
  queue (f, "e2");
  queue (f, "h4");
  g_assert_cmpuint (igi_playback_get_ply (f->playback), ==, 2);
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 2);
  g_assert_cmpint (igi_playback_get_position (f->playback)->side, ==, IGI_SOUTH);

  igi_playback_skip (f->playback);
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 1);
  g_assert_cmpint (igi_playback_get_position (f->playback)->side, ==, IGI_NORTH);
  assert_text (f, "caption", "You ate 7 seeds from column c.");

  run (f);
  g_assert_cmpint (igi_playback_get_state (f->playback), ==, IGI_PLAYBACK_IDLE);
  g_assert_cmpuint (f->speech->len, ==, 2);
  g_assert_cmpstr (f->speech->pdata[0], ==,
                   "You lifted 2 seeds from e2. You ate 7 seeds from column c. The turn ended in "
                   "c1 after 2 laps. You have 10 seeds. Keza has 3 seeds. Keza’s turn");
  g_assert_true (g_str_has_prefix (f->speech->pdata[1], "Keza lifted 3 seeds from h4."));
}

static void
test_pause_and_step (Fixture *f, gconstpointer unused)
{
  igi_playback_set_paused (f->playback, TRUE);
  queue (f, "e2");
  run (f);
  g_assert_cmpuint (count_drops (f), ==, 0);
  assert_text (f, "caption", "You lifted 2 seeds from e2.");

  igi_playback_step_lap (f->playback);
  run (f);
  g_assert_cmpuint (count_drops (f), ==, 2);

  /* The second press comes before the first seed has fallen. */
  igi_playback_step_seed (f->playback);
  igi_playback_step_seed (f->playback);
  run (f);
  g_assert_cmpuint (count_drops (f), ==, 4);
  assert_text (f, "caption", "You ate 7 seeds from column c.");
  g_assert_cmpuint (f->speech->len, ==, 0);

  igi_playback_skip (f->playback);
  g_assert_false (igi_playback_get_paused (f->playback));
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 0);
}

static void
test_replay_is_seen_and_not_spoken (Fixture *f, gconstpointer unused)
{
  g_assert_false (igi_playback_can_replay (f->playback));
  igi_playback_set_speed (f->playback, IGI_SPEED_INSTANT);
  queue (f, "e2");
  g_assert_cmpint (run (f), ==, 0);

  igi_playback_replay (f->playback);
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 0);
  assert_text (f, "caption", "You lifted 2 seeds from e2.");
  g_assert_cmpint (run (f), >, 0);
  g_assert_cmpuint (igi_playback_get_ply (f->playback), ==, 1);
  g_assert_cmpuint (f->speech->len, ==, 1);
}

static void
test_speed (Fixture *f, gconstpointer unused)
{
  queue (f, "e2");
  igi_playback_set_speed (f->playback, IGI_SPEED_INSTANT);
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 0);

  igi_playback_insist_on_sowing (f->playback, TRUE);
  queue (f, "h4");
  g_assert_cmpint (run (f), >, 0);
}

static void
test_drop_limit (Fixture *f, gconstpointer unused)
{
  igi_playback_set_drop_limit (f->playback, 1);
  queue (f, "e2");
  igi_playback_skip (f->playback);
  g_assert_true (igi_playback_is_held (f->playback));
  g_assert_cmpuint (count_drops (f), ==, 1);

  igi_playback_set_drop_limit (f->playback, G_MAXUINT);
  run (f);
  g_assert_cmpuint (igi_playback_get_n_pending (f->playback), ==, 0);
}

static void
test_drop_limit_ends_a_pause (Fixture *f, gconstpointer unused)
{
  igi_playback_set_drop_limit (f->playback, 0);
  queue (f, "e2");
  igi_playback_set_paused (f->playback, TRUE);
  igi_playback_set_drop_limit (f->playback, 1);
  run (f);
  g_assert_cmpuint (count_drops (f), ==, 1);
}

static void
test_jump_drops_what_waits (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiGame) game = igi_game_new (igi_playback_get_position (f->playback));
  IgiMove move = igi_test_move (igi_playback_get_position (f->playback), "e2");

  g_assert_true (igi_game_play (game, &move, NULL));
  queue (f, "e2");
  queue (f, "h4");
  igi_playback_jump (f->playback, game, 1);
  igi_narrator_caption_last_move (f->narrator);
  g_assert_cmpint (run (f), ==, 0);
  g_assert_cmpuint (igi_playback_get_ply (f->playback), ==, 1);
  g_assert_cmpuint (f->speech->len, ==, 0);
  assert_text (f, "caption", "You ate 7 seeds from column c.");
}

static void
test_thousand_laps (Fixture *f, gconstpointer unused)
{
  queue (f, "f1");
  g_assert_cmpint (run (f), <, 20000);
  assert_text (f, "caption", "The turn ended in f1 after 1000 laps, the most allowed.");
  g_assert_nonnull (strstr (f->speech->pdata[0], "after 1000 laps, the most allowed."));
}

static void
test_captions (Fixture *f, gconstpointer unused)
{
  assert_text (f, "caption", "");
  igi_narrator_say (f->narrator, "Said");
  igi_narrator_cover_caption (f->narrator, "Preview");
  assert_text (f, "caption", "Preview");
  assert_text (f, "notice", "Said");
  igi_narrator_cover_caption (f->narrator, NULL);
  assert_text (f, "caption", "Said");

  igi_narrator_cover_caption (f->narrator, "Preview");
  queue (f, "e2");
  run (f);
  assert_text (f, "caption", "You ate 7 seeds from column c.");
  assert_text (f, "notice", NULL);
}

static void
test_reading_out (Fixture *f, gconstpointer unused)
{
  igi_narrator_read_move (f->narrator);
  igi_narrator_read_totals (f->narrator);
  igi_narrator_read_row (f->narrator, 1);
  g_assert_cmpstr (f->speech->pdata[0], ==, "Your turn");
  g_assert_cmpstr (f->speech->pdata[1], ==, "You have 3 seeds. Keza has 10 seeds.");
  g_assert_cmpstr (f->speech->pdata[2], ==, "Row 2, from column a to h: 0, 0, 1, 0, 2, 0, 0, 0.");
  assert_text (f, "caption", "");
}

static void
add (const char *path, const char *position, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, position, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/playback/moves-wait-their-turn", CAPTURE, test_moves_wait_their_turn);
  add ("/playback/pause-and-step", CAPTURE, test_pause_and_step);
  add ("/playback/replay-is-seen-and-not-spoken", CAPTURE, test_replay_is_seen_and_not_spoken);
  add ("/playback/speed", CAPTURE, test_speed);
  add ("/playback/drop-limit", CAPTURE, test_drop_limit);
  add ("/playback/drop-limit-ends-a-pause", CAPTURE, test_drop_limit_ends_a_pause);
  add ("/playback/jump-drops-what-waits", CAPTURE, test_jump_drops_what_waits);
  add ("/playback/thousand-laps", IGI_TEST_ENDLESS_RELAY, test_thousand_laps);
  add ("/narrator/captions", CAPTURE, test_captions);
  add ("/narrator/reading-out", CAPTURE, test_reading_out);
  return g_test_run ();
}

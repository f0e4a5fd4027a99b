/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/igi-test-positions.h"
#include "ui/board/igi-move-entry.h"

/* South's e2 captures the 7 seeds of column c with its first lap. */
#define CAPTURE_BOARD " 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0"
#define CAPTURE "igisoro" CAPTURE_BOARD
#define PASS "igisoro+pass" CAPTURE_BOARD
/* South's d2 relays from b2, and that second lap can reverse to capture column e. */
#define REVERSE \
  "igisoro+reverse+pass+lap 0,0,0,0,3,0,0,2/0,0,0,0,2,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0"

typedef struct
{
  IgiPosition position;
  IgiPlayback *playback;
  IgiMoveEntry *entry;
  IgiPath *paths[2];
} Fixture;

static void
start_from (Fixture *f, IgiPosition position)
{
  g_autoptr (IgiGame) game = igi_game_new (&position);

  f->position = position;
  igi_playback_jump (f->playback, game, 0);
}

static void
set_up (Fixture *f, gconstpointer position)
{
  f->playback = igi_playback_new ();
  f->entry = igi_move_entry_new (f->playback);
  igi_move_entry_set_preview (f->entry, IGI_PREVIEW_FIRST_LAP);
  start_from (f, igi_test_position (position));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_free (f->paths[0]);
  g_free (f->paths[1]);
  igi_move_entry_free (f->entry);
  g_assert_finalize_object (f->playback);
}

static IgiPit
pit (Fixture *f, const char *name)
{
  return igi_pit_parse (f->position.rules, name);
}

static const IgiPath *
trace (Fixture *f)
{
  g_free (f->paths[0]);
  g_free (f->paths[1]);
  igi_move_entry_trace (f->entry, f->paths);
  return f->paths[0];
}

static void
sow_to_question (Fixture *f, const char *first_pit, gboolean asks_before_capture)
{
  g_assert_null (igi_move_entry_begin (f->entry, pit (f, first_pit), asks_before_capture));
  g_assert_null (igi_move_entry_get_question (f->entry));
  igi_playback_skip (f->playback);
  g_assert_nonnull (igi_move_entry_get_question (f->entry));
  g_assert_cmpuint (igi_playback_get_ply (f->playback), ==, 0);
}

static void
assert_move (Fixture *f, const IgiMove *move, const char *text)
{
  IgiMove expected = igi_test_move (&f->position, text);

  g_assert_nonnull (move);
  g_assert_true (igi_move_equal (move, &expected));
}

static void
assert_pointed_words (Fixture *f, const char *expected)
{
  g_autofree char *words = igi_move_entry_describe_pointed (f->entry);

  g_assert_cmpstr (words, ==, expected);
}

static void
assert_pit_answers (Fixture *f, const char *name, gboolean expected)
{
  gboolean departs;

  g_assert_true (igi_move_entry_find_answer (f->entry, pit (f, name), &departs));
  g_assert_cmpint (departs, ==, expected);
}

static void
test_refusals (Fixture *f, gconstpointer unused)
{
  IgiPit e2 = pit (f, "e2");

  g_assert_cmpstr (igi_move_entry_check_pit (f->entry, pit (f, "a1")), ==, "That pit is empty.");
  g_assert_cmpuint (igi_move_entry_get_playable (f->entry), ==, igi_pit_bit (e2));

  igi_move_entry_set_picking (f->entry, TRUE);
  g_assert_cmpuint (igi_move_entry_get_playable (f->entry), ==, 0);
  igi_move_entry_set_picking (f->entry, FALSE);

  igi_move_entry_refuse (f->entry, "Not now");
  g_assert_cmpstr (igi_move_entry_check_pit (f->entry, e2), ==, "Not now");
  g_assert_cmpuint (igi_move_entry_get_playable (f->entry), ==, 0);
  igi_move_entry_refuse (f->entry, NULL);

  igi_move_entry_begin (f->entry, e2, TRUE);
  g_assert_cmpstr (igi_move_entry_check_pit (f->entry, e2), ==, "Wait until the seeds are sown.");
  igi_playback_set_paused (f->playback, TRUE);
  g_assert_cmpstr (igi_move_entry_check_pit (f->entry, e2), ==,
                   "The sowing is paused. Resume it to go on.");
  igi_playback_skip (f->playback);
  g_assert_cmpstr (igi_move_entry_check_pit (f->entry, e2), ==,
                   "First choose how this move goes on.");

  igi_playback_drop_draft (f->playback);
  g_assert_null (igi_move_entry_check_pit (f->entry, e2));
}

static void
test_previews (Fixture *f, gconstpointer unused)
{
  igi_move_entry_point (f->entry, pit (f, "a1"));
  g_assert_null (trace (f));
  assert_pointed_words (f, NULL);

  igi_move_entry_point (f->entry, pit (f, "e2"));
  g_assert_cmpuint (trace (f)->n_laps, ==, 1);
  g_assert_true (f->paths[0]->goes_on);
  assert_pointed_words (f, "The last seed falls in c2 and eats 7 seeds.");

  igi_move_entry_set_preview (f->entry, IGI_PREVIEW_WHOLE_PATH);
  g_assert_cmpuint (trace (f)->n_laps, ==, 2);
  g_assert_false (f->paths[0]->goes_on);
  assert_pointed_words (f, "This move eats 7 seeds and stops in c1.");

  igi_move_entry_set_preview (f->entry, IGI_PREVIEW_NONE);
  g_assert_null (trace (f));
  assert_pointed_words (f, NULL);

  /* A suggestion is shown whole, even without previews. */
  igi_move_entry_suggest (f->entry, &(IgiMove){ .pit = pit (f, "e2") });
  g_assert_cmpuint (trace (f)->n_laps, ==, 2);
}

static void
test_reverse_is_always_asked (Fixture *f, gconstpointer unused)
{
  gboolean departs;

  sow_to_question (f, "d2", FALSE);
  g_assert_cmpint (trace (f)->laps[0].direction, ==, -1);
  g_assert_cmpint (f->paths[1]->laps[0].direction, ==, 1);
  assert_pit_answers (f, "e2", TRUE);
  assert_pit_answers (f, "e4", TRUE);
  assert_pit_answers (f, "b1", FALSE);
  g_assert_false (igi_move_entry_find_answer (f->entry, pit (f, "h1"), &departs));

  /* Without previews, only the first pit of each way is shown and can be chosen. */
  igi_move_entry_set_preview (f->entry, IGI_PREVIEW_NONE);
  g_assert_true (trace (f)->hides_landing);
  assert_pit_answers (f, "c2", TRUE);
  assert_pit_answers (f, "a2", FALSE);
  g_assert_false (igi_move_entry_find_answer (f->entry, pit (f, "e4"), &departs));

  assert_move (f, igi_move_entry_answer (f->entry, TRUE), "d2r2");
}

static void
test_pass (Fixture *f, gconstpointer unused)
{
  IgiMove pass = igi_test_move (&f->position, "e2p1");

  assert_move (f, igi_move_entry_begin (f->entry, pass.pit, FALSE), "e2");

  start_from (f, f->position);
  igi_move_entry_suggest (f->entry, &pass);
  sow_to_question (f, "e2", FALSE);
  assert_pit_answers (f, "c3", FALSE);
  assert_pit_answers (f, "a2", TRUE);
  assert_move (f, igi_move_entry_answer (f->entry, TRUE), "e2p1");
}

static void
test_any_move_can_be_entered (Fixture *f, gconstpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_departures = 0;

  for (int i = 0; i < 1000; i++)
    {
      const IgiMove *entered;
      IgiPosition after;
      IgiMove move;

      start_from (f, i % 8 ? igi_test_random_position (rand) : igi_test_random_start (rand));
      move = igi_test_random_move (rand, &f->position);
      entered = igi_move_entry_begin (f->entry, move.pit, TRUE);
      while (entered == NULL)
        {
          const IgiTurn *turn;
          const IgiChoice *next;
          gboolean departs;

          igi_playback_skip (f->playback);
          turn = igi_move_entry_get_question (f->entry);
          next = &move.choices[turn->move.n_choices];
          departs = turn->move.n_choices < move.n_choices && next->lap == turn->lap &&
                    next->kind == turn->offer;
          n_departures += departs;
          entered = igi_move_entry_answer (f->entry, departs);
        }
      g_assert_true (igi_move_equal (entered, &move));
      g_assert_cmpuint (igi_playback_get_ply (f->playback), ==, 1);

      igi_playback_skip (f->playback);
      igi_move_play (&move, &f->position, &after);
      g_assert_true (igi_position_equal (igi_playback_get_position (f->playback), &after));
    }
  g_assert_cmpint (n_departures, >, 50);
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
  add ("/move-entry/refusals", PASS, test_refusals);
  add ("/move-entry/previews", CAPTURE, test_previews);
  add ("/move-entry/reverse-is-always-asked", REVERSE, test_reverse_is_always_asked);
  add ("/move-entry/pass", PASS, test_pass);
  add ("/move-entry/any-move-can-be-entered", CAPTURE, test_any_move_can_be_entered);
  return g_test_run ();
}

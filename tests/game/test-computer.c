/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-computer.h"
#include "support/igi-test-positions.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Consumes @result. */
static IgiMove
finish (IgiComputer *computer, GAsyncResult **result, GError **error)
{
  IgiMove move = { .pit = IGI_NO_PIT };
  gboolean chosen;

  wait_for (result);
  chosen = igi_computer_choose_finish (computer, *result, &move, error);
  g_assert_cmpint (chosen, ==, *error == NULL);
  g_clear_object (result);
  return move;
}

static IgiMove
choose (int level, guint32 seed, const IgiPosition *position)
{
  IgiComputer *computer = igi_computer_new (level, seed);
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;
  IgiMove move;

  igi_computer_choose_async (computer, position, NULL, keep_result, (gpointer) &result);
  g_assert_null (result);
  move = finish (computer, &result, &error);
  g_assert_no_error (error);
  g_assert_finalize_object (computer);
  return move;
}

static void
test_every_level_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int level = 1; level <= 5; level++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = choose (level, 0, &position);

      g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
    }
}

static void
test_seed_decides (void)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiPitSet played = 0;

  for (guint32 seed = 0; seed < 10; seed++)
    {
      IgiMove first = choose (1, seed, &position);
      IgiMove second = choose (1, seed, &position);

      g_assert_true (igi_move_equal (&first, &second));
      played |= igi_pit_bit (first.pit);
    }
  g_assert_cmpint (__builtin_popcount (played), >, 1);
}

static void
test_cancel_and_ask_again (void)
{
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiPosition forced = igi_test_position (
      "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0 s 0");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  IgiComputer *computer = igi_computer_new (5, 0);
  GAsyncResult *results[3] = { NULL };
  g_autoptr (GError) error = NULL;

  igi_computer_choose_async (computer, &start, cancellable, keep_result, (gpointer) &results[0]);
  g_cancellable_cancel (cancellable);
  igi_computer_choose_async (computer, &start, cancellable, keep_result, (gpointer) &results[1]);
  igi_computer_choose_async (computer, &forced, NULL, keep_result, (gpointer) &results[2]);

  for (int i = 0; i < 2; i++)
    {
      finish (computer, &results[i], &error);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_clear_error (&error);
    }
  g_assert_cmpint (finish (computer, &results[2], &error).pit, ==,
                   igi_test_move (&forced, "c1").pit);
  g_assert_finalize_object (computer);
}

static void
test_cancel_after_the_answer (void)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (IgiComputer) computer = igi_computer_new (1, 0);
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;

  igi_computer_choose_async (computer, &position, cancellable, keep_result, (gpointer) &result);
  wait_for (&result);
  g_cancellable_cancel (cancellable);
  finish (computer, &result, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
note_thread (gpointer data, GObject *gone)
{
  *(GThread **) data = g_thread_self ();
}

static void
test_release_while_thinking (void)
{
  IgiPosition position = igi_test_position (IGI_TEST_ENDLESS_RELAY);
  IgiComputer *computer = igi_computer_new (4, 0);
  GThread *finalized_on = NULL;

  g_object_weak_ref (G_OBJECT (computer), note_thread, (gpointer) &finalized_on);
  igi_computer_choose_async (computer, &position, NULL, NULL, NULL);
  g_object_unref (computer);

  while (finalized_on == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (finalized_on == g_thread_self ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/computer/every-level-moves", test_every_level_moves);
  g_test_add_func ("/computer/seed-decides", test_seed_decides);
  g_test_add_func ("/computer/cancel-and-ask-again", test_cancel_and_ask_again);
  g_test_add_func ("/computer/cancel-after-the-answer", test_cancel_after_the_answer);
  g_test_add_func ("/computer/release-while-thinking", test_release_while_thinking);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-draft.h"
#include "support/igi-test-positions.h"

/* The answers that spell @move. At each of its choices, checks the stake against the board. */
static GArray *
spell (const IgiPosition *position, const IgiMove *move)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (gboolean));
  IgiTurn turn = igi_turn_begin (position, move->pit);
  int stake = -1;
  IgiStep step;

  for (IgiTurn before = turn; igi_turn_follow (&turn, move, &step); before = turn)
    if (step.kind == IGI_STEP_CHOICE)
      {
        gboolean departs = turn.move.n_choices > before.move.n_choices;

        g_array_append_val (answers, departs);
        igi_turn_next (&before, &step);
        if (step.choice == IGI_CHOICE_CLOCKWISE)
          g_assert_cmpint (igi_draft_count_stake (&before), ==, 0);
        else if (departs == (step.choice == IGI_CHOICE_REVERSE))
          stake = igi_draft_count_stake (&before);
      }
    else if (step.kind == IGI_STEP_CAPTURE && stake >= 0)
      {
        g_assert_cmpint (step.seeds, ==, stake);
        stake = -1;
      }
  g_assert_cmpint (stake, ==, -1);
  return answers;
}

static void
test_answers_give_the_move (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  int departures[IGI_CHOICE_CLOCKWISE + 1] = { 0 };

  for (int i = 0; i < 2000; i++)
    {
      IgiPosition position = i % 8 ? igi_test_random_position (rand) : igi_test_random_start (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      g_autoptr (GArray) answers = spell (&position, &move);
      IgiDraft draft = { move.pit, (gboolean *) answers->data, answers->len };
      IgiPosition after;
      IgiTurn turn;
      IgiStep step;

      g_assert_cmpint (igi_draft_resume (&draft, &position, &turn), ==, IGI_FAULT_NONE);
      while (igi_turn_next (&turn, &step))
        g_assert_cmpint (step.kind, !=, IGI_STEP_CHOICE);
      igi_move_play (&move, &position, &after);
      g_assert_true (igi_move_equal (&turn.move, &move));
      g_assert_true (igi_position_equal (&turn.position, &after));
      for (int j = 0; j < move.n_choices; j++)
        departures[move.choices[j].kind]++;
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (departures); kind++)
    g_assert_cmpint (departures[kind], >, 0);
}

static IgiFault
resume_at_start (const char *pit, guint n_answers)
{
  IgiPosition start = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiDraft draft = { igi_pit_parse (start.rules, pit), (gboolean[]){ FALSE }, n_answers };
  IgiTurn turn;

  return igi_draft_resume (&draft, &start, &turn);
}

static void
test_faults (void)
{
  g_assert_cmpint (resume_at_start ("d2", 0), ==, IGI_FAULT_NONE);
  g_assert_cmpint (resume_at_start ("d2", 1), ==, IGI_FAULT_CHOICE_NOT_OFFERED);
  g_assert_cmpint (resume_at_start ("d1", 0), ==, IGI_FAULT_EMPTY_PIT);
  g_assert_cmpint (resume_at_start ("d3", 0), ==, IGI_FAULT_OPPONENTS_PIT);
  g_assert_cmpint (resume_at_start ("z9", 0), ==, IGI_FAULT_NOT_A_MOVE);
}

static void
test_passes_need_not_be_asked (void)
{
  IgiPosition position = igi_test_position (
      "igisoro+pass 0,0,2,0,0,0,0,3/0,0,5,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0");
  IgiMove capture = igi_test_move (&position, "e2");
  IgiMove pass = igi_test_move (&position, "e2p1");
  IgiDraft draft = { .pit = capture.pit };
  IgiTurn turn = igi_draft_run (&draft, &position, TRUE);

  g_assert_true (turn.offering);
  g_assert_cmpint (igi_draft_count_captured (&turn, FALSE), ==, 7);
  g_assert_cmpint (igi_draft_count_captured (&turn, TRUE), ==, 0);

  turn = igi_draft_run (&draft, &position, FALSE);
  g_assert_false (turn.offering);
  g_assert_true (igi_move_equal (&turn.move, &capture));

  g_assert_true (igi_draft_asks_passes (draft.pit, TRUE, NULL));
  g_assert_false (igi_draft_asks_passes (draft.pit, FALSE, NULL));
  g_assert_false (igi_draft_asks_passes (draft.pit, FALSE, &capture));
  g_assert_true (igi_draft_asks_passes (draft.pit, FALSE, &pass));
  g_assert_false (igi_draft_asks_passes (draft.pit + 1, FALSE, &pass));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/answers-give-the-move", test_answers_give_the_move);
  g_test_add_func ("/draft/passes-need-not-be-asked", test_passes_need_not_be_asked);
  g_test_add_func ("/draft/faults", test_faults);
  return g_test_run ();
}

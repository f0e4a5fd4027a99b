/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-coach-search.h"
#include "coach/igi-move-review.h"
#include "igi-test-oracle.h"

/* On the curve by which moves are graded. */
static int
score_for (int percent)
{
  int score = 0;

  while (igi_measure_loss (IGI_RULES_STANDARD, score, 0) * 100 < ABS (percent - 50))
    score++;
  return percent < 50 ? -score : score;
}

static int
win_in (int moves)
{
  return IGI_SCORE_WIN - (2 * moves - 1);
}

static int
loss_in (int moves)
{
  return 2 * moves - IGI_SCORE_WIN;
}

static void
test_grades (void)
{
  const struct
  {
    int best;
    int played;
    IgiGrade grade;
    guint n_good;
  } cases[] = {
    { score_for (50), score_for (49), IGI_GRADE_GOOD, 2 },
    { score_for (50), score_for (44), IGI_GRADE_GOOD, 1 },
    { score_for (50), score_for (40), IGI_GRADE_INACCURACY, 1 },
    { score_for (50), score_for (30), IGI_GRADE_MISTAKE, 1 },
    { score_for (50), score_for (20), IGI_GRADE_BLUNDER, 1 },

    /* Long lost, and long won. */
    { score_for (5), loss_in (1), IGI_GRADE_GOOD, 1 },
    { loss_in (9), loss_in (1), IGI_GRADE_GOOD, 2 },
    { win_in (1), win_in (9), IGI_GRADE_GOOD, 2 },
    { win_in (9), score_for (95), IGI_GRADE_GOOD, 1 },
    { win_in (1), score_for (98), IGI_GRADE_INACCURACY, 1 },

    /* A win thrown away. */
    { win_in (9), score_for (80), IGI_GRADE_BLUNDER, 1 },
    { win_in (1), 0, IGI_GRADE_BLUNDER, 1 },
  };
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiMove best = igi_test_move (&position, "a2");
  IgiMove played = igi_test_move (&position, "h2"); /* a proved win would always be good */

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      IgiRootMove moves[] = { { .line = { 1, { best } }, .score = cases[i].best },
                              { .line = { 1, { played } }, .score = cases[i].played } };
      g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (IgiRootMove));
      g_autoptr (IgiMoveReview) review =
          igi_move_review_new (&position, &played, g_array_append_vals (ranked, moves, 2));

      g_test_message ("Case %u", i);
      g_assert_cmpint (review->grade, ==, cases[i].grade);
      g_assert_cmpuint (review->good_moves->len, ==, cases[i].n_good);
      g_assert_true (igi_move_equal (&g_array_index (review->good_moves, IgiMove, 0), &best));
    }
}

static void
test_chances (void)
{
  for (int score = 0; score < IGI_SCORE_WIN; score++)
    {
      double chances = igi_chances_from_score (IGI_RULES_STANDARD, score);

      g_assert_cmpfloat_with_epsilon (chances + igi_chances_from_score (IGI_RULES_STANDARD, -score),
                                      1, 1e-9);
      g_assert_cmpfloat (chances, <=, igi_chances_from_score (IGI_RULES_STANDARD, score + 1));
      g_assert_cmpint (chances == 1, ==, igi_score_is_proven (score));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-review/grades", test_grades);
  g_test_add_func ("/move-review/chances", test_chances);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-coach-search.h"
#include "coach/igi-move-review.h"
#include "igi-test-oracle.h"

enum
{
  N_POSITIONS = 1000,
  QUICK_NODES = 3000,
};

typedef struct
{
  IgiPosition position;
  IgiMoveReport played;
  IgiMoveReport better; /* of the move that the second sentence names */
  int values[2];
} Claim;

static void
check_missed_last_move (const Claim *claim)
{
  g_assert_true (igi_oracle_loses (&claim->better.after, 0));
  g_assert_false (igi_oracle_loses (&claim->played.after, 0));
}

static void
check_missed_win (const Claim *claim)
{
  g_assert_true (igi_oracle_loses (&claim->better.after, claim->values[0] - 1));
  g_assert_false (igi_oracle_loses (&claim->played.after, claim->values[0] - 1));
}

static void
check_allowed_last_move (const Claim *claim)
{
  g_assert_true (igi_oracle_wins (&claim->played.after, 1));
  g_assert_false (igi_oracle_wins (&claim->better.after, 1));
}

static void
check_allowed_win (const Claim *claim)
{
  g_assert_true (igi_oracle_wins (&claim->played.after, claim->values[0]));
}

static void
check_missed_capture (const Claim *claim)
{
  g_assert_cmpint (claim->better.captured, ==, claim->values[0]);
  g_assert_cmpint (claim->played.captured, <, claim->values[0]);
}

static void
check_allowed_capture (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_biggest_capture (&claim->played.after), ==, claim->values[0]);
  g_assert_cmpint (igi_oracle_biggest_capture (&claim->better.after), <, claim->values[0]);
}

static void
check_allowed_trap (const Claim *claim)
{
  g_autoptr (GArray) replies = igi_oracle_reports (&claim->played.after);
  gboolean found = FALSE;

  for (guint i = 0; i < replies->len && !found; i++)
    found = igi_oracle_sure_capture (&g_array_index (replies, IgiMoveReport, i).after, 0) ==
            claim->values[0];
  g_assert_true (found);
}

static void
check_missed_trap (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_sure_capture (&claim->better.after, 0), ==, claim->values[0]);
  g_assert_cmpint (igi_oracle_sure_capture (&claim->played.after, 0), <, claim->values[0]);
}

static void
check_differs (const Claim *claim)
{
  g_assert_false (igi_position_equal (&claim->played.after, &claim->better.after));
}

#define SEEDS "([1-9]\\d*) seeds"
#define COULD "(?:You|Keza) could have "
#define LET "(?:This|Keza) let the other player "

static const struct
{
  const char *pattern;
  void (*check) (const Claim *claim);
} sentences[] = {
  { COULD "won at once", check_missed_last_move },
  { COULD "won in (\\d) moves", check_missed_win },
  { LET "win at once", check_allowed_last_move },
  { LET "win in (\\d) moves", check_allowed_win },
  { COULD "eaten " SEEDS, check_missed_capture },
  { LET "eat " SEEDS, check_allowed_capture },
  { LET "set a trap for " SEEDS, check_allowed_trap },
  { COULD "set a trap for " SEEDS, check_missed_trap },
  { "This made it harder for (?:you|Keza) to win", check_differs },
};

static IgiMove
read_better_move (const IgiPosition *position, const char *sentence)
{
  const char *row = strpbrk (sentence, "1234");
  g_autofree char *pit = g_strndup (row - 1, strlen ("a1"));

  return igi_oracle_enter_move (position, igi_pit_parse (position->rules, pit), sentence);
}

/* Returns which of the sentences the mistake is. */
static guint
check_words (const IgiPosition *position, const IgiMove *played, const char *words)
{
  g_autofree char *first = g_strndup (words, strcspn (words, ".") + 1);
  const char *second = words + strlen (first) + 1;
  IgiMove better = read_better_move (position, second);
  Claim claim = { .position = *position,
                  .played = igi_oracle_report (position, played),
                  .better = igi_oracle_report (position, &better) };

  if (g_str_has_suffix (second, " was safe."))
    g_assert_cmpint (igi_oracle_biggest_capture (&claim.better.after), ==, 0);
  else if (igi_oracle_read (second, ".* risked only " SEEDS, claim.values))
    g_assert_cmpint (igi_oracle_biggest_capture (&claim.better.after), ==, claim.values[0]);
  else
    g_assert_true (igi_oracle_read (second, "(?:The move for that was .*|.* was better)", NULL));

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (igi_oracle_read (first, sentences[i].pattern, claim.values))
      {
        sentences[i].check (&claim);
        return i;
      }
  g_error ("Nothing checks “%s”", first);
}

static void
test_faults_are_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  int counts[G_N_ELEMENTS (sentences)] = { 0 };

  for (int i = 0; i < N_POSITIONS; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      const char *name = i % 2 == 0 ? NULL : "Keza";
      g_autoptr (GArray) ranked = NULL;
      g_autoptr (IgiMoveReview) review = NULL;
      g_autofree char *words = NULL;

      if (!igi_rules_get_variant (position.rules)->offers_review)
        continue;
      ranked = igi_rank_moves (search, &position, igi_coach_search_request (QUICK_NODES, NULL));
      review = igi_move_review_new (&position, &move, ranked);
      if (review->grade == IGI_GRADE_GOOD)
        continue;

      words = igi_move_review_word (review, &position, name);
      g_test_message ("%s: %s: %s", igi_position_format (&position).text,
                      igi_move_format (position.rules, &move).text, words);
      g_assert_cmpint (strstr (words, "Keza") != NULL, ==, name != NULL);
      counts[check_words (&position, &move, words)]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      g_test_message ("%d × %s", counts[i], sentences[i].pattern);
      g_assert_cmpint (counts[i], >, 0);
    }
}

static int
score_for (int percent)
{
  int score = 0;

  while (igi_chances_from_score (score) * 100 < MAX (percent, 100 - percent))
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
  IgiMove played = igi_test_move (&position, "b2");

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
      double chances = igi_chances_from_score (score);

      g_assert_cmpfloat_with_epsilon (chances + igi_chances_from_score (-score), 1, 1e-9);
      g_assert_cmpfloat (chances, <=, igi_chances_from_score (score + 1));
      g_assert_cmpint (chances == 1, ==, igi_score_is_proven (score));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-review/faults-are-true", test_faults_are_true);
  g_test_add_func ("/move-review/grades", test_grades);
  g_test_add_func ("/move-review/chances", test_chances);
  return g_test_run ();
}

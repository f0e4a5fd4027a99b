/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-advice.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-move-words.h"
#include "igi-test-oracle.h"
#include "rules/igi-turn.h"

enum
{
  N_POSITIONS = 1000,
  QUICK_NODES = 3000,
};

/* A hint as its reader has it: the move that it names, and the numbers in its sentence. */
typedef struct
{
  IgiPosition position;
  IgiMove move;
  IgiMoveReport report;
  int values[2];
} Claim;

static void
check_wins_now (const Claim *claim)
{
  g_assert_true (igi_oracle_loses (&claim->report.after, 0));
}

static void
check_wins_later (const Claim *claim)
{
  g_assert_true (igi_oracle_loses (&claim->report.after, claim->values[0] - 1));
  g_assert_false (igi_oracle_loses (&claim->report.after, claim->values[0] - 2));
}

static void
check_capture (const Claim *claim, int relays)
{
  IgiTurn turn = igi_turn_begin (&claim->position, claim->move.pit);
  IgiStep step;

  while (igi_turn_follow (&turn, &claim->move, &step) && step.kind != IGI_STEP_CAPTURE)
    relays -= step.kind == IGI_STEP_RELAY;
  g_assert_cmpint (relays, ==, 0);
  g_assert_cmpint (step.seeds, ==, claim->values[0]);
  g_assert_cmpint (claim->report.captured, ==, claim->values[0]);
}

static void
check_captures_at_once (const Claim *claim)
{
  check_capture (claim, 0);
  g_assert_cmpint (igi_pit_column (claim->position.rules, claim->report.captures[0].landing), ==,
                   claim->values[1]);
}

static void
check_one_relay (const Claim *claim)
{
  check_capture (claim, 1);
}

static void
check_two_relays (const Claim *claim)
{
  check_capture (claim, 2);
}

static void
check_many_relays (const Claim *claim)
{
  check_capture (claim, claim->values[1]);
}

static guint
mark_captured_columns (const IgiMoveReport *report)
{
  guint columns = 0;

  for (int i = 0; i < report->n_captures; i++)
    columns |= 1U << igi_pit_column (report->after.rules, report->captures[i].landing);
  return columns;
}

static void
check_columns (const Claim *claim)
{
  g_assert_cmpint (claim->report.captured, ==, claim->values[0]);
  g_assert_cmpint (__builtin_popcount (mark_captured_columns (&claim->report)), ==,
                   claim->values[1]);
}

static guint
mark_capturable_columns (const IgiPosition *position)
{
  g_autoptr (GArray) reports = igi_oracle_reports (position);
  guint columns = 0;

  for (guint i = 0; i < reports->len; i++)
    columns |= mark_captured_columns (&g_array_index (reports, IgiMoveReport, i));
  return columns;
}

static IgiPosition
swap_turn (IgiPosition position)
{
  position.side = igi_side_other (position.side);
  return position;
}

/* Follows the column's seeds: once one is lifted, any pit sown later may hold it. */
static void
check_escape (const Claim *claim)
{
  const IgiPosition *position = &claim->position;
  IgiPosition swapped = swap_turn (*position);
  IgiTurn turn = igi_turn_begin (position, claim->move.pit);
  int row = position->side == IGI_SOUTH ? 0 : 2;
  int column = claim->values[1];
  guint holding = 1U << column;
  gboolean moved = FALSE;
  IgiStep step;

  g_assert_cmpint (position->seeds[igi_pit_at (position->rules, row, column)] +
                       position->seeds[igi_pit_at (position->rules, row + 1, column)],
                   ==, claim->values[0]);
  g_assert_true (mark_capturable_columns (&swapped) & holding);

  while (igi_turn_follow (&turn, &claim->move, &step))
    {
      if (step.kind == IGI_STEP_LIFT || step.kind == IGI_STEP_RELAY)
        moved |= igi_pit_column (position->rules, step.pit) == column;
      else if (step.kind == IGI_STEP_DROP && moved)
        holding |= 1U << igi_pit_column (position->rules, step.pit);
    }
  g_assert_true (moved);
  g_assert_false (mark_capturable_columns (&claim->report.after) & holding);
}

static void
check_only_move (const Claim *claim)
{
  g_autoptr (GArray) reports = igi_oracle_reports (&claim->position);

  g_assert_cmpuint (reports->len, ==, 1);
}

static void
check_trap (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_sure_capture (&claim->report.after, 0), ==, claim->values[0]);
}

static void
check_threat (const Claim *claim)
{
  IgiPosition swapped = swap_turn (claim->report.after);

  g_assert_cmpint (igi_oracle_biggest_capture (&swapped), ==, claim->values[0]);
  g_assert_cmpint (igi_oracle_sure_capture (&claim->report.after, 0), <, claim->values[0]);
}

static void
check_risk (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_biggest_capture (&claim->report.after), ==, claim->values[0]);
}

static void
check_loses_least (const Claim *claim)
{
  check_risk (claim);
  g_assert_cmpint (igi_oracle_sure_capture (&claim->position, 0), ==, claim->values[0]);
}

static void
check_safe (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_biggest_capture (&claim->report.after), ==, 0);
}

static void
check_captures_back (const Claim *claim)
{
  g_assert_cmpint (igi_oracle_sure_capture (&claim->report.after, 1), ==, claim->values[0]);
}

#define SEEDS "([1-9]\\d*) seeds?"

static const struct
{
  const char *pattern;
  void (*check) (const Claim *claim);
} sentences[] = {
  { "Wins the game", check_wins_now },
  { "Wins in (\\d) moves, whatever the other player does", check_wins_later },
  { "Eats " SEEDS " in column (.)", check_captures_at_once },
  { "Eats " SEEDS " after one relay", check_one_relay },
  { "Eats " SEEDS " after two relays", check_two_relays },
  { "Eats " SEEDS " after (\\d+) relays", check_many_relays },
  { "Eats " SEEDS " from (\\d) columns", check_columns },
  { "Moves your " SEEDS " in column (.) out of danger", check_escape },
  { "It is your only move", check_only_move },
  { "Gets ready to eat at least " SEEDS ", whatever the other player does", check_trap },
  { "Gets ready to eat " SEEDS ", unless the other player stops you", check_threat },
  { "Risks " SEEDS ", and no move risks fewer", check_loses_least },
  { "Leaves the other player nothing to eat", check_safe },
  { "If the other player eats, you can eat at least " SEEDS " back", check_captures_back },
  { "The other player can then eat " SEEDS ", but no other move looks better", check_risk },
};

/* Returns which of the sentences the reason is. */
static guint
check_advice (const IgiAdvice *advice)
{
  g_autofree char *first = igi_advice_word_pit (advice);
  g_autofree char *second = igi_advice_word_reason (advice);
  g_autofree char *pit = g_strndup (first + strlen ("Try sowing from "), strlen ("a1"));
  g_autofree char *reason = g_strndup (second, strcspn (second, ".") + 1);
  Claim claim = { .position = advice->position };

  g_test_message ("%s: %s %s", igi_position_format (&claim.position).text, first, second);
  claim.move =
      igi_oracle_enter_move (&claim.position, igi_pit_parse (claim.position.rules, pit), second);
  g_assert_true (igi_move_equal (&claim.move, &advice->move));
  claim.report = igi_oracle_report (&claim.position, &claim.move);

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    if (igi_oracle_read (reason, sentences[i].pattern, claim.values))
      {
        sentences[i].check (&claim);
        return i;
      }
  g_error ("Nothing checks “%s”", reason);
}

static void
test_claims_are_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  IgiSearchRequest request = igi_coach_search_request (QUICK_NODES, NULL);
  int counts[G_N_ELEMENTS (sentences)] = { 0 };

  for (int i = 0; i < N_POSITIONS; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiAdvice advice = igi_advice_find (search, &position, &request);

      counts[check_advice (&advice)]++;
    }
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      g_test_message ("%d × %s", counts[i], sentences[i].pattern);
      g_assert_cmpint (counts[i], >, 0);
    }
}

static void
test_any_move_can_be_entered (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  gboolean repeated = FALSE;

  for (int i = 0; i < N_POSITIONS; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      g_autofree char *choices = igi_word_choices (&position, &move);
      const char *words = choices != NULL ? choices : "";
      IgiMove entered = igi_oracle_enter_move (&position, move.pit, words);

      g_assert_true (igi_move_equal (&entered, &move));
      repeated |= strstr (words, " times") != NULL;
    }
  g_assert_true (repeated);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static gboolean
ask (const IgiPosition *position, GCancellable *cancellable, IgiAdvice *advice, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  igi_advice_find_async (position, cancellable, keep_result, &result);
  if (cancellable != NULL)
    g_cancellable_cancel (cancellable);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return igi_advice_find_finish (result, advice, error);
}

static void
test_on_a_thread (void)
{
  const IgiPosition positions[] = {
    igi_position_start_tsoro (3),
    igi_test_position (IGI_TEST_ENDLESS_RELAY),
    igi_test_position (IGI_TEST_MANY_MOVES),
  };

  for (guint i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      IgiAdvice advice;

      g_assert_true (ask (&positions[i], NULL, &advice, NULL));
      g_assert_true (igi_position_equal (&advice.position, &positions[i]));
      check_advice (&advice);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  IgiAdvice advice;

  g_assert_false (ask (&position, cancellable, &advice, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/claims-are-true", test_claims_are_true);
  g_test_add_func ("/advice/any-move-can-be-entered", test_any_move_can_be_entered);
  g_test_add_func ("/advice/on-a-thread", test_on_a_thread);
  g_test_add_func ("/advice/cancelled", test_cancelled);
  return g_test_run ();
}

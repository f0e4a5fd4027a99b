/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "coach/igi-advice.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-lookahead.h"
#include "coach/igi-move-words.h"
#include "rules/igi-notation.h"
#include "rules/igi-turn.h"

typedef struct
{
  IgiPitSet lifted;
  IgiPitSet sown;
} TouchedPits;

static TouchedPits
find_touched_pits (const IgiPosition *position, const IgiMove *move)
{
  IgiTurn turn = igi_turn_begin (position, move->pit);
  TouchedPits touched = { 0 };
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    {
      if (step.kind == IGI_STEP_LIFT || step.kind == IGI_STEP_RELAY)
        touched.lifted |= igi_pit_bit (step.pit);
      else if (step.kind == IGI_STEP_DROP)
        touched.sown |= igi_pit_bit (step.pit);
    }
  return touched;
}

/* The fullest threatened column that @move saves. Its seeds are only safe if no reply captures
 * there, nor anywhere that they may have been sown. */
static IgiReason
find_escape (const IgiPosition *position, const IgiMove *move, const IgiPosition *after)
{
  IgiRules rules = position->rules;
  IgiPosition skipped = igi_skip_turn (after);
  IgiPitSet danger_before = igi_find_danger (position);
  IgiPitSet danger_after = igi_find_danger (&skipped);
  TouchedPits touched = find_touched_pits (position, move);
  IgiReason escape = { .kind = IGI_REASON_ESCAPES };

  for (int column = 0; column < igi_rules_columns (rules); column++)
    {
      IgiPit capturer = igi_pit_at (rules, position->side == IGI_SOUTH ? 2 : 1, column);
      IgiPitSet pits = igi_facing_pits (rules, capturer);
      int seeds = igi_count_seeds (position, pits);

      if ((pits & danger_before) && (pits & touched.lifted) &&
          !((pits | touched.sown) & danger_after) && seeds > escape.seeds)
        {
          escape.seeds = seeds;
          escape.column = column;
        }
    }
  return escape;
}

static gboolean
loses_least (const IgiPosition *position, const GArray *moves, int risk)
{
  IgiMove safest;

  if (igi_find_safest_move (position, &safest) < risk)
    return FALSE;
  for (guint i = 0; i < moves->len; i++)
    if (igi_count_captures (position, &g_array_index (moves, IgiMove, i)).risk > risk)
      return TRUE;
  return FALSE;
}

/* A gain is only given as the reason if it outweighs what the reply can capture. */
static IgiReason
explain_quiet_move (const IgiPosition *position, const IgiMove *move, const IgiPosition *after)
{
  g_autoptr (GArray) moves = igi_list_moves (position);
  IgiCaptureCounts counts = igi_count_captures (position, move);
  IgiReason escape = find_escape (position, move, after);
  IgiPosition skipped = igi_skip_turn (after);
  int threat = igi_find_biggest_capture (&skipped).seeds;

  if (escape.seeds > counts.risk)
    return escape;
  if (moves->len == 1)
    return (IgiReason){ .kind = IGI_REASON_ONLY_MOVE };
  if (counts.guaranteed > counts.risk)
    return (IgiReason){ .kind = IGI_REASON_TRAPS, .seeds = counts.guaranteed };
  if (counts.guaranteed == 0 && threat > counts.risk)
    return (IgiReason){ .kind = IGI_REASON_THREATENS, .seeds = threat };
  if (counts.risk == 0)
    return (IgiReason){ .kind = IGI_REASON_SAFE };
  if (loses_least (position, moves, counts.risk))
    return (IgiReason){ .kind = IGI_REASON_LOSES_LEAST, .seeds = counts.risk };
  if (counts.recapture > 0)
    return (IgiReason){ .kind = IGI_REASON_CAPTURES_BACK, .seeds = counts.recapture };
  return (IgiReason){ .kind = IGI_REASON_BEST_FOUND, .seeds = counts.risk };
}

static IgiReason
find_reason (const IgiPosition *position, const IgiRootMove *searched)
{
  const IgiMove *move = &searched->line.moves[0];
  int moves_to_win = igi_count_moves_to_end (searched->score);
  IgiMoveReport report = igi_report_move (position, move);

  if (igi_is_short_win (moves_to_win))
    return (IgiReason){ .kind = IGI_REASON_WINS, .moves = moves_to_win };
  if (report.captured == 0)
    return explain_quiet_move (position, move, &report.after);
  return (IgiReason){
    .kind = IGI_REASON_CAPTURES,
    .seeds = report.captured,
    .column = igi_pit_column (position->rules, report.captures[0].landing),
    .n_columns = report.n_captures,
    .relays = report.captures[0].lap - 1,
  };
}

IgiAdvice
igi_advice_find (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request)
{
  const IgiRootMove *best;

  g_return_val_if_fail (igi_position_result (position) == IGI_RESULT_NONE, (IgiAdvice){ 0 });

  best = igi_search_run (search, position, request).moves;
  return (IgiAdvice){ *position, best->line.moves[0], find_reason (position, best) };
}

static void
search_advice (IgiSearch *search, const atomic_bool *stop, gpointer data)
{
  IgiSearchRequest request = igi_coach_search_request (IGI_HINT_NODES, stop);
  IgiAdvice *advice = data;

  request.follows_proofs = true;
  *advice = igi_advice_find (search, &advice->position, &request);
}

void
igi_advice_find_async (const IgiPosition *position,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  IgiAdvice *advice;

  g_return_if_fail (position != NULL && igi_position_result (position) == IGI_RESULT_NONE);
  g_return_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable));

  advice = g_new0 (IgiAdvice, 1);
  advice->position = *position;
  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_advice_find_async);
  g_task_set_task_data (task, advice, g_free);
  igi_search_task_run (task, search_advice);
}

gboolean
igi_advice_find_finish (GAsyncResult *result, IgiAdvice *advice, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);
  g_return_val_if_fail (advice != NULL, FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  *advice = *(const IgiAdvice *) g_task_get_task_data (G_TASK (result));
  return TRUE;
}

char *
igi_advice_word_pit (const IgiAdvice *advice)
{
  /* Translators: a hint. %s is a pit, such as c2. */
  return g_strdup_printf (_ ("Try sowing from %s."),
                          igi_pit_name (advice->position.rules, advice->move.pit).text);
}

static char *
word_win (int moves)
{
  if (moves == 1)
    /* Translators: this and the like are a hint's reasons. Their subject is "this move". */
    return g_strdup (_ ("Wins the game."));
  return g_strdup_printf (ngettext ("Wins in %d move, whatever the other player does.",
                                    "Wins in %d moves, whatever the other player does.", moves),
                          moves);
}

static char *
word_capture (const IgiReason *reason)
{
  int seeds = reason->seeds;

  if (reason->n_columns > 1)
    return g_strdup_printf (
        ngettext ("Eats %d seed from %d columns.", "Eats %d seeds from %d columns.", seeds), seeds,
        reason->n_columns);
  if (reason->relays == 0)
    return g_strdup_printf (
        ngettext ("Eats %d seed in column %c.", "Eats %d seeds in column %c.", seeds), seeds,
        'a' + reason->column);
  if (reason->relays == 1)
    return g_strdup_printf (
        ngettext ("Eats %d seed after one relay.", "Eats %d seeds after one relay.", seeds), seeds);
  if (reason->relays == 2)
    return g_strdup_printf (
        ngettext ("Eats %d seed after two relays.", "Eats %d seeds after two relays.", seeds),
        seeds);
  return g_strdup_printf (
      ngettext ("Eats %d seed after %d relays.", "Eats %d seeds after %d relays.", seeds), seeds,
      reason->relays);
}

static char *
word_reason (const IgiReason *reason)
{
  int seeds = reason->seeds;

  switch (reason->kind)
    {
    case IGI_REASON_WINS:
      return word_win (reason->moves);
    case IGI_REASON_CAPTURES:
      return word_capture (reason);
    case IGI_REASON_ESCAPES:
      return g_strdup_printf (ngettext ("Moves your %d seed in column %c out of danger.",
                                        "Moves your %d seeds in column %c out of danger.", seeds),
                              seeds, 'a' + reason->column);
    case IGI_REASON_ONLY_MOVE:
      return g_strdup (_ ("It is your only move."));
    case IGI_REASON_TRAPS:
      return g_strdup_printf (
          ngettext ("Gets ready to eat at least %d seed, whatever the other player does.",
                    "Gets ready to eat at least %d seeds, whatever the other player does.", seeds),
          seeds);
    case IGI_REASON_THREATENS:
      return g_strdup_printf (
          ngettext ("Gets ready to eat %d seed, unless the other player stops you.",
                    "Gets ready to eat %d seeds, unless the other player stops you.", seeds),
          seeds);
    case IGI_REASON_LOSES_LEAST:
      return g_strdup_printf (ngettext ("Risks %d seed, and no move risks fewer.",
                                        "Risks %d seeds, and no move risks fewer.", seeds),
                              seeds);
    case IGI_REASON_SAFE:
      return g_strdup (_ ("Leaves the other player nothing to eat."));
    case IGI_REASON_CAPTURES_BACK:
      return g_strdup_printf (
          ngettext ("If the other player eats, you can eat at least %d seed back.",
                    "If the other player eats, you can eat at least %d seeds back.", seeds),
          seeds);
    case IGI_REASON_BEST_FOUND:
    default:
      return g_strdup_printf (
          ngettext ("The other player can then eat %d seed, but no other move looks better.",
                    "The other player can then eat %d seeds, but no other move looks better.",
                    seeds),
          seeds);
    }
}

char *
igi_advice_word_reason (const IgiAdvice *advice)
{
  g_autofree char *reason = word_reason (&advice->reason);
  g_autofree char *choices = igi_word_choices (&advice->position, &advice->move);

  return g_strjoin (" ", reason, choices, NULL);
}

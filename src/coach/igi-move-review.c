/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-move-review.h"

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-lookahead.h"
#include "search/igi-proofs.h"

/* Losses in winning chances. */
static const double NEXT_TO_NOTHING = 0.03;
static const double INACCURACY = 0.08;
static const double MISTAKE = 0.15;
static const double BLUNDER = 0.25;

static IgiGrade
grade_score (IgiRules rules, int best_score, int score)
{
  double loss = igi_measure_loss (rules, best_score, score);
  int moves_to_win = igi_count_moves_to_end (best_score);
  gboolean drops_win = moves_to_win > 0 && igi_count_moves_to_end (score) <= 0;

  if (loss >= (drops_win ? MISTAKE : BLUNDER))
    return IGI_GRADE_BLUNDER;
  if (loss >= MISTAKE)
    return IGI_GRADE_MISTAKE;
  if (loss >= INACCURACY || (drops_win && moves_to_win == 1))
    return IGI_GRADE_INACCURACY;
  return IGI_GRADE_GOOD;
}

/* What the reply in @line is sure to capture on its next move. */
static int
measure_trap (const IgiPosition *position, const IgiLine *line)
{
  IgiPosition after;

  if (line->length < 2 || igi_move_play (&line->moves[0], position, &after) != IGI_FAULT_NONE)
    return 0;
  return igi_count_captures (&after, &line->moves[1]).guaranteed;
}

/* Plays @move at the end of the mistake's line. */
static void
extend (IgiMistake *mistake, IgiPosition *position, IgiMove move)
{
  mistake->line.moves[mistake->line.length++] = move;
  igi_move_play (&move, position, position);
}

/* After @first, one side is sure to win within @moves of its own. */
static IgiMistake
show_win (IgiMistakeKind kind, IgiPosition position, IgiMove first, int moves)
{
  IgiSide winner = kind == IGI_MISTAKE_MISSED_WIN ? position.side : igi_side_other (position.side);
  IgiMistake mistake = { .kind = kind, .count = position.side == winner };
  IgiMove move = first;

  extend (&mistake, &position, first);
  while (igi_position_result (&position) == IGI_RESULT_NONE)
    {
      int left = moves - mistake.count;

      if (position.side != winner)
        igi_find_longest_defence (&position, left, &move);
      else if (igi_find_forced_win (&position, left, &move) > 0)
        mistake.count++;
      else
        break;
      extend (&mistake, &position, move);
    }
  if (igi_position_result (&position) != igi_result_win_for (winner))
    return (IgiMistake){ .kind = IGI_MISTAKE_WEAKER };
  return mistake;
}

/* The last of the first @n_moves of @line sets a trap. */
static IgiMistake
show_trap (IgiMistakeKind kind, IgiPosition position, const IgiLine *line, int n_moves)
{
  IgiMistake mistake = { .kind = kind };
  IgiMove defence;

  for (int i = 0; i < n_moves; i++)
    extend (&mistake, &position, line->moves[i]);
  mistake.count = igi_find_safest_move (&position, &defence);
  extend (&mistake, &position, defence);
  extend (&mistake, &position, igi_find_biggest_capture (&position).move);
  return mistake;
}

static IgiMistake
show_allowed_capture (IgiPosition position, IgiMove played, int seeds)
{
  IgiMistake mistake = { .kind = IGI_MISTAKE_ALLOWED_CAPTURE, .count = seeds };

  extend (&mistake, &position, played);
  extend (&mistake, &position, igi_find_biggest_capture (&position).move);
  return mistake;
}

static IgiMistake
find_mistake (const IgiPosition *position, const IgiRootMove *played, const IgiRootMove *best)
{
  IgiMove played_move = played->line.moves[0];
  IgiMove best_move = best->line.moves[0];
  IgiCaptureCounts got = igi_count_captures (position, &played_move);
  IgiCaptureCounts better = igi_count_captures (position, &best_move);
  int moves_to_win = igi_count_moves_to_end (best->score);
  int moves_to_lose = -igi_count_moves_to_end (played->score);
  int missed = better.captured - got.captured;
  int allowed = got.risk - better.risk;

  if (igi_is_short_win (moves_to_win))
    return show_win (IGI_MISTAKE_MISSED_WIN, *position, best_move, moves_to_win);
  if (igi_is_short_win (moves_to_lose))
    return show_win (IGI_MISTAKE_ALLOWED_WIN, *position, played_move, moves_to_lose);
  if (missed > 0 && missed >= allowed)
    return (IgiMistake){ IGI_MISTAKE_MISSED_CAPTURE, better.captured, { 1, { best_move } } };
  if (allowed > 0)
    return show_allowed_capture (*position, played_move, got.risk);
  if (measure_trap (position, &played->line) > measure_trap (position, &best->line))
    return show_trap (IGI_MISTAKE_ALLOWED_TRAP, *position, &played->line, 2);
  if (better.guaranteed > got.guaranteed)
    return show_trap (IGI_MISTAKE_MISSED_TRAP, *position, &best->line, 1);
  return (IgiMistake){ .kind = IGI_MISTAKE_WEAKER };
}

static GArray *
list_good_moves (IgiRules rules, const GArray *ranked)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  int best_score = g_array_index (ranked, IgiRootMove, 0).score;

  for (guint i = 0; i < ranked->len && moves->len < IGI_MAX_GOOD_MOVES; i++)
    {
      const IgiRootMove *move = &g_array_index (ranked, IgiRootMove, i);

      if (igi_measure_loss (rules, best_score, move->score) < NEXT_TO_NOTHING &&
          grade_score (rules, best_score, move->score) == IGI_GRADE_GOOD)
        g_array_append_val (moves, move->line.moves[0]);
    }
  return moves;
}

static const IgiRootMove *
find_ranked (const GArray *ranked, const IgiMove *move)
{
  for (guint i = 0; i < ranked->len; i++)
    if (igi_move_equal (&g_array_index (ranked, IgiRootMove, i).line.moves[0], move))
      return &g_array_index (ranked, IgiRootMove, i);
  return NULL;
}

IgiMoveReview *
igi_move_review_new (const IgiPosition *position, const IgiMove *played, const GArray *ranked)
{
  const IgiRootMove *searched = find_ranked (ranked, played);
  const IgiRootMove *best;
  IgiMoveReview *review;

  g_return_val_if_fail (searched != NULL, NULL);

  best = &g_array_index (ranked, IgiRootMove, 0);
  review = g_new0 (IgiMoveReview, 1);
  /* The estimates must not call a move weak that is proved to win. */
  if (!igi_score_is_proven (best->score) &&
      igi_proofs_judge_move (position, played).outcome == IGI_PROVED_WIN)
    best = searched;
  review->chances = igi_chances_from_score (position->rules, best->score);
  review->loss = igi_measure_loss (position->rules, best->score, searched->score);
  review->grade = grade_score (position->rules, best->score, searched->score);
  review->biggest_capture = igi_find_biggest_capture (position).seeds;
  review->good_moves = list_good_moves (position->rules, ranked);
  review->best_line = best->line;
  if (review->grade != IGI_GRADE_GOOD)
    review->mistake = find_mistake (position, searched, best);
  return review;
}

void
igi_move_review_free (IgiMoveReview *review)
{
  g_clear_pointer (&review->good_moves, g_array_unref);
  g_free (review);
}

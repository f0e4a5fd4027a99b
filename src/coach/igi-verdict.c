/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-verdict.h"

#include "coach/igi-chances.h"
#include "coach/igi-prospects.h"
#include "coach/igi-reason.h"
#include "coach/igi-thinking.h"

/* Losses in winning chances. */
static const double NEXT_TO_NOTHING = 0.03;
static const double INACCURACY = 0.08;
static const double MISTAKE = 0.15;
static const double BLUNDER = 0.25;

static double
measure_loss (int best_score, int score)
{
  return igi_chances_from_score (best_score) - igi_chances_from_score (score);
}

static gboolean
is_told_win (int moves)
{
  return moves > 0 && moves <= IGI_LONGEST_TOLD_WIN;
}

static IgiGrade
grade_score (int best_score, int score)
{
  double loss = measure_loss (best_score, score);
  int moves_to_win = igi_thinking_moves_to_end (best_score);
  gboolean drops_win = moves_to_win > 0 && igi_thinking_moves_to_end (score) <= 0;

  if (loss >= (drops_win ? MISTAKE : BLUNDER))
    return IGI_GRADE_BLUNDER;
  if (loss >= MISTAKE)
    return IGI_GRADE_MISTAKE;
  if (loss >= INACCURACY || (drops_win && moves_to_win == 1))
    return IGI_GRADE_INACCURACY;
  return IGI_GRADE_GOOD;
}

/* What the reply in @line is sure to eat on its next move. */
static int
measure_trap (const IgiPosition *position, const IgiLine *line)
{
  IgiPosition after;

  if (line->length < 2 || igi_move_play (&line->moves[0], position, &after) != IGI_FAULT_NONE)
    return 0;
  return igi_find_prospects (&after, &line->moves[1]).sure;
}

static IgiFlaw
find_flaw (const IgiPosition *position, const IgiRootMove *played, const IgiRootMove *best)
{
  IgiProspects got = igi_find_prospects (position, &played->line.moves[0]);
  IgiProspects better = igi_find_prospects (position, &best->line.moves[0]);
  int moves_to_win = igi_thinking_moves_to_end (best->score);
  int moves_to_lose = -igi_thinking_moves_to_end (played->score);
  int trap = measure_trap (position, &played->line);
  int missed = better.captured - got.captured;
  int allowed = got.risk - better.risk;

  if (is_told_win (moves_to_win))
    return (IgiFlaw){ IGI_FLAW_MISSED_WIN, moves_to_win, better.risk };
  if (is_told_win (moves_to_lose))
    return (IgiFlaw){ IGI_FLAW_ALLOWED_WIN, moves_to_lose, better.risk };
  if (missed > 0 && missed >= allowed)
    return (IgiFlaw){ IGI_FLAW_MISSED_CAPTURE, better.captured, better.risk };
  if (allowed > 0)
    return (IgiFlaw){ IGI_FLAW_ALLOWED_CAPTURE, got.risk, better.risk };
  if (trap > measure_trap (position, &best->line))
    return (IgiFlaw){ IGI_FLAW_ALLOWED_TRAP, trap, better.risk };
  if (better.sure > got.sure)
    return (IgiFlaw){ IGI_FLAW_MISSED_TRAP, better.sure, better.risk };
  return (IgiFlaw){ IGI_FLAW_WEAKER, 0, better.risk };
}

static GArray *
list_good_moves (const GArray *ranked)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (IgiMove));
  int best_score = g_array_index (ranked, IgiRootMove, 0).score;

  for (guint i = 0; i < ranked->len && moves->len < IGI_MAX_GOOD_MOVES; i++)
    {
      const IgiRootMove *move = &g_array_index (ranked, IgiRootMove, i);

      if (measure_loss (best_score, move->score) < NEXT_TO_NOTHING &&
          grade_score (best_score, move->score) == IGI_GRADE_GOOD)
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

IgiMoveVerdict *
igi_verdict_new (const IgiPosition *position, const IgiMove *played, const GArray *ranked)
{
  const IgiRootMove *searched = find_ranked (ranked, played);
  const IgiRootMove *best;
  IgiMoveVerdict *verdict;

  g_return_val_if_fail (searched != NULL, NULL);

  best = &g_array_index (ranked, IgiRootMove, 0);
  verdict = g_new0 (IgiMoveVerdict, 1);
  verdict->chances = igi_chances_from_score (best->score);
  verdict->loss = measure_loss (best->score, searched->score);
  verdict->grade = grade_score (best->score, searched->score);
  verdict->good_moves = list_good_moves (ranked);
  if (verdict->grade != IGI_GRADE_GOOD)
    verdict->flaw = find_flaw (position, searched, best);
  return verdict;
}

void
igi_verdict_free (IgiMoveVerdict *verdict)
{
  g_array_unref (verdict->good_moves);
  g_free (verdict);
}

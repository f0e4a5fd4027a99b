/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "coach/igi-move-review.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-coach-search.h"
#include "coach/igi-lookahead.h"
#include "coach/igi-move-words.h"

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

static IgiGrade
grade_score (int best_score, int score)
{
  double loss = measure_loss (best_score, score);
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

static IgiMistake
find_mistake (const IgiPosition *position, const IgiRootMove *played, const IgiRootMove *best)
{
  IgiCaptureCounts got = igi_count_captures (position, &played->line.moves[0]);
  IgiCaptureCounts better = igi_count_captures (position, &best->line.moves[0]);
  int moves_to_win = igi_count_moves_to_end (best->score);
  int moves_to_lose = -igi_count_moves_to_end (played->score);
  int trap = measure_trap (position, &played->line);
  int missed = better.captured - got.captured;
  int allowed = got.risk - better.risk;

  if (igi_is_short_win (moves_to_win))
    return (IgiMistake){ IGI_MISTAKE_MISSED_WIN, moves_to_win, better.risk };
  if (igi_is_short_win (moves_to_lose))
    return (IgiMistake){ IGI_MISTAKE_ALLOWED_WIN, moves_to_lose, better.risk };
  if (missed > 0 && missed >= allowed)
    return (IgiMistake){ IGI_MISTAKE_MISSED_CAPTURE, better.captured, better.risk };
  if (allowed > 0)
    return (IgiMistake){ IGI_MISTAKE_ALLOWED_CAPTURE, got.risk, better.risk };
  if (trap > measure_trap (position, &best->line))
    return (IgiMistake){ IGI_MISTAKE_ALLOWED_TRAP, trap, better.risk };
  if (better.guaranteed > got.guaranteed)
    return (IgiMistake){ IGI_MISTAKE_MISSED_TRAP, better.guaranteed, better.risk };
  return (IgiMistake){ IGI_MISTAKE_WEAKER, 0, better.risk };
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

IgiMoveReview *
igi_move_review_new (const IgiPosition *position, const IgiMove *played, const GArray *ranked)
{
  const IgiRootMove *searched = find_ranked (ranked, played);
  const IgiRootMove *best;
  IgiMoveReview *review;

  g_return_val_if_fail (searched != NULL, NULL);

  best = &g_array_index (ranked, IgiRootMove, 0);
  review = g_new0 (IgiMoveReview, 1);
  review->chances = igi_chances_from_score (best->score);
  review->loss = measure_loss (best->score, searched->score);
  review->grade = grade_score (best->score, searched->score);
  review->good_moves = list_good_moves (ranked);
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

static char *
word_for_user (IgiMistakeKind kind, int count)
{
  switch (kind)
    {
    case IGI_MISTAKE_MISSED_WIN:
      if (count == 1)
        return g_strdup (_ ("You could have won at once."));
      return g_strdup_printf (
          ngettext ("You could have won in %d move.", "You could have won in %d moves.", count),
          count);
    case IGI_MISTAKE_ALLOWED_WIN:
      if (count == 1)
        return g_strdup (_ ("This let the other player win at once."));
      return g_strdup_printf (ngettext ("This let the other player win in %d move.",
                                        "This let the other player win in %d moves.", count),
                              count);
    case IGI_MISTAKE_MISSED_CAPTURE:
      return g_strdup_printf (
          ngettext ("You could have eaten %d seed.", "You could have eaten %d seeds.", count),
          count);
    case IGI_MISTAKE_ALLOWED_CAPTURE:
      return g_strdup_printf (ngettext ("This let the other player eat %d seed.",
                                        "This let the other player eat %d seeds.", count),
                              count);
    case IGI_MISTAKE_ALLOWED_TRAP:
      return g_strdup_printf (ngettext ("This let the other player set a trap for %d seed.",
                                        "This let the other player set a trap for %d seeds.",
                                        count),
                              count);
    case IGI_MISTAKE_MISSED_TRAP:
      return g_strdup_printf (ngettext ("You could have set a trap for %d seed.",
                                        "You could have set a trap for %d seeds.", count),
                              count);
    case IGI_MISTAKE_WEAKER:
    default:
      return g_strdup (_ ("This made it harder for you to win."));
    }
}

static char *
word_for_player (IgiMistakeKind kind, int count, const char *name)
{
  switch (kind)
    {
    case IGI_MISTAKE_MISSED_WIN:
      if (count == 1)
        /* Translators: %s is a player's name. */
        return g_strdup_printf (_ ("%s could have won at once."), name);
      /* Translators: %s is a player's name. */
      return g_strdup_printf (
          ngettext ("%s could have won in %d move.", "%s could have won in %d moves.", count), name,
          count);
    case IGI_MISTAKE_ALLOWED_WIN:
      if (count == 1)
        /* Translators: %s is a player's name. */
        return g_strdup_printf (_ ("%s let the other player win at once."), name);
      /* Translators: %s is a player's name. */
      return g_strdup_printf (ngettext ("%s let the other player win in %d move.",
                                        "%s let the other player win in %d moves.", count),
                              name, count);
    case IGI_MISTAKE_MISSED_CAPTURE:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (
          ngettext ("%s could have eaten %d seed.", "%s could have eaten %d seeds.", count), name,
          count);
    case IGI_MISTAKE_ALLOWED_CAPTURE:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (ngettext ("%s let the other player eat %d seed.",
                                        "%s let the other player eat %d seeds.", count),
                              name, count);
    case IGI_MISTAKE_ALLOWED_TRAP:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (ngettext ("%s let the other player set a trap for %d seed.",
                                        "%s let the other player set a trap for %d seeds.", count),
                              name, count);
    case IGI_MISTAKE_MISSED_TRAP:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (ngettext ("%s could have set a trap for %d seed.",
                                        "%s could have set a trap for %d seeds.", count),
                              name, count);
    case IGI_MISTAKE_WEAKER:
    default:
      /* Translators: %s is a player's name. */
      return g_strdup_printf (_ ("This made it harder for %s to win."), name);
    }
}

static char *
word_better_move (const IgiMistake *mistake, const char *move)
{
  int risk = mistake->better_risk;

  if (mistake->kind == IGI_MISTAKE_MISSED_WIN || mistake->kind == IGI_MISTAKE_MISSED_CAPTURE ||
      mistake->kind == IGI_MISTAKE_MISSED_TRAP)
    /* Translators: follows "You could have…". %s is a move, such as f1. */
    return g_strdup_printf (_ ("The move for that was %s."), move);
  if (mistake->kind != IGI_MISTAKE_ALLOWED_CAPTURE)
    /* Translators: %s is a move, such as f1. */
    return g_strdup_printf (_ ("%s was better."), move);
  if (risk == 0)
    /* Translators: %s is a move, such as f1. */
    return g_strdup_printf (_ ("%s was safe."), move);

  /* Translators: %s is a move, such as f1. */
  return g_strdup_printf (ngettext ("%s risked only %d seed.", "%s risked only %d seeds.", risk),
                          move, risk);
}

char *
igi_move_review_word (const IgiMoveReview *review, const IgiPosition *position, const char *name)
{
  g_autofree char *move = NULL;
  g_autofree char *mistake = NULL;
  g_autofree char *better = NULL;

  g_return_val_if_fail (review->grade > IGI_GRADE_GOOD, NULL);

  move = igi_word_move (position, &g_array_index (review->good_moves, IgiMove, 0));
  mistake = name == NULL ? word_for_user (review->mistake.kind, review->mistake.count)
                         : word_for_player (review->mistake.kind, review->mistake.count, name);
  better = word_better_move (&review->mistake, move);
  return g_strjoin (" ", mistake, better, NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "coach/igi-moment.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "coach/igi-lookahead.h"

enum
{
  NOT_PLAYED = -1,
};

/* What the move at @ply captured, or NOT_PLAYED if the game stops before it. */
static int
count_captured (IgiGame *game, guint ply)
{
  IgiPosition position;
  IgiMove move;

  if (ply >= igi_game_get_n_moves (game))
    return NOT_PLAYED;
  position = igi_game_get_position_at (game, ply);
  move = igi_game_get_move (game, ply);
  return igi_report_move (&position, &move).captured;
}

/* Whether the side to move at @ply won on the board within so many of its @moves. */
static gboolean
won_within (IgiGame *game, guint ply, int moves)
{
  IgiPosition last = igi_game_get_position (game);
  guint n_moves = igi_game_get_n_moves (game);

  return ply < n_moves && n_moves - ply < 2 * (guint) moves &&
         igi_position_result (&last) ==
             igi_result_win_for (igi_game_get_position_at (game, ply).side);
}

/* Whether the move at @ply made sure of @seeds, and its player then captured them. */
static gboolean
sprang_trap (IgiGame *game, guint ply, int seeds)
{
  IgiPosition position;
  IgiMove move;

  if (count_captured (game, ply + 2) < seeds)
    return FALSE;
  position = igi_game_get_position_at (game, ply);
  move = igi_game_get_move (game, ply);
  return igi_count_captures (&position, &move).guaranteed > 0;
}

/* How many moves of the game, the mistake included, carried out what it allowed; or 0. */
static int
count_punishing_moves (const IgiMoment *moment, IgiGame *game)
{
  guint reply = moment->ply + 1;
  int count = moment->mistake.count;

  switch (moment->mistake.kind)
    {
    case IGI_MISTAKE_ALLOWED_WIN:
      return won_within (game, reply, count) ? (int) (igi_game_get_n_moves (game) - moment->ply)
                                             : 0;
    case IGI_MISTAKE_ALLOWED_CAPTURE:
      return count_captured (game, reply) == count ? 2 : 0;
    case IGI_MISTAKE_ALLOWED_TRAP:
      return sprang_trap (game, reply, count) ? 4 : 0;
    default:
      return 0;
    }
}

IgiLine
igi_moment_get_line (const IgiMoment *moment, IgiGame *game, int *n_played)
{
  IgiLine line = { .length = moment->kind == IGI_MOMENT_MISTAKE
                                 ? count_punishing_moves (moment, game)
                                 : 1 };

  for (int i = 0; i < line.length; i++)
    line.moves[i] = igi_game_get_move (game, moment->ply + i);
  if (line.length == 0)
    line = moment->mistake.line;

  for (*n_played = 0; *n_played < line.length; ++*n_played)
    {
      guint ply = moment->ply + *n_played;
      IgiMove played;

      if (ply == igi_game_get_n_moves (game))
        break;
      played = igi_game_get_move (game, ply);
      if (!igi_move_equal (&played, &line.moves[*n_played]))
        break;
    }
  return line;
}

/* Choosing */

gboolean
igi_is_own_move (IgiGame *game, guint ply)
{
  return igi_game_get_level (game, igi_game_get_position_at (game, ply).side) == 0 ||
         !igi_game_has_person (game);
}

/* How much the move at @ply deserves to be a moment; 0 for not at all. */
typedef double (*WeighFunc) (IgiGame *game, guint ply, const IgiMoveReview *review);

static double
weigh_own_mistake (IgiGame *game, guint ply, const IgiMoveReview *review)
{
  gboolean can_be_shown = review->grade > IGI_GRADE_GOOD && review->mistake.line.length > 0;

  return can_be_shown && igi_is_own_move (game, ply) ? review->grade + review->loss : 0;
}

static double
weigh_good_move (IgiGame *game, guint ply, const IgiMoveReview *review)
{
  if (review->grade != IGI_GRADE_GOOD || !igi_is_own_move (game, ply))
    return 0;
  if (2 * review->biggest_capture >= igi_count_large_capture (igi_game_get_position (game).rules) &&
      count_captured (game, ply) == review->biggest_capture)
    return review->biggest_capture;
  return won_within (game, ply, 1) ? 1 : 0;
}

/* The computer's mistakes matter only for what they let the user do. */
static double
weigh_chance (IgiGame *game, guint ply, const IgiMoveReview *review)
{
  gboolean is_chance =
      review->grade > IGI_GRADE_GOOD && (review->mistake.kind == IGI_MISTAKE_ALLOWED_WIN ||
                                         review->mistake.kind == IGI_MISTAKE_ALLOWED_CAPTURE);

  return is_chance && !igi_is_own_move (game, ply) ? review->grade + review->loss : 0;
}

/* A move and its reply tell one story, so they are never two moments. */
static gboolean
is_told (const GArray *moments, guint ply)
{
  for (guint i = 0; i < moments->len; i++)
    if (ABS ((int) g_array_index (moments, IgiMoment, i).ply - (int) ply) <= 1)
      return TRUE;
  return FALSE;
}

/* Adds the weightiest moves until there are @limit moments. */
static void
add_moments (GArray *moments, guint limit, IgiGame *game, const GPtrArray *reviews, WeighFunc weigh)
{
  while (moments->len < limit)
    {
      IgiMoment best = { 0 };
      double most = 0;

      for (guint ply = 0; ply < igi_game_get_n_moves (game); ply++)
        {
          const IgiMoveReview *review = reviews->pdata[ply];
          double weight = is_told (moments, ply) ? 0 : weigh (game, ply, review);

          if (weight <= most)
            continue;
          most = weight;
          best = (IgiMoment){ IGI_MOMENT_MISTAKE, ply, review->mistake };
          if (review->grade == IGI_GRADE_GOOD)
            best.kind = won_within (game, ply, 1) ? IGI_MOMENT_WIN : IGI_MOMENT_CAPTURE;
        }
      if (most == 0)
        return;
      g_array_append_val (moments, best);
    }
}

static int
compare_plies (gconstpointer a, gconstpointer b)
{
  return (int) ((const IgiMoment *) a)->ply - (int) ((const IgiMoment *) b)->ply;
}

guint
igi_moments_choose (IgiGame *game, const GPtrArray *reviews, IgiMoment *moments)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (IgiMoment));

  g_return_val_if_fail (reviews->len >= igi_game_get_n_moves (game), 0);

  /* One place is kept for praise. */
  add_moments (chosen, IGI_MAX_MOMENTS - 1, game, reviews, weigh_own_mistake);
  add_moments (chosen, IGI_MAX_MOMENTS, game, reviews, weigh_good_move);
  add_moments (chosen, IGI_MAX_MOMENTS, game, reviews, weigh_own_mistake);
  g_array_sort (chosen, compare_plies);
  add_moments (chosen, IGI_MAX_MOMENTS, game, reviews, weigh_chance);

  for (guint i = 0; i < chosen->len; i++)
    moments[i] = g_array_index (chosen, IgiMoment, i);
  return chosen->len;
}

/* Words. Each sentence has one subject, and a NULL @name is "you". */

static char *
word_captured (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You ate %d seed.", "You ate %d seeds.", seeds), seeds);
  /* Translators: in this and the following sentences, %s is a player's name. */
  return g_strdup_printf (ngettext ("%s ate %d seed.", "%s ate %d seeds.", seeds), name, seeds);
}

/* A player could capture @seeds, and did capture @did. */
static char *
word_capture (const char *name, int seeds, int did)
{
  if (did >= seeds)
    return word_captured (name, did);
  if (did == NOT_PLAYED && name == NULL)
    return g_strdup_printf (
        ngettext ("You could have eaten %d seed.", "You could have eaten %d seeds.", seeds), seeds);
  if (did == NOT_PLAYED)
    return g_strdup_printf (
        ngettext ("%s could have eaten %d seed.", "%s could have eaten %d seeds.", seeds), name,
        seeds);
  if (did == 0 && name == NULL)
    return g_strdup_printf (ngettext ("You could have eaten %d seed, but ate none.",
                                      "You could have eaten %d seeds, but ate none.", seeds),
                            seeds);
  if (did == 0)
    return g_strdup_printf (ngettext ("%s could have eaten %d seed, but ate none.",
                                      "%s could have eaten %d seeds, but ate none.", seeds),
                            name, seeds);
  if (name == NULL)
    return g_strdup_printf (ngettext ("You could have eaten %d seed, but ate only %d.",
                                      "You could have eaten %d seeds, but ate only %d.", seeds),
                            seeds, did);
  return g_strdup_printf (ngettext ("%s could have eaten %d seed, but ate only %d.",
                                    "%s could have eaten %d seeds, but ate only %d.", seeds),
                          name, seeds, did);
}

static char *
word_won (const char *name)
{
  return name == NULL ? g_strdup (_ ("You won the game."))
                      : g_strdup_printf (_ ("%s won the game."), name);
}

static char *
word_possible_win (const char *name, int moves)
{
  if (moves == 1)
    return name == NULL ? g_strdup (_ ("You could have won at once."))
                        : g_strdup_printf (_ ("%s could have won at once."), name);
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You could have won in %d move.", "You could have won in %d moves.", moves),
        moves);
  return g_strdup_printf (
      ngettext ("%s could have won in %d move.", "%s could have won in %d moves.", moves), name,
      moves);
}

static char *
word_trap (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You set a trap, and then ate %d seed.",
                                      "You set a trap, and then ate %d seeds.", seeds),
                            seeds);
  return g_strdup_printf (ngettext ("%s set a trap, and then ate %d seed.",
                                    "%s set a trap, and then ate %d seeds.", seeds),
                          name, seeds);
}

static char *
word_possible_trap (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You could have set a trap, and then eaten %d seed.",
                                      "You could have set a trap, and then eaten %d seeds.", seeds),
                            seeds);
  return g_strdup_printf (ngettext ("%s could have set a trap, and then eaten %d seed.",
                                    "%s could have set a trap, and then eaten %d seeds.", seeds),
                          name, seeds);
}

static char *
word_danger (const char *name)
{
  return name == NULL ? g_strdup (_ ("Your move left seeds in danger."))
                      : g_strdup_printf (_ ("%s’s move left seeds in danger."), name);
}

static char *
word_weaker (const char *name)
{
  return name == NULL ? g_strdup (_ ("You had a better move."))
                      : g_strdup_printf (_ ("%s had a better move."), name);
}

/* Takes both sentences. */
static char *
join (char *first, char *second)
{
  char *both = g_strjoin (" ", first, second, NULL);

  g_free (first);
  g_free (second);
  return both;
}

char *
igi_moment_word (const IgiMoment *moment, IgiGame *game, const char *const names[2])
{
  guint ply = moment->ply;
  IgiSide side = igi_game_get_position_at (game, ply).side;
  const char *mover = names[side];
  const char *other = names[igi_side_other (side)];
  int count = moment->mistake.count;
  gboolean is_punished;

  if (moment->kind != IGI_MOMENT_MISTAKE)
    return join (g_strdup (_ ("A good move!")),
                 moment->kind == IGI_MOMENT_WIN
                     ? word_won (mover)
                     : word_captured (mover, count_captured (game, ply)));

  is_punished = count_punishing_moves (moment, game) > 0;
  switch (moment->mistake.kind)
    {
    case IGI_MISTAKE_MISSED_WIN:
      return word_possible_win (mover, count);
    case IGI_MISTAKE_MISSED_CAPTURE:
      return word_capture (mover, count, count_captured (game, ply));
    case IGI_MISTAKE_MISSED_TRAP:
      return word_possible_trap (mover, count);
    case IGI_MISTAKE_ALLOWED_WIN:
      return join (word_weaker (mover),
                   is_punished ? word_won (other) : word_possible_win (other, count));
    case IGI_MISTAKE_ALLOWED_CAPTURE:
      return join (word_danger (mover),
                   word_capture (other, count, count_captured (game, ply + 1)));
    case IGI_MISTAKE_ALLOWED_TRAP:
      return join (word_weaker (mover), is_punished
                                            ? word_trap (other, count_captured (game, ply + 3))
                                            : word_possible_trap (other, count));
    case IGI_MISTAKE_WEAKER:
    default:
      return word_weaker (mover);
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-players.h"

#include <glib/gi18n.h>

#include "game/igi-handicap.h"
#include "game/igi-terms-words.h"
#include "search/igi-level.h"
#include "ui/board/igi-words.h"

const char *
igi_players_get_level_name (int level)
{
  static const char *const names[IGI_LEVEL_STRONGEST] = {
    /* Translators: the computer's five levels, from the weakest. */
    N_ ("Beginner"), N_ ("Learner"), N_ ("Skilled"), N_ ("Expert"), N_ ("Champion"),
  };

  g_return_val_if_fail (level >= 1 && level <= IGI_LEVEL_STRONGEST, NULL);

  return _ (names[level - 1]);
}

char *
igi_players_describe_level (int level)
{
  /* Translators: such as "Level 3: Skilled". */
  return g_strdup_printf (_ ("Level %d: %s"), level, igi_players_get_level_name (level));
}

char *
igi_players_describe_computer (IgiGame *game)
{
  int level = igi_game_get_computer_level (game);

  if (igi_game_is_adaptive (game))
    /* Translators: the computer opponent that gets stronger or weaker with the user's results. */
    return g_strdup (_ ("As Strong as You"));
  return level > 0 ? igi_players_describe_level (level) : NULL;
}

const char *
igi_players_get_name (IgiGame *game, IgiSide side)
{
  if (igi_game_get_level (game, side) > 0)
    return _ ("Computer");
  if (igi_game_get_name (game, side) != NULL)
    return igi_game_get_short_name (game, side);
  if (igi_game_get_computer_level (game) > 0)
    return NULL;
  return side == igi_game_get_home_side (game) ? _ ("Player 1") : _ ("Player 2");
}

IgiGame *
igi_players_name_everyone (IgiGame *game)
{
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    if (igi_players_get_name (game, side) == NULL)
      {
        IgiGame *copy = igi_game_copy (game);

        igi_game_set_name (copy, side, _ ("Player 1"));
        return copy;
      }
  return g_object_ref (game);
}

void
igi_players_show_score (IgiBoardView *view, IgiMatchScore score)
{
  gboolean has_score =
      score.target > 1 || (score.target == 0 && score.wins[IGI_SOUTH] + score.wins[IGI_NORTH] > 0);

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_seat_set_wins (igi_board_view_get_seat (view, side),
                       has_score ? (int) score.wins[side] : -1);
}

void
igi_players_seat (IgiBoardView *view, IgiGame *game)
{
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_board_view_set_name (view, side, igi_players_get_name (game, side));
  igi_board_view_set_near_side (view, igi_game_get_home_side (game));
}

char *
igi_players_describe (IgiGame *game)
{
  int level = igi_game_get_computer_level (game);
  IgiSide home = igi_game_get_home_side (game);

  if (igi_game_is_adaptive (game))
    return g_strdup (_ ("Against the computer, as strong as you"));
  if (level > 0)
    return g_strdup_printf (_ ("Against the computer, level %d"), level);
  /* Translators: two players' names. */
  return g_strdup_printf (_ ("%s against %s"), igi_players_get_name (game, home),
                          igi_players_get_name (game, igi_side_other (home)));
}

char *
igi_players_word_handicap (const char *giver, int seeds)
{
  if (giver == NULL)
    return g_strdup_printf (ngettext ("You give %d seed", "You give %d seeds", seeds), seeds);
  /* Translators: a handicap. %s is a player's name. */
  return g_strdup_printf (ngettext ("%s gives %d seed", "%s gives %d seeds", seeds), giver, seeds);
}

char *
igi_players_describe_match (IgiGame *game)
{
  guint wins = igi_game_get_terms (game).wins;
  IgiHandicap handicap = igi_game_get_handicap (game);
  g_autofree char *length = wins > 1 ? igi_terms_describe_length (wins) : NULL;
  g_autofree char *given =
      handicap.seeds > 0
          ? igi_players_word_handicap (igi_players_get_name (game, handicap.giver), handicap.seeds)
          : NULL;
  GString *summary = g_string_new (length);

  igi_summary_add (summary, given);
  return g_string_free (summary, FALSE);
}

char *
igi_players_word_score (IgiGame *game, IgiMatchScore score)
{
  IgiSide leader = score.wins[IGI_NORTH] > score.wins[IGI_SOUTH] ? IGI_NORTH : IGI_SOUTH;
  const char *name = igi_players_get_name (game, leader);
  guint more = score.wins[leader];
  guint fewer = score.wins[igi_side_other (leader)];

  if (igi_match_score_is_won (score, NULL))
    return g_strdup_printf (_ ("The match ended %u–%u."), more, fewer);
  if (more == fewer)
    return g_strdup_printf (_ ("The score is %u–%u."), more, fewer);
  return name != NULL ? g_strdup_printf (_ ("%s leads %u–%u."), name, more, fewer)
                      : g_strdup_printf (_ ("You lead %u–%u."), more, fewer);
}

static char *
word_match_winner (IgiGame *game, IgiSide winner)
{
  const char *name = igi_players_get_name (game, winner);

  return name != NULL ? g_strdup_printf (_ ("%s won the match!"), name)
                      : g_strdup (_ ("You won the match!"));
}

static IgiSide
get_winner (IgiOutcome outcome)
{
  return outcome.result == IGI_RESULT_SOUTH_WINS ? IGI_SOUTH : IGI_NORTH;
}

char *
igi_players_word_result (IgiGame *game)
{
  IgiOutcome outcome = igi_game_get_outcome (game);
  const char *winner = igi_players_get_name (game, get_winner (outcome));

  if (outcome.result == IGI_RESULT_DRAW)
    return g_strdup (_ ("It is a draw."));
  return winner != NULL ? g_strdup_printf (_ ("%s won!"), winner) : g_strdup (_ ("You won!"));
}

static char *
word_no_move (const char *loser, const IgiPosition *last)
{
  if (igi_rules_get_variant (last->rules)->win != IGI_WIN_BY_NO_MOVE)
    return igi_words_why_lost (loser, last, last->side);
  return loser != NULL ? g_strdup_printf (_ ("%s has no pit with two seeds or more."), loser)
                       : g_strdup (_ ("You have no pit with two seeds or more."));
}

static char *
word_draw_after_all_moves (IgiGame *game)
{
  const char *names[] = { igi_players_get_name (game, IGI_SOUTH),
                          igi_players_get_name (game, IGI_NORTH) };
  IgiPosition position = igi_game_get_position (game);
  g_autofree char *totals = igi_words_totals (names, &position);

  return g_strjoin (" ", _ ("Nobody won in 200 moves."), totals, NULL);
}

char *
igi_players_word_ending (IgiGame *game)
{
  IgiOutcome outcome = igi_game_get_outcome (game);
  IgiPosition last = igi_game_get_position (game);
  const IgiVariant *variant = igi_rules_get_variant (last.rules);
  const char *loser = igi_players_get_name (game, igi_side_other (get_winner (outcome)));

  switch (outcome.ending)
    {
    case IGI_ENDING_NO_MOVE:
      return word_no_move (loser, &last);
    case IGI_ENDING_MOVE_LIMIT:
      return variant->capture_restarts_clock ? g_strdup (_ ("Nobody ate for 100 moves."))
                                             : word_draw_after_all_moves (game);
    case IGI_ENDING_RESIGNATION:
      return loser != NULL ? g_strdup_printf (_ ("%s resigned."), loser)
                           : g_strdup (_ ("You resigned."));
    case IGI_ENDING_TIME:
      return loser != NULL ? g_strdup_printf (_ ("%s ran out of time."), loser)
                           : g_strdup (_ ("You ran out of time."));
    case IGI_ENDING_AGREEMENT:
      return g_strdup (_ ("Both players agreed."));
    case IGI_ENDING_ABANDONED:
      return g_strdup (_ ("The game was abandoned."));
    case IGI_ENDING_NONE:
    case IGI_ENDING_UNSTATED:
    default:
      return g_strdup (_ ("The game is over."));
    }
}

char *
igi_players_word_headline (IgiGame *game, IgiMatchScore score)
{
  IgiSide winner;

  return score.target > 1 && igi_match_score_is_won (score, &winner)
             ? word_match_winner (game, winner)
             : igi_players_word_result (game);
}

char *
igi_players_word_reason (IgiGame *game, IgiMatchScore score)
{
  gboolean has_score = score.target > 1 || score.wins[IGI_SOUTH] + score.wins[IGI_NORTH] > 1;
  g_autofree char *ending = igi_players_word_ending (game);
  g_autofree char *standing = has_score ? igi_players_word_score (game, score) : NULL;

  return g_strjoin (" ", ending, standing, NULL);
}

char *
igi_players_describe_terms (IgiGame *game)
{
  IgiTerms terms = igi_game_get_terms (game);
  IgiHandicap handicap = igi_game_get_handicap (game);
  gboolean is_unknown = handicap.giver != igi_game_get_home_side (game) &&
                        igi_game_get_name (game, handicap.giver) == NULL;
  const char *giver = is_unknown ? _ ("Your Friend") : igi_players_get_name (game, handicap.giver);
  g_autofree char *described = igi_terms_describe (&terms);
  g_autofree char *given =
      handicap.seeds > 0 ? igi_players_word_handicap (giver, handicap.seeds) : NULL;
  GString *summary = g_string_new (igi_rules_get_summary (igi_game_get_position (game).rules));

  igi_summary_add (summary, described);
  igi_summary_add (summary, given);
  return g_string_free (summary, FALSE);
}

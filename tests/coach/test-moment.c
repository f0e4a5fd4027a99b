/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the sentences of the moments of seeded games, and checks each with the stepper. */
#include "coach/igi-coach-search.h"
#include "coach/igi-moment.h"
#include "igi-test-oracle.h"

enum
{
  N_GAMES = 180,
  MAX_MOVES = 50,
  QUICK_NODES = 1500,
};

/* One sentence, about the player who is to move at @ply. */
typedef struct
{
  IgiGame *game;
  guint ply;
  IgiPosition position;
  int values[2];

  /* What the board shows from @ply on. */
  int n_shown;
  IgiMoveReport last_shown;
  gboolean shows_game;
} Claim;

static IgiMoveReport
report_played (IgiGame *game, guint ply)
{
  IgiPosition position = igi_game_get_position_at (game, ply);
  IgiMove move = igi_game_get_move (game, ply);

  return igi_oracle_report (&position, &move);
}

static void
assert_shows_capture (const Claim *claim, int n_moves, gboolean happened)
{
  g_assert_cmpint (claim->n_shown, ==, n_moves);
  g_assert_cmpint (claim->last_shown.captured, ==, claim->values[0]);
  g_assert_cmpint (claim->shows_game, ==, happened);
}

static void
assert_shows_win (const Claim *claim, gboolean happened)
{
  g_assert_cmpint (igi_position_result (&claim->last_shown.after), ==,
                   igi_result_win_for (claim->position.side));
  g_assert_cmpint (claim->shows_game, ==, happened);
}

static void
check_ate (const Claim *claim)
{
  g_assert_cmpint (report_played (claim->game, claim->ply).captured, ==, claim->values[0]);
  assert_shows_capture (claim, 1, TRUE);
}

static void
check_could_eat (const Claim *claim)
{
  g_assert_cmpuint (claim->ply, ==, igi_game_get_n_moves (claim->game));
  assert_shows_capture (claim, 1, FALSE);
}

static void
check_ate_less (const Claim *claim)
{
  g_assert_cmpint (report_played (claim->game, claim->ply).captured, ==, claim->values[1]);
  g_assert_cmpint (claim->values[1], <, claim->values[0]);
  assert_shows_capture (claim, 1, FALSE);
}

static void
check_won (const Claim *claim)
{
  g_assert_cmpint (igi_game_get_outcome (claim->game).result, ==,
                   igi_result_win_for (claim->position.side));
  assert_shows_win (claim, TRUE);
}

static void
check_could_win (const Claim *claim)
{
  int moves = MAX (claim->values[0], 1);

  g_assert_true (igi_oracle_wins (&claim->position, moves));
  g_assert_cmpint (claim->n_shown, ==, 2 * moves - 1);
  assert_shows_win (claim, FALSE);
}

static void
check_trapped (const Claim *claim)
{
  IgiMoveReport trap = report_played (claim->game, claim->ply);

  g_assert_cmpint (igi_oracle_sure_capture (&trap.after, 0), >, 0);
  g_assert_cmpint (report_played (claim->game, claim->ply + 2).captured, ==, claim->values[0]);
  assert_shows_capture (claim, 3, TRUE);
}

static void
check_could_trap (const Claim *claim)
{
  g_autoptr (GArray) moves = igi_oracle_reports (&claim->position);
  gboolean found = FALSE;

  for (guint i = 0; i < moves->len && !found; i++)
    found = igi_oracle_sure_capture (&g_array_index (moves, IgiMoveReport, i).after, 0) ==
            claim->values[0];
  g_assert_true (found);
  assert_shows_capture (claim, 3, FALSE);
}

static void
check_danger (const Claim *claim)
{
  IgiMoveReport played = report_played (claim->game, claim->ply);

  g_assert_cmpint (igi_oracle_biggest_capture (&played.after), >, 0);
}

static void
check_had_choice (const Claim *claim)
{
  g_autoptr (GArray) moves = igi_oracle_reports (&claim->position);

  g_assert_cmpuint (moves->len, >, 1);
}

#define WHO "(?:You|Keza|Gatete) "
#define SEEDS "([1-9]\\d*) seeds?"

static const struct
{
  const char *pattern;
  void (*check) (const Claim *claim);
} sentences[] = {
  { WHO "ate " SEEDS, check_ate },
  { WHO "could have eaten " SEEDS, check_could_eat },
  { WHO "could have eaten " SEEDS ", but ate none", check_ate_less },
  { WHO "could have eaten " SEEDS ", but ate only ([1-9]\\d*)", check_ate_less },
  { WHO "won the game", check_won },
  { WHO "could have won at once", check_could_win },
  { WHO "could have won in (\\d) moves", check_could_win },
  { WHO "set a trap, and then ate " SEEDS, check_trapped },
  { WHO "could have set a trap, and then eaten " SEEDS, check_could_trap },
  { "(?:Your|Keza’s|Gatete’s) move left seeds in danger", check_danger },
  { WHO "had a better move", check_had_choice },
};

static Claim
make_claim (IgiGame *game, const IgiMoment *moment, IgiSide subject)
{
  IgiPosition position = igi_game_get_position_at (game, moment->ply);
  guint later = position.side != subject;
  Claim claim = { .game = game, .ply = moment->ply + later };
  int n_played;
  IgiLine line = igi_moment_get_line (moment, game, &n_played);

  claim.position = igi_game_get_position_at (game, claim.ply);
  claim.n_shown = line.length - (int) later;
  claim.shows_game = n_played == line.length;
  g_assert_cmpint (n_played, >=, later);
  for (int i = 0; i < line.length; i++)
    {
      claim.last_shown = igi_oracle_report (&position, &line.moves[i]);
      position = claim.last_shown.after;
      if (i < n_played)
        {
          IgiPosition real = igi_game_get_position_at (game, moment->ply + i + 1);

          g_assert_true (igi_position_equal (&position, &real));
        }
    }
  return claim;
}

static void
check_moment (IgiGame *game, const IgiMoment *moment, const char *const names[2], int *counts)
{
  g_autofree char *words = igi_moment_word (moment, game, names);
  g_auto (GStrv) parts = g_regex_split_simple ("(?<=[.!]) ", words, 0, 0);
  const char *south = names[IGI_SOUTH] != NULL ? names[IGI_SOUTH] : "You";

  for (int i = moment->kind == IGI_MOMENT_MISTAKE ? 0 : 1; parts[i] != NULL; i++)
    {
      Claim claim =
          make_claim (game, moment, g_str_has_prefix (parts[i], south) ? IGI_SOUTH : IGI_NORTH);
      guint found = 0;

      while (!igi_oracle_read (parts[i], sentences[found].pattern, claim.values))
        if (++found == G_N_ELEMENTS (sentences))
          g_error ("Nothing checks “%s”", parts[i]);
      sentences[found].check (&claim);
      counts[found]++;
    }
}

/* Each side plays the best move half of the time, so that some chances are taken. Adds the
 * IgiMoveReview of each move to @reviews. */
static IgiGame *
play_game (GRand *rand, IgiSearch *search, IgiRules rules, GPtrArray *reviews)
{
  IgiPosition position = igi_position_start (rules);
  IgiGame *game = igi_game_new (&position);

  for (int left = g_rand_int_range (rand, 0, MAX_MOVES); left > 0 && !igi_game_is_over (game);
       left--)
    {
      g_autoptr (GArray) ranked =
          igi_rank_moves (search, &position, igi_coach_search_request (QUICK_NODES, NULL));
      IgiMove move = g_rand_boolean (rand) ? g_array_index (ranked, IgiRootMove, 0).line.moves[0]
                                           : igi_test_random_move (rand, &position);

      g_ptr_array_add (reviews, igi_move_review_new (&position, &move, ranked));
      g_assert_true (igi_game_play (game, &move, NULL));
      position = igi_game_get_position (game);
    }
  return game;
}

/* The user's own come first, and the worst of their mistakes is among them. */
static void
check_choice (IgiGame *game, const GPtrArray *reviews, const IgiMoment *moments, guint n_moments)
{
  IgiGrade worst = IGI_GRADE_GOOD;
  IgiGrade worst_shown = IGI_GRADE_GOOD;

  g_assert_cmpuint (n_moments, <=, IGI_MAX_MOMENTS);
  for (guint ply = 0; ply < reviews->len; ply++)
    {
      const IgiMoveReview *review = reviews->pdata[ply];

      if (igi_is_own_move (game, ply) && review->mistake.kind != IGI_MISTAKE_WEAKER)
        worst = MAX (worst, review->grade);
    }
  for (guint i = 0; i < n_moments; i++)
    if (igi_is_own_move (game, moments[i].ply))
      {
        worst_shown = MAX (worst_shown, ((IgiMoveReview *) reviews->pdata[moments[i].ply])->grade);
        g_assert_true (i == 0 || (igi_is_own_move (game, moments[i - 1].ply) &&
                                  moments[i - 1].ply < moments[i].ply));
      }
  g_assert_cmpint (worst_shown, ==, worst);
}

static void
test_sentences_are_true (void)
{
  const char *const players[][2] = { { NULL, "Keza" }, { "Keza", NULL }, { "Keza", "Gatete" } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  int counts[G_N_ELEMENTS (sentences)] = { 0 };
  guint n_found[IGI_N_PRESETS] = { 0 };

  for (int i = 0; i < N_GAMES; i++)
    {
      const char *const *names = players[i % G_N_ELEMENTS (players)];
      g_autoptr (GPtrArray) reviews =
          g_ptr_array_new_with_free_func ((GDestroyNotify) igi_move_review_free);
      g_autoptr (IgiGame) game =
          play_game (rand, search, igi_presets[i % IGI_N_PRESETS].rules, reviews);
      IgiMoment moments[IGI_MAX_MOMENTS];
      guint n_moments;

      for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
        igi_game_set_level (game, side, names[igi_side_other (side)] == NULL);
      n_moments = igi_moments_choose (game, reviews, moments);
      check_choice (game, reviews, moments, n_moments);
      for (guint j = 0; j < n_moments; j++)
        n_found[i % IGI_N_PRESETS] += moments[j].kind == IGI_MOMENT_MISTAKE;
      for (guint j = 0; j < n_moments; j++)
        check_moment (game, &moments[j], names, counts);

      /* The list of moves tells of every mistake. */
      for (guint ply = 0; ply < reviews->len; ply++)
        {
          const IgiMoveReview *review = reviews->pdata[ply];

          if (review->grade != IGI_GRADE_GOOD)
            check_moment (game, &(IgiMoment){ IGI_MOMENT_MISTAKE, ply, review->mistake }, names,
                          counts);
        }
    }
  for (int i = 0; i < IGI_N_PRESETS; i++)
    g_assert_cmpuint (n_found[i], >, N_GAMES / IGI_N_PRESETS);
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      g_test_message ("%d × %s", counts[i], sentences[i].pattern);
      g_assert_cmpint (counts[i], >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/moment/sentences-are-true", test_sentences_are_true);
  return g_test_run ();
}

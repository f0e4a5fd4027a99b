/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-tournament-words.h"
#include "game/igi-error.h"

static const char *const four[] = { "Keza", "Gatete", "Uwase", "Mugabo", NULL };

static IgiTournament *
try_names (IgiTournamentSystem system, const char *const *names, GError **error)
{
  IgiTournamentPlan plan = { system, 3, igi_position_start (IGI_RULES_STANDARD), { 0 } };

  return igi_tournament_new ("id", "", &plan, names, error);
}

static IgiTournament *
start (IgiTournamentSystem system)
{
  IgiTournament *tournament = try_names (system, four, NULL);

  igi_tournament_pair_round (tournament);
  return tournament;
}

static const IgiPair *
get_pair (IgiTournament *tournament, guint board)
{
  return &igi_tournament_get_current_round (tournament)->pairs[board];
}

/* The earlier name wins, but Keza draws with Mugabo. */
static void
play_round (IgiTournament *tournament)
{
  igi_tournament_pair_round (tournament);
  for (guint i = 0; i < 2; i++)
    {
      const guint *players = get_pair (tournament, i)->players;
      IgiPairResult win = players[0] < players[1] ? IGI_PAIR_FIRST_WINS : IGI_PAIR_SECOND_WINS;

      igi_tournament_set_result (tournament, get_pair (tournament, i)->id,
                                 ABS ((int) players[0] - (int) players[1]) == 3 ? IGI_PAIR_DRAW
                                                                                : win);
    }
}

static void
assert_standings (IgiTournament *tournament, const char *expected)
{
  IgiStandings standings = igi_tournament_get_standings (tournament);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings.n_rows; i++)
    {
      g_autofree char *points = igi_points_format (standings.rows[i].points);
      g_autofree char *tie_break = igi_points_format (standings.rows[i].tie_break);

      g_string_append_printf (text, "%u %s %s %s;", standings.rows[i].rank,
                              igi_tournament_get_name (tournament, standings.rows[i].player),
                              points, tie_break);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_standings (void)
{
  g_autoptr (IgiTournament) swiss = start (IGI_SYSTEM_SWISS);
  g_autoptr (IgiTournament) league = start (IGI_SYSTEM_ALL_PLAY_ALL);
  g_autofree char *progress = NULL;

  assert_standings (swiss, "1 Keza 0 0;1 Gatete 0 0;1 Uwase 0 0;1 Mugabo 0 0;");
  for (int i = 0; i < 3; i++)
    {
      play_round (swiss);
      play_round (league);
    }
  assert_standings (swiss, "1 Keza 2½ 3½;2 Gatete 2 4;3 Uwase 1 5;4 Mugabo ½ 5½;");
  assert_standings (league, "1 Keza 2½ 3¼;2 Gatete 2 1½;3 Uwase 1 ½;4 Mugabo ½ 1¼;");
  progress = igi_tournament_describe_progress (league);
  g_assert_cmpstr (progress, ==, "Keza has won the tournament!");
}

static void
test_bye_scores_only_in_a_swiss (void)
{
  for (IgiTournamentSystem system = IGI_SYSTEM_SWISS; system <= IGI_SYSTEM_ALL_PLAY_ALL; system++)
    {
      g_autoptr (IgiTournament) tournament = try_names (system, four + 1, NULL);

      igi_tournament_pair_round (tournament);
      g_assert_cmpuint (igi_tournament_get_standings (tournament).rows[0].points, ==,
                        system == IGI_SYSTEM_SWISS ? IGI_POINT : 0);
    }
}

static void
assert_refused (const char *const *names, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_names (IGI_SYSTEM_SWISS, names, &error));
  g_assert_nonnull (strstr (error->message, message));
}

static void
test_names (void)
{
  g_autoptr (IgiTournament) tournament = start (IGI_SYSTEM_SWISS);
  g_autofree char *endless = g_strnfill (IGI_TOURNAMENT_MAX_NAME + 1, 'a');

  assert_refused (four + 2, "3 to 64");
  assert_refused ((const char *[]){ "Keza", " KEZA ", "Uwase", NULL }, "already called “KEZA”");
  assert_refused ((const char *[]){ "Keza", " \n", "Uwase", NULL }, "needs a name");
  assert_refused ((const char *[]){ "Keza", endless, "Uwase", NULL }, "too long");

  g_assert_true (igi_tournament_rename_player (tournament, 0, "KEZA", NULL));
  g_assert_false (igi_tournament_rename_player (tournament, 0, "uwase", NULL));
  g_assert_true (igi_tournament_rename_player (tournament, 0, " علی\u200cرضا ", NULL));
  g_assert_cmpstr (igi_tournament_get_name (tournament, 0), ==, "علی\u200cرضا");
  for (guint i = 4; i <= IGI_TOURNAMENT_MAX_PLAYERS; i++)
    g_assert_cmpint (igi_tournament_add_player (tournament, endless + i, NULL), ==,
                     i < IGI_TOURNAMENT_MAX_PLAYERS);
}

static void
test_organiser_has_the_last_word (void)
{
  g_autoptr (IgiTournament) tournament = start (IGI_SYSTEM_SWISS);
  const IgiPair *pair = get_pair (tournament, 0);
  guint id = pair->id;

  igi_tournament_set_result (tournament, id, IGI_PAIR_DRAW);
  igi_tournament_report_result (tournament, id, IGI_PAIR_FIRST_WINS);
  g_assert_cmpint (pair->result, ==, IGI_PAIR_DRAW);

  /* A slip that is cleared costs nobody their game. */
  igi_tournament_set_result (tournament, id, IGI_PAIR_OPEN);
  igi_tournament_report_result (tournament, id, IGI_PAIR_FIRST_WINS);
  g_assert_cmpint (pair->result, ==, IGI_PAIR_FIRST_WINS);

  /* A game's result that is cleared does not come back. */
  igi_tournament_set_result (tournament, id, IGI_PAIR_OPEN);
  igi_tournament_report_result (tournament, id, IGI_PAIR_FIRST_WINS);
  g_assert_cmpint (pair->result, ==, IGI_PAIR_OPEN);
}

static void
test_rounds (void)
{
  g_autoptr (IgiTournament) tournament = start (IGI_SYSTEM_SWISS);
  guint first_id = get_pair (tournament, 0)->id;
  guint taken_id;

  play_round (tournament);
  igi_tournament_pair_round (tournament);
  igi_tournament_pair_round (tournament);
  g_assert_cmpuint (igi_tournament_get_n_rounds (tournament), ==, 2);
  igi_tournament_set_result (tournament, first_id, IGI_PAIR_OPEN);
  g_assert_true (igi_pair_is_played (igi_tournament_find_pair (tournament, first_id, NULL)));

  taken_id = get_pair (tournament, 0)->id;
  igi_tournament_take_back (tournament);
  igi_tournament_take_back (tournament);
  g_assert_cmpuint (igi_tournament_get_n_rounds (tournament), ==, 1);
  igi_tournament_pair_round (tournament);
  g_assert_null (igi_tournament_find_pair (tournament, taken_id, NULL));
}

static void
test_ending_early (void)
{
  g_autoptr (IgiTournament) tournament = start (IGI_SYSTEM_ALL_PLAY_ALL);

  igi_tournament_set_result (tournament, get_pair (tournament, 0)->id, IGI_PAIR_DRAW);
  igi_tournament_end (tournament);
  g_assert_true (igi_tournament_is_finished (tournament));
  g_assert_cmpint (get_pair (tournament, 1)->result, ==, IGI_PAIR_NOT_PLAYED);

  igi_tournament_pair_round (tournament);
  g_assert_cmpuint (igi_tournament_get_total_rounds (tournament), ==, 4);
  igi_tournament_end (tournament);
  g_assert_cmpuint (igi_tournament_get_total_rounds (tournament), ==, 1);
}

static void
test_damaged_text (void)
{
  static const char *const damages[][3] = {
    { "Format=1", "Format=2", "newer format" },
    { "Format=1", "Format=x", "“Format” under “Tournament”" },
    { "[Tournament]", "Tournament", "not a tournament" },
    { "Players=4", "Players=65", "“Players”" },
    { "MatchLength=0", "MatchLength=4", "“MatchLength”" },
    { "Seconds=0", "Seconds=1", "“Seconds”" },
    { " s 0", " n 0", "“Position”" },
    { "Name=Uwase", "Name=keza", "“Name” under “Player 3”" },
    { "Pair2=2 ", "Pair2=1 ", "“Pair2” under “Round 1”" },
    { "LastPair=2", "LastPair=1", "“Pair2”" },
    { "* game any", "* game any ../lock", "“Pair1”" },
    { "Byes=", "Byes=1;", "“Byes”" },
    { "\nRounds=1", "\nRounds=2", "“Pair1” under “Round 1”" },
  };
  g_autoptr (IgiTournament) tournament = start (IGI_SYSTEM_SWISS);
  g_autofree char *text = igi_tournament_format (tournament);

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (GString) damaged = g_string_new (text);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (damaged, damages[i][0], damages[i][1], 1), ==, 1);
      g_assert_null (igi_tournament_parse ("id", damaged->str, &error));
      g_assert_error (error, IGI_ERROR, (i == 0 ? IGI_ERROR_NEWER_FORMAT : IGI_ERROR_SYNTAX));
      g_assert_nonnull (strstr (error->message, damages[i][2]));
    }
  for (gsize length = strlen (text) - 2; length > 0; length--)
    {
      text[length] = '\0';
      g_assert_null (igi_tournament_parse ("id", text, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tournament/standings", test_standings);
  g_test_add_func ("/tournament/bye-scores-only-in-a-swiss", test_bye_scores_only_in_a_swiss);
  g_test_add_func ("/tournament/names", test_names);
  g_test_add_func ("/tournament/organiser-has-the-last-word", test_organiser_has_the_last_word);
  g_test_add_func ("/tournament/rounds", test_rounds);
  g_test_add_func ("/tournament/ending-early", test_ending_early);
  g_test_add_func ("/tournament/damaged-text", test_damaged_text);
  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "support/igi-test-positions.h"

#define ROWS "0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0"

/* Any move of South's wins, as North has one seed. */
#define LAST_MOVE \
  "[Position \"igisoro 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0\"]\n"

static IgiGame *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  IgiGame *game;

  g_test_message ("%.300s", text);
  game = igi_game_text_parse (text, -1, &error);
  g_assert_no_error (error);
  return game;
}

static void
assert_three_moves (IgiGame *game)
{
  static const char *const moves[] = { "d2", "e3", "c2" };

  g_assert_cmpuint (igi_game_get_n_moves (game), ==, G_N_ELEMENTS (moves));
  for (guint ply = 0; ply < G_N_ELEMENTS (moves); ply++)
    {
      IgiMove move = igi_game_get_move (game, ply);

      g_assert_cmpstr (igi_move_format (IGI_RULES_STANDARD, &move).text, ==, moves[ply]);
    }
}

static void
test_forms (void)
{
  static const struct
  {
    const char *text;
    const char *south;
  } forms[] = {
    { "d2 e3 c2", NULL },
    { "\uFEFF1. d2 e3\r\n\r\n2. c2\r\n", NULL },
    { "1.D2,E3;\t2)\u00A0C2.", NULL },
    { "1. d2 1... e3 2…c2 *", NULL },
    { "1 d2 e3 2 c2", NULL },
    { "d2{[South \"no\"]}e3\u200B c2", NULL },
    { "{\n[South \"no\"]\n} d2 e3 c2", NULL },
    { "[south \"Keza\"]\rd2 e3 c2", "Keza" },
    { "[ South\u00A0“Keza” ] d2 e3 c2", "Keza" },
    { "[South \"Keza”]\nd2 e3 c2", "Keza" },
    { "[South ‘N’Goma’]\nd2 e3 c2", "N’Goma" },
    { "[South \"<b>ኬዛ</b> \\\"\\\\\\n\"] d2 e3 c2", "<b>ኬዛ</b> \"\\\n" },
    { "Class B2 final\n\n1. Round\n[South \"Keza\"]\nd2 e3 c2", "Keza" },
    { "[25/12, 10:02] Mama: [South \"Keza\"]\nd2 e3 c2", "Keza" },
    { "> [South \"Keza\"]\n> [Position \"igisoro\n> " ROWS "\n> s 0\"]\n> d2 e3 c2", "Keza" },
    { "[Position \"IGISORO\u00A0" ROWS "\tS 0 \"][Date \"25 Ukuboza\"] d2 e3 c2", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      IgiGame *game = parse (forms[i].text);

      assert_three_moves (game);
      g_assert_cmpstr (igi_game_get_name (game, IGI_SOUTH), ==, forms[i].south);
      g_assert_finalize_object (game);
    }
}

static void
test_errors (void)
{
  static const struct
  {
    const char *text;
    IgiError code;
    const char *message;
  } errors[] = {
    { " \n", IGI_ERROR_SYNTAX, "Line 2: There is no game here." },
    { "d2\r\n{caf\xE9}", IGI_ERROR_SYNTAX, "Line 2: This is not UTF-8*" },
    { "d2\n\nd2", IGI_ERROR_MOVE, "Line 3: “d2” cannot be played. *other player." },
    { "d2r1", IGI_ERROR_MOVE, "Line 1: *does not offer*" },
    { "dd2\ne3", IGI_ERROR_MOVE, "Line 1: “dd2”*" },
    { "d2 e3 2", IGI_ERROR_MOVE, "Line 1: “2”*" },
    { "d2 \x1B", IGI_ERROR_MOVE, "Line 1: “\uFFFD”*" },
    { "d2\n{open e3\nc2", IGI_ERROR_SYNTAX, "Line 2: This comment*" },
    { "[South \"Keza]\n[North \"Ganza\"]", IGI_ERROR_SYNTAX, "Line 1: A tag*" },
    { "[South “Keza] [North “Ganza”]", IGI_ERROR_SYNTAX, "Line 1: A tag*" },
    { "[Position tsoro]\n[South \"Keza\"]", IGI_ERROR_SYNTAX, "Line 1: A tag*" },
    { "[Format \"3\"]\n<new>", IGI_ERROR_NEWER_FORMAT, "Line 1: *newer*" },
    { "[Format \"one\"]", IGI_ERROR_SYNTAX, "Line 1: The format*" },
    { "\n[Position \"igisoro 4,4 s 0\"]", IGI_ERROR_POSITION, "Line 2: *four rows*" },
    { "[NorthLevel \"6\"]", IGI_ERROR_SYNTAX, "Line 1: A level*" },
    { "[Result \"won\"]", IGI_ERROR_SYNTAX, "Line 1: A result*" },
    { "[Result \"1-0\"]\nd2 0-1", IGI_ERROR_SYNTAX, "Line 2: *differs*" },
    { LAST_MOVE "[Result \"0-1\"]\na1", IGI_ERROR_SYNTAX, "Line 2: *end in 1-0." },
    { LAST_MOVE "a1 a4", IGI_ERROR_MOVE, "Line 2: *The game is over." },
    { "[South \"a\"]\n[South \"b\"]", IGI_ERROR_SYNTAX, "Line 2: *only one game." },
    { "1. d2 e3\n\n[South \"b\"]\nd2", IGI_ERROR_SYNTAX, "Line 3: *only one game." },
    { "d2 1-0\ne3", IGI_ERROR_SYNTAX, "Line 2: *only one game." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", errors[i].message);
      g_assert_null (igi_game_text_parse (errors[i].text, -1, &error));
      g_assert_error (error, IGI_ERROR, (int) errors[i].code);
      if (!g_pattern_match_simple (errors[i].message, error->message))
        g_test_fail_printf ("“%s” is not “%s”", error->message, errors[i].message);
    }
}

static void
test_outcomes (void)
{
  static const struct
  {
    const char *text;
    IgiOutcome outcome;
  } games[] = {
    { "[Termination \"abandoned\"] d2", { IGI_RESULT_NONE, IGI_ENDING_NONE } },
    { "[Result \"*\"] d2 1–0", { IGI_RESULT_SOUTH_WINS, IGI_ENDING_UNSTATED } },
    { "[Termination \"Agreement\"] d2 ½-½", { IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT } },
    { "[Termination \"time\"] d2 0-1", { IGI_RESULT_NORTH_WINS, IGI_ENDING_TIME } },
    { "[Termination \"time\"] d2 1/2-1/2", { IGI_RESULT_DRAW, IGI_ENDING_UNSTATED } },
    { "[Termination \"no-move\"] d2 0-1", { IGI_RESULT_NORTH_WINS, IGI_ENDING_UNSTATED } },
    { LAST_MOVE "[Result \"*\"] a1", { IGI_RESULT_SOUTH_WINS, IGI_ENDING_NO_MOVE } },
    { "[Position \"igisoro " ROWS " s 99\"] d2", { IGI_RESULT_DRAW, IGI_ENDING_MOVE_LIMIT } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      IgiGame *game = parse (games[i].text);

      g_assert_cmpint (igi_game_get_outcome (game).result, ==, games[i].outcome.result);
      g_assert_cmpint (igi_game_get_outcome (game).ending, ==, games[i].outcome.ending);
      g_assert_finalize_object (game);
    }
}

static void
test_computer_name (void)
{
  IgiGame *game = parse ("[North \"Computer 3\"]");
  g_autofree char *text = NULL;

  g_assert_cmpint (igi_game_get_level (game, IGI_NORTH), ==, 3);
  g_assert_null (igi_game_get_tag (game, "Date"));
  igi_game_set_name (game, IGI_SOUTH, "Computer 3");
  text = igi_game_text_format (game);
  g_assert_finalize_object (game);

  game = parse (text);
  g_assert_cmpint (igi_game_get_level (game, IGI_NORTH), ==, 3);
  g_assert_cmpint (igi_game_get_level (game, IGI_SOUTH), ==, 0);
  g_assert_cmpstr (igi_game_get_name (game, IGI_SOUTH), ==, "Computer 3");
  g_assert_finalize_object (game);
}

/* Every later version must open this sample. */
static void
test_format_1 (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "game", "samples", "format-1.igisoro", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  IgiGame *game = igi_game_text_load (file, NULL, NULL);
  g_autofree char *written = igi_game_text_format (game);
  g_autofree char *sample = NULL;
  guint n_comments;

  assert_three_moves (game);
  g_assert_cmpstr (igi_game_get_name (game, IGI_SOUTH), ==, "Keza \"K\" Uwase");
  g_assert_cmpint (igi_game_get_level (game, IGI_NORTH), ==, 3);
  g_assert_cmpstr (igi_game_get_tag (game, "Event"), ==, "Ishuri\nKigali");
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, IGI_ENDING_RESIGNATION);
  g_assert_cmpstr (igi_game_get_comments (game, &n_comments)[1].text, ==, "a {brace} here");
  g_assert_true (g_file_get_contents (path, &sample, NULL, NULL));
  g_assert_cmpstr (written, ==, sample);
  g_assert_finalize_object (game);
}

static void
test_size_limit (void)
{
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autofree char *padding = g_strnfill (IGI_GAME_TEXT_MAX_BYTES - strlen ("d2 e3 c2{}"), 'x');
  g_autofree char *full = g_strdup_printf ("d2 e3 c2{%s}", padding);
  g_autofree char *written = NULL;
  g_autoptr (GError) error = NULL;
  IgiGame *game = parse (full);

  igi_game_set_name (game, IGI_NORTH, padding);
  written = igi_game_text_format (game);
  g_assert_finalize_object (game);
  game = parse (written);
  assert_three_moves (game);
  g_assert_finalize_object (game);

  g_assert_null (igi_game_text_load (endless, NULL, &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
}

/* Of a few random moves, the one that leaves the game furthest from either kind of end. */
static IgiMove
prolonging_move (GRand *rand, const IgiPosition *position)
{
  IgiMove best = { 0 };
  int least_risk = G_MAXINT;

  for (int i = 0; i < 6; i++)
    {
      IgiMove move = igi_test_random_move (rand, position);
      IgiPosition after = *position;
      int risk;

      igi_move_play (&move, position, &after);
      risk = ABS (igi_position_count_seeds (&after, IGI_SOUTH) - 32) + after.clock;
      if (risk < least_risk)
        {
          least_risk = risk;
          best = move;
        }
    }
  return best;
}

static void
test_move_limit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  IgiGame *game = parse ("*");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  while (error == NULL)
    {
      IgiPosition position = igi_game_get_position (game);
      IgiMove move = prolonging_move (rand, &position);
      guint n_moves = igi_game_get_n_moves (game);

      if (igi_game_play (game, &move, &error) &&
          igi_game_get_outcome (game).result != IGI_RESULT_NONE)
        igi_game_truncate (game, n_moves - MIN (n_moves, 100));
    }
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
  text = igi_game_text_format (game);
  g_assert_finalize_object (game);

  game = parse (text);
  g_assert_cmpuint (igi_game_get_n_moves (game), ==, IGI_GAME_MAX_MOVES);
  g_assert_finalize_object (game);
}

static char *
hostile_text (GRand *rand)
{
  static const char *const pieces[] = {
    "\\", "\"", "\n", "\r", "}",   "{",    "]",      "[",          "”",         "'",
    "n",  " ",  "d2", ">",  "1-0", "\xFF", "\u00A0", "Computer 3", "[South \"",
  };
  GString *text = g_string_new (NULL);

  for (int left = g_rand_int_range (rand, 0, 6); left > 0; left--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free_and_steal (text);
}

static IgiGame *
hostile_game (GRand *rand)
{
  IgiPosition position = igi_test_random_position (rand);
  IgiGame *game = igi_game_new (&position);
  g_autofree char *name = hostile_text (rand);
  g_autofree char *event = hostile_text (rand);

  igi_game_set_name (game, IGI_SOUTH, name);
  igi_game_set_level (game, IGI_NORTH, g_rand_int_range (rand, 0, 6));
  igi_game_set_tag (game, "Event", event);
  for (int left = g_rand_int_range (rand, 0, 20); left > 0; left--)
    {
      g_autofree char *comment = hostile_text (rand);
      IgiMove move = igi_test_random_move (rand, &position);

      igi_game_add_comment (game, comment);
      g_assert_true (igi_game_play (game, &move, NULL));
      position = igi_game_get_position (game);
      if (igi_position_result (&position) != IGI_RESULT_NONE)
        return game;
    }
  if (g_rand_boolean (rand))
    igi_game_conclude (game, (IgiOutcome){ IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT });
  return game;
}

static void
assert_same_comments (IgiGame *game, IgiGame *copy)
{
  guint n_comments;
  guint n_copied;
  const IgiComment *comments = igi_game_get_comments (game, &n_comments);
  const IgiComment *copied = igi_game_get_comments (copy, &n_copied);

  g_assert_cmpuint (n_copied, ==, n_comments);
  for (guint i = 0; i < n_comments; i++)
    {
      g_assert_cmpuint (copied[i].ply, ==, comments[i].ply);
      g_assert_cmpstr (copied[i].text, ==, comments[i].text);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 2000; i++)
    {
      IgiGame *game = hostile_game (rand);
      g_autofree char *text = igi_game_text_format (game);
      IgiGame *copy = igi_game_text_parse (text, -1, NULL);
      g_autofree char *again = copy != NULL ? igi_game_text_format (copy) : NULL;
      IgiPosition last = igi_game_get_position (game);
      IgiPosition copied;

      g_assert_cmpstr (again, ==, text);
      copied = igi_game_get_position (copy);
      g_assert_true (igi_position_equal (&copied, &last));
      g_assert_cmpstr (igi_game_get_name (copy, IGI_SOUTH), ==,
                       igi_game_get_name (game, IGI_SOUTH));
      g_assert_cmpstr (igi_game_get_tag (copy, "Event"), ==, igi_game_get_tag (game, "Event"));
      assert_same_comments (game, copy);
      g_assert_finalize_object (copy);
      g_assert_finalize_object (game);
    }
}

static void
test_message_keeps_needed_position (void)
{
  static const char *const tags[] = {
    "[FEN \"unknown\"]",
    "[FinalPosition \"igisoro " ROWS " n 7\"]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    {
      g_autofree char *text =
          g_strconcat (tags[i], "[Position \"igisoro " ROWS " s 0\"] d2 e3 c2", NULL);
      g_autoptr (IgiGame) game = parse (text);
      g_autofree char *message = igi_game_text_format_message (game);
      g_autoptr (IgiGame) pasted = parse (message);

      assert_three_moves (pasted);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-text/forms", test_forms);
  g_test_add_func ("/game-text/errors", test_errors);
  g_test_add_func ("/game-text/outcomes", test_outcomes);
  g_test_add_func ("/game-text/computer-name", test_computer_name);
  g_test_add_func ("/game-text/format-1", test_format_1);
  g_test_add_func ("/game-text/size-limit", test_size_limit);
  g_test_add_func ("/game-text/move-limit", test_move_limit);
  g_test_add_func ("/game-text/round-trip", test_round_trip);
  g_test_add_func ("/game-text/message-keeps-needed-position", test_message_keeps_needed_position);
  return g_test_run ();
}

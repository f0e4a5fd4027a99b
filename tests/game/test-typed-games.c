/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games as people type, forward and annotate them. */
#include "game/igi-error.h"
#include "game/igi-game-reader.h"
#include "game/igi-game-text.h"
#include "support/igi-test-positions.h"

#define ARRANGED "igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/2,6,2,6,2,6,2,6/0,0,0,0,0,0,0,0 s 0"
#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* The moves as the writer gives them, in one line. */
static char *
format_moves (IgiGame *game)
{
  g_autofree char *text = igi_game_text_format (game);

  return g_strdelimit (g_strstrip (g_strdup (strstr (text, "\n\n"))), "\n", ' ');
}

static void
test_read (void)
{
  static const char *const forms[][2] = {
    { "d2! e3 ?! c2‼ b3⁉ a2 $4 c3 $14", "1. d2! e3?! 2. c2!! b3!? 3. a2?? c3 $14" },
    { "d2 e3 ({or} b3 g2 (c2)) (h3) {so} c2",
      "1. d2 e3 {so} (1... b3 {or} 2. g2 (2. c2)) (1... h3) 2. c2" },
    { "d2 (ate 0 seeds) e3 :)", "1. d2 {ate 0 seeds} e3" },
    { "Hi!\nd2 e3\n\nA good game, Keza", "{Hi!} 1. d2 e3 {A good game, Keza}" },
    { "Here it is: d2, e3, c2. Thanks!", "{Here it is:} 1. d2 e3 2. c2 {Thanks!}" },
    { "Keza (P5) v Ganza, game 2\nd2 e3", "{Keza (P5) v Ganza, game 2} 1. d2 e3" },
    { "Class B2, 26.12.2026 (1-0)\n1. d2", "{Class B2, 26.12.2026 (1-0)} 1. d2" },
    { "My game d2 e3", "{My game} 1. d2 e3" },
    { "d2 e3 1 – 0 gg", "1. d2 e3 {gg}" },
    { "South: d2, North: e3\nPlayer 1: c2", "1. d2 e3 2. c2" },
    { "Keza, [26.12.2026 10:15]\nd2\n\nGanza — Today at 9:16 PM\ne3", "1. d2 e3" },
    { "|No|South|North|\n|--|--|--|\n|1|d2|e3|", "{|No|South|North|} 1. d2 e3" },
    { "[10:15] A: [Format “2”] [Result “”] 1. d2 e3 (1… b3)", "1. d2 e3 (1... b3)" },
    { "12. d2 12... e3 13. c2", "1. d2 e3 2. c2" },
    { ARRANGED "\nSouth to move", "{South to move}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IgiGame) game = igi_game_text_parse (forms[i][0], -1, &error);
      g_autofree char *moves = game != NULL ? format_moves (game) : g_strdup (error->message);

      if (!g_str_equal (moves, forms[i][1]))
        g_test_fail_printf ("“%s” gives “%s”", forms[i][0], moves);
    }
}

static void
test_refused (void)
{
  static const char *const forms[][2] = {
    { "dd2\n1. d2 e3", "Line 1: “dd2”*" },
    { "d2 e3\n\n2c", "Line 3: “2c”*" },
    { "d2 e3\nce", "Line 2: “ce”*" },
    { "d2 e3\nc 2", "Line 2: “c”*" },
    { "d2 e3\nс2 thanks", "Line 2: “с2”*" },
    { "d2 e3\nc2b3", "Line 2: “c2b3”*" },
    { "1. d2 e3\n2. banana", "Line 2: “banana”*" },
    { "d2 e3 banana", "Line 1: “banana”*" },
    { "dw es c2 b3", "Line 1: “es”*" },
    { "1. apple pear\n2. c2 b3", "Line 1: “apple”*" },
    { "A: d2\nB: e3\nA: cc2", "Line 3: “cc2”*" },
    { "10:15 A: d2\n10:16 B: wait\n10:17 B: e3", "Line 2: “wait”*" },
    { "First d2 and then e3\n1. c2 b3", "Line 1: “e3”*other words*" },
    { "d2 banana\nc2 b3", "Line 1: “banana”*" },
    { "d2 e3\nand then came c2", "Line 2: “c2”*other words*" },
    { "It went d2 e3 and so on\n[South \"A\"]\nc2 b3", "Line 1: “and”*" },
    { "Game 1: d2 e3\nGame 2: c2 b3", "Line 2: “Game”*" },
    { "[South \"A\"]\nbanana", "Line 2: “banana”*" },
    { "5. d2 e3\n5. c2 b3", "Line 2: Another game*" },
    { "d2 e3 *\nc2 b3", "Line 2: Another game*" },
    { "igisoro 0,0,0,0/4,4 s 0\nd2 e3", "Line 1: *" },
    { "4 4 4 4 4 4 4 4\nd2 e3", "Line 1: *" },
    { "[Position \"igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s "
      "0\"]\n" ARRANGED,
      "Line 2: This position differs*" },
    { "d2\n(c2 e3", "Line 2: A side line*" },
    { "d2 e3)", "Line 1: A side line*" },
    { "d2 ((c2))", "Line 1: A side line*" },
    { "d2 e3\n(c2)", "Line 2: “c2”*other player*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IgiGame) game = igi_game_text_parse (forms[i][0], -1, &error);
      g_autofree char *found = game != NULL ? format_moves (game) : g_strdup (error->message);

      if (!g_pattern_match_simple (forms[i][1], found))
        g_test_fail_printf ("“%s” gives “%s”", forms[i][0], found);
    }
}

/* Version 1.0 ignored a FEN tag, and saved it beside the position that it played from. */
static void
test_position_tag_rules (void)
{
  g_autoptr (IgiGame) game =
      igi_game_text_parse ("[FEN \"" ARRANGED "\"] [Position \"igisoro 0,0,0,0,0,0,0,0/"
                           "4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0\"]",
                           -1, NULL);
  IgiPosition usual = igi_position_start (IGI_RULES_STANDARD);
  IgiPosition first = igi_game_get_position (game);

  g_assert_true (igi_position_equal (&first, &usual));
  g_assert_cmpstr (igi_game_get_tag (game, "FEN"), ==, ARRANGED);
}

static void
test_several_games (void)
{
  static const struct
  {
    guint line;
    const char *moves;
    const char *error;
  } games[] = {
    { 1, "{Round one} 1. d2 e3", NULL },
    { 4, "{Round two} 1. c2 b3", "Line 6: “cc2”*" },
    { 7, "1. d2", "Line 8: “d2”*" },
    { 9, NULL, "Line 9: A level*" },
    { 10, "1. a2", NULL },
  };
  g_autoptr (GArray) readings = igi_read_games ("Round one\n1. d2 e3\n\nRound two\n1. c2 b3\ncc2\n"
                                                "[South \"A\"]\nd2 d2 e3\n"
                                                "[SouthLevel \"9\"] d2 1-0\na2",
                                                -1, NULL);

  g_assert_cmpuint (readings->len, ==, G_N_ELEMENTS (games));
  for (guint i = 0; i < readings->len; i++)
    {
      const IgiReading *reading = &g_array_index (readings, IgiReading, i);
      g_autofree char *moves = reading->game != NULL ? format_moves (reading->game) : NULL;

      g_assert_cmpuint (reading->line, ==, games[i].line);
      g_assert_cmpstr (moves, ==, games[i].moves);
      g_assert_cmpint (reading->error != NULL, ==, games[i].error != NULL);
      g_assert_true (games[i].error == NULL ||
                     g_pattern_match_simple (games[i].error, reading->error->message));
    }
}

static void
test_too_many_games (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= IGI_READING_MAX_GAMES; i++)
    g_string_append (text, "1. d2 e3\n");
  g_assert_null (igi_read_games (text->str, -1, &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
}

/* In a layout, # is the pair's number. */
typedef struct
{
  const char *before_first;
  const char *before_second;
  const char *after_pair;
} Layout;

static const Layout layouts[] = {
  { "", " ", " " },
  { "", ", ", ", " },
  { "", " → ", "; " },
  { "#. ", " ", " " },
  { "#.", " #... ", "\n" },
  { "#) ", " - ", "\r\n" },
  { "(#) ", "/", "\n" },
  { "[#] ", " ", " " },
  { "#: ", "-", "\n" },
  { "# - ", " ", "\n" },
  { "Move #: ", " ", "\n" },
  { "#\t", "\t", "\n" },
  { "\"#\",\"", "\",\"", "\"\n" },
  { "| # | ", " | ", " |\n" },
  { "• ", " ", "\n" },
  { "* ", " ", "\n" },
  { "> - **", "** **", "**\n" },
  { "Keza: ", "\nN’Goma Jean: ", "\n" },
  { "[26/12/2026, 10:15:02] Keza S3: ", "\n\u200E[10:16, 26/12/2026] ንጉሥ: ", "\n" },
  { "12/26/26, 9:15 PM - +250 788 123 456: ", "\n[09:16] <ganza> ", "\n" },
  { "Keza, [26.12.2026 10:15]\n", "\n\nGanza  10:16 AM\n", "\n\n" },
};

static void
append_layout (GString *text, const char *layout, guint ply)
{
  for (; *layout != '\0'; layout++)
    if (*layout == '#')
      g_string_append_printf (text, "%u", ply / 2 + 1);
    else
      g_string_append_c (text, *layout);
}

/* One edit, after which the move is no other move. */
static void
mistype (GRand *rand, GString *move)
{
  g_autofree char *right = g_strdup (move->str);
  IgiMove parsed;

  while (igi_move_parse (IGI_RULES_STANDARD, move->str, &parsed) == IGI_FAULT_NONE)
    {
      int place = g_rand_int_range (rand, 0, (int) strlen (right));
      int edit = g_rand_int_range (rand, 0, 3);

      g_string_assign (move, right);
      if (edit != 0)
        g_string_erase (move, place, 1);
      if (edit != 1)
        g_string_insert_c (move, place, "acehqsxz012359"[g_rand_int_range (rand, 0, 14)]);
    }
}

/* @spoiled is the ply to mistype, if the game has it. */
static char *
dress (GRand *rand, IgiGame *game, guint spoiled)
{
  static const char *const titles[] = {
    "", "", "\uFEFF", "Muraho!\n", "Umukino wa 2\n\n", "Keza v Ganza, 26/12/2026 (final) 🙂\n",
  };
  static const char *const positions[] = { "#\n", "[FEN \"#\"]\n", "[Position “#”]\n\n",
                                           "[South \"A\"]\nPosition: #\n" };
  static const char *const glyphs[] = { "", "", "", "", "!", "??", " $5", " {d2 (e3}" };
  static const char *const signatures[] = {
    "", "", "\n-- \nSent from my phone", "\nMurakoze,\nKeza 0788123456", "\nBy keza@example.org",
  };
  const Layout *layout = &PICK (rand, layouts);
  IgiPosition first = igi_game_get_position_at (game, 0);
  IgiPosition usual = igi_position_start (IGI_RULES_STANDARD);
  GString *text = g_string_new (igi_position_equal (&first, &usual) ? "" : PICK (rand, positions));

  g_string_replace (text, "#", igi_position_format (&first).text, 1);
  g_string_prepend (text, PICK (rand, titles));
  for (guint ply = 0; ply < igi_game_get_n_moves (game); ply++)
    {
      IgiMove move = igi_game_get_move (game, ply);
      g_autoptr (GString) word = g_string_new (igi_move_format (first.rules, &move).text);

      if (ply == spoiled)
        mistype (rand, word);
      if (g_rand_int_range (rand, 0, 8) == 0)
        g_string_ascii_up (word);
      append_layout (text, ply % 2 == 0 ? layout->before_first : layout->before_second, ply);
      g_string_append_printf (text, "%s%s", word->str, PICK (rand, glyphs));
      append_layout (text, ply % 2 == 0 ? "" : layout->after_pair, ply);
    }
  g_string_append (text, PICK (rand, signatures));
  return g_string_free_and_steal (text);
}

static IgiGame *
play_random_game (GRand *rand)
{
  IgiPosition position = g_rand_boolean (rand) ? igi_position_start (IGI_RULES_STANDARD)
                                               : igi_test_random_position (rand);
  IgiGame *game = igi_game_new (&position);

  for (int left = g_rand_int_range (rand, 1, 12); left > 0 && !igi_game_is_over (game); left--)
    {
      IgiMove move = igi_test_random_move (rand, &position);

      igi_game_play (game, &move, NULL);
      position = igi_game_get_position (game);
    }
  return game;
}

static void
check_dressed_games (gboolean spoils)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (IgiGame) game = play_random_game (rand);
      guint n_moves = igi_game_get_n_moves (game);
      g_autofree char *text =
          dress (rand, game, spoils ? (guint) g_rand_int_range (rand, 0, (int) n_moves) : n_moves);
      g_autoptr (GError) error = NULL;
      g_autoptr (IgiGame) read = igi_game_text_parse (text, -1, &error);
      IgiPosition last = igi_game_get_position (game);
      IgiPosition found = read != NULL ? igi_game_get_position (read) : last;

      if ((read == NULL && !spoils) || !igi_position_equal (&found, &last))
        {
          g_test_fail_printf ("%s:\n%s", read != NULL ? "Misread" : error->message, text);
          return;
        }
    }
}

static void
test_dressed_games_are_read (void)
{
  check_dressed_games (FALSE);
}

static void
test_spoiled_games_are_never_misread (void)
{
  check_dressed_games (TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed-games/read", test_read);
  g_test_add_func ("/typed-games/refused", test_refused);
  g_test_add_func ("/typed-games/position-tag-rules", test_position_tag_rules);
  g_test_add_func ("/typed-games/several-games", test_several_games);
  g_test_add_func ("/typed-games/too-many-games", test_too_many_games);
  g_test_add_func ("/typed-games/dressed-games-are-read", test_dressed_games_are_read);
  g_test_add_func ("/typed-games/spoiled-games-are-never-misread",
                   test_spoiled_games_are_never_misread);
  return g_test_run ();
}

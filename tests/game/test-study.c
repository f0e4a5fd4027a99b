/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-error.h"
#include "game/igi-game-text.h"
#include "game/igi-study.h"
#include "support/igi-test-positions.h"

static IgiStudy *
open_study (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_game_text_parse (text, -1, &error);

  g_assert_no_error (error);
  return igi_study_new (game);
}

static void
assert_moves (IgiGame *game, const char *moves)
{
  g_autofree char *text = igi_game_text_format (game);

  g_assert_cmpstr (g_strstrip (strstr (text, "\n\n")), ==, moves);
}

static void
assert_study (IgiStudy *study, const char *moves)
{
  assert_moves (igi_study_get_game (study), moves);
}

static const IgiMoveNode *
get_node (IgiStudy *study, guint node)
{
  return igi_move_tree_get (igi_study_get_tree (study), node);
}

static guint
play (IgiStudy *study, guint node, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);

  for (guint i = 0; texts[i] != NULL; i++)
    {
      IgiMove move = igi_test_move (&get_node (study, node)->position, texts[i]);

      node = igi_study_play (study, node, &move, NULL);
      g_assert_cmpuint (node, !=, IGI_NO_NODE);
    }
  return node;
}

static void
test_side_lines (void)
{
  IgiStudy *study = open_study ("d2 e3 c2");
  guint b3 = play (study, IGI_ROOT_NODE, "d2 b3");
  guint g2 = play (study, b3, "g2");

  assert_study (study, "1. d2 e3 (1... b3 2. g2) 2. c2");
  g_assert_true (igi_study_set_glyph (study, b3, IGI_GLYPH_DUBIOUS, NULL));
  g_assert_true (igi_study_promote (study, g2, NULL));
  assert_study (study, "1. d2 b3?! (1... e3 2. c2) 2. g2");
  g_assert_true (igi_study_delete (study, b3, NULL));
  assert_study (study, "1. d2 e3 2. c2");

  g_assert_cmpuint (igi_study_undo (study), ==, b3);
  assert_study (study, "1. d2 b3?! (1... e3 2. c2) 2. g2");
  g_assert_cmpuint (igi_study_redo (study), ==, get_node (study, IGI_ROOT_NODE)->child);
  while (igi_study_can_undo (study))
    igi_study_undo (study);
  assert_study (study, "1. d2 e3 2. c2");
  g_assert_finalize_object (study);
}

static void
test_format_follows_need (void)
{
  g_autoptr (IgiStudy) study = open_study ("d2 {good [%csl Gd2]} e3");
  g_autofree char *plain = igi_game_text_format (igi_study_get_game (study));
  g_autofree char *marked = NULL;

  igi_study_set_glyph (study, play (study, IGI_ROOT_NODE, "d2"), IGI_GLYPH_GOOD, NULL);
  marked = igi_game_text_format (igi_study_get_game (study));
  g_assert_true (g_str_has_prefix (plain, "[Format \"1\"]"));
  g_assert_true (g_str_has_prefix (marked, "[Format \"2\"]"));
}

static void
test_notes (void)
{
  g_autoptr (IgiStudy) study = open_study ("d2 {one [%csl Ra1, Gz9]} {two [%cal Gd2e3] [%clk 3]}");
  guint d2 = play (study, IGI_ROOT_NODE, "d2");
  g_auto (IgiNote) note = igi_note_read (get_node (study, d2));

  g_assert_cmpstr (note.text, ==, "one\ntwo  [%clk 3]");
  g_set_str (&note.text, "a");
  igi_study_set_note (study, d2, &note, NULL);
  g_set_str (&note.text, "a} b");
  igi_study_set_note (study, d2, &note, NULL);
  assert_study (study, "1. d2 {a\\} b [%csl Ga1] [%cal Gd2e3]}");

  igi_study_undo (study);
  g_assert_false (igi_study_can_undo (study));
}

static void
test_record_stays (void)
{
  g_autoptr (IgiStudy) study = open_study ("[Termination \"resignation\"] d2 e3 0-1");
  IgiGame *game = igi_study_get_game (study);
  guint c2 = play (study, IGI_ROOT_NODE, "d2 e3 c2");

  play (study, IGI_ROOT_NODE, "d2 e3 a2");
  assert_study (study, "1. d2 e3 (1... e3 2. c2 (2. a2))");
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, IGI_ENDING_RESIGNATION);
  igi_study_promote (study, c2, NULL);
  g_assert_false (igi_game_is_over (game));
  igi_study_undo (study);
  g_assert_cmpint (igi_game_get_outcome (game).ending, ==, IGI_ENDING_RESIGNATION);
}

static void
test_game_keeps_notes_as_it_goes_on (void)
{
  g_autoptr (IgiGame) game = igi_game_text_parse ("d2! (c2) e3? (b3 g2) c2!!", -1, NULL);
  IgiPosition position = igi_game_get_position_at (game, 1);
  IgiMove move = igi_test_move (&position, "h3");

  igi_game_truncate (game, 1);
  assert_moves (game, "1. d2! (1. c2)");
  igi_game_play (game, &move, NULL);
  assert_moves (game, "1. d2! (1. c2) 1... h3 (1... b3 2. g2)");
}

static void
test_limits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (IgiStudy) study = open_study ("d2");
  g_auto (IgiNote) note = { .text = g_strnfill (IGI_GAME_TEXT_MAX_BYTES, 'x') };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autoptr (IgiGame) copy = NULL;
  guint node = IGI_ROOT_NODE;

  g_assert_false (igi_study_set_note (study, node, &note, &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
  g_assert_false (igi_study_can_undo (study));
  g_clear_error (&error);

  /* Always on along the newest side line. */
  while (error == NULL)
    {
      IgiMove move = igi_test_random_move (rand, &get_node (study, node)->position);
      guint next = igi_study_play (study, node, &move, &error);

      if (next == IGI_NO_NODE || next == get_node (study, node)->child)
        continue;
      node = next;
      if (__builtin_popcount (igi_position_playable_pits (&get_node (study, node)->position)) < 2)
        node = IGI_ROOT_NODE;
    }
  g_assert_nonnull (strstr (error->message, "50 deep"));
  text = igi_game_text_format (igi_study_get_game (study));
  copy = igi_game_text_parse (text, -1, NULL);
  g_assert_nonnull (copy);
}

static void
edit_at_random (IgiStudy *study, GRand *rand)
{
  g_autoptr (GArray) list = igi_move_tree_list (igi_study_get_tree (study));
  guint index = g_rand_int_range (rand, 0, (int) list->len + 1);
  guint node = index < list->len ? g_array_index (list, IgiListedMove, index).node : IGI_ROOT_NODE;
  IgiPosition position = get_node (study, node)->position;
  IgiNote note = { .text = (char *) "(d2) 1-0 }\\\n[South \"a\"] 10:15 A: ",
                   .rings = igi_position_playable_pits (&position) };
  int kind = g_rand_int_range (rand, 0, 12);

  if (kind == 0)
    igi_study_set_note (study, node, &note, NULL);
  else if (kind == 1)
    igi_study_promote (study, node, NULL);
  else if (kind == 2 && node != IGI_ROOT_NODE)
    igi_study_delete (study, node, NULL);
  else if (kind == 3 && node != IGI_ROOT_NODE)
    igi_study_set_glyph (study, node, g_rand_int_range (rand, 0, IGI_N_GLYPHS), NULL);
  else if (igi_position_result (&position) == IGI_RESULT_NONE)
    {
      IgiMove move = igi_test_random_move (rand, &position);

      igi_study_play (study, node, &move, NULL);
    }
}

static void
test_random_studies_read_back_and_undo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int i = 0; i < 200; i++)
    {
      IgiPosition first = igi_test_random_position (rand);
      g_autoptr (IgiGame) game = igi_game_new (&first);
      g_autoptr (IgiStudy) study = igi_study_new (game);
      g_autoptr (IgiGame) copy = NULL;
      g_autofree char *text = NULL;
      g_autofree char *again = NULL;

      for (int edit = 0; edit < 40; edit++)
        edit_at_random (study, rand);
      text = igi_game_text_format (game);
      copy = igi_game_text_parse (text, -1, NULL);
      again = copy != NULL ? igi_game_text_format (copy) : NULL;
      g_assert_cmpstr (again, ==, text);

      while (igi_study_can_undo (study))
        igi_study_undo (study);
      assert_moves (game, "");
      while (igi_study_can_redo (study))
        igi_study_redo (study);
      assert_moves (game, g_strstrip (strstr (text, "\n\n")));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/side-lines", test_side_lines);
  g_test_add_func ("/study/format-follows-need", test_format_follows_need);
  g_test_add_func ("/study/notes", test_notes);
  g_test_add_func ("/study/record-stays", test_record_stays);
  g_test_add_func ("/study/game-keeps-notes-as-it-goes-on", test_game_keeps_notes_as_it_goes_on);
  g_test_add_func ("/study/limits", test_limits);
  g_test_add_func ("/study/random-studies-read-back-and-undo",
                   test_random_studies_read_back_and_undo);
  return g_test_run ();
}

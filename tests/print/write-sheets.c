/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes every kind of document as a PDF, for test_sheets.py and for looking at.
 *
 * Usage: write-sheets LANGUAGE FOLDER [GAME-FILE...] */

#include "game/igi-game-text.h"
#include "learn/igi-course.h"
#include "ui/igi-language.h"
#include "ui/print/igi-club-sheets.h"
#include "ui/print/igi-exercise-sheet.h"
#include "ui/print/igi-game-sheet.h"
#include "ui/print/igi-printout.h"
#include "ui/print/igi-rules-sheet.h"

/* Takes @sheet. */
G_GNUC_PRINTF (3, 4)
static void
write_sheet (const char *folder, IgiDocument *sheet, const char *format, ...)
{
  g_autoptr (IgiPrintout) printout = igi_printout_new (sheet, NULL);
  GBytes *pdf = igi_printout_get_pdf (printout);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  va_list arguments;

  va_start (arguments, format);
  name = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  path = g_strdup_printf ("%s/%s.pdf", folder, name);
  g_file_set_contents_full (path, g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf),
                            G_FILE_SET_CONTENTS_NONE, 0666, &error);
  g_assert_no_error (error);
  igi_document_free (sheet);
}

static void
write_worksheets (const char *folder)
{
  g_autoptr (IgiCourse) course = igi_course_load (NULL);

  for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
    {
      IgiChapter *chapter = igi_course_get_chapter (course, i);

      write_sheet (folder, igi_chapter_sheet_new (chapter, IGI_PARTS_BOTH), "chapter-%s",
                   igi_chapter_get_id (chapter));
    }
  for (int theme = 0; theme < IGI_N_THEMES; theme++)
    write_sheet (folder, igi_puzzle_sheet_new (theme, IGI_DIFFICULTY_HARDER, 1, IGI_PARTS_BOTH),
                 "puzzles-%d", theme);
  write_sheet (folder, igi_puzzle_sheet_new (0, IGI_DIFFICULTY_HARDER, 1, IGI_PARTS_TASKS),
               "only-tasks");
  write_sheet (folder, igi_puzzle_sheet_new (0, IGI_DIFFICULTY_HARDER, 1, IGI_PARTS_ANSWERS),
               "only-answers");
}

static void
write_game (const char *folder, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *text = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = NULL;
  g_autoptr (IgiMoveTree) tree = NULL;
  g_autoptr (GArray) nodes = NULL;

  if (g_file_get_contents (path, &text, NULL, &error))
    game = igi_game_text_parse (text, -1, &error);
  g_assert_no_error (error);
  title = igi_game_sheet_word_title (game);
  tree = igi_game_make_tree (game);
  nodes = igi_worksheet_list_annotated (tree);
  name[strcspn (name, ".")] = '\0';

  write_sheet (folder, igi_game_sheet_new (game), "game-%s", name);
  if (nodes->len > 0)
    write_sheet (folder, igi_study_sheet_new (title, tree, nodes, IGI_PARTS_BOTH, NULL), "study-%s",
                 name);
}

/* In its second round, with every other result in. */
static void
write_tournament (const char *folder, guint n_players)
{
  IgiTournamentPlan plan = { IGI_SYSTEM_SWISS, 3,
                             .start = igi_position_start (IGI_RULES_STANDARD) };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (IgiTournament) tournament = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;

  g_strv_builder_add (builder, "<b>Keza</b> & %s");
  g_strv_builder_take (builder, g_strnfill (IGI_TOURNAMENT_MAX_NAME, 'W'));
  for (guint i = 2; i < n_players; i++)
    g_strv_builder_take (builder, g_strdup_printf ("Umukinnyi-%02u", i));
  names = g_strv_builder_end (builder);
  tournament = igi_tournament_new ("1", "GS Nyanza", &plan, (const char *const *) names, &error);
  g_assert_no_error (error);

  for (guint round = 0; round < 2; round++)
    {
      igi_tournament_pair_round (tournament);
      for (guint i = 0; i < n_players / 2; i += round + 1)
        igi_tournament_set_result (tournament,
                                   igi_tournament_get_round (tournament, round)->pairs[i].id,
                                   IGI_PAIR_FIRST_WINS + i % 3);
    }
  write_sheet (folder, igi_pairings_sheet_new (tournament, 1), "pairings-%u", n_players);
  write_sheet (folder, igi_standings_sheet_new (tournament), "standings-%u", n_players);
}

int
main (int argc, char **argv)
{
  g_autofree char *long_title = g_strnfill (IGI_TOURNAMENT_MAX_NAME, 'W');

  g_assert_cmpint (argc, >=, 3);
  igi_language_init ();
  igi_language_set (argv[1]);

  for (int i = 0; i < IGI_N_PRESETS; i++)
    write_sheet (argv[2], igi_rules_sheet_new (igi_presets[i].rules), "rules-%s",
                 igi_presets[i].id);
  write_worksheets (argv[2]);
  for (int i = 3; i < argc; i++)
    write_game (argv[2], argv[i]);
  write_tournament (argv[2], 7);
  write_tournament (argv[2], IGI_TOURNAMENT_MAX_PLAYERS);
  write_sheet (argv[2], igi_poster_new (NULL, "http://192.168.43.17:8470"), "poster-short");
  write_sheet (argv[2], igi_poster_new (long_title, "http://192.168.143.217:38470/t/ABCDEFGH"),
               "poster-long");
  return 0;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-printing.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "game/igi-rules-words.h"
#include "ui/print/igi-club-sheets.h"
#include "ui/print/igi-exercise-sheet.h"
#include "ui/print/igi-game-sheet.h"
#include "ui/print/igi-print-dialog.h"
#include "ui/print/igi-rules-sheet.h"

static GtkWidget *
add_parts_option (IgiPrintDialog *dialog)
{
  const char *labels[] = {
    [IGI_PARTS_BOTH] = _ ("Exercises and answers"),
    [IGI_PARTS_TASKS] = _ ("Exercises only"),
    [IGI_PARTS_ANSWERS] = _ ("Answers only"),
    NULL,
  };

  return igi_print_dialog_add_option (dialog, _ ("Pages"), labels);
}

static IgiDocument *
make_rules (gpointer data, const guint *choices, GCancellable *cancellable)
{
  return igi_rules_sheet_new (igi_presets[choices[0]].rules);
}

void
igi_print_rules (GtkWidget *parent)
{
  IgiPrintDialog *dialog =
      igi_print_dialog_new (_ ("The Rules on One Sheet"), make_rules, NULL, NULL);
  const char *labels[IGI_N_PRESETS + 1] = { NULL };

  for (int i = 0; i < IGI_N_PRESETS; i++)
    labels[i] = igi_rules_get_label (igi_presets[i].rules);
  igi_print_dialog_add_option (dialog, _ ("Rules"), labels);
  igi_print_dialog_present (dialog, parent);
}

static IgiDocument *
make_chapter (gpointer course, const guint *choices, GCancellable *cancellable)
{
  return igi_chapter_sheet_new (igi_course_get_chapter (course, choices[0]), choices[1]);
}

void
igi_print_chapter (GtkWidget *parent, IgiCourse *course)
{
  IgiPrintDialog *dialog = igi_print_dialog_new (_ ("Worksheet from a Chapter"), make_chapter,
                                                 g_object_ref (course), g_object_unref);
  guint n_chapters = igi_course_get_n_chapters (course);
  g_autofree const char **labels = g_new0 (const char *, n_chapters + 1);

  for (guint i = 0; i < n_chapters; i++)
    labels[i] = igi_chapter_get_title (igi_course_get_chapter (course, i));
  igi_print_dialog_add_option (dialog, _ ("Chapter"), labels);
  add_parts_option (dialog);
  igi_print_dialog_present (dialog, parent);
}

static IgiDocument *
make_puzzles (gpointer seed, const guint *choices, GCancellable *cancellable)
{
  return igi_puzzle_sheet_new (choices[0], choices[1], GPOINTER_TO_UINT (seed), choices[2]);
}

void
igi_print_puzzles (GtkWidget *parent)
{
  /* One seed for as long as the dialog is open, so that answers printed apart fit their puzzles. */
  IgiPrintDialog *dialog = igi_print_dialog_new (_ ("Worksheet of Puzzles"), make_puzzles,
                                                 GUINT_TO_POINTER (g_random_int ()), NULL);
  const char *themes[IGI_N_THEMES + 1] = { NULL };
  const char *difficulties[IGI_N_DIFFICULTIES + 1] = { NULL };

  for (int i = 0; i < IGI_N_THEMES; i++)
    themes[i] = igi_theme_get_title (i);
  for (int i = 0; i < IGI_N_DIFFICULTIES; i++)
    difficulties[i] = igi_difficulty_get_label (i);
  igi_print_dialog_add_option (dialog, _ ("Theme"), themes);
  igi_print_dialog_add_option (dialog, _ ("Difficulty"), difficulties);
  add_parts_option (dialog);
  igi_print_dialog_present (dialog, parent);
}

static IgiDocument *
make_game (gpointer game, const guint *choices, GCancellable *cancellable)
{
  return igi_game_sheet_new (game);
}

void
igi_print_game (GtkWidget *parent, IgiGame *game)
{
  igi_print_dialog_present (
      igi_print_dialog_new (_ ("Print the Game"), make_game, igi_game_copy (game), g_object_unref),
      parent);
}

typedef struct
{
  IgiGame *game;
  IgiMoveTree *tree;
  GPtrArray *worksheets; /* of arrays of nodes, for the choices after the first */
} StudySheets;

static void
free_study_sheets (gpointer data)
{
  StudySheets *sheets = data;

  g_object_unref (sheets->game);
  igi_move_tree_unref (sheets->tree);
  g_ptr_array_unref (sheets->worksheets);
  g_free (sheets);
}

static IgiDocument *
make_study (gpointer data, const guint *choices, GCancellable *cancellable)
{
  const StudySheets *sheets = data;
  g_autofree char *title = igi_game_sheet_word_title (sheets->game);

  if (choices[0] == 0)
    return igi_game_sheet_new (sheets->game);
  return igi_study_sheet_new (title, sheets->tree, sheets->worksheets->pdata[choices[0] - 1],
                              choices[1], cancellable);
}

void
igi_print_study (GtkWidget *parent, IgiStudyCursor *study)
{
  StudySheets *sheets = g_new (StudySheets, 1);
  IgiPrintDialog *dialog =
      igi_print_dialog_new (_ ("Print the Study"), make_study, sheets, free_study_sheets);
  g_autoptr (GArray) annotated = igi_worksheet_list_annotated (igi_study_cursor_get_tree (study));
  guint node = igi_study_cursor_get_node (study);
  const char *labels[4] = { _ ("The game with its comments") };
  GtkWidget *kind;

  sheets->game = igi_game_copy (igi_study_cursor_get_game (study));
  sheets->tree = igi_move_tree_ref (igi_study_cursor_get_tree (study));
  sheets->worksheets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  if (annotated->len > 0)
    {
      g_ptr_array_add (sheets->worksheets, g_steal_pointer (&annotated));
      labels[sheets->worksheets->len] = _ ("Worksheet: positions with notes");
    }
  if (igi_position_result (&igi_study_cursor_peek (study)->position) == IGI_RESULT_NONE)
    {
      g_ptr_array_add (sheets->worksheets,
                       g_array_append_val (g_array_new (FALSE, FALSE, sizeof node), node));
      labels[sheets->worksheets->len] = _ ("Worksheet: this position");
    }

  kind = igi_print_dialog_add_option (dialog, _ ("What to Print"), labels);
  g_object_bind_property (kind, "selected", add_parts_option (dialog), "visible",
                          G_BINDING_SYNC_CREATE);
  igi_print_dialog_present (dialog, parent);
}

/* The standings come first, and then the rounds. */
static IgiDocument *
make_tournament (gpointer tournament, const guint *choices, GCancellable *cancellable)
{
  return choices[0] == 0 ? igi_standings_sheet_new (tournament)
                         : igi_pairings_sheet_new (tournament, choices[0] - 1);
}

void
igi_print_tournament (GtkWidget *parent, IgiTournament *tournament)
{
  IgiPrintDialog *dialog = igi_print_dialog_new (_ ("Pairings and Standings"), make_tournament,
                                                 igi_tournament_copy (tournament), g_object_unref);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint n_rounds = igi_tournament_get_n_rounds (tournament);
  g_auto (GStrv) labels = NULL;
  GtkWidget *row;

  g_strv_builder_add (builder, igi_tournament_describe_standings (tournament));
  for (guint i = 0; i < n_rounds; i++)
    g_strv_builder_take (builder, igi_tournament_describe_round (tournament, i));
  labels = g_strv_builder_end (builder);
  row = igi_print_dialog_add_option (dialog, _ ("What to Print"), (const char *const *) labels);
  if (igi_tournament_count_open (tournament) > 0)
    adw_combo_row_set_selected (ADW_COMBO_ROW (row), n_rounds);
  igi_print_dialog_present (dialog, parent);
}

/* @texts holds the link, and then any title. */
static IgiDocument *
make_poster (gpointer texts, const guint *choices, GCancellable *cancellable)
{
  return igi_poster_new (((GStrv) texts)[1], ((GStrv) texts)[0]);
}

void
igi_print_poster (GtkWidget *parent, const char *title, const char *link)
{
  GStrv texts = g_strdupv ((char *[]){ (char *) link, (char *) title, NULL });

  igi_print_dialog_present (igi_print_dialog_new (_ ("Poster for Phones"), make_poster, texts,
                                                  (GDestroyNotify) g_strfreev),
                            parent);
}

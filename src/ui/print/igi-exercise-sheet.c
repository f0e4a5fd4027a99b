/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-exercise-sheet.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "game/igi-note.h"
#include "game/igi-rules-words.h"
#include "learn/igi-worksheet-words.h"
#include "rules/igi-notation.h"

#define TASK_PITCH 22
#define ANSWER_PITCH 16

typedef struct
{
  const char *title;
  const char *reminder; /* under the title; may be NULL */
  GPtrArray *exercises;
  GPtrArray *remarks; /* a text to add to each answer; may be NULL */
} Worksheet;

static IgiRules
get_rules (const Worksheet *worksheet, guint index)
{
  return ((const IgiExercise *) worksheet->exercises->pdata[index])->position.rules;
}

static gboolean
has_one_rule_set (const Worksheet *worksheet)
{
  for (guint i = 1; i < worksheet->exercises->len; i++)
    if (get_rules (worksheet, i) != get_rules (worksheet, 0))
      return FALSE;
  return worksheet->exercises->len > 0;
}

static gboolean
offers_choices (const Worksheet *worksheet)
{
  for (guint i = 0; i < worksheet->exercises->len; i++)
    if (get_rules (worksheet, i) & (IGI_RULES_REVERSE | IGI_RULES_PASS))
      return TRUE;
  return FALSE;
}

static IgiLineBoard
make_board (const IgiExercise *exercise, double pitch)
{
  IgiLineBoard board = igi_line_board_make (&exercise->position, exercise->position.side, pitch);
  IgiGoalKind goal = exercise->goal.kind;

  board.framed = igi_worksheet_find_subject (exercise);
  board.hides_reverse = goal == IGI_GOAL_REVERSE_PITS;
  board.draws_seeds =
      goal == IGI_GOAL_SEEDS || goal == IGI_GOAL_OWN_SEEDS || goal == IGI_GOAL_ALL_SEEDS;
  return board;
}

static void
add_task (IgiDocument *sheet, const IgiExercise *exercise, guint number, const char *rules)
{
  g_autofree char *task = igi_worksheet_word_task (exercise);
  IgiLineBoard board = make_board (exercise, TASK_PITCH);

  if (exercise->input == IGI_INPUT_SOW)
    igi_document_begin_row (sheet, IGI_ROW_PLAIN, 0.5);
  else
    igi_document_begin_cell (sheet, 0.5);
  igi_document_add_printf (sheet, IGI_STYLE_STRONG, "%u. %s", number, task);
  igi_document_add_text (sheet, IGI_STYLE_SMALL, rules);
  if (exercise->input == IGI_INPUT_MOVE && igi_rules_awaits_direction (exercise->position.rules))
    igi_document_add_text (sheet, IGI_STYLE_SMALL, _ ("You may sow either way. Write which."));
  igi_document_add_board (sheet, &board);

  if (exercise->input == IGI_INPUT_MOVE)
    /* Translators: before a line on which a pupil writes. */
    igi_document_add_blank (sheet, _ ("Your move:"));
  else if (exercise->input == IGI_INPUT_NUMBER)
    igi_document_add_blank (sheet, _ ("Answer:"));
  else if (exercise->input == IGI_INPUT_SOW)
    {
      board.position = (IgiPosition){ .rules = board.position.rules };
      board.framed = 0;
      igi_document_begin_cell (sheet, 0.5);
      igi_document_add_text (sheet, IGI_STYLE_BODY,
                             _ ("Write how many seeds are then in each pit."));
      igi_document_add_board (sheet, &board);
    }
}

static void
add_tasks (IgiDocument *sheet, const Worksheet *worksheet)
{
  gboolean shares_rules = has_one_rule_set (worksheet);

  igi_document_begin_cell (sheet, 0.7);
  igi_document_add_blank (sheet, _ ("Name:"));
  igi_document_begin_cell (sheet, 0.3);
  igi_document_add_blank (sheet, _ ("Date:"));

  igi_document_begin_cell (sheet, 1);
  igi_document_add_text (sheet, IGI_STYLE_TITLE, worksheet->title);
  if (shares_rules)
    igi_document_add_text (sheet, IGI_STYLE_SMALL_STRONG,
                           igi_rules_get_summary (get_rules (worksheet, 0)));
  igi_document_add_text (sheet, IGI_STYLE_SMALL,
                         _ ("Your pits are in the two bottom rows, and it is your turn. Write a "
                            "move as the letter and the number of its pit, such as c2."));
  if (offers_choices (worksheet))
    igi_document_add_text (sheet, IGI_STYLE_SMALL, _ ("If you reverse or pass, write that too."));
  igi_document_add_text (sheet, IGI_STYLE_SMALL, worksheet->reminder);

  for (guint i = 0; i < worksheet->exercises->len; i++)
    add_task (sheet, worksheet->exercises->pdata[i], i + 1,
              shares_rules ? NULL : igi_rules_get_summary (get_rules (worksheet, i)));
}

static void
add_answer (IgiDocument *sheet, const IgiExercise *exercise, guint number)
{
  IgiLineBoard board = make_board (exercise, ANSWER_PITCH);
  g_autofree char *answer = igi_worksheet_word_answer (exercise, &board.ringed);
  g_auto (GStrv) lines = g_strsplit (answer, "\n", 2);

  board.sown = 0;
  if (exercise->input == IGI_INPUT_SOW)
    board.position = igi_report_move (&exercise->position, &exercise->move).after;

  igi_document_begin_cell (sheet, 1.0 / 3);
  igi_document_add_printf (sheet, IGI_STYLE_STRONG, "%u. %s", number, lines[0]);
  igi_document_add_board (sheet, &board);
  igi_document_add_text (sheet, IGI_STYLE_SMALL, lines[1]);
}

static IgiDocument *
make_sheet (const Worksheet *worksheet, IgiSheetParts parts)
{
  /* Translators: %s is the title of a worksheet. */
  g_autofree char *answers = g_strdup_printf (_ ("Answers: %s"), worksheet->title);
  IgiDocument *sheet = igi_document_new (parts == IGI_PARTS_ANSWERS ? answers : worksheet->title);

  if (parts != IGI_PARTS_ANSWERS)
    add_tasks (sheet, worksheet);
  if (parts == IGI_PARTS_TASKS)
    return sheet;

  igi_document_begin_row (sheet, IGI_ROW_NEW_PAGE, 1);
  igi_document_add_text (sheet, IGI_STYLE_TITLE, answers);
  for (guint i = 0; i < worksheet->exercises->len; i++)
    {
      add_answer (sheet, worksheet->exercises->pdata[i], i + 1);
      if (worksheet->remarks != NULL)
        igi_document_add_text (sheet, IGI_STYLE_SMALL, worksheet->remarks->pdata[i]);
    }
  return sheet;
}

IgiDocument *
igi_chapter_sheet_new (IgiChapter *chapter, IgiSheetParts parts)
{
  g_autoptr (GPtrArray) exercises = igi_worksheet_from_chapter (chapter);
  g_autoptr (GString) recap = g_string_new (NULL);

  for (guint i = 0; i < igi_chapter_get_n_points (chapter); i++)
    g_string_append_printf (recap, "• %s\n",
                            igi_recap_point_get_text (igi_chapter_get_point (chapter, i)));
  return make_sheet (&(Worksheet){ igi_chapter_get_title (chapter), recap->str, exercises, NULL },
                     parts);
}

const char *
igi_difficulty_get_label (IgiDifficulty difficulty)
{
  /* Translators: this and the next two describe puzzles. */
  static const char *const labels[] = { N_ ("Easier"), N_ ("Medium"), N_ ("Harder") };

  g_return_val_if_fail (difficulty < IGI_N_DIFFICULTIES, NULL);

  return _ (labels[difficulty]);
}

IgiDocument *
igi_puzzle_sheet_new (IgiTheme theme, IgiDifficulty difficulty, guint32 seed, IgiSheetParts parts)
{
  g_autoptr (GPtrArray) puzzles = igi_worksheet_from_puzzles (theme, difficulty, seed);
  g_autofree char *title =
      g_strjoin (" · ", igi_theme_get_title (theme), igi_difficulty_get_label (difficulty), NULL);

  return make_sheet (&(Worksheet){ .title = title, .exercises = puzzles }, parts);
}

static char *
word_remark (IgiMoveTree *tree, guint index)
{
  const IgiMoveNode *node = igi_move_tree_get (tree, index);
  g_auto (IgiNote) note = igi_note_read (node);
  GString *remark = g_string_new (*igi_glyph_get_text (node->glyph) == '\0' ? note.text : "");

  if (node->child != IGI_NO_NODE)
    {
      const IgiMoveNode *next = igi_move_tree_get (tree, node->child);
      g_auto (IgiNote) reason = igi_note_read (next);
      g_autofree char *number = igi_format_move_number (next->ply);
      g_autofree char *move =
          g_strconcat (number, " ", igi_move_format (node->position.rules, &next->move).text,
                       igi_glyph_get_text (next->glyph), NULL);

      if (remark->len > 0)
        g_string_append_c (remark, '\n');
      /* Translators: %s is a move with its number, such as "12. c2!". */
      g_string_append_printf (remark, _ ("In the game: %s"), move);
      if (*igi_glyph_get_text (next->glyph) != '\0')
        g_string_append_printf (remark, "\n%s", reason.text);
    }
  return g_string_free_and_steal (remark);
}

IgiDocument *
igi_study_sheet_new (const char *title,
                     IgiMoveTree *tree,
                     const GArray *nodes,
                     IgiSheetParts parts,
                     GCancellable *cancellable)
{
  g_autoptr (GPtrArray) exercises = igi_worksheet_from_study (tree, nodes, cancellable);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *cut = NULL;

  for (guint i = 0; i < exercises->len; i++)
    g_ptr_array_add (remarks, word_remark (tree, g_array_index (nodes, guint, i)));
  if (exercises->len < nodes->len)
    cut = g_strdup_printf (_ ("Positions 1 to %u of %u"), exercises->len, nodes->len);
  return make_sheet (&(Worksheet){ title, cut, exercises, remarks }, parts);
}

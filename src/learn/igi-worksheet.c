/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-worksheet.h"

#include "coach/igi-captures.h"
#include "coach/igi-coach-search.h"
#include "coach/igi-lookahead.h"
#include "coach/igi-move-review.h"
#include "game/igi-note.h"

enum
{
  LONGEST_STUDY_WIN = 2,
};

static GPtrArray *
new_worksheet (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) igi_exercise_unref);
}

/* NULL if there is nothing to write down. */
static IgiExercise *
adapt (const IgiExercise *source)
{
  IgiExercise *self;

  if (source->input == IGI_INPUT_WATCH || source->goal.kind == IGI_GOAL_BEAT)
    return NULL;

  self = igi_exercise_new (source->id, &source->position, source->input);
  self->goal = source->goal;
  self->move = source->move;

  /* On the screen these are played to see what happens. On paper the pupil works that out. */
  if (source->goal.kind == IGI_GOAL_ANY)
    {
      self->move.pit = igi_first_pit (source->shown);
      self->input = source->shown != 0 ? IGI_INPUT_SOW : IGI_INPUT_PITS;
      self->goal.kind = source->shown != 0 ? IGI_GOAL_NONE : IGI_GOAL_PLAYABLE;
    }
  else if (source->goal.kind == IGI_GOAL_PITS && igi_exercise_get_move (source) != NULL)
    {
      self->input = IGI_INPUT_SOW;
      self->goal = (IgiGoal){ .kind = IGI_GOAL_NONE };
    }
  return self;
}

static int
compare_inputs (gconstpointer a, gconstpointer b)
{
  return (((const IgiExercise *) b)->input == IGI_INPUT_SOW) -
         (((const IgiExercise *) a)->input == IGI_INPUT_SOW);
}

GPtrArray *
igi_worksheet_from_chapter (IgiChapter *chapter)
{
  GPtrArray *exercises = new_worksheet ();

  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    {
      IgiLesson *lesson = igi_chapter_get_lesson (chapter, i);

      for (guint j = 0; j < igi_lesson_get_n_exercises (lesson); j++)
        {
          IgiExercise *exercise = adapt (igi_lesson_get_exercise (lesson, j));

          if (exercise != NULL)
            g_ptr_array_add (exercises, exercise);
        }
    }
  g_ptr_array_sort_values (exercises, compare_inputs);
  return exercises;
}

static int
compare_grades (gconstpointer a, gconstpointer b)
{
  return ((const IgiExercise *) a)->grade - ((const IgiExercise *) b)->grade;
}

GPtrArray *
igi_worksheet_from_puzzles (IgiTheme theme, IgiDifficulty difficulty, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GPtrArray *puzzles = igi_puzzles_load_theme (theme);
  guint start = puzzles->len * difficulty / IGI_N_DIFFICULTIES;
  guint end = puzzles->len * (difficulty + 1) / IGI_N_DIFFICULTIES;

  g_ptr_array_sort_values (puzzles, compare_grades);
  g_ptr_array_set_size (puzzles, (int) end);
  g_ptr_array_remove_range (puzzles, 0, start);
  while (puzzles->len > IGI_WORKSHEET_PUZZLES)
    g_ptr_array_remove_index (puzzles, g_rand_int_range (rand, 0, (int) puzzles->len));
  return puzzles;
}

static gboolean
has_glyph (const IgiMoveNode *node)
{
  return *igi_glyph_get_text (node->glyph) != '\0';
}

static gboolean
is_annotated (IgiMoveTree *tree, guint index)
{
  const IgiMoveNode *node = igi_move_tree_get (tree, index);
  g_auto (IgiNote) note = igi_note_read (node);

  for (guint i = node->child; i != IGI_NO_NODE; i = igi_move_tree_get (tree, i)->sibling)
    if (has_glyph (igi_move_tree_get (tree, i)))
      return TRUE;

  /* Beside a glyph, a note is about the move and not about the position that follows. */
  return !has_glyph (node) && (*note.text != '\0' || igi_note_has_marks (&note));
}

GArray *
igi_worksheet_list_annotated (IgiMoveTree *tree)
{
  g_autoptr (GArray) moves = igi_move_tree_list (tree);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i <= moves->len; i++)
    {
      guint node = i == 0 ? IGI_ROOT_NODE : g_array_index (moves, IgiListedMove, i - 1).node;

      if (is_annotated (tree, node) &&
          igi_position_result (&igi_move_tree_get (tree, node)->position) == IGI_RESULT_NONE)
        g_array_append_val (nodes, node);
    }
  return nodes;
}

static IgiGoal
find_goal (IgiSearch *search, const IgiPosition *position)
{
  g_autoptr (GArray) ranked = NULL;
  g_autoptr (IgiMoveReview) review = NULL;
  IgiMove first;
  int moves = igi_find_forced_win (position, LONGEST_STUDY_WIN, &first);

  if (moves > 0)
    return (IgiGoal){ .kind = IGI_GOAL_WIN, .number = moves };

  ranked = igi_rank_moves (search, position, igi_coach_search_request (IGI_REVIEW_NODES, NULL));
  review =
      igi_move_review_new (position, &g_array_index (ranked, IgiRootMove, 0).line.moves[0], ranked);
  return (IgiGoal){ .kind = IGI_GOAL_BETTER, .moves = g_array_ref (review->good_moves) };
}

GPtrArray *
igi_worksheet_from_study (IgiMoveTree *tree, const GArray *nodes, GCancellable *cancellable)
{
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  GPtrArray *exercises = new_worksheet ();
  guint count = MIN (nodes->len, IGI_WORKSHEET_MAX_POSITIONS);

  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const IgiMoveNode *node = igi_move_tree_get (tree, g_array_index (nodes, guint, i));
      IgiExercise *exercise = igi_exercise_new ("study", &node->position, IGI_INPUT_MOVE);

      exercise->goal = find_goal (search, &node->position);
      g_ptr_array_add (exercises, exercise);
    }
  return exercises;
}

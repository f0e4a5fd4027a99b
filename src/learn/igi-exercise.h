/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exercise: an id, a position, a kind of input and a goal. Its maker fills in the fields; after
 * that it never changes, and is shared by reference. */

#pragma once

#include "learn/igi-goal.h"

#define IGI_LESSONS_DOMAIN "igisoro-lessons"

typedef enum
{
  IGI_INPUT_WATCH,  /* start a move, which may be North's, and see it sown */
  IGI_INPUT_SOW,    /* choose the pit for each seed of a move */
  IGI_INPUT_PIT,    /* choose one pit */
  IGI_INPUT_PITS,   /* mark pits, then have them checked */
  IGI_INPUT_NUMBER, /* choose one of a few numbers */
  IGI_INPUT_MOVE,   /* play, once or until the goal is decided */
} IgiInput;

typedef enum
{
  IGI_TEXT_INTRO,
  IGI_TEXT_TASK,
  IGI_TEXT_HINT,
  IGI_TEXT_PRAISE,
  IGI_N_TEXTS,
} IgiTextRole;

typedef struct
{
  char *text;  /* untranslated, with white space normalised; NULL if absent */
  char *facts; /* as written; NULL if absent */
  int line;

  /* Sentences to say around it: static and untranslated, or NULL. */
  const char *before;
  const char *after;
} IgiText;

/* From the lessons' catalogue, or from the app's for a stock text. */
const char *igi_text_translate (const char *text);

/* It owns its strings and the moves of its goal. */
typedef struct
{
  char *id;
  char *file; /* NULL if it was generated */
  int line;

  IgiPosition position;
  IgiInput input;
  IgiGoal goal;
  IgiMove move;           /* its pit is IGI_NO_PIT if there is none */
  IgiPitSet shown;        /* highlighted with the task */
  gboolean previews;      /* pointing at a pit may show where its seeds go */
  gboolean nameless;      /* before pits have names: no coordinates, and "facing" for "column" */
  gboolean hides_counts;  /* the pits' numbers and the players' totals would give the answer away */
  gboolean follows_proof; /* a game with the proof for its coach, and moves can be taken back */
  IgiText texts[IGI_N_TEXTS];

  int grade;      /* of a puzzle */
  IgiMove played; /* in a second try, the move of the game */
} IgiExercise;

IgiExercise *igi_exercise_new (const char *id, const IgiPosition *position, IgiInput input);
IgiExercise *igi_exercise_ref (IgiExercise *self);
void igi_exercise_unref (IgiExercise *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiExercise, igi_exercise_unref)

/* NULL if it names none. */
const IgiMove *igi_exercise_get_move (const IgiExercise *self);

/* The right answer, if the goal is a set of pits, and if it is a quantity. */
IgiPitSet igi_exercise_find_pits (const IgiExercise *self);
int igi_exercise_count (const IgiExercise *self);

/* The numbers (ints) that @facts states, if all of them are true. NULL @facts states none. */
GArray *igi_exercise_check_facts (const IgiExercise *self, const char *facts, GError **error);

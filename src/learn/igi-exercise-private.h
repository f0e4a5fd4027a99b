/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inside of an exercise: for the code that makes or runs one, and for the tests of lessons. */

#pragma once

#include "learn/igi-exercise.h"
#include "learn/igi-goal.h"

G_BEGIN_DECLS

#define IGI_LESSONS_DOMAIN "igisoro-lessons"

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
} IgiText;

/* Its maker fills the fields in, and the exercise frees the strings. */
struct _IgiExercise
{
  GObject parent_instance;

  char *id;
  char *file; /* NULL if it was generated */
  int line;

  IgiPosition position;
  IgiInput input;
  IgiGoal goal;
  IgiMove move; /* its pit is IGI_NO_PIT if there is none */
  IgiPitSet shown;
  gboolean previews;
  gboolean nameless; /* it comes before the lesson on the names of pits */
  IgiText texts[IGI_N_TEXTS];

  int grade;      /* of a puzzle */
  IgiMove played; /* the move that a second try is to better */
};

IgiExercise *igi_exercise_new (const char *id, const IgiPosition *position, IgiInput input);

/* NULL if it names none. */
const IgiMove *igi_exercise_get_move (IgiExercise *self);

/* The value of a fact's left side, such as "seeds c2", "count danger" or "aim". */
gboolean igi_exercise_evaluate (IgiExercise *self, const char *subject, int *value, GError **error);

/* The numbers (ints) that @facts states, if all of them are true. NULL @facts states none. */
GArray *igi_exercise_check_facts (IgiExercise *self, const char *facts, GError **error);

G_END_DECLS

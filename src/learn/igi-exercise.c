/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "coach/igi-captures.h"
#include "learn/igi-exercise-private.h"

G_DEFINE_FINAL_TYPE (IgiExercise, igi_exercise, G_TYPE_OBJECT)

static void
igi_exercise_finalize (GObject *object)
{
  IgiExercise *self = IGI_EXERCISE (object);

  g_free (self->id);
  g_free (self->file);
  g_clear_pointer (&self->goal.moves, g_array_unref);
  for (int role = 0; role < IGI_N_TEXTS; role++)
    {
      g_free (self->texts[role].text);
      g_free (self->texts[role].facts);
    }

  G_OBJECT_CLASS (igi_exercise_parent_class)->finalize (object);
}

static void
igi_exercise_class_init (IgiExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_exercise_finalize;
}

static void
igi_exercise_init (IgiExercise *self)
{
  self->move.pit = IGI_NO_PIT;
}

IgiExercise *
igi_exercise_new (const char *id, const IgiPosition *position, IgiInput input)
{
  IgiExercise *self = g_object_new (IGI_TYPE_EXERCISE, NULL);

  self->id = g_strdup (id);
  self->position = *position;
  self->input = input;
  return self;
}

const char *
igi_exercise_get_id (IgiExercise *self)
{
  g_return_val_if_fail (IGI_IS_EXERCISE (self), NULL);

  return self->id;
}

IgiInput
igi_exercise_get_input (IgiExercise *self)
{
  g_return_val_if_fail (IGI_IS_EXERCISE (self), IGI_INPUT_WATCH);

  return self->input;
}

gboolean
igi_exercise_allows_previews (IgiExercise *self)
{
  g_return_val_if_fail (IGI_IS_EXERCISE (self), FALSE);

  return self->previews;
}

const IgiMove *
igi_exercise_get_move (IgiExercise *self)
{
  g_return_val_if_fail (IGI_IS_EXERCISE (self), NULL);

  return self->move.pit != IGI_NO_PIT ? &self->move : NULL;
}

static gboolean
refuse_fact (const char *fact, const char *reason, GError **error)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” %s", fact, reason);
  return FALSE;
}

static int
measure (IgiExercise *self, const IgiGoal *goal, IgiGoalFamily family, const IgiMove *move)
{
  if (family == IGI_FAMILY_SET)
    return __builtin_popcount (igi_goal_find_pits (goal, &self->position, move));
  return igi_goal_count (goal, &self->position, move);
}

gboolean
igi_exercise_evaluate (IgiExercise *self, const char *subject, int *value, GError **error)
{
  g_autofree char *normal = NULL;
  g_autoptr (GArray) moves = NULL;
  IgiGoalFamily family;
  IgiGoal goal;

  g_return_val_if_fail (IGI_IS_EXERCISE (self) && subject != NULL && value != NULL, FALSE);

  normal = igi_normalize_space (subject);
  if (g_str_equal (normal, "aim"))
    {
      *value = self->goal.number;
      return *value > 0 || refuse_fact (normal, "needs a goal with a number", error);
    }
  if (g_str_equal (normal, "draw"))
    {
      *value = igi_rules_draw_clock (self->position.rules);
      return TRUE;
    }

  family = g_str_has_prefix (normal, "count ") ? IGI_FAMILY_SET : IGI_FAMILY_QUANTITY;
  if (!igi_goal_parse (family == IGI_FAMILY_SET ? strchr (normal, ' ') : normal, family,
                       self->position.rules, &goal, error))
    return FALSE;
  if (!igi_goal_needs_move (&goal) || igi_exercise_get_move (self) != NULL)
    {
      *value = measure (self, &goal, family, &self->move);
      return TRUE;
    }

  *value = -1;
  moves = igi_list_moves (&self->position);
  for (guint i = 0; i < moves->len && self->input == IGI_INPUT_MOVE; i++)
    {
      const IgiMove *move = &g_array_index (moves, IgiMove, i);
      int measured = measure (self, &goal, family, move);

      if (!igi_goal_accepts (&self->goal, &self->position, move))
        continue;
      if (*value >= 0 && measured != *value)
        return refuse_fact (normal, "differs between the moves that reach the aim", error);
      *value = measured;
    }
  return *value >= 0 || refuse_fact (normal, "has no move to speak of", error);
}

static gboolean
check_fact (IgiExercise *self, const char *fact, int *value, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (fact, "=", 2);
  g_autofree char *truth = NULL;
  gint64 stated;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (sides[1]), 10, 0, G_MAXINT, &stated, NULL))
    return refuse_fact (fact, "does not end in “=” and a number", error);
  if (!igi_exercise_evaluate (self, sides[0], value, error))
    return FALSE;

  truth = g_strdup_printf ("is false: the rules give %d", *value);
  return stated == *value || refuse_fact (fact, truth, error);
}

GArray *
igi_exercise_check_facts (IgiExercise *self, const char *facts, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) list = g_strsplit (facts != NULL ? facts : "", ";", -1);

  g_return_val_if_fail (IGI_IS_EXERCISE (self), NULL);

  for (char **fact = list; *fact != NULL; fact++)
    {
      int value;

      if (!check_fact (self, g_strstrip (*fact), &value, error))
        return NULL;
      g_array_append_val (numbers, value);
    }
  return g_steal_pointer (&numbers);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-exercise.h"

#include "coach/igi-captures.h"

IgiExercise *
igi_exercise_new (const char *id, const IgiPosition *position, IgiInput input)
{
  IgiExercise *self = g_rc_box_new0 (IgiExercise);

  self->id = g_strdup (id);
  self->position = *position;
  self->input = input;
  self->move.pit = IGI_NO_PIT;
  return self;
}

IgiExercise *
igi_exercise_ref (IgiExercise *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_exercise (gpointer data)
{
  IgiExercise *self = data;

  g_free (self->id);
  g_free (self->file);
  g_clear_pointer (&self->goal.moves, g_array_unref);
  for (int role = 0; role < IGI_N_TEXTS; role++)
    {
      g_free (self->texts[role].text);
      g_free (self->texts[role].facts);
    }
}

void
igi_exercise_unref (IgiExercise *self)
{
  g_rc_box_release_full (self, clear_exercise);
}

const IgiMove *
igi_exercise_get_move (const IgiExercise *self)
{
  return self->move.pit != IGI_NO_PIT ? &self->move : NULL;
}

IgiPitSet
igi_exercise_find_pits (const IgiExercise *self)
{
  return igi_goal_find_pits (&self->goal, &self->position, &self->move);
}

int
igi_exercise_count (const IgiExercise *self)
{
  return igi_goal_count (&self->goal, &self->position, &self->move);
}

static gboolean
refuse_fact (const char *fact, const char *reason, GError **error)
{
  g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "“%s” %s", fact, reason);
  return FALSE;
}

static int
measure (const IgiExercise *self, const IgiGoal *goal, IgiGoalFamily family, const IgiMove *move)
{
  if (family == IGI_FAMILY_SET)
    return __builtin_popcount (igi_goal_find_pits (goal, &self->position, move));
  return igi_goal_count (goal, &self->position, move);
}

/* The value of a fact's left side, such as "seeds c2", "count danger" or "aim". */
static gboolean
evaluate (const IgiExercise *self, const char *subject, int *value, GError **error)
{
  g_autofree char *normal = igi_normalize_space (subject);
  g_autoptr (GArray) moves = NULL;
  IgiGoalFamily family;
  IgiGoal goal;

  if (g_str_equal (normal, "aim"))
    {
      *value = self->goal.number;
      return *value > 0 || refuse_fact (normal, "needs a goal with a number", error);
    }
  if (g_str_equal (normal, "draw"))
    {
      *value = igi_rules_get_variant (self->position.rules)->draw_clock;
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
check_fact (const IgiExercise *self, const char *fact, int *value, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (fact, "=", 2);
  g_autofree char *truth = NULL;
  gint64 stated;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_signed (g_strstrip (sides[1]), 10, 0, G_MAXINT, &stated, NULL))
    return refuse_fact (fact, "does not end in “=” and a number", error);
  if (!evaluate (self, sides[0], value, error))
    return FALSE;

  truth = g_strdup_printf ("is false: the rules give %d", *value);
  return stated == *value || refuse_fact (fact, truth, error);
}

GArray *
igi_exercise_check_facts (const IgiExercise *self, const char *facts, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_auto (GStrv) list = g_strsplit (facts != NULL ? facts : "", ";", -1);

  for (char **fact = list; *fact != NULL; fact++)
    {
      int value;

      if (!check_fact (self, g_strstrip (*fact), &value, error))
        return NULL;
      g_array_append_val (numbers, value);
    }
  return g_steal_pointer (&numbers);
}

const char *
igi_text_translate (const char *text)
{
  const char *translation = g_dgettext (IGI_LESSONS_DOMAIN, text);

  return translation != text ? translation : g_dgettext (GETTEXT_PACKAGE, text);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-series.h"

#include <glib/gi18n-lib.h>

struct _IgiSeries
{
  GObject parent_instance;

  const IgiSeriesKind *kind;
  gpointer state;
  IgiRunner *runner;
};

enum
{
  PROP_RUNNER = 1,
  PROP_TITLE,
  PROP_PROGRESS,
  PROP_FRACTION,
};

G_DEFINE_FINAL_TYPE (IgiSeries, igi_series, G_TYPE_OBJECT)

static void
igi_series_finalize (GObject *object)
{
  IgiSeries *self = IGI_SERIES (object);

  g_clear_object (&self->runner);
  if (self->kind->clear != NULL)
    self->kind->clear (self->state);
  g_free (self->state);

  G_OBJECT_CLASS (igi_series_parent_class)->finalize (object);
}

static void
igi_series_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiSeries *self = IGI_SERIES (object);

  if (id == PROP_RUNNER)
    g_value_set_object (value, self->runner);
  else if (id == PROP_TITLE)
    g_value_take_string (value, igi_series_word_title (self));
  else if (id == PROP_PROGRESS)
    g_value_take_string (value, igi_series_word_progress (self));
  else
    g_value_set_double (value, igi_series_get_fraction (self));
}

static void
igi_series_class_init (IgiSeriesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[] = {
    [PROP_RUNNER] = g_param_spec_object ("runner", NULL, NULL, IGI_TYPE_RUNNER, G_PARAM_READABLE),
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READABLE),
    [PROP_PROGRESS] = g_param_spec_string ("progress", NULL, NULL, NULL, G_PARAM_READABLE),
    [PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, -1, 1, 0, G_PARAM_READABLE),
  };

  object_class->finalize = igi_series_finalize;
  object_class->get_property = igi_series_get_property;
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
igi_series_init (IgiSeries *self)
{
}

static void
on_missed (IgiSeries *self)
{
  if (self->kind->missed != NULL)
    self->kind->missed (self->state);
}

static void
on_solved (IgiSeries *self)
{
  if (self->kind->solved != NULL)
    self->kind->solved (self->state, self->runner);
}

/* Takes the reference to @next, which is NULL at the end. */
static void
open_exercise (IgiSeries *self, IgiExercise *next)
{
  g_autoptr (IgiExercise) exercise = next;

  g_clear_object (&self->runner);
  if (exercise == NULL)
    return;
  self->runner = igi_runner_new (exercise);
  g_signal_connect_object (self->runner, "notify::missed", G_CALLBACK (on_missed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "notify::solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
}

IgiSeries *
igi_series_new (const IgiSeriesKind *kind, gconstpointer state, gsize size)
{
  IgiSeries *self = g_object_new (IGI_TYPE_SERIES, NULL);

  self->kind = kind;
  self->state = g_memdup2 (state, size);
  open_exercise (self, kind->next_exercise (self->state));
  return self;
}

typedef struct
{
  const char *title;
  IgiExercise *exercise; /* until the runner takes it */
} Single;

static IgiExercise *
take_single (gpointer state)
{
  return g_steal_pointer (&((Single *) state)->exercise);
}

static char *
word_single_title (gpointer state)
{
  return g_strdup (_ (((Single *) state)->title));
}

IgiSeries *
igi_series_new_single (const char *title, IgiExercise *exercise)
{
  static const IgiSeriesKind kind = { .next_exercise = take_single,
                                      .word_title = word_single_title };

  return igi_series_new (&kind, &(Single){ title, exercise }, sizeof (Single));
}

gpointer
igi_series_get_state (IgiSeries *self, const IgiSeriesKind *kind)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return self->kind == kind ? self->state : NULL;
}

IgiRunner *
igi_series_get_runner (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return self->runner;
}

static void
move_to (IgiSeries *self, IgiExercise *exercise)
{
  open_exercise (self, exercise);
  g_object_notify (G_OBJECT (self), "progress");
  g_object_notify (G_OBJECT (self), "fraction");
  g_object_notify (G_OBJECT (self), "runner");
}

static gboolean
is_unsolved (IgiSeries *self)
{
  return igi_runner_get_verdict (self->runner) != IGI_VERDICT_RIGHT;
}

static void
leave (IgiSeries *self)
{
  if (is_unsolved (self) && self->kind->left != NULL)
    self->kind->left (self->state, self->runner);
}

void
igi_series_skip (IgiSeries *self)
{
  IgiExercise *next;

  g_return_if_fail (IGI_IS_SERIES (self));

  if (self->runner == NULL)
    return;
  igi_runner_give_up (self->runner);
  leave (self);
  next = self->kind->next_exercise (self->state);

  /* The series has nothing else to offer. */
  if (is_unsolved (self) && next == igi_runner_get_exercise (self->runner))
    g_clear_pointer (&next, igi_exercise_unref);
  move_to (self, next);
}

gboolean
igi_series_can_go_back (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), FALSE);

  return self->runner != NULL && self->kind->has_previous != NULL &&
         self->kind->has_previous (self->state);
}

void
igi_series_go_back (IgiSeries *self)
{
  g_return_if_fail (igi_series_can_go_back (self));

  leave (self);
  move_to (self, self->kind->previous_exercise (self->state));
}

char *
igi_series_word_title (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return self->kind->word_title (self->state);
}

char *
igi_series_word_progress (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return self->kind->word_progress != NULL ? self->kind->word_progress (self->state)
                                           : g_strdup ("");
}

double
igi_series_get_fraction (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), 0);

  return self->kind->get_fraction != NULL ? self->kind->get_fraction (self->state) : -1;
}

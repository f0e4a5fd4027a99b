/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-series.h"

typedef struct
{
  IgiLearner *learner;
  IgiRunner *runner;
} IgiSeriesPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (IgiSeries, igi_series, G_TYPE_OBJECT)

static void
igi_series_finalize (GObject *object)
{
  IgiSeriesPrivate *priv = igi_series_get_instance_private (IGI_SERIES (object));

  g_clear_object (&priv->runner);
  g_clear_object (&priv->learner);

  G_OBJECT_CLASS (igi_series_parent_class)->finalize (object);
}

static double
get_endless_fraction (IgiSeries *self)
{
  return -1;
}

static void
igi_series_class_init (IgiSeriesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_series_finalize;
  klass->get_fraction = get_endless_fraction;

  g_signal_new ("changed", IGI_TYPE_SERIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_series_init (IgiSeries *self)
{
}

static void
on_runner_changed (IgiSeries *self, IgiRunner *runner)
{
  IGI_SERIES_GET_CLASS (self)->record (self, runner);
  g_signal_emit_by_name (self, "changed");
}

static void
open_next_exercise (IgiSeries *self)
{
  IgiSeriesPrivate *priv = igi_series_get_instance_private (self);
  g_autoptr (IgiExercise) exercise = IGI_SERIES_GET_CLASS (self)->next_exercise (self);

  g_clear_object (&priv->runner);
  if (exercise == NULL)
    return;
  priv->runner = igi_runner_new (exercise);
  g_signal_connect_object (priv->runner, "changed", G_CALLBACK (on_runner_changed), self,
                           G_CONNECT_SWAPPED);
}

void
igi_series_begin (IgiSeries *self, IgiLearner *learner)
{
  IgiSeriesPrivate *priv = igi_series_get_instance_private (self);

  g_return_if_fail (IGI_IS_SERIES (self) && priv->runner == NULL);
  g_return_if_fail (learner == NULL || IGI_IS_LEARNER (learner));

  g_set_object (&priv->learner, learner);
  open_next_exercise (self);
}

void
igi_series_advance (IgiSeries *self)
{
  g_return_if_fail (igi_runner_get_verdict (igi_series_get_runner (self)) == IGI_VERDICT_RIGHT);

  open_next_exercise (self);
  g_signal_emit_by_name (self, "changed");
}

IgiLearner *
igi_series_get_learner (IgiSeries *self)
{
  IgiSeriesPrivate *priv = igi_series_get_instance_private (self);

  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return priv->learner;
}

IgiRunner *
igi_series_get_runner (IgiSeries *self)
{
  IgiSeriesPrivate *priv = igi_series_get_instance_private (self);

  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return priv->runner;
}

char *
igi_series_word_title (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return IGI_SERIES_GET_CLASS (self)->word_title (self);
}

char *
igi_series_word_progress (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), NULL);

  return IGI_SERIES_GET_CLASS (self)->word_progress (self);
}

double
igi_series_get_fraction (IgiSeries *self)
{
  g_return_val_if_fail (IGI_IS_SERIES (self), 0);

  return IGI_SERIES_GET_CLASS (self)->get_fraction (self);
}

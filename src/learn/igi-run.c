#include "learn/igi-run.h"

typedef struct
{
  IgiLearner *learner;
  IgiRunner *runner;
} IgiRunPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (IgiRun, igi_run, G_TYPE_OBJECT)

static void
igi_run_finalize (GObject *object)
{
  IgiRunPrivate *priv = igi_run_get_instance_private (IGI_RUN (object));

  g_clear_object (&priv->runner);
  g_clear_object (&priv->learner);

  G_OBJECT_CLASS (igi_run_parent_class)->finalize (object);
}

static double
get_endless_fraction (IgiRun *self)
{
  return -1;
}

static void
igi_run_class_init (IgiRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_run_finalize;
  klass->get_fraction = get_endless_fraction;

  g_signal_new ("changed", IGI_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_run_init (IgiRun *self)
{
}

static void
on_runner_changed (IgiRun *self, IgiRunner *runner)
{
  IGI_RUN_GET_CLASS (self)->record (self, runner);
  g_signal_emit_by_name (self, "changed");
}

static void
open_next_exercise (IgiRun *self)
{
  IgiRunPrivate *priv = igi_run_get_instance_private (self);
  g_autoptr (IgiExercise) exercise = IGI_RUN_GET_CLASS (self)->next_exercise (self);

  g_clear_object (&priv->runner);
  if (exercise == NULL)
    return;
  priv->runner = igi_runner_new (exercise);
  g_signal_connect_object (priv->runner, "changed", G_CALLBACK (on_runner_changed), self,
                           G_CONNECT_SWAPPED);
}

void
igi_run_begin (IgiRun *self, IgiLearner *learner)
{
  IgiRunPrivate *priv = igi_run_get_instance_private (self);

  g_return_if_fail (IGI_IS_RUN (self) && priv->runner == NULL);
  g_return_if_fail (learner == NULL || IGI_IS_LEARNER (learner));

  g_set_object (&priv->learner, learner);
  open_next_exercise (self);
}

void
igi_run_advance (IgiRun *self)
{
  g_return_if_fail (igi_runner_get_verdict (igi_run_get_runner (self)) == IGI_VERDICT_RIGHT);

  open_next_exercise (self);
  g_signal_emit_by_name (self, "changed");
}

IgiLearner *
igi_run_get_learner (IgiRun *self)
{
  IgiRunPrivate *priv = igi_run_get_instance_private (self);

  g_return_val_if_fail (IGI_IS_RUN (self), NULL);

  return priv->learner;
}

IgiRunner *
igi_run_get_runner (IgiRun *self)
{
  IgiRunPrivate *priv = igi_run_get_instance_private (self);

  g_return_val_if_fail (IGI_IS_RUN (self), NULL);

  return priv->runner;
}

char *
igi_run_word_title (IgiRun *self)
{
  g_return_val_if_fail (IGI_IS_RUN (self), NULL);

  return IGI_RUN_GET_CLASS (self)->word_title (self);
}

char *
igi_run_word_progress (IgiRun *self)
{
  g_return_val_if_fail (IGI_IS_RUN (self), NULL);

  return IGI_RUN_GET_CLASS (self)->word_progress (self);
}

double
igi_run_get_fraction (IgiRun *self)
{
  g_return_val_if_fail (IGI_IS_RUN (self), 0);

  return IGI_RUN_GET_CLASS (self)->get_fraction (self);
}

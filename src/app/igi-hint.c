/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-hint.h"

struct _IgiHint
{
  GObject parent_instance;

  GCancellable *thinking;
  IgiAdvice advice;
  guint step;
};

G_DEFINE_FINAL_TYPE (IgiHint, igi_hint, G_TYPE_OBJECT)

static void
take_step (IgiHint *self)
{
  self->step++;
  g_object_notify (G_OBJECT (self), "step");
}

static void
advice_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiHint *self = user_data;
  IgiAdvice advice;

  /* The hint is gone if the call was cancelled. */
  if (!igi_advice_find_finish (result, &advice, NULL))
    return;
  self->advice = advice;
  take_step (self);
}

IgiHint *
igi_hint_new (const IgiPosition *position)
{
  IgiHint *self = g_object_new (IGI_TYPE_HINT, NULL);

  self->advice.position = *position;
  igi_advice_find_async (position, self->thinking, advice_found_cb, self);
  return self;
}

void
igi_hint_tell_more (IgiHint *self)
{
  if (self->step > 0)
    take_step (self);
}

guint
igi_hint_get_step (IgiHint *self)
{
  return self->step;
}

const IgiAdvice *
igi_hint_get_advice (IgiHint *self)
{
  return &self->advice;
}

static void
igi_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, IGI_HINT (object)->step);
}

static void
igi_hint_finalize (GObject *object)
{
  g_cancellable_cancel (IGI_HINT (object)->thinking);
  g_object_unref (IGI_HINT (object)->thinking);

  G_OBJECT_CLASS (igi_hint_parent_class)->finalize (object);
}

static void
igi_hint_class_init (IgiHintClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_hint_get_property;
  object_class->finalize = igi_hint_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE));
}

static void
igi_hint_init (IgiHint *self)
{
  self->thinking = g_cancellable_new ();
}

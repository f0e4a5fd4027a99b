/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-move-hint.h"

struct _IgiMoveHint
{
  GObject parent_instance;

  GCancellable *thinking;
  IgiAdvice advice;
  guint step;
};

G_DEFINE_FINAL_TYPE (IgiMoveHint, igi_move_hint, G_TYPE_OBJECT)

static void
take_step (IgiMoveHint *self)
{
  self->step++;
  g_object_notify (G_OBJECT (self), "step");
}

static void
advice_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiMoveHint *self = user_data;
  IgiAdvice advice;

  /* The hint is gone if the call was cancelled. */
  if (!igi_advice_find_finish (result, &advice, NULL))
    return;
  self->advice = advice;
  take_step (self);
}

IgiMoveHint *
igi_move_hint_new (const IgiPosition *position)
{
  IgiMoveHint *self = g_object_new (IGI_TYPE_MOVE_HINT, NULL);

  self->advice.position = *position;
  igi_advice_find_async (position, self->thinking, advice_found_cb, self);
  return self;
}

void
igi_move_hint_tell_more (IgiMoveHint *self)
{
  if (self->step > 0)
    take_step (self);
}

guint
igi_move_hint_get_step (IgiMoveHint *self)
{
  return self->step;
}

const IgiAdvice *
igi_move_hint_get_advice (IgiMoveHint *self)
{
  return &self->advice;
}

static void
igi_move_hint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, IGI_MOVE_HINT (object)->step);
}

static void
igi_move_hint_finalize (GObject *object)
{
  g_cancellable_cancel (IGI_MOVE_HINT (object)->thinking);
  g_object_unref (IGI_MOVE_HINT (object)->thinking);

  G_OBJECT_CLASS (igi_move_hint_parent_class)->finalize (object);
}

static void
igi_move_hint_class_init (IgiMoveHintClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_move_hint_get_property;
  object_class->finalize = igi_move_hint_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE));
}

static void
igi_move_hint_init (IgiMoveHint *self)
{
  self->thinking = g_cancellable_new ();
}

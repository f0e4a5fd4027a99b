/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-study-engine.h"

struct _IgiStudyEngine
{
  GObject parent_instance;

  IgiGame *game;
  IgiPosition position;
  gboolean on;
  guint n_watchers;

  IgiAnalysis *analysis;
  IgiReview *review; /* kept while the engine rests, so that it can go on */
};

G_DEFINE_FINAL_TYPE (IgiStudyEngine, igi_study_engine, G_TYPE_OBJECT)

static void
emit_changed (IgiStudyEngine *self)
{
  g_signal_emit_by_name (self, "changed");
}

static gboolean
is_at_work (IgiStudyEngine *self)
{
  return self->on && self->n_watchers > 0;
}

static void
update (IgiStudyEngine *self)
{
  if (!is_at_work (self))
    g_clear_object (&self->analysis);
  else if (self->analysis == NULL)
    {
      self->analysis = igi_analysis_new (&self->position);
      g_signal_connect_swapped (self->analysis, "changed", G_CALLBACK (emit_changed), self);
    }

  if (is_at_work (self) && self->review == NULL)
    {
      self->review = igi_review_new (self->game);
      g_signal_connect_object (self->review, "notify::n-judged", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
    }
  else if (is_at_work (self))
    igi_review_follow (self->review, self->game);
  if (self->review != NULL)
    igi_review_set_running (self->review, is_at_work (self));
  emit_changed (self);
}

IgiStudyEngine *
igi_study_engine_new (IgiGame *game)
{
  IgiStudyEngine *self = g_object_new (IGI_TYPE_STUDY_ENGINE, NULL);

  self->game = g_object_ref (game);
  self->position = igi_game_get_position (game);
  return self;
}

void
igi_study_engine_look_at (IgiStudyEngine *self, const IgiPosition *position)
{
  if (!igi_position_equal (&self->position, position))
    g_clear_object (&self->analysis);
  self->position = *position;
  update (self);
}

void
igi_study_engine_watch (IgiStudyEngine *self)
{
  self->n_watchers++;
  update (self);
}

void
igi_study_engine_unwatch (IgiStudyEngine *self)
{
  g_return_if_fail (self->n_watchers > 0);

  self->n_watchers--;
  update (self);
}

IgiAnalysis *
igi_study_engine_get_analysis (IgiStudyEngine *self)
{
  return self->analysis;
}

IgiReview *
igi_study_engine_get_review (IgiStudyEngine *self)
{
  return is_at_work (self) ? self->review : NULL;
}

static void
igi_study_engine_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, IGI_STUDY_ENGINE (object)->on);
}

static void
igi_study_engine_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IGI_STUDY_ENGINE (object)->on = g_value_get_boolean (value);
  update (IGI_STUDY_ENGINE (object));
}

static void
igi_study_engine_finalize (GObject *object)
{
  IgiStudyEngine *self = IGI_STUDY_ENGINE (object);

  g_clear_object (&self->analysis);
  g_clear_object (&self->review);
  g_object_unref (self->game);

  G_OBJECT_CLASS (igi_study_engine_parent_class)->finalize (object);
}

static void
igi_study_engine_class_init (IgiStudyEngineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_study_engine_get_property;
  object_class->set_property = igi_study_engine_set_property;
  object_class->finalize = igi_study_engine_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("on", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("changed", IGI_TYPE_STUDY_ENGINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_study_engine_init (IgiStudyEngine *self)
{
}

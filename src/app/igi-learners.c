/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-learners.h"

struct _IgiLearners
{
  GObject parent_instance;

  IgiStore *store;
  GSettings *settings;
  IgiCourse *course;
  GListStore *learners;
  IgiLearner *learner; /* one of those */
  gboolean begun;
  IgiLesson *next_lesson; /* of the course */
};

enum
{
  PROP_CURRENT = 1,
  PROP_BEGUN,
  PROP_NEXT_LESSON,
};

G_DEFINE_FINAL_TYPE (IgiLearners, igi_learners, G_TYPE_OBJECT)

static void
emit_changed (IgiLearners *self)
{
  gboolean was_begun = self->begun;
  IgiLesson *was_next = self->next_lesson;

  self->begun = igi_learner_has_begun (self->learner);
  self->next_lesson =
      self->begun ? igi_learner_find_next_lesson (self->learner, igi_learners_get_course (self))
                  : NULL;
  if (self->begun != was_begun)
    g_object_notify (G_OBJECT (self), "begun");
  if (self->next_lesson != was_next)
    g_object_notify (G_OBJECT (self), "next-lesson");
  g_signal_emit_by_name (self, "changed");
}

static void
enrol (IgiLearners *self, IgiLearner *learner)
{
  g_list_store_append (self->learners, learner);
  g_signal_connect_object (learner, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

void
igi_learners_set_learner (IgiLearners *self, IgiLearner *learner)
{
  g_return_if_fail (IGI_IS_LEARNERS (self));
  g_return_if_fail (IGI_IS_LEARNER (learner));

  if (self->learner == learner)
    return;
  if (!g_list_store_find (self->learners, learner, NULL))
    {
      igi_store_keep_learner (self->store, learner);
      enrol (self, learner);
    }
  self->learner = learner;
  g_settings_set_string (self->settings, "learner", igi_learner_get_id (learner));
  emit_changed (self);
  g_object_notify (G_OBJECT (self), "current");
}

static void
fall_back_on_anyone (IgiLearners *self)
{
  g_autoptr (IgiLearner) learner = g_list_model_get_item (G_LIST_MODEL (self->learners), 0);

  if (learner == NULL)
    learner = igi_learner_new ();
  igi_learners_set_learner (self, learner);
}

void
igi_learners_remove_learner (IgiLearners *self, IgiLearner *learner)
{
  gboolean was_present = self->learner == learner;
  guint index;

  if (!g_list_store_find (self->learners, learner, &index))
    return;

  g_signal_handlers_disconnect_by_data (learner, self);
  igi_store_remove_learner (self->store, learner);
  if (was_present)
    self->learner = NULL;
  g_list_store_remove (self->learners, index);

  if (was_present)
    fall_back_on_anyone (self);
  else
    emit_changed (self);
}

static void
learners_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiLearners) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) learners =
      igi_store_load_learners_finish (IGI_STORE (store), result, &error);
  g_autofree char *last_id = g_settings_get_string (self->settings, "learner");

  for (guint i = 0; i < learners->len; i++)
    {
      enrol (self, learners->pdata[i]);
      if (g_str_equal (igi_learner_get_id (learners->pdata[i]), last_id))
        self->learner = learners->pdata[i];
    }

  if (self->learner == NULL)
    fall_back_on_anyone (self);
  else
    {
      emit_changed (self);
      g_object_notify (G_OBJECT (self), "current");
    }
  if (error != NULL)
    g_signal_emit_by_name (self, "load-failed", error);
}

IgiLearners *
igi_learners_new (IgiStore *store, GSettings *settings)
{
  IgiLearners *self = g_object_new (IGI_TYPE_LEARNERS, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  igi_store_load_learners_async (store, NULL, learners_loaded_cb, g_object_ref (self));
  return self;
}

IgiCourse *
igi_learners_get_course (IgiLearners *self)
{
  g_autoptr (GError) error = NULL;

  if (self->course == NULL)
    self->course = igi_course_load (&error);
  /* It is compiled in, and the tests have read it. */
  g_assert_no_error (error);
  return self->course;
}

GListModel *
igi_learners_get_learners (IgiLearners *self)
{
  return G_LIST_MODEL (self->learners);
}

IgiLearner *
igi_learners_get_learner (IgiLearners *self)
{
  return self->learner;
}

static void
igi_learners_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiLearners *self = IGI_LEARNERS (object);

  if (id == PROP_CURRENT)
    g_value_set_object (value, self->learner);
  else if (id == PROP_BEGUN)
    g_value_set_boolean (value, self->begun);
  else
    g_value_set_object (value, self->next_lesson);
}

static void
igi_learners_finalize (GObject *object)
{
  IgiLearners *self = IGI_LEARNERS (object);

  g_clear_object (&self->learners);
  g_clear_object (&self->course);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (igi_learners_parent_class)->finalize (object);
}

static void
igi_learners_class_init (IgiLearnersClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = igi_learners_get_property;
  object_class->finalize = igi_learners_finalize;

  g_object_class_install_property (
      object_class, PROP_CURRENT,
      g_param_spec_object ("current", NULL, NULL, IGI_TYPE_LEARNER, flags));
  g_object_class_install_property (object_class, PROP_BEGUN,
                                   g_param_spec_boolean ("begun", NULL, NULL, FALSE, flags));
  g_object_class_install_property (
      object_class, PROP_NEXT_LESSON,
      g_param_spec_object ("next-lesson", NULL, NULL, IGI_TYPE_LESSON, flags));

  g_signal_new ("changed", IGI_TYPE_LEARNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("load-failed", IGI_TYPE_LEARNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
igi_learners_init (IgiLearners *self)
{
  self->learners = g_list_store_new (IGI_TYPE_LEARNER);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-learners.h"

#include "game/igi-name-list.h"
#include "game/igi-string.h"
#include "store/igi-learner-store.h"

struct _IgiLearners
{
  GObject parent_instance;

  IgiLearnerStore *store;
  GSettings *settings;
  IgiCourse *course; /* loaded at its first use */

  IgiLearner *current;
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
update_progress (IgiLearners *self)
{
  gboolean was_begun = self->begun;
  IgiLesson *was_next = self->next_lesson;

  self->begun = igi_learner_has_begun (self->current);
  self->next_lesson = NULL;
  if (self->begun)
    self->next_lesson =
        igi_learner_find_next_lesson (self->current, igi_learners_get_course (self));
  if (self->begun != was_begun)
    g_object_notify (G_OBJECT (self), "begun");
  if (self->next_lesson != was_next)
    g_object_notify (G_OBJECT (self), "next-lesson");
}

void
igi_learners_set_learner (IgiLearners *self, IgiLearner *learner)
{
  g_autofree char *last_id = NULL;

  g_return_if_fail (IGI_IS_LEARNERS (self) && IGI_IS_LEARNER (learner));

  if (self->current == learner)
    return;
  if (self->current != NULL)
    g_signal_handlers_disconnect_by_func (self->current, update_progress, self);
  g_set_object (&self->current, learner);
  g_signal_connect_object (learner, "changed", G_CALLBACK (update_progress), self,
                           G_CONNECT_SWAPPED);
  igi_learner_store_add (self->store, learner);

  last_id = g_settings_get_string (self->settings, "learner");
  if (!g_str_equal (last_id, igi_learner_get_id (learner)))
    g_settings_set_string (self->settings, "learner", igi_learner_get_id (learner));
  update_progress (self);
  g_object_notify (G_OBJECT (self), "current");
}

/* The learner whom the settings name, or else the first, or else a new one. */
static void
choose_current (IgiLearners *self)
{
  GListModel *learners = igi_learners_get_learners (self);
  g_autofree char *last_id = g_settings_get_string (self->settings, "learner");
  g_autoptr (IgiLearner) chosen = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    {
      g_autoptr (IgiLearner) learner = g_list_model_get_item (learners, i);

      if (i == 0 || g_str_equal (igi_learner_get_id (learner), last_id))
        g_set_object (&chosen, learner);
    }
  if (chosen == NULL)
    chosen = igi_learner_new ();
  igi_learners_set_learner (self, chosen);
}

void
igi_learners_remove_learner (IgiLearners *self, IgiLearner *learner)
{
  g_return_if_fail (IGI_IS_LEARNERS (self) && IGI_IS_LEARNER (learner));

  igi_learner_store_remove (self->store, learner);
  if (learner == self->current)
    choose_current (self);
}

gboolean
igi_learners_is_fresh (IgiLearners *self)
{
  g_auto (GStrv) puzzles = NULL;

  if (self->current == NULL || self->begun || igi_learner_get_name (self->current) != NULL)
    return FALSE;
  puzzles = igi_learner_list_puzzles (self->current);
  return puzzles[0] == NULL && g_list_model_get_n_items (igi_learners_get_learners (self)) == 1;
}

IgiLearner *
igi_learners_find_by_name (IgiLearners *self, const char *name)
{
  GListModel *learners = igi_learners_get_learners (self);
  g_autofree char *wanted = igi_name_fold (name);

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    {
      g_autoptr (IgiLearner) learner = g_list_model_get_item (learners, i);
      const char *own_name = igi_learner_get_name (learner);
      g_autofree char *folded = own_name != NULL ? igi_name_fold (own_name) : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return learner;
    }
  return NULL;
}

void
igi_learners_add_learner (IgiLearners *self, const char *name)
{
  /* A blank learner only holds a place, which the newcomer takes. */
  g_autoptr (IgiLearner) learner =
      igi_learner_is_blank (self->current) ? g_object_ref (self->current) : igi_learner_new ();

  igi_learner_set_name (learner, name);
  igi_learners_set_learner (self, learner);
}

GPtrArray *
igi_learners_list (IgiLearners *self)
{
  GListModel *learners = igi_learners_get_learners (self);
  GPtrArray *listed = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (learners); i++)
    {
      g_autoptr (IgiLearner) learner = g_list_model_get_item (learners, i);

      if (!igi_learner_is_blank (learner))
        g_ptr_array_add (listed, g_steal_pointer (&learner));
    }
  return listed;
}

GStrv
igi_learners_list_names (IgiLearners *self)
{
  g_autoptr (GPtrArray) listed = igi_learners_list (self);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < listed->len; i++)
    if (igi_learner_get_name (listed->pdata[i]) != NULL)
      g_strv_builder_add (names, igi_learner_get_name (listed->pdata[i]));
  return g_strv_builder_end (names);
}

void
igi_learners_enrol (IgiLearners *self, IgiLearner *learner)
{
  /* Without a file, a blank learner would give way to the newcomer at the next start. */
  igi_learner_store_keep (self->store, self->current);
  igi_learner_store_add (self->store, learner);
}

void
igi_learners_add_class (IgiLearners *self, const char *const *names)
{
  for (; *names != NULL; names++)
    {
      g_autoptr (IgiLearner) learner = igi_learner_new ();

      igi_learner_set_name (learner, *names);
      igi_learners_enrol (self, learner);
    }
}

/* Progress from another computer */

IgiLearner *
igi_learners_find_same (IgiLearners *self, IgiLearner *carried)
{
  GListModel *lists[] = { igi_learners_get_learners (self), igi_learners_get_removed (self) };

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < g_list_model_get_n_items (lists[list]); i++)
      {
        g_autoptr (IgiLearner) learner = g_list_model_get_item (lists[list], i);

        if (igi_learner_is_same (learner, carried))
          return learner;
      }
  return NULL;
}

static void
give_unique_name (IgiLearners *self, IgiLearner *learner, const char *name)
{
  g_auto (GStrv) known = igi_learners_list_names (self);
  g_autofree char *plain = igi_string_plain_spaces (name);
  g_autofree char *start =
      g_utf8_substring (plain, 0, MIN (g_utf8_strlen (plain, -1), IGI_NAME_MAX_LENGTH));
  g_autofree char *unique = igi_name_make_unique (start, (const char *const *) known);

  igi_learner_set_name (learner, unique);
}

IgiLearner *
igi_learners_bring_in (IgiLearners *self, IgiLearner *carried, IgiLearner *owner)
{
  g_autoptr (IgiLearner) learner = owner != NULL ? g_object_ref (owner) : igi_learner_new ();

  if (igi_learner_get_name (learner) == NULL && igi_learner_get_name (carried) != NULL)
    give_unique_name (self, learner, igi_learner_get_name (carried));
  igi_learner_merge (learner, carried);
  igi_learners_enrol (self, learner);
  return learner;
}

gboolean
igi_learners_has_unclaimed_progress (IgiLearners *self)
{
  return igi_learner_get_name (self->current) == NULL && !igi_learner_is_blank (self->current);
}

static void
learners_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiLearners) self = user_data;
  g_autoptr (GError) error = NULL;

  igi_learner_store_load_finish (self->store, result, &error);
  choose_current (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "load-failed", error);
}

IgiLearners *
igi_learners_new (IgiStore *store, GSettings *settings)
{
  IgiLearners *self = g_object_new (IGI_TYPE_LEARNERS, NULL);

  self->store = igi_learner_store_new (store);
  self->settings = g_object_ref (settings);
  igi_learner_store_load_async (self->store, learners_loaded_cb, g_object_ref (self));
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
  return igi_learner_store_get_learners (self->store);
}

GListModel *
igi_learners_get_removed (IgiLearners *self)
{
  return igi_learner_store_get_removed (self->store);
}

IgiLearner *
igi_learners_get_learner (IgiLearners *self)
{
  return self->current;
}

static void
igi_learners_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiLearners *self = IGI_LEARNERS (object);

  if (id == PROP_CURRENT)
    g_value_set_object (value, self->current);
  else if (id == PROP_BEGUN)
    g_value_set_boolean (value, self->begun);
  else
    g_value_set_object (value, self->next_lesson);
}

static void
igi_learners_finalize (GObject *object)
{
  IgiLearners *self = IGI_LEARNERS (object);

  g_clear_object (&self->current);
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

  g_signal_new ("load-failed", IGI_TYPE_LEARNERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
igi_learners_init (IgiLearners *self)
{
}

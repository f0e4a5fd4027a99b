/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-lesson.h"

struct _IgiLesson
{
  GObject parent_instance;

  IgiChapter *chapter; /* weak */
  char *id;
  char *title; /* untranslated */
  GStrv replaced;
  guint number;
  GPtrArray *exercises;
};

G_DEFINE_FINAL_TYPE (IgiLesson, igi_lesson, G_TYPE_OBJECT)

static void
igi_lesson_finalize (GObject *object)
{
  IgiLesson *self = IGI_LESSON (object);

  g_free (self->id);
  g_free (self->title);
  g_strfreev (self->replaced);
  g_clear_weak_pointer (&self->chapter);
  g_ptr_array_unref (self->exercises);

  G_OBJECT_CLASS (igi_lesson_parent_class)->finalize (object);
}

static void
igi_lesson_class_init (IgiLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_lesson_finalize;
}

static void
igi_lesson_init (IgiLesson *self)
{
}

IgiLesson *
igi_lesson_new (IgiChapter *chapter,
                guint number,
                const char *id,
                const char *title,
                const char *const *replaced,
                GPtrArray *exercises)
{
  IgiLesson *self = g_object_new (IGI_TYPE_LESSON, NULL);

  g_set_weak_pointer (&self->chapter, chapter);
  self->number = number;
  self->id = g_strdup (id);
  self->title = g_strdup (title);
  self->replaced = g_strdupv ((GStrv) replaced);
  self->exercises = g_ptr_array_ref (exercises);
  return self;
}

const char *
igi_lesson_get_id (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return self->id;
}

const char *
igi_lesson_get_title (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, self->title);
}

IgiChapter *
igi_lesson_get_chapter (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return self->chapter;
}

const char *const *
igi_lesson_get_replaced (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return (const char *const *) self->replaced;
}

guint
igi_lesson_get_number (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), 0);

  return self->number;
}

guint
igi_lesson_get_n_exercises (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), 0);

  return self->exercises->len;
}

IgiExercise *
igi_lesson_get_exercise (IgiLesson *self, guint index)
{
  g_return_val_if_fail (IGI_IS_LESSON (self) && index < self->exercises->len, NULL);

  return self->exercises->pdata[index];
}

gboolean
igi_lesson_is_game (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), FALSE);

  return igi_lesson_get_exercise (self, 0)->goal.kind == IGI_GOAL_BEAT;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <gio/gio.h>

#include "igi-lessons-resources.h"
#include "learn/igi-chapter-reader.h"
#include "learn/igi-course-private.h"
#include "learn/igi-exercise-private.h"

#define LESSONS_PATH "/igisoro/lessons/"

struct _IgiCourse
{
  GObject parent_instance;

  GPtrArray *lessons;
};

G_DEFINE_FINAL_TYPE (IgiLesson, igi_lesson, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (IgiCourse, igi_course, G_TYPE_OBJECT)

static void
igi_lesson_finalize (GObject *object)
{
  IgiLesson *self = IGI_LESSON (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->chapter_id);
  g_free (self->chapter_title);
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
  self->exercises = g_ptr_array_new_with_free_func (g_object_unref);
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

const char *
igi_lesson_get_chapter_id (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return self->chapter_id;
}

const char *
igi_lesson_get_chapter_title (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, self->chapter_title);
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

static void
igi_course_finalize (GObject *object)
{
  g_ptr_array_unref (IGI_COURSE (object)->lessons);

  G_OBJECT_CLASS (igi_course_parent_class)->finalize (object);
}

static void
igi_course_class_init (IgiCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_course_finalize;
}

static void
igi_course_init (IgiCourse *self)
{
  self->lessons = g_ptr_array_new_with_free_func (g_object_unref);
}

IgiCourse *
igi_course_new (void)
{
  return g_object_new (IGI_TYPE_COURSE, NULL);
}

gboolean
igi_course_add_chapter (IgiCourse *self, const char *file, const char *xml, GError **error)
{
  g_return_val_if_fail (IGI_IS_COURSE (self) && file != NULL && xml != NULL, FALSE);

  return igi_read_chapter (file, xml, self->lessons, error);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

IgiCourse *
igi_course_load (GError **error)
{
  GResource *resource = igi_lessons_get_resource ();
  g_autoptr (IgiCourse) self = igi_course_new ();
  g_auto (GStrv) names =
      g_resource_enumerate_children (resource, LESSONS_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (names == NULL)
    return NULL;

  qsort ((void *) names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (LESSONS_PATH, *name, NULL);
      g_autofree char *file = g_strconcat ("data/lessons/", *name, NULL);
      g_autoptr (GBytes) xml =
          g_resource_lookup_data (resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

      if (xml == NULL || !igi_course_add_chapter (self, file, g_bytes_get_data (xml, NULL), error))
        return NULL;
    }
  return g_steal_pointer (&self);
}

guint
igi_course_get_n_lessons (IgiCourse *self)
{
  g_return_val_if_fail (IGI_IS_COURSE (self), 0);

  return self->lessons->len;
}

IgiLesson *
igi_course_get_lesson (IgiCourse *self, guint number)
{
  g_return_val_if_fail (IGI_IS_COURSE (self), NULL);

  return number >= 1 && number <= self->lessons->len ? self->lessons->pdata[number - 1] : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-course.h"

#include <gio/gio.h>

#include "igi-lessons-resources.h"

#define LESSONS_PATH "/igisoro/lessons/"

struct _IgiCourse
{
  GObject parent_instance;

  GPtrArray *chapters;
  GPtrArray *lessons; /* borrowed from them */
};

G_DEFINE_FINAL_TYPE (IgiCourse, igi_course, G_TYPE_OBJECT)

static void
igi_course_finalize (GObject *object)
{
  g_ptr_array_unref (IGI_COURSE (object)->lessons);
  g_ptr_array_unref (IGI_COURSE (object)->chapters);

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
  self->chapters = g_ptr_array_new_with_free_func (g_object_unref);
  self->lessons = g_ptr_array_new ();
}

IgiCourse *
igi_course_new (void)
{
  return g_object_new (IGI_TYPE_COURSE, NULL);
}

gboolean
igi_course_add_chapter (IgiCourse *self, const char *file, const char *xml, GError **error)
{
  IgiChapter *chapter;

  g_return_val_if_fail (IGI_IS_COURSE (self) && file != NULL && xml != NULL, FALSE);

  chapter = igi_chapter_read (file, xml, self->chapters, error);
  if (chapter == NULL)
    return FALSE;

  g_ptr_array_add (self->chapters, chapter);
  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    g_ptr_array_add (self->lessons, igi_chapter_get_lesson (chapter, i));
  return TRUE;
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

guint
igi_course_get_n_chapters (IgiCourse *self)
{
  g_return_val_if_fail (IGI_IS_COURSE (self), 0);

  return self->chapters->len;
}

IgiChapter *
igi_course_get_chapter (IgiCourse *self, guint index)
{
  g_return_val_if_fail (IGI_IS_COURSE (self) && index < self->chapters->len, NULL);

  return self->chapters->pdata[index];
}

IgiExercise *
igi_course_find_exercise (IgiCourse *self, const char *lesson_id, const char *exercise_id)
{
  g_return_val_if_fail (IGI_IS_COURSE (self) && lesson_id != NULL && exercise_id != NULL, NULL);

  for (guint i = 0; i < self->lessons->len; i++)
    {
      IgiLesson *lesson = self->lessons->pdata[i];

      if (g_str_equal (igi_lesson_get_id (lesson), lesson_id))
        for (guint j = 0; j < igi_lesson_get_n_exercises (lesson); j++)
          if (g_str_equal (igi_lesson_get_exercise (lesson, j)->id, exercise_id))
            return igi_lesson_get_exercise (lesson, j);
    }
  return NULL;
}

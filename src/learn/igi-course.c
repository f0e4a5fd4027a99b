/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-course.h"

#include <gio/gio.h>

#include "igi-lessons-resources.h"

#define LESSONS_PATH "/igisoro/lessons/"

struct _IgiCourse
{
  GObject parent_instance;

  GPtrArray *lessons;
};

G_DEFINE_FINAL_TYPE (IgiCourse, igi_course, G_TYPE_OBJECT)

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

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a course is put together: for its parser, and for the tests of lessons. */

#pragma once

#include "learn/igi-course.h"

G_BEGIN_DECLS

/* Titles are untranslated, with white space normalised. */
struct _IgiLesson
{
  GObject parent_instance;

  char *id;
  char *title;
  char *chapter_id;
  char *chapter_title;
  guint number;
  GPtrArray *exercises;
};

/* Without lessons. */
IgiCourse *igi_course_new (void);

/* Adds the lessons of one chapter's XML, or none. An error starts with "@file:LINE: ". */
gboolean
igi_course_add_chapter (IgiCourse *self, const char *file, const char *xml, GError **error);

G_END_DECLS

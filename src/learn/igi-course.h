/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The chapters and their lessons, in order. */

#pragma once

#include "learn/igi-chapter.h"

#define IGI_TYPE_COURSE (igi_course_get_type ())
G_DECLARE_FINAL_TYPE (IgiCourse, igi_course, IGI, COURSE, GObject)

/* The course that is compiled in. An error names the file and the line. */
IgiCourse *igi_course_load (GError **error);

/* For tests: a course without lessons, and igi_chapter_read() for it. */
IgiCourse *igi_course_new (void);
gboolean
igi_course_add_chapter (IgiCourse *self, const char *file, const char *xml, GError **error);

guint igi_course_get_n_lessons (IgiCourse *self);

/* By its number; NULL outside the course. */
IgiLesson *igi_course_get_lesson (IgiCourse *self, guint number);

guint igi_course_get_n_chapters (IgiCourse *self);

/* @index is from 0. */
IgiChapter *igi_course_get_chapter (IgiCourse *self, guint index);

/* NULL if the course has no such exercise, as when a learner's file names a former one. */
IgiExercise *
igi_course_find_exercise (IgiCourse *self, const char *lesson_id, const char *exercise_id);

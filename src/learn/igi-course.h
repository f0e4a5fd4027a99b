/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lessons, in order, as docs/lessons.md describes them. Titles are in the current language. */

#pragma once

#include "learn/igi-exercise.h"

G_BEGIN_DECLS

#define IGI_TYPE_LESSON (igi_lesson_get_type ())
G_DECLARE_FINAL_TYPE (IgiLesson, igi_lesson, IGI, LESSON, GObject)

const char *igi_lesson_get_id (IgiLesson *self);
const char *igi_lesson_get_title (IgiLesson *self);
const char *igi_lesson_get_chapter_id (IgiLesson *self);
const char *igi_lesson_get_chapter_title (IgiLesson *self);

/* Its place in the course, from 1. */
guint igi_lesson_get_number (IgiLesson *self);

guint igi_lesson_get_n_exercises (IgiLesson *self);
IgiExercise *igi_lesson_get_exercise (IgiLesson *self, guint index);

#define IGI_TYPE_COURSE (igi_course_get_type ())
G_DECLARE_FINAL_TYPE (IgiCourse, igi_course, IGI, COURSE, GObject)

/* The course that is compiled in. An error names the file and the line. */
IgiCourse *igi_course_load (GError **error);

guint igi_course_get_n_lessons (IgiCourse *self);

/* By its number; NULL outside the course. */
IgiLesson *igi_course_get_lesson (IgiCourse *self, guint number);

G_END_DECLS

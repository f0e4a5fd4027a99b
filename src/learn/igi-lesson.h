/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lesson of the course, read from the XML of docs/lessons.md. It never changes once read. Titles
 * are in the current language. */

#pragma once

#include <glib-object.h>

#include "learn/igi-exercise.h"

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

/* Appends the chapter's IgiLessons to @lessons, whose ids they may not repeat; on failure, none.
 * An error is for the lesson's author, and starts with "@file:LINE: ". */
gboolean igi_read_chapter (const char *file, const char *xml, GPtrArray *lessons, GError **error);

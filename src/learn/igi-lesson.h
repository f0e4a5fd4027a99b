/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lesson of the course, read from the XML of docs/lessons.md. It never changes once read. Titles
 * are in the current language. */

#pragma once

#include <glib-object.h>

#include "learn/igi-exercise.h"

typedef struct _IgiChapter IgiChapter;

#define IGI_TYPE_LESSON (igi_lesson_get_type ())
G_DECLARE_FINAL_TYPE (IgiLesson, igi_lesson, IGI, LESSON, GObject)

/* For the chapter's reader. @exercises holds at least one IgiExercise. */
IgiLesson *igi_lesson_new (IgiChapter *chapter,
                           guint number,
                           const char *id,
                           const char *title,
                           const char *const *replaced,
                           GPtrArray *exercises);

const char *igi_lesson_get_id (IgiLesson *self);
const char *igi_lesson_get_title (IgiLesson *self);

/* NULL if the lesson has outlived its course. */
IgiChapter *igi_lesson_get_chapter (IgiLesson *self);

/* The ids of the former lessons whose stars count toward this one. Never NULL. */
const char *const *igi_lesson_get_replaced (IgiLesson *self);

/* Its place in the course, from 1. */
guint igi_lesson_get_number (IgiLesson *self);

guint igi_lesson_get_n_exercises (IgiLesson *self);
IgiExercise *igi_lesson_get_exercise (IgiLesson *self, guint index);

/* Whether it is a game against the computer, with no exercise before that. */
gboolean igi_lesson_is_game (IgiLesson *self);

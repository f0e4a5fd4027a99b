/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A chapter of the course: lessons and a recap, read from the XML of docs/lessons.md. It never
 * changes once read. Its texts are in the current language. */

#pragma once

#include "learn/igi-lesson.h"

/* One sentence of a recap, and its picture if it has one. */
typedef struct
{
  char *text; /* untranslated: see igi_recap_point_get_text() */
  gboolean has_position;
  IgiPosition position;
  IgiMove move; /* its pit is IGI_NO_PIT if there is none */
  IgiPitSet shown;
} IgiRecapPoint;

#define IGI_TYPE_CHAPTER (igi_chapter_get_type ())
G_DECLARE_FINAL_TYPE (IgiChapter, igi_chapter, IGI, CHAPTER, GObject)

/* Reads the chapter that follows the IgiChapters in @earlier, whose ids it may not repeat.
 * An error is for the lesson's author, and starts with "@file:LINE: ". */
IgiChapter *
igi_chapter_read (const char *file, const char *xml, GPtrArray *earlier, GError **error);

const char *igi_chapter_get_id (IgiChapter *self);
const char *igi_chapter_get_title (IgiChapter *self);

/* Whether it is the first, which takes a beginner as far as a whole game. */
gboolean igi_chapter_is_part_one (IgiChapter *self);

/* Indexes are from 0. */
guint igi_chapter_get_n_lessons (IgiChapter *self);
IgiLesson *igi_chapter_get_lesson (IgiChapter *self, guint index);

/* Two to four, or none in a chapter without a recap. */
guint igi_chapter_get_n_points (IgiChapter *self);
const IgiRecapPoint *igi_chapter_get_point (IgiChapter *self, guint index);

const char *igi_recap_point_get_text (const IgiRecapPoint *point);

/* The lesson's course must still exist. */
const char *igi_lesson_get_chapter_title (IgiLesson *lesson);

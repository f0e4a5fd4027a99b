/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A button on the course's path. A lesson is a round stone, a game a small board, and a recap a
 * card. Its title is under it. */

#pragma once

#include <adwaita.h>

#include "learn/igi-learner.h"

#define IGI_TYPE_STONE (igi_stone_get_type ())
G_DECLARE_FINAL_TYPE (IgiStone, igi_stone, IGI, STONE, GtkButton)

/* Activates "window.lesson". */
IgiStone *igi_stone_new_for_lesson (IgiLesson *lesson);

/* Activates "course.recap" with @index, the chapter's place in the course. */
IgiStone *igi_stone_new_for_recap (IgiChapter *chapter, guint index);

/* Activates "window.challenge". It is never done, and never next. */
IgiStone *igi_stone_new_for_challenge (void);

/* @next is the learner's next lesson, or NULL. */
void igi_stone_show_progress (IgiStone *self, IgiLearner *learner, IgiLesson *next);

/* A recap is done once every lesson of its chapter is. */
gboolean igi_stone_is_done (IgiStone *self);
gboolean igi_stone_is_next (IgiStone *self);

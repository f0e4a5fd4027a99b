/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An exercise of igi-worksheet.h as it is put on paper, in the current language. The pupil has the
 * side to move. */

#pragma once

#include "learn/igi-exercise.h"

char *igi_worksheet_word_task (const IgiExercise *exercise);

/* The pits that the task speaks of. */
IgiPitSet igi_worksheet_find_subject (const IgiExercise *exercise);

/* Lines that give every right answer and work through the first, with what to play after each
 * reply if it takes several moves. @pits gets the pits that are right to choose. */
char *igi_worksheet_word_answer (const IgiExercise *exercise, IgiPitSet *pits);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the faults of one exercise, in the language in use. */

#pragma once

#include "learn/igi-exercise.h"
#include "learn/igi-runner.h"

enum
{
  MAX_SENTENCES = 2
};

#define PIT_NAME "\\b[a-h][1-4]\\b"
/* The digit in "row 2" or "level 1" is a name, and counts nothing. */
#define NUMBERED_NAME "(?i)(?<=row |level |murongo wa |rwego rwa )\\d"
#define NUMBER "(?i)(?<!row |level |murongo wa |rwego rwa )\\b\\d+"

typedef struct
{
  IgiExercise *exercise;
  GString *faults;
  gboolean solved;
  gboolean failed;
} Check;

void report (Check *check, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Sorted, because a translation may reorder them. */
GStrv find_all (const char *pattern, const char *text);

void check_sentences (Check *check, int line, const char *text, guint most);
void check_text (Check *check, IgiTextRole role, const char *translation);

/* That the board's numbers do not give the answer, and that a win's praise says why it is one. */
void check_badges (Check *check);
void check_win (Check *check);

/* Whether the answer just given has led to a next step. */
gboolean check_response (Check *check, IgiRunner *runner, guint64 progress_before);

/* Its texts, and every way through it. Adds a line to @faults for each. */
void check_exercise (IgiExercise *exercise, GString *faults);

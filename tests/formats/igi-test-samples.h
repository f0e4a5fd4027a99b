/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sample of the store's folder, and a course that has its learner's lessons. */

#pragma once

#include "learn/igi-course.h"

#define IGI_SAMPLE_CURRENT "20261224-081500-000000-0a1b2c3d.igisoro"
#define IGI_SAMPLE_FINISHED "20261225-101500-123456-9f3a07c2.igisoro"
#define IGI_SAMPLE_LEARNER "6f1c2a9e-3b7d-4c55-9a10-2e8f4d6b7c01"

/* The text of a file in the folder. */
char *igi_test_read_sample (const char *name);

/* Into the test's data directory, since a store may change what it opens. */
void igi_test_copy_samples (void);

/* The lessons "done" and "begun", each with the exercises "first" and "second". */
IgiCourse *igi_test_new_sample_course (void);

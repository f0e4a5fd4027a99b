/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Learners' progress as files that go from one computer to another. The work is done off the main
 * thread, and errors are worded for the user. */

#pragma once

#include <gio/gio.h>

#include "learn/igi-learner.h"

#define IGI_LEARNER_FILE_EXTENSION "igisoro-learner"

/* Part of the id is in it, so that a namesake's file on the same memory stick is not replaced. */
char *igi_learner_files_suggest_name (IgiLearner *learner);

/* Writes a file for each of @learners, as they are now. Ends with igi_exchange_save_finish(). */
void igi_learner_files_save_async (GFile *folder,
                                   GPtrArray *learners,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* @files is of GFile. */
void
igi_learner_files_read_async (GListModel *files, GAsyncReadyCallback callback, gpointer user_data);

/* The IgiLearners that could be read, those of one person merged. Never NULL: @failures names the
 * other files, and says what is wrong with each. */
GPtrArray *igi_learner_files_read_finish (GAsyncResult *result, GError **failures);

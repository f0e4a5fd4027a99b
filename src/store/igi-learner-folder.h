/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The learners on disk; docs/formats.md shows the layout. Every call blocks. */

#pragma once

#include "learn/igi-learner.h"

G_BEGIN_DECLS

/* A NULL @text removes the learner. */
gboolean
igi_learner_folder_write (const char *directory, const char *id, const char *text, GError **error);

/* Every IgiLearner that can be read, oldest first. Sets damaged files aside, and sets @error as
 * well if any file was left out. */
GPtrArray *igi_learner_folder_load (const char *directory, GError **error);

G_END_DECLS

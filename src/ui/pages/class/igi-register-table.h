/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Learners by chapters, under headings that stay in sight. When narrow, the chapters go by their
 * numbers, and each name has a line of its own.
 *
 * Signals:
 *   "learner-chosen" (IgiLearner *learner) */

#pragma once

#include <adwaita.h>

#include "learn/igi-learner.h"

#define IGI_TYPE_REGISTER_TABLE (igi_register_table_get_type ())
G_DECLARE_FINAL_TYPE (IgiRegisterTable, igi_register_table, IGI, REGISTER_TABLE, AdwBreakpointBin)

GtkWidget *igi_register_table_new (IgiCourse *course);

/* Shows the IgiLearners as they are now. Rows that have not changed stay, and so does the focus. */
void igi_register_table_show (IgiRegisterTable *self, GPtrArray *learners);

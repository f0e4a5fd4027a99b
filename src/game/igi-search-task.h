/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search, for code that has GLib. */

#pragma once

#include <gio/gio.h>

#include "search/igi-search.h"

enum
{
  IGI_TASK_TABLE_MIB = 8, /* transpositions are rare in this game, so a larger table saves little */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiSearch, igi_search_free)

/* Like g_malloc(), ends the program if there is no memory. */
IgiSearch *igi_search_new_or_abort (size_t table_mib);

/* Leaves its answer in @task_data. @stop is set when the task is cancelled. */
typedef void (*IgiSearchTaskFunc) (IgiSearch *search, const atomic_bool *stop, gpointer task_data);

/* Calls @func on a thread and with a search of its own, and then returns TRUE from @task. */
void igi_search_task_run (GTask *task, IgiSearchTaskFunc func);

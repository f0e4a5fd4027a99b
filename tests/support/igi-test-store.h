/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store in the data directory that GLib gives each test under G_TEST_OPTION_ISOLATE_DIRS. Files
 * are named from that directory. */

#pragma once

#include "store/igi-learner-store.h"
#include "store/igi-ticket-store.h"

char *igi_test_build_path (const char *name);
void igi_test_put_file (const char *name, const char *text);

/* A NULL @expected says that there is no such file. */
void igi_test_assert_file (const char *name, const char *expected);

IgiStore *igi_test_open_store (void);

/* Each waits for the work to end, and fails the test unless the object is then finalized. */
void igi_test_release (gpointer object);
void igi_test_release_store (IgiStore *store);

/* Each runs the main loop until the store has answered. */
IgiGame *igi_test_load_current (IgiStore *store, GError **error);
IgiGame *igi_test_load_game (IgiStore *store, const char *name, GError **error);
IgiKeptTicket *igi_test_load_ticket (IgiStore *store, GError **error);
GHashTable *igi_test_load_departures (IgiStore *store);
GPtrArray *igi_test_load_learners (IgiStore *store, GError **error);

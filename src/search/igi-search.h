/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for the best move. An IgiSearch owns all its state and serves one caller at a time.
 *
 * With one thread, no time limit and no stop, the answer depends only on the position, the request
 * and the size of the table: never on earlier searches. A search limited only by time builds on
 * the table of the last such search. */

#pragma once

#include "search/igi-search-request.h"

typedef struct IgiSearch IgiSearch;

/* NULL if there is not that much memory. */
IgiSearch *igi_search_new (size_t table_mib);
void igi_search_free (IgiSearch *search);

/* Blocks until a limit is reached or the outcome is proven. However early it is stopped, it
 * chooses a legal move if there is one. */
IgiSearchReport
igi_search_run (IgiSearch *search, const IgiPosition *position, const IgiSearchRequest *request);

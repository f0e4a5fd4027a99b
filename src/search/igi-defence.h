/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The choice of a move in a lost position: the one after which a person is most likely to go wrong.
 * Only igi-search.c uses it. */

#pragma once

#include "search/igi-tree.h"

/* Looks at every reply to each of @moves, ever deeper, up to @last_depth or until @tree stops.
 * Leaves @chosen as it is if there was time only for a glance. */
void
igi_defence_choose (IgiTree *tree, const IgiChildren *moves, int last_depth, IgiRootMove *chosen);

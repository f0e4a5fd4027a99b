/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts sequences of moves, to check and to time the fast sowing. */

#pragma once

#include <stdatomic.h>

#include "rules/igi-position.h"

/* The sequences of exactly @depth moves, 0 to IGI_MAX_DEPTH. Too few if @stop gets set. */
uint64_t igi_perft (const IgiPosition *position, int depth, const atomic_bool *stop);

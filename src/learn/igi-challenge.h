/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The challenge after the course: move first and beat level 5, with the proof for hints. It is no
 * lesson, so it earns no stars. */

#pragma once

#include "learn/igi-series.h"

IgiSeries *igi_challenge_new (void);

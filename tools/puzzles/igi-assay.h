/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides whether a position makes a puzzle, and how hard. See docs/puzzles.md. */

#pragma once

#include "learn/igi-goal.h"

/* 1 to IGI_PUZZLE_GRADES; 0 if @position, with South to move, makes no puzzle with this goal. */
int igi_assay_puzzle (const IgiPosition *position, const IgiGoal *goal);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The puzzles that are compiled in, and a learner's way through them. See docs/puzzles.md.
 * Wherever rules are asked for, they are IGI_RULES_STANDARD or IGI_RULES_TRADITIONAL. */

#pragma once

#include "learn/igi-series.h"

enum
{
  IGI_PUZZLE_GRADES = 7
};

typedef enum
{
  IGI_THEME_CAPTURE_MOST,
  IGI_THEME_CHAIN,
  IGI_THEME_ESCAPE,
  IGI_THEME_WIN_NOW,
  IGI_THEME_WIN_LATER,
  IGI_THEME_REVERSE,
  IGI_N_THEMES,
} IgiTheme;

/* NULL unless @line is a puzzle, as the files hold them. */
IgiExercise *igi_puzzle_parse (const char *line);

/* Of IgiExercise; never empty. */
GPtrArray *igi_puzzles_load (IgiRules rules);

/* Likewise. A theme has Standard puzzles only, unless it needs the Traditional rules. */
GPtrArray *igi_puzzles_load_theme (IgiTheme theme);

/* In the current language. */
const char *igi_theme_get_title (IgiTheme theme);

/* Under either rules. A new reference, or NULL if there is none with that id. */
IgiExercise *igi_puzzles_find (const char *id);

/* By the computer's clock and time zone. */
GDate igi_puzzles_get_today (void);

/* The same for everyone on a date. */
IgiExercise *igi_puzzles_load_daily (const GDate *date);

/* Puzzles without end, whose grade follows the learner's rating under these rules. */
IgiSeries *igi_puzzle_series_new (IgiRules rules, IgiLearner *learner, guint32 seed);

/* The same, of one theme. */
IgiSeries *igi_theme_series_new (IgiTheme theme, IgiLearner *learner, guint32 seed);

/* The puzzle of that day alone. It leaves the rating as it is. */
IgiSeries *igi_daily_series_new (const GDate *date, IgiLearner *learner);

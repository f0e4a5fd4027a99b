/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The saved games that match a search, as a GListModel of IgiSavedGame that follows the library.
 *
 * Properties, each of which lets every game through as long as it is empty or 0:
 *   "text"      words that must all be in the title or the players' names
 *   "variant"   the place in igi_variants, counted from 1
 *   "opponent"  an IgiOpponentFilter
 *   "result"    an IgiResultFilter */

#pragma once

#include "store/igi-library.h"

typedef enum
{
  IGI_OPPONENT_FILTER_ANY,
  IGI_OPPONENT_FILTER_PERSON,
  IGI_OPPONENT_FILTER_COMPUTER,
  IGI_OPPONENT_FILTER_ADAPTIVE,
  IGI_OPPONENT_FILTER_LEVEL_1, /* the other levels follow */
} IgiOpponentFilter;

/* As the home side sees it. */
typedef enum
{
  IGI_RESULT_FILTER_ANY,
  IGI_RESULT_FILTER_WON,
  IGI_RESULT_FILTER_DRAWN,
  IGI_RESULT_FILTER_LOST,
  IGI_RESULT_FILTER_UNFINISHED, /* but no study */
  IGI_RESULT_FILTER_STUDY,
} IgiResultFilter;

#define IGI_TYPE_LIBRARY_FILTER (igi_library_filter_get_type ())
G_DECLARE_FINAL_TYPE (IgiLibraryFilter, igi_library_filter, IGI, LIBRARY_FILTER, GObject)

IgiLibraryFilter *igi_library_filter_new (IgiLibrary *library);

IgiLibrary *igi_library_filter_get_library (IgiLibraryFilter *self);

/* Whether anything is asked for. */
gboolean igi_library_filter_is_set (IgiLibraryFilter *self);
void igi_library_filter_clear (IgiLibraryFilter *self);

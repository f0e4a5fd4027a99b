/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Worksheets, and their answers. */

#pragma once

#include "learn/igi-worksheet.h"
#include "ui/print/igi-document.h"

/* The answers always start a page. They can be printed apart, for a printer that uses both sides
 * and for a class that needs thirty of the one and one of the other. */
typedef enum
{
  IGI_PARTS_BOTH,
  IGI_PARTS_TASKS,
  IGI_PARTS_ANSWERS,
} IgiSheetParts;

const char *igi_difficulty_get_label (IgiDifficulty difficulty);

IgiDocument *igi_chapter_sheet_new (IgiChapter *chapter, IgiSheetParts parts);

IgiDocument *
igi_puzzle_sheet_new (IgiTheme theme, IgiDifficulty difficulty, guint32 seed, IgiSheetParts parts);

/* As igi_worksheet_from_study(). The study's own move and comment are printed with each answer. */
IgiDocument *igi_study_sheet_new (const char *title,
                                  IgiMoveTree *tree,
                                  const GArray *nodes,
                                  IgiSheetParts parts,
                                  GCancellable *cancellable);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move is its first pit and the choices that depart from the plain course. */

#pragma once

#include "rules/igi-position.h"

typedef enum
{
  IGI_CHOICE_REVERSE,   /* sow this lap clockwise, to capture */
  IGI_CHOICE_PASS,      /* decline the capture that ends this lap */
  IGI_CHOICE_CLOCKWISE, /* play this game of Tsoro clockwise; always on lap 1 */
} IgiChoiceKind;

typedef struct
{
  uint16_t lap;
  uint8_t kind; /* IgiChoiceKind */
} IgiChoice;

/* Each choice empties one of the opponent's eight inner pits, and so does each capture. */
enum
{
  IGI_MAX_CHOICES = IGI_MAX_COLUMNS,
  IGI_MAX_CAPTURES = IGI_MAX_COLUMNS,
};

typedef struct
{
  IgiPit pit;
  uint8_t n_choices;
  IgiChoice choices[IGI_MAX_CHOICES];
} IgiMove;

typedef enum
{
  IGI_STOP_EMPTY_PIT,      /* the last seed fell into an empty pit */
  IGI_STOP_NOTHING_FACING, /* Tsoro: it fell into an inner pit that faces an empty one */
  IGI_STOP_LAP_LIMIT,
  IGI_STOP_CAPTURED, /* Fuva: it captured, and those seeds left the board */
} IgiStop;

typedef struct
{
  IgiPit landing; /* the mover's inner pit */
  int seeds;
  int lap;
} IgiCapture;

/* What a move did. */
typedef struct
{
  IgiPosition after;
  IgiPit last_pit;
  IgiStop stop;
  int laps;
  int drops;
  int captured; /* seeds, in all */
  int n_captures;
  IgiCapture captures[IGI_MAX_CAPTURES];
} IgiMoveReport;

/* Returns false to hear of no more moves. */
typedef bool (*IgiMoveFunc) (const IgiMove *move, const IgiPosition *after, void *data);

bool igi_move_equal (const IgiMove *a, const IgiMove *b);

/* These two write their last argument only if the move is legal. @after may be @position. */
IgiFault igi_move_play (const IgiMove *move, const IgiPosition *position, IgiPosition *after);
IgiFault igi_move_report (const IgiMove *move, const IgiPosition *position, IgiMoveReport *report);

/* Visits every legal move; there can be over a thousand. Returns false if @func stopped it. */
bool igi_move_foreach (const IgiPosition *position, IgiMoveFunc func, void *data);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that a board can show, as plain data. */

#pragma once

#include "coach/igi-laps.h"
#include "rules/igi-turn.h"

/* Each mark has one meaning and a shape of its own, and a pit may carry several. */
typedef enum
{
  IGI_MARK_PLAYABLE,
  IGI_MARK_MOVE_START,
  IGI_MARK_MOVE_END,
  IGI_MARK_CAPTURED, /* emptied by the last move */
  IGI_MARK_CAPTURER, /* where a last seed fell and captured; linked to the pits that it faces */
  IGI_MARK_LOST,     /* all the pits of a side that has lost */
  IGI_MARK_REVERSE,

  /* A board view leaves these to its page. */
  IGI_MARK_DANGER,    /* its seeds can be captured next, whoever's they are: a warning triangle */
  IGI_MARK_HIGHLIGHT, /* the words speak of it: blue rays */
  IGI_MARK_ANSWER,    /* the answer, or the pit that a hint suggests: a violet frame and a lamp */
  IGI_MARK_CHOSEN,    /* chosen by the user and not yet judged: a white ring and a pin */
  IGI_MARK_RIGHT,     /* a green ring and a tick */
  IGI_MARK_WRONG,     /* a red octagon and a cross */
  IGI_N_MARKS,
} IgiMark;

/* A percentage on each of some pits. */
typedef struct
{
  IgiPitSet pits;
  uint8_t percents[IGI_N_PITS];
} IgiPitTags;

/* What someone has drawn on a position, in pink: double rings, and arrows from pit to pit. */
typedef struct
{
  IgiPitSet rings;
  IgiPitSet arrows[IGI_N_PITS]; /* from each pit, the pits that it points to */
} IgiDrawing;

/* Some laps of a move, one after another. Freed with g_free(). */
typedef struct
{
  bool goes_on;       /* the move has more laps after these */
  bool hides_landing; /* only the direction is shown */
  guint n_laps;       /* at least one */
  IgiLap laps[];
} IgiPath;

/* One moment of a step that moves seeds. The board's position is the one before the step. */
typedef struct
{
  IgiStepKind kind;
  IgiPit from;     /* where the hand is before the step */
  IgiPit to;       /* and after it */
  int hand;        /* seeds in hand before the step */
  double progress; /* 0 to 1, linear in time */
} IgiGesture;

typedef struct
{
  IgiPosition position;
  int stores[2]; /* the seeds that each side has taken off the board */
  IgiPitSet marks[IGI_N_MARKS];
  IgiPitTags tags;
  IgiDrawing drawing;
  bool hides_counts;
  IgiPath *paths[2]; /* none, one, or the two ways of a choice */
  bool has_gesture;
  IgiGesture gesture;
} IgiScene;

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The stepper: plays one turn a seed at a time. A turn is a value, so a copy can run ahead. */

#pragma once

#include "rules/igi-move.h"

typedef enum
{
  IGI_STEP_LIFT,    /* @seeds leave @pit, the first of the turn */
  IGI_STEP_DROP,    /* one seed falls into @pit */
  IGI_STEP_RELAY,   /* @seeds leave @pit, where the last lap ended */
  IGI_STEP_CAPTURE, /* @seeds leave the two pits that @pit faces: for the hand, or for good */
  IGI_STEP_RETREAT, /* @seeds move from the inner to the outer pit that @pit faces */
  IGI_STEP_CHOICE,  /* the player, whose hand is at @pit, may take @choice */
  IGI_STEP_END,     /* the last seed fell into @pit; @stop says why nothing follows */
} IgiStepKind;

typedef struct
{
  IgiStepKind kind;
  IgiPit pit;
  int seeds;
  int lap; /* for a relay, capture or retreat, the lap that has just landed */
  IgiChoiceKind choice;
  IgiStop stop;
} IgiStep;

typedef enum
{
  IGI_PHASE_LIFT,
  IGI_PHASE_LAP_START,
  IGI_PHASE_SOW,
  IGI_PHASE_CAPTURE,
  IGI_PHASE_RETREAT,
  IGI_PHASE_RELAY,
  IGI_PHASE_ENDED,
  IGI_PHASE_CAPTURED, /* the seeds have left the board, and only the end follows */
} IgiPhase;

/* Callers read these fields and never write them. */
typedef struct
{
  IgiPosition position; /* without the seeds in hand; side and clock change at IGI_STEP_END */
  IgiMove move;         /* the choices taken so far */
  int hand;
  IgiPit at; /* the next seed falls into the pit after this one */
  IgiPit lap_origin;
  int lap;
  bool clockwise;
  int captured;
  IgiPhase phase;
  bool offering;
  IgiChoiceKind offer;
} IgiTurn;

/* @pit must be playable. */
IgiTurn igi_turn_begin (const IgiPosition *position, IgiPit pit);

/* Takes one step. Returns false, leaving @step alone, once IGI_STEP_END has been reported. */
bool igi_turn_next (IgiTurn *turn, IgiStep *step);

/* Takes the choice that the last step offered. Otherwise the turn keeps the plain course. */
void igi_turn_depart (IgiTurn *turn);

/* igi_turn_next(), taking the choices that @move names. */
bool igi_turn_follow (IgiTurn *turn, const IgiMove *move, IgiStep *step);

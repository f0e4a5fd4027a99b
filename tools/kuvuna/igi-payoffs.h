/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kuvuna from the usual start as a matrix game: every half against every half. The board is
 * symmetrical, so one table of the first mover's scores serves for both outcomes of the lot. */

#pragma once

#include "game/igi-kuvuna.h"

enum
{
  IGI_N_HALVES = 52,
};

typedef struct
{
  IgiRules rules;
  gboolean steep; /* chances follow the engine's own curve, and not the one fitted to weaker play */
  IgiOpening halves[IGI_N_HALVES];        /* South's */
  int scores[IGI_N_HALVES][IGI_N_HALVES]; /* by the first mover's half, then the other's */
} IgiPayoffs;

/* How often each half is played. The shares add up to 1. */
typedef struct
{
  double shares[IGI_N_HALVES];
} IgiMix;

/* With every score 0. These two results are freed with g_free(). */
IgiPayoffs *igi_payoffs_new (IgiRules rules);
IgiPayoffs *igi_payoffs_load (const char *path, GError **error);

char *igi_payoffs_format (const IgiPayoffs *self);

/* "g2 f2" */
char *igi_payoffs_name_half (const IgiPayoffs *self, int half);

/* The half that South has sown in @opening. */
int igi_payoffs_find_half (const IgiPayoffs *self, const IgiOpening *opening);

void igi_payoffs_search (IgiPayoffs *self, guint64 nodes);

/* The mix that leaves the best reply the least, for a player with that @lead. */
IgiMix igi_payoffs_solve (const IgiPayoffs *self, IgiLead lead);

/* The winning chances, 0 to 1, of the best fixed reply to @mix. @reply may be NULL. */
double igi_payoffs_exploit (const IgiPayoffs *self, IgiLead lead, const IgiMix *mix, int *reply);

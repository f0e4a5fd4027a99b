/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Settles a claim by trying everything. Only small games yield to it, but unlike a sketch it can
 * show that a game which goes round in circles has no win. */

#pragma once

#include "search/igi-sketch.h"

typedef enum
{
  IGI_CLAIM_OPEN,
  IGI_CLAIM_TRUE,
  IGI_CLAIM_FALSE,
} IgiClaimStatus;

typedef struct
{
  IgiWinSet *wins;
  /* Positions with no win in N plies. A set keeps the least, so it is given the horizon + 1 - N. */
  IgiWinSet *failures;
  int64_t laps_left;
  bool is_full;
  IgiChildren lists[IGI_PROOF_HORIZON + 1];
} IgiExhaustion;

/* Returns false if there is no memory for that many positions. Clear it either way. */
bool igi_exhaustion_init (IgiExhaustion *exhaustion, size_t capacity);
void igi_exhaustion_clear (IgiExhaustion *exhaustion);

/* Leaves the claim open once it has sown @laps, or is full. It keeps what it has learnt. */
IgiClaimStatus igi_exhaustion_run (IgiExhaustion *exhaustion, const IgiClaim *claim, int64_t laps);

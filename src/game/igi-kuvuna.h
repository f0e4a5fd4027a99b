/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways to sow kuvuna on a half, and the computer's choice among them. See docs/kuvuna.md. */

#pragma once

#include "game/igi-opening.h"

/* Who will move first, as a player knows it while sowing kuvuna. */
typedef enum
{
  IGI_LEAD_BY_LOT,
  IGI_LEAD_OWN,
  IGI_LEAD_OTHERS,
  IGI_N_LEADS,
} IgiLead;

/* The IgiOpenings in which @side has finished its kuvuna, one for each half that can result. */
GArray *igi_kuvuna_list (const IgiOpening *opening, IgiSide side);

/* Drops from such a list all but the few that a short search likes best, against the halves that
 * an opponent is likely to have. Takes some milliseconds. */
void igi_kuvuna_keep_promising (GArray *openings, IgiSide side);

/* Both of the half's pits in @column if a capture could take them; otherwise none. */
IgiPitSet igi_half_get_exposed_pits (const IgiPosition *half, int column);

/* Sows the kuvuna of @side, which has not begun it, as the computer does at @skill. It heeds who
 * will move first, if no lot is to decide that. */
void igi_kuvuna_choose (IgiOpening *opening, IgiSide side, int skill, GRand *rand);

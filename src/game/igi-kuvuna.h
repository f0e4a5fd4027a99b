/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways to sow kuvuna on a half, and the computer's choice among them. See docs/kuvuna.md. */

#pragma once

#include "game/igi-opening.h"

/* The IgiOpenings in which @side has finished its kuvuna, one for each half that can result. */
GArray *igi_kuvuna_list (const IgiOpening *opening, IgiSide side);

/* Both of the half's pits in @column if a capture could take them; otherwise none. */
IgiPitSet igi_half_get_exposed_pits (const IgiPosition *half, int column);

/* Sows the kuvuna of @side, which has not begun it, as the computer does at @skill. It heeds who
 * will move first, if no lot is to decide that. */
void igi_kuvuna_choose (IgiOpening *opening, IgiSide side, int skill, GRand *rand);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The network in floating point, as it is while it learns. */

#pragma once

#include "igi-self-play.h"

typedef struct IgiModel IgiModel;

/* Has small random weights. Free it with g_free(). */
IgiModel *igi_model_new (GRand *rand);

/* One step of gradient descent on the cross-entropy. Returns the squared error before it. */
float igi_model_learn (IgiModel *model, const IgiExample *example, float rate);

void igi_model_round (const IgiModel *model, IgiNetwork *network);

/* As the inside of a C initializer. */
void igi_network_print (const IgiNetwork *network);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Progress that was carried here in files, while the user says whose each is. */

#pragma once

#include "app/igi-learners.h"

typedef struct
{
  IgiLearner *carried;
  GPtrArray *choices; /* the IgiLearners whom it may belong to; NULL if its owner is known */
  IgiLearner *owner;  /* NULL for someone new. Until the user chooses, one with a like name. */
} IgiArrival;

/* An IgiArrival for each IgiLearner of @carried. The choices include the unknown arrivals before
 * it, since one pupil may come from two computers. */
GArray *igi_arrivals_new (IgiLearners *learners, GPtrArray *carried);

gboolean igi_arrivals_need_asking (GArray *arrivals);
void igi_arrivals_bring_in (GArray *arrivals, IgiLearners *learners);

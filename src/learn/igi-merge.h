/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Joins two copies of a learner's keys, by the rules in docs/formats.md. */

#pragma once

#include <glib.h>

/* Nothing solved, earned or counted is lost, and doing it again changes nothing. But for the name
 * and the date of creation, which stay those of @keys, either order gives the same. */
void igi_merge_progress (GKeyFile *keys, GKeyFile *other);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All of this is in igi-course.h. */

#pragma once

#include "learn/igi-course.h"

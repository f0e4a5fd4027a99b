/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains a wrong answer by the rules. */

#pragma once

#include "learn/igi-feedback.h"

/* The attempt's last answer must have been wrong. */
void igi_say_mistake (IgiFeedback *feedback);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains a wrong answer by the rules. */

#pragma once

#include "learn/igi-feedback.h"

G_BEGIN_DECLS

/* The attempt's last answer must have been wrong. */
void igi_say_mistake (IgiFeedback *feedback);

G_END_DECLS

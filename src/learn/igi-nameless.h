/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains a wrong answer to a beginner, who knows no pit's name, no "column" and no "lap". "That
 * pit" is the one marked as wrong. */

#pragma once

#include "learn/igi-feedback.h"

/* The attempt's last answer must have been wrong. */
void igi_say_nameless_mistake (IgiFeedback *feedback);

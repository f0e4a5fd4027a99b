/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The register: who has learnt what, and what most of them got wrong.
 * Emits "series-wanted" (IgiSeries *series) for one of those exercises. */

#pragma once

#include <adwaita.h>

#include "app/igi-learners.h"

#define IGI_TYPE_REGISTER_VIEW (igi_register_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiRegisterView, igi_register_view, IGI, REGISTER_VIEW, AdwBreakpointBin)

GtkWidget *igi_register_view_new (IgiLearners *learners);

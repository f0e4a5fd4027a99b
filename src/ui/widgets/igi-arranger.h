/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A board on which seeds are put down and taken up, with the hand, the tools and undo. Pits that
 * are not part of the arrangement are covered.
 *
 * A page fills the bottom bar, once, through two properties: "starts", a menu of ready-made
 * arrangements, and "buttons", a widget. */

#pragma once

#include <adwaita.h>

#include "game/igi-arrangement.h"

#define IGI_TYPE_ARRANGER (igi_arranger_get_type ())
G_DECLARE_FINAL_TYPE (IgiArranger, igi_arranger, IGI, ARRANGER, AdwBin)

/* Must be called before the widget is shown. */
void igi_arranger_set_arrangement (IgiArranger *self, IgiArrangement *arrangement, IgiSide near);

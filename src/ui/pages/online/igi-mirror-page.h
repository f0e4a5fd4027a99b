/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the host of an invitation sets out the seeds that both players start with.
 * Emits "chosen" (const IgiPosition *first). */

#pragma once

#include <adwaita.h>

#include "game/igi-arrangement.h"

#define IGI_TYPE_MIRROR_PAGE (igi_mirror_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiMirrorPage, igi_mirror_page, IGI, MIRROR_PAGE, AdwNavigationPage)

/* @arrangement is from igi_seat_request_new_arrangement(). */
AdwNavigationPage *igi_mirror_page_new (IgiArrangement *arrangement);

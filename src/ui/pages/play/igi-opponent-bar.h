/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says how an online match stands with the other player, and takes the answers to their offers.
 * Its height does not change, so an offer never moves the board under the pointer.
 * Emits "answered" when one of its buttons is pressed, before that button goes. */

#pragma once

#include <adwaita.h>

#include "client/igi-online-match.h"

#define IGI_TYPE_OPPONENT_BAR (igi_opponent_bar_get_type ())
G_DECLARE_FINAL_TYPE (IgiOpponentBar, igi_opponent_bar, IGI, OPPONENT_BAR, AdwBin)

/* Call once. */
void igi_opponent_bar_follow (IgiOpponentBar *self, IgiOnlineMatch *match);

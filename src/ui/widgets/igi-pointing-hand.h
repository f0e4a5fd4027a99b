/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A hand that shows what to press. Make it an overlay child of a GtkOverlay that holds its targets.
 * It takes no input and ends by itself after a few rounds. Under reduced motion it stands on its
 * first target for as long. */

#pragma once

#include <gtk/gtk.h>

#define IGI_TYPE_POINTING_HAND (igi_pointing_hand_get_type ())
G_DECLARE_FINAL_TYPE (IgiPointingHand, igi_pointing_hand, IGI, POINTING_HAND, GtkWidget)

/* Presses each of @targets in turn, beginning once they are on screen. Replaces earlier ones. */
void igi_pointing_hand_point (IgiPointingHand *self, GtkWidget *const *targets, guint n_targets);
void igi_pointing_hand_stop (IgiPointingHand *self);

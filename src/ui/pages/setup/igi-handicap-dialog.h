/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks who hands how many seeds over, and changes the set-up when that is confirmed. */

#pragma once

#include <adwaita.h>

#include "game/igi-setup.h"

#define IGI_TYPE_HANDICAP_DIALOG (igi_handicap_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiHandicapDialog, igi_handicap_dialog, IGI, HANDICAP_DIALOG, AdwDialog)

AdwDialog *igi_handicap_dialog_new (IgiSetup *setup);

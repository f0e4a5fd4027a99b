/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tournament's players: adds latecomers, marks leavers and mends names. */

#pragma once

#include <adwaita.h>

#include "club/igi-tournament.h"

#define IGI_TYPE_ENTRANTS_DIALOG (igi_entrants_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IgiEntrantsDialog, igi_entrants_dialog, IGI, ENTRANTS_DIALOG, AdwDialog)

AdwDialog *igi_entrants_dialog_new (IgiTournament *tournament);

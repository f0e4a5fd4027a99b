/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the players, system, rules and terms of a tournament, and starts it. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_NEW_TOURNAMENT_DIALOG (igi_new_tournament_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiNewTournamentDialog, igi_new_tournament_dialog, IGI, NEW_TOURNAMENT_DIALOG, AdwDialog)

AdwDialog *igi_new_tournament_dialog_new (IgiSession *session);

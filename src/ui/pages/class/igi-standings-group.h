/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tournament's standings, and what their tie-break means. */

#pragma once

#include <adwaita.h>

#include "club/igi-tournament.h"

#define IGI_TYPE_STANDINGS_GROUP (igi_standings_group_get_type ())
G_DECLARE_FINAL_TYPE (
    IgiStandingsGroup, igi_standings_group, IGI, STANDINGS_GROUP, AdwPreferencesGroup)

void igi_standings_group_show (IgiStandingsGroup *self, IgiTournament *tournament);

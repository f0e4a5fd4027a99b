/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current tournament: a round's pairs, the standings, and the organiser's next step. */

#pragma once

#include <adwaita.h>

#include "app/igi-session.h"

#define IGI_TYPE_TOURNAMENT_VIEW (igi_tournament_view_get_type ())
G_DECLARE_FINAL_TYPE (IgiTournamentView, igi_tournament_view, IGI, TOURNAMENT_VIEW, AdwBin)

GtkWidget *igi_tournament_view_new (IgiSession *session);

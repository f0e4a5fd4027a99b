/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists the tournaments, and makes the chosen one the current one. */

#pragma once

#include <adwaita.h>

#include "app/igi-club.h"

AdwDialog *igi_tournaments_dialog_new (IgiClub *club);

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One person's half of a set-up, with the other covered: they sow kuvuna on it, or wait beside it.
 * It serves for the stage at which it is made. Its Ready button activates "setup.ready". */

#pragma once

#include <adwaita.h>

#include "game/igi-setup.h"
#include "ui/board/igi-sounds.h"

#define IGI_TYPE_KUVUNA_ENTRY (igi_kuvuna_entry_get_type ())
G_DECLARE_FINAL_TYPE (IgiKuvunaEntry, igi_kuvuna_entry, IGI, KUVUNA_ENTRY, AdwBin)

GtkWidget *igi_kuvuna_entry_new (IgiSetup *setup, GSettings *settings, IgiSounds *sounds);

/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

AdwDialog *igi_shortcuts_dialog_new (void);

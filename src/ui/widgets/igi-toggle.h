/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For actions that turn something on and off. */

#pragma once

#include <adwaita.h>

void igi_toggle (gpointer object, const char *property);
/* Does nothing until @view has been laid out, as libadwaita cannot animate its sidebar before. */
void igi_toggle_sidebar (AdwOverlaySplitView *view);

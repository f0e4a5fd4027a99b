/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A thread that loads an icon for GTK (4.14 to 4.22) can push an older one out of the cache and
 * free it. If the main thread looks that icon up just then, it is given a dead object. */

#pragma once

/* From now on, an icon that another thread lets go of stays in the cache. Call it once, from the
 * main thread. */
void igi_icon_cache_protect (void);

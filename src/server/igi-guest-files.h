/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Serves the guest page's files from the program's resources. */

#pragma once

#include "server/igi-http.h"

G_BEGIN_DECLS

/* @name is relative to data/guest. Fails with IGI_REFUSAL_NOT_FOUND. */
gboolean
igi_guest_files_serve (IgiHttpRequest *request, const char *name, guint status, GError **error);

G_END_DECLS

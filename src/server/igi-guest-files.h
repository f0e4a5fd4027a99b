/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sends the files of data/guest, which are compiled in. Each is packed once, when first wanted. */

#pragma once

#include "protocol/igi-code.h"
#include "server/igi-listener.h"

#define IGI_GUEST_PAGE "index.html"

typedef struct _IgiGuestFiles IgiGuestFiles;

IgiGuestFiles *igi_guest_files_new (void);
void igi_guest_files_free (IgiGuestFiles *self);

gboolean igi_guest_files_serve (
    IgiGuestFiles *self, IgiHttpRequest *request, const char *name, guint status, GError **error);

/* Leads from a deeper path, where the page's relative addresses would fail, to "/@name". */
gboolean igi_guest_files_redirect (IgiGuestFiles *self,
                                   IgiHttpRequest *request,
                                   const char *name,
                                   GError **error);

/* Whether a browser is about to show the reply to a person. */
gboolean igi_guest_request_is_for_page (IgiHttpRequest *request);

/* Reads the code that an escaped path begins with, as in "/BCDFHJ)." */
gboolean igi_guest_path_find_code (const char *path, IgiCode *code);

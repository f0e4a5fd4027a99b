/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starts and stops the app's host, one step at a time. Emits "changed" when it has done either. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define IGI_TYPE_HOSTING (igi_hosting_get_type ())
G_DECLARE_FINAL_TYPE (IgiHosting, igi_hosting, IGI, HOSTING, GObject)

/* Touches neither @folder nor the network. */
IgiHosting *igi_hosting_new (const char *folder);

/* Succeeds at once if it is on. It prefers the port of the @earlier server, which may be NULL. */
void igi_hosting_start_async (IgiHosting *self,
                              const char *earlier,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Returns the server at which the app reaches its own host. */
char *igi_hosting_start_finish (IgiHosting *self, GAsyncResult *result, GError **error);

/* Does nothing unless it is on. */
void igi_hosting_stop (IgiHosting *self);

gboolean igi_hosting_is_on (IgiHosting *self);

/* The server at which others reach the host now; NULL when it is off, or there is no network. */
char *igi_hosting_dup_address (IgiHosting *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An unfinished online game that the user has left. It is withdrawn if it still waits for a guest,
 * and otherwise resigned. Its ticket stays in the store until the server has answered.
 *
 * Emits "finished" when it has nothing more to do, and should be dropped. */

#pragma once

#include "app/igi-hosting.h"
#include "client/igi-online-match.h"
#include "store/igi-ticket-store.h"

#define IGI_TYPE_DEPARTURE (igi_departure_get_type ())
G_DECLARE_FINAL_TYPE (IgiDeparture, igi_departure, IGI, DEPARTURE, GObject)

/* Stores @ticket, and saves its game as resigned, both under @name. It goes on with @match, the
 * ticket's, unless that is NULL. */
IgiDeparture *igi_departure_new (IgiTicketStore *store,
                                 IgiHosting *hosting,
                                 const char *name,
                                 const IgiTicket *ticket,
                                 IgiOnlineMatch *match);

/* Takes up one from the store. NULL if @text is damaged, and is removed, or of a newer version. */
IgiDeparture *
igi_departure_load (IgiTicketStore *store, IgiHosting *hosting, const char *name, const char *text);

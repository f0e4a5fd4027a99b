/* SPDX-License-Identifier: GPL-3.0-or-later */
/* While a player waits for a pairing on this computer, searches the local network for another who
 * waits on theirs. Of two who find each other, only one is told to move. */

#pragma once

#include "client/igi-request.h"
#include "client/igi-ticket.h"

typedef struct _IgiPlayerSearch IgiPlayerSearch;

/* Searches for as long as @ticket waits. Calls @found, perhaps more than once, when this player
 * should go to the other's host; the search may be freed then. Borrows all its arguments. */
IgiPlayerSearch *igi_player_search_new (SoupSession *session,
                                        const IgiTimeouts *timeouts,
                                        const IgiTicket *ticket,
                                        GSourceOnceFunc found,
                                        gpointer user_data);
void igi_player_search_free (IgiPlayerSearch *self);

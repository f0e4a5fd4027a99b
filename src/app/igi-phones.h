/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The current tournament on phones. While that is on, which the tournament's file remembers, this
 * keeps the host running, gives it every change, and enters the results of its games.
 *
 * Signals:
 *   "changed" ()
 *   "failed" (GError *error)  the host could not start, and phones are off */

#pragma once

#include "app/igi-club.h"
#include "app/igi-hosting.h"

#define IGI_TYPE_PHONES (igi_phones_get_type ())
G_DECLARE_FINAL_TYPE (IgiPhones, igi_phones, IGI, PHONES, GObject)

IgiPhones *igi_phones_new (IgiClub *club, IgiHosting *hosting);

/* Stopping the host turns them off too, and so does a start of the app with a finished tournament.
 */
void igi_phones_set_on (IgiPhones *self, gboolean is_on);
gboolean igi_phones_are_on (IgiPhones *self);

/* The one that is on phones, or NULL. */
IgiTournament *igi_phones_get_tournament (IgiPhones *self);

/* What the QR code holds; NULL while the host is off, or there is no network. */
char *igi_phones_dup_link (IgiPhones *self);

/* A bit for each player who has a phone. */
guint64 igi_phones_get_claimed (IgiPhones *self);

/* The code of @pair's latest game; NULL unless they play on phones. */
const char *igi_phones_get_game (IgiPhones *self, const IgiPair *pair);

/* The phone that has @player's name loses it, with its seat in any game. */
void igi_phones_free_seat (IgiPhones *self, guint player);

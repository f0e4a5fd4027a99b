/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of the online client share: waiting, the lobby's calls, and a real server. */

#pragma once

#include "client/igi-lobby.h"
#include "client/igi-online-match.h"
#include "support/igi-test-positions.h"

/* Quick to try again, and slow to give up on a loaded machine. */
#define IGI_TEST_TIMEOUTS (&(IgiTimeouts){ 120000, 120000, 10, 50, 400 })

#define IGI_TEST_WAIT(condition)             \
  G_STMT_START                               \
  {                                          \
    while (!(condition))                     \
      g_main_context_iteration (NULL, TRUE); \
  }                                          \
  G_STMT_END

/* A callback that keeps a reference to the result in the GAsyncResult * at @slot. */
void igi_test_keep_result (GObject *source, GAsyncResult *result, gpointer slot);

/* A swapped signal handler. */
void igi_test_count (guint *count);

/* Waits for *@result, and clears it. */
IgiTicket *igi_test_await_ticket (GAsyncResult **result, GError **error);

/* Invites, or with @pairing finds a player, at the usual start of @rules. */
IgiTicket *igi_test_ask_seat (
    const char *server, gboolean pairing, IgiRules rules, const IgiTerms *terms, GError **error);

IgiTicket *igi_test_invite (const char *server);
IgiTicket *igi_test_join (const char *server, const IgiCode *code, GError **error);
IgiTicket *igi_test_find_player (const char *server, gboolean hosted);

/* Takes @ticket, and waits until the match is connected. */
IgiOnlineMatch *igi_test_connect (IgiTicket *ticket);

IgiGame *igi_test_get_game (IgiOnlineMatch *match);

/* Submits a random move for whichever of the two has the turn. */
void igi_test_submit (IgiOnlineMatch *a, IgiOnlineMatch *b);

/* Gives the seat its half of an opening: the pits of its kuvuna, or "". */
void igi_test_send_opening (IgiOnlineMatch *match, const char *pits);

/* Waits until both have @n_moves, and asserts that they agree. */
void igi_test_await_moves (IgiOnlineMatch *a, IgiOnlineMatch *b, guint n_moves);

/* Reads the "Listening on" line of a server whose output is piped, and returns the port. */
guint16 igi_test_read_port (GSubprocess *server);
char *igi_test_read_line (GSubprocess *process);

/* Spawns a process that dies with this one, with its output piped. */
GSubprocess *igi_test_spawn (const char *const *argv);
/* Spawns igisoro-server on loopback, with the options up to a NULL. A @port of 0 becomes a free
 * one. Its games last as long as the test. */
GSubprocess *igi_test_start_server (guint16 *port, ...) G_GNUC_NULL_TERMINATED;
void igi_test_kill (GSubprocess **process);

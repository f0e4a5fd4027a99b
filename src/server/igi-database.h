/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The server's games in SQLite. A failed call changes nothing. */

#pragma once

#include <gio/gio.h>

#include "club/igi-tournament.h"
#include "server/igi-game-record.h"

typedef struct _IgiDatabase IgiDatabase;

/* In seconds. */
typedef struct
{
  double system_time; /* since 1970; it can be wrong, and be set at any moment */
  double uptime;      /* cannot be set, and runs on while the computer sleeps */
} IgiSystemClocks;

typedef IgiSystemClocks (*IgiReadClocksFunc) (void);

IgiSystemClocks igi_system_clocks_read (void);

/* Locks @folder until the database is closed. Fails as igi_server_new() does. */
IgiDatabase *igi_database_open (const char *folder,
                                const IgiServerLimits *limits,
                                IgiReadClocksFunc read_clocks,
                                GError **error);
void igi_database_close (IgiDatabase *self);

/* Moves the database, which must not be open, into a new folder inside @folder. Returns its path.
 */
char *igi_database_set_aside (const char *folder, GError **error);

const IgiSecret *igi_database_get_salt (IgiDatabase *self);
int igi_database_count_games (IgiDatabase *self);

/* Returns the game's moves, replayed. Fails with IGI_HTTP_ERROR_NOT_FOUND if there is no such game.
 */
IgiGame *
igi_database_load (IgiDatabase *self, const IgiCode *code, IgiGameRecord *record, GError **error);

/* The pairing in which @token was first seated. Leaves @code alone if there is none. */
gboolean igi_database_find_pairing (IgiDatabase *self,
                                    const IgiTokenHash *token,
                                    IgiCode *code,
                                    GError **error);

/* The IgiCodes of the @most games that changed last, the latest first. */
GArray *igi_database_list_recent (IgiDatabase *self, guint most, GError **error);

/* When a game last changed, in seconds since 1970; 0 if that cannot be read. */
gint64 igi_database_get_changed (IgiDatabase *self, const IgiCode *code);

/* One transaction. */
typedef struct
{
  const IgiGameRecord *record;
  gboolean is_new;
  const IgiGameRecord *other; /* that exists already, or NULL */
  const IgiMove *move;        /* played in @record at @ply, or NULL */
  guint ply;
  gint64 running_time; /* to be saved too, or 0 */
} IgiChange;

gboolean igi_database_store (IgiDatabase *self, const IgiChange *change, GError **error);

/* The IgiTimekeeper's time, as the last server saved it. */
gint64 igi_database_get_running_time (IgiDatabase *self);
gboolean igi_database_save_running_time (IgiDatabase *self, gint64 time, GError **error);

/* The IgiCodes of the games whose clock runs out later than @after, and no later than @until. @next
 * is the time at which the next one does, or -1. */
GArray *igi_database_find_timeouts (
    IgiDatabase *self, gint64 after, gint64 until, gint64 *next, GError **error);

/* The IgiCodes of the latest games against the computer that may be unfinished. */
GArray *igi_database_find_computer_games (IgiDatabase *self, int most, GError **error);

/* The latest game of a tournament's @pair. Leaves @code alone if there is none. */
gboolean igi_database_find_pair (IgiDatabase *self,
                                 const IgiCode *tournament,
                                 const IgiPair *pair,
                                 IgiCode *code,
                                 GError **error);

/* The IgiCodes of the tournaments' games in which a clock runs. */
GArray *igi_database_find_tournament_clocks (IgiDatabase *self, GError **error);

/* Writes the tokens of the names that have been claimed, by player. */
gboolean igi_database_read_claims (IgiDatabase *self,
                                   const IgiCode *tournament,
                                   IgiTokenHash claims[IGI_TOURNAMENT_MAX_PLAYERS],
                                   GError **error);

/* Claims a free name, or frees it if @token is empty. */
gboolean igi_database_set_claim (IgiDatabase *self,
                                 const IgiCode *tournament,
                                 guint entrant,
                                 const IgiTokenHash *token,
                                 GError **error);

gboolean igi_database_delete (IgiDatabase *self, const IgiCode *code, GError **error);

/* If the system time has jumped, moves every stored time with it, so that no game's age changes.
 * Also saves the time. Call it after opening, and then every minute or less. */
gboolean igi_database_follow_clock (IgiDatabase *self, GError **error);

/* Deletes up to @most games that have not changed for too long, and returns their IgiCodes. */
GArray *igi_database_expire (IgiDatabase *self, int most, GError **error);

/* Answers igi_active_games_find_async(), on a read-only connection of its own. @except may be
 * empty. */
gboolean igi_database_has_active_game (const char *folder, const IgiCode *except);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IgiDatabase, igi_database_close)

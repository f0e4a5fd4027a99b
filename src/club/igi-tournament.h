/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A tournament: its players, and its rounds with their pairs and results.
 *
 * A player is known by their index, which never changes, as nobody is removed. A pair's id is never
 * used again, even if its round is taken back. Rounds count from 0. What the getters point to is
 * valid until the next change.
 *
 * Emits "changed" after every change. A call that no longer fits does nothing, since a doubled
 * press or a late game can make one. */

#pragma once

#include "club/igi-pairing.h"
#include "game/igi-terms.h"

enum
{
  IGI_TOURNAMENT_MIN_PLAYERS = 3,
  IGI_TOURNAMENT_MAX_PLAYERS = IGI_MATCHING_MAX_VERTICES,
  IGI_TOURNAMENT_MAX_NAME = 100,        /* characters */
  IGI_TOURNAMENT_MAX_SWISS_ROUNDS = 15, /* that are planned; more can be added one by one */
};

typedef enum
{
  IGI_SYSTEM_SWISS,
  IGI_SYSTEM_ALL_PLAY_ALL,
} IgiTournamentSystem;

typedef struct
{
  IgiTournamentSystem system;
  guint n_rounds;    /* of a Swiss */
  IgiPosition start; /* with the rules, and before any set-up */
  IgiTerms terms;    /* with 0 wins a pair plays one game, and a draw stands */
} IgiTournamentPlan;

typedef enum
{
  IGI_PAIR_OPEN,
  IGI_PAIR_FIRST_WINS,
  IGI_PAIR_SECOND_WINS,
  IGI_PAIR_DRAW,
  IGI_PAIR_NOT_PLAYED, /* no points, and the two have still not met */
} IgiPairResult;

typedef enum
{
  IGI_VENUE_ANY, /* phones if both have one, or else a board */
  IGI_VENUE_BOARD,
  IGI_VENUE_SCREEN,
} IgiVenue;

typedef struct
{
  guint id;         /* from 1 */
  guint players[2]; /* the first sits South in the first game, and moves first */
  IgiPairResult result;
  gboolean by_organiser;
  IgiVenue venue;
  char *game_name; /* the saved game that they last played at this screen, or NULL */
} IgiPair;

typedef struct
{
  guint n_pairs;
  IgiPair pairs[IGI_TOURNAMENT_MAX_PLAYERS / 2]; /* board 1 first */
  guint64 byes; /* a bit for each player who was present and has no pair */
} IgiRound;

#define IGI_TYPE_TOURNAMENT (igi_tournament_get_type ())
G_DECLARE_FINAL_TYPE (IgiTournament, igi_tournament, IGI, TOURNAMENT, GObject)

/* Dated today, with no round yet. @id also decides the lots. @title may be empty. Fails for too few
 * or too many @names, and as igi_tournament_add_player() does. */
IgiTournament *igi_tournament_new (const char *id,
                                   const char *title,
                                   const IgiTournamentPlan *plan,
                                   const char *const *names,
                                   GError **error);

/* Shares nothing with @self, so another thread can read it. */
IgiTournament *igi_tournament_copy (IgiTournament *self);

/* The text of its file; see docs/formats.md. */
char *igi_tournament_format (IgiTournament *self);
IgiTournament *igi_tournament_parse (const char *id, const char *text, GError **error);

const char *igi_tournament_get_id (IgiTournament *self);
const char *igi_tournament_get_title (IgiTournament *self);
/* 2026-01-31 */
const char *igi_tournament_get_date (IgiTournament *self);
const IgiTournamentPlan *igi_tournament_get_plan (IgiTournament *self);

/* Where it is served to phones; 0 while it is not. */
guint igi_tournament_get_port (IgiTournament *self);
void igi_tournament_set_port (IgiTournament *self, guint port);

/* For a Swiss of @n_players: the rounds that find one winner, and the most that can be planned. */
guint igi_swiss_suggest_rounds (guint n_players);
guint igi_swiss_get_max_rounds (guint n_players);
guint igi_all_play_all_count_rounds (guint n_players);

/* Players */

guint igi_tournament_get_n_players (IgiTournament *self);
const char *igi_tournament_get_name (IgiTournament *self, guint player);
GStrv igi_tournament_list_names (IgiTournament *self);
gboolean igi_tournament_has_left (IgiTournament *self, guint player);

/* They play from the next round on. Fails if it is full, or @name is blank, too long or taken. */
gboolean igi_tournament_add_player (IgiTournament *self, const char *name, GError **error);
gboolean
igi_tournament_rename_player (IgiTournament *self, guint player, const char *name, GError **error);
/* A leaver keeps their points and their present pair, and is not paired until they come back. */
void igi_tournament_set_left (IgiTournament *self, guint player, gboolean has_left);

/* Rounds */

/* Those that have been paired. */
guint igi_tournament_get_n_rounds (IgiTournament *self);
/* Those, and the ones to come. In all-play-all it changes as players come and go. */
guint igi_tournament_get_total_rounds (IgiTournament *self);
const IgiRound *igi_tournament_get_round (IgiTournament *self, guint round);
/* The last that was paired, or NULL. */
const IgiRound *igi_tournament_get_current_round (IgiTournament *self);
/* The pairs of the current round that have no result. */
guint igi_tournament_count_open (IgiTournament *self);
IgiPairingField igi_tournament_get_field (IgiTournament *self);

/* Whether all results are in, and there is someone to pair. A finished tournament may go on. */
gboolean igi_tournament_can_pair (IgiTournament *self);
void igi_tournament_pair_round (IgiTournament *self);

/* Whether the current round has no results. */
gboolean igi_tournament_can_take_back (IgiTournament *self);
void igi_tournament_take_back (IgiTournament *self);

/* Whether the standings are final: all results are in, and no round is to come. */
gboolean igi_tournament_is_finished (IgiTournament *self);
/* Finishes it now. A later round without results is taken back, and open pairs are not played. */
void igi_tournament_end (IgiTournament *self);

/* Pairs */

/* In any round; NULL if it was taken back. @round may be NULL. */
const IgiPair *igi_tournament_find_pair (IgiTournament *self, guint id, guint *round);

/* A result that the organiser enters, which no game overwrites. Only in the current round can it be
 * IGI_PAIR_OPEN, after which a game counts again. If that clears a game's result, the pair gets a
 * new id, and plays anew. */
void igi_tournament_set_result (IgiTournament *self, guint id, IgiPairResult result);
/* The result of the pair's game. It may be reported any number of times. */
void igi_tournament_report_result (IgiTournament *self, guint id, IgiPairResult result);

void igi_tournament_set_venue (IgiTournament *self, guint id, IgiVenue venue);
void igi_tournament_set_game_name (IgiTournament *self, guint id, const char *name);

/* What the player in @seat, 0 or 1, has from @pair. */
guint igi_pair_get_half_points (const IgiPair *pair, guint seat);
gboolean igi_pair_is_played (const IgiPair *pair);

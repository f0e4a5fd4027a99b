/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The record of one game: a first position, moves, tags, comments and an outcome.
 * A ply counts moves played: ply 0 is the first position. Emits "changed" after every change. */

#pragma once

#include <glib-object.h>

#include "game/igi-move-tree.h"
#include "rules/igi-move.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_ENDING_NONE,
  IGI_ENDING_NO_MOVE,    /* the loser could not move */
  IGI_ENDING_MOVE_LIMIT, /* the count of moves reached the draw */
  IGI_ENDING_RESIGNATION,
  IGI_ENDING_AGREEMENT,
  IGI_ENDING_ABANDONED,
  IGI_ENDING_UNSTATED, /* a file gave a result and no reason */
  IGI_ENDING_TIME,     /* the loser's time ran out */
} IgiEnding;

typedef struct
{
  IgiResult result;
  IgiEnding ending;
} IgiOutcome;

typedef struct
{
  char *name;
  char *value;
} IgiTag;

typedef struct
{
  guint ply; /* how many moves precede it */
  char *text;
} IgiComment;

enum
{
  IGI_GAME_MAX_MOVES = IGI_TREE_MAX_MOVES,
};

#define IGI_TYPE_GAME (igi_game_get_type ())
G_DECLARE_FINAL_TYPE (IgiGame, igi_game, IGI, GAME, GObject)

/* Its Date tag is today's. */
IgiGame *igi_game_new (const IgiPosition *first);

/* The same, for a person at @home who plays the computer at @level, or another person at 0. */
IgiGame *igi_game_new_against (const IgiPosition *first, IgiSide home, int level);

guint igi_game_get_n_moves (IgiGame *self);
IgiPosition igi_game_get_position (IgiGame *self);
IgiPosition igi_game_get_position_at (IgiGame *self, guint ply);

/* The move played from the position at @ply. */
IgiMove igi_game_get_move (IgiGame *self, guint ply);

gboolean igi_game_play (IgiGame *self, const IgiMove *move, GError **error);

/* Keeps the first @n_moves, and withdraws an outcome given to igi_game_conclude(). */
void igi_game_truncate (IgiGame *self, guint n_moves);

/* Takes the first position, the first @n_moves and their comments from @source, in place of its
 * own, and withdraws an outcome as igi_game_truncate() does. */
void igi_game_copy_moves (IgiGame *self, IgiGame *source, guint n_moves);

IgiOutcome igi_game_get_outcome (IgiGame *self);

gboolean igi_game_is_over (IgiGame *self);

/* Ends a game that its moves leave unfinished. */
void igi_game_conclude (IgiGame *self, IgiOutcome outcome);

/* NULL when the player has no name; the computer's is never shown, but worded from its level. */
const char *igi_game_get_name (IgiGame *self, IgiSide side);
void igi_game_set_name (IgiGame *self, IgiSide side, const char *name);

/* The name as it is shown, in a sentence too: one line, only the beginning of a long one, and
 * isolated if it is written from right to left. */
const char *igi_game_get_short_name (IgiGame *self, IgiSide side);

/* The computer's level on that side, or 0 for a person. */
int igi_game_get_level (IgiGame *self, IgiSide side);
void igi_game_set_level (IgiGame *self, IgiSide side, int level);

/* The computer's level, or 0 in a game between people. */
int igi_game_get_computer_level (IgiGame *self);

/* Whether a person plays the adaptive opponent, whose skill follows their results from game to
 * game. Its level is then only the nearest one below. */
gboolean igi_game_is_adaptive (IgiGame *self);

/* Makes the computer that the home side plays the adaptive opponent, at @skill. */
void igi_game_set_adaptive (IgiGame *self, int skill);

/* How well the computer on that side plays: 0 to 20. */
int igi_game_get_skill (IgiGame *self, IgiSide side);

/* Whether a person plays either side. */
gboolean igi_game_has_person (IgiGame *self);

/* The side of the person who plays the computer, or of Player 1: it is drawn nearest. */
IgiSide igi_game_get_home_side (IgiGame *self);

/* Call after the levels are set. */
void igi_game_set_home_side (IgiGame *self, IgiSide side);

/* Whether the coach accompanies the person who plays the computer. It is kept in a tag, and by a
 * rematch. */
gboolean igi_game_is_coached (IgiGame *self);
void igi_game_set_coached (IgiGame *self, gboolean coached);

/* Tags hold what the calls above do not: the date, the score of a match, and whatever a file
 * brought. Their names ignore case and may repeat: get and set reach the first of a name. */
const char *igi_game_get_tag (IgiGame *self, const char *name);

/* A NULL @value removes the tag. */
void igi_game_set_tag (IgiGame *self, const char *name, const char *value);
void igi_game_add_tag (IgiGame *self, const char *name, const char *value);
const IgiTag *igi_game_get_tags (IgiGame *self, guint *n_tags);

/* The comment follows the last move, and goes when that move is taken back. */
void igi_game_add_comment (IgiGame *self, const char *text);
const IgiComment *igi_game_get_comments (IgiGame *self, guint *n_comments);

/* A new tree of the moves and comments, with the glyphs and side lines that the game has been
 * given. Those of a move go when that move is taken back. */
IgiMoveTree *igi_game_make_tree (IgiGame *self);
/* Takes the moves of @tree's main line, and shares the tree. @conclusion is as for
 * igi_game_conclude(), or zero. */
void igi_game_set_tree (IgiGame *self, IgiMoveTree *tree, IgiOutcome conclusion);

/* The first position of a rematch. The players swap sides and take their own seeds along, so a
 * set-up or a handicap stays with its owner. If that could not be played, the seeds stay put. */
IgiPosition igi_game_find_rematch_position (IgiGame *self);

/* With the players, tags, notes and outcome. */
IgiGame *igi_game_copy (IgiGame *self);

/* How many moves the two have in common before they part. */
guint igi_game_count_common_moves (IgiGame *self, IgiGame *other);

G_END_DECLS

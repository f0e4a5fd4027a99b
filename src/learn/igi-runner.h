/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes a learner through one exercise: judges answers by the rules, and gives hints.
 * It is always ahead of the board, so a page shows its verdict and words once the moves of its game
 * have been sown. Emits "changed" after every change. */

#pragma once

#include "game/igi-game.h"
#include "learn/igi-exercise.h"

G_BEGIN_DECLS

typedef enum
{
  IGI_VERDICT_OPEN,
  IGI_VERDICT_WRONG, /* until igi_runner_retry() */
  IGI_VERDICT_RIGHT,
} IgiVerdict;

#define IGI_TYPE_RUNNER (igi_runner_get_type ())
G_DECLARE_FINAL_TYPE (IgiRunner, igi_runner, IGI, RUNNER, GObject)

IgiRunner *igi_runner_new (IgiExercise *exercise);

IgiExercise *igi_runner_get_exercise (IgiRunner *self);
IgiVerdict igi_runner_get_verdict (IgiRunner *self);

/* What is played out on the board: the learner's moves, the replies, and the move that shows an
 * answer to be right or wrong. It only grows; a retry replaces it with a new game. */
IgiGame *igi_runner_get_game (IgiRunner *self);

/* While sowing by hand, how many seeds of the game's move may fall; otherwise G_MAXUINT. */
guint igi_runner_get_drop_limit (IgiRunner *self);

/* The verdict is open and the opponent is not thinking. The calls below need it. */
gboolean igi_runner_awaits_answer (IgiRunner *self);

/* IGI_INPUT_WATCH: plays the move. IGI_INPUT_PITS: checks the marks. */
void igi_runner_confirm (IgiRunner *self);

/* IGI_INPUT_PIT: answers. IGI_INPUT_PITS: marks or unmarks. IGI_INPUT_SOW: drops a seed; a wrong
 * pit there is explained and counted, but the verdict stays open and the sowing goes on. */
void igi_runner_choose_pit (IgiRunner *self, IgiPit pit);

void igi_runner_choose_number (IgiRunner *self, int number);

/* The move must be legal. It joins the game before this returns. */
void igi_runner_play (IgiRunner *self, const IgiMove *move);

void igi_runner_retry (IgiRunner *self);

/* Each hint says more than the one before, and the last gives the answer in its words. */
gboolean igi_runner_has_hint (IgiRunner *self);
void igi_runner_ask_hint (IgiRunner *self);

/* The four to six numbers on offer, rising. */
const int *igi_runner_get_numbers (IgiRunner *self, guint *n_numbers);

/* The pits that the learner has chosen, and those that the words speak of. */
IgiPitSet igi_runner_get_chosen (IgiRunner *self);
IgiPitSet igi_runner_get_highlighted (IgiRunner *self);

/* What to show now, in the current language and at most two short sentences: the introduction and
 * task, after a retry the task alone, a hint, a coach's remark, an explanation or praise. */
char *igi_runner_word (IgiRunner *self);

G_END_DECLS

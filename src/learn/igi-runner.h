/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes a learner through one exercise: judges answers by the rules, and gives hints. An answer is
 * judged at once, so a page shows the verdict and words only when the board has sown the game's
 * moves.
 *
 * Read-only properties:
 *   "solved"  the verdict is right; after that the runner changes no more
 *   "missed"  an answer has been judged wrong, the last hint has given it away, or it was skipped
 *   "words"   see igi_runner_word(); notified last at every step, so it also tells of changes to
 *             the game, the verdict, the action, the drop limit and the marks */

#pragma once

#include "coach/igi-warning.h"
#include "learn/igi-attempt.h"

typedef enum
{
  IGI_VERDICT_OPEN,
  IGI_VERDICT_WRONG, /* until igi_runner_retry() */
  IGI_VERDICT_RIGHT,
} IgiVerdict;

/* What the page's main button does now. */
typedef enum
{
  IGI_RUNNER_ACTION_NONE,     /* the answer is given on the board, or by a number */
  IGI_RUNNER_ACTION_SHOW,     /* igi_runner_confirm(), to watch the move */
  IGI_RUNNER_ACTION_CHECK,    /* igi_runner_confirm(), to check the marks */
  IGI_RUNNER_ACTION_RETRY,    /* igi_runner_retry(), to play a lost game again */
  IGI_RUNNER_ACTION_CONTINUE, /* leave the solved exercise */
} IgiRunnerAction;

/* What to mark on the board. A pit that is right or wrong has no other mark. */
typedef struct
{
  IgiPitSet chosen; /* and not judged yet */
  IgiPitSet right;
  IgiPitSet wrong;
  IgiPitSet answer; /* given by the last hint */
  IgiPitSet highlighted;
  IgiPitSet danger; /* the words say that they can be captured */
} IgiRunnerMarks;

#define IGI_TYPE_RUNNER (igi_runner_get_type ())
G_DECLARE_FINAL_TYPE (IgiRunner, igi_runner, IGI, RUNNER, GObject)

IgiRunner *igi_runner_new (IgiExercise *exercise);

IgiExercise *igi_runner_get_exercise (IgiRunner *self);
IgiSide igi_runner_get_side (IgiRunner *self); /* the learner's */
IgiVerdict igi_runner_get_verdict (IgiRunner *self);
IgiRunnerAction igi_runner_get_action (IgiRunner *self);
gboolean igi_runner_get_missed (IgiRunner *self);

/* What is played out on the board: the learner's moves, the replies, and the move that shows an
 * answer to be right or wrong. It only grows; a retry or an undo replaces it with a new game. */
IgiGame *igi_runner_get_game (IgiRunner *self);

/* While sowing by hand, how many seeds of the game's move may fall; otherwise G_MAXUINT. */
guint igi_runner_get_drop_limit (IgiRunner *self);

/* The verdict is open and the opponent is not thinking. The calls below need it. */
gboolean igi_runner_awaits_answer (IgiRunner *self);

/* It awaits an answer, and that is given by igi_runner_choose_pit(). */
gboolean igi_runner_awaits_pit (IgiRunner *self);

/* IGI_INPUT_WATCH: plays the move. IGI_INPUT_PITS: checks the marks. */
void igi_runner_confirm (IgiRunner *self);

/* IGI_INPUT_PIT: answers. IGI_INPUT_PITS: marks or unmarks. IGI_INPUT_SOW: drops a seed; a wrong
 * pit there is explained, and counted unless it is the last one chosen or sown from, but the sowing
 * goes on. */
void igi_runner_choose_pit (IgiRunner *self, IgiPit pit);

void igi_runner_choose_number (IgiRunner *self, int number);

/* The move must be legal. It joins the game before this returns. */
void igi_runner_play (IgiRunner *self, const IgiMove *move);

/* Likewise, unless the coach of a whole game warns of the move first. */
void igi_runner_propose (IgiRunner *self, const IgiMove *move);

/* NULL unless the coach is warning. Any move can be played then, that one too. */
const IgiWarning *igi_runner_get_warning (IgiRunner *self);

/* After a wrong answer, puts the seeds back. The explanation stays, and so do the right marks. */
void igi_runner_retry (IgiRunner *self);

/* Retries, and takes @pit as the next answer, unless it would mean something else once the seeds
 * are back. */
void igi_runner_retry_with (IgiRunner *self, IgiPit pit);

/* In a game that follows the proof, until it is won: takes back the learner's last move, and any
 * more that were played since the proved win was let go. */
gboolean igi_runner_can_undo (IgiRunner *self);
void igi_runner_undo (IgiRunner *self);

/* Counts an unsolved exercise as missed, for a learner who leaves it. */
void igi_runner_give_up (IgiRunner *self);

/* Whether the exercise is a whole game, and whether that has been played to its end. */
gboolean igi_runner_is_game (IgiRunner *self);
gboolean igi_runner_has_played_game (IgiRunner *self);

/* Each hint says more than the one before, and the last gives the answer and why. */
gboolean igi_runner_has_hint (IgiRunner *self);
void igi_runner_ask_hint (IgiRunner *self);

/* The numbers on offer, rising; none unless the input is IGI_INPUT_NUMBER. */
const int *igi_runner_get_numbers (IgiRunner *self, guint *n_numbers);

IgiPitSet igi_runner_get_chosen (IgiRunner *self);
IgiRunnerMarks igi_runner_get_marks (IgiRunner *self);

/* In the current language. The question never changes. The remark beside it is at most two short
 * sentences: the introduction, which may be empty, a hint, a coach's remark, an explanation or
 * praise. */
char *igi_runner_word_question (IgiRunner *self);
char *igi_runner_word_remark (IgiRunner *self);

/* What is new: the remark, and at the start the question too. */
char *igi_runner_word (IgiRunner *self);

/* The same for a screen reader, with what only the marks show: the verdict, and the marked pits. */
char *igi_runner_word_speech (IgiRunner *self);

/* Whether the remark praises an answer, explains a wrong one, or does neither. */
IgiVerdict igi_runner_get_tone (IgiRunner *self);

/* What the last hint would say now. See igi_attempt_find_answer(). */
gboolean igi_runner_find_answer (IgiRunner *self, IgiAnswer *answer);

/* Decides how the computer varies its play; it is random otherwise. */
void igi_runner_set_seed (IgiRunner *self, guint32 seed);

/* Over all tries. */
guint igi_runner_count_verdicts (IgiRunner *self); /* a wrong pit in a sowing by hand is one too */
guint igi_runner_count_mistakes (IgiRunner *self);
guint igi_runner_count_hints (IgiRunner *self);

/* Whether the last hint has been given, and no answer since. */
gboolean igi_runner_shows_answer (IgiRunner *self);

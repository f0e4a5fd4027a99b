/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-local-match.h"

#include <glib/gi18n-lib.h>

#include "game/igi-computer.h"
#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "game/igi-match-score.h"
#include "game/igi-rematch.h"
#include "game/igi-terms.h"

/* Where the game stood before an undo. */
typedef struct
{
  guint n_moves;
  IgiOutcome outcome;
} RedoStep;

struct _IgiLocalMatch
{
  GObject parent_instance;

  IgiGame *game;
  IgiGame *undone; /* the moves as they were before the first of several undos */
  GArray *redo_steps;
  IgiComputer *computers[2]; /* each made when its side first has to move */
  GCancellable *thinking;
  IgiLocalClocks *clocks;
  guint n_viewers;
};

static void igi_local_match_iface_init (IgiMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiLocalMatch,
                               igi_local_match,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (IGI_TYPE_MATCH, igi_local_match_iface_init))

static void finish_change (IgiLocalMatch *self);

static gboolean
is_person (IgiLocalMatch *self, IgiSide side)
{
  return igi_game_get_level (self->game, side) == 0;
}

static IgiSide
side_to_move (IgiLocalMatch *self)
{
  return igi_game_get_position (self->game).side;
}

/* Who resigns or offers a draw: the player to move, or the one who waits for the computer. */
static IgiSide
acting_side (IgiLocalMatch *self)
{
  IgiSide side = side_to_move (self);

  return is_person (self, side) ? side : igi_side_other (side);
}

static void
forget_redo (IgiLocalMatch *self)
{
  g_clear_object (&self->undone);
  g_array_set_size (self->redo_steps, 0);
}

static void
conclude (IgiLocalMatch *self, IgiResult result, IgiEnding ending)
{
  forget_redo (self);
  igi_game_conclude (self->game, (IgiOutcome){ result, ending });
}

static gboolean
is_timed (IgiLocalMatch *self)
{
  return igi_game_get_terms (self->game).time.seconds > 0;
}

static gboolean
end_if_out_of_time (IgiLocalMatch *self)
{
  IgiOutcome outcome = igi_local_clocks_get_outcome (self->clocks);

  if (outcome.result == IGI_RESULT_NONE)
    return FALSE;
  conclude (self, outcome.result, outcome.ending);
  finish_change (self);
  return TRUE;
}

static void
on_time_expired (gpointer self)
{
  end_if_out_of_time (self);
}

static void
on_move_chosen (GObject *computer, GAsyncResult *result, gpointer user_data)
{
  IgiLocalMatch *self = user_data;
  IgiMove move;

  /* After a cancelled call, the match may have been freed. */
  if (!igi_computer_choose_finish (IGI_COMPUTER (computer), result, &move, NULL) ||
      end_if_out_of_time (self))
    return;

  /* The move is legal, so it is refused only at IGI_GAME_MAX_MOVES. */
  if (!igi_game_play (self->game, &move, NULL))
    conclude (self, IGI_RESULT_DRAW, IGI_ENDING_ABANDONED);
  finish_change (self);
}

static void
stop_thinking (IgiLocalMatch *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
}

static void
think_if_due (IgiLocalMatch *self)
{
  IgiPosition position = igi_game_get_position (self->game);
  IgiComputer **computer = &self->computers[position.side];

  if (igi_game_is_over (self->game) || is_person (self, position.side))
    return;
  if (*computer == NULL)
    *computer = igi_computer_new_with_skill (igi_game_get_skill (self->game, position.side),
                                             g_random_int ());
  igi_computer_limit_time (*computer, igi_local_clocks_allot (self->clocks));
  self->thinking = g_cancellable_new ();
  igi_computer_choose_async (*computer, &position, self->thinking, on_move_chosen, self);
}

static void
finish_change (IgiLocalMatch *self)
{
  stop_thinking (self);
  igi_local_clocks_follow (self->clocks, self->game);
  think_if_due (self);
  g_signal_emit_by_name (self, "changed");
}

/* The latest ply at which a person had the turn. After a resignation or an agreed draw that may be
 * the present one, so that undoing it takes back no move. */
static gboolean
find_undo_ply (IgiLocalMatch *self, guint *ply)
{
  IgiOutcome outcome = igi_game_get_outcome (self->game);

  *ply = igi_game_get_n_moves (self->game) + (igi_syntax_is_conclusion (outcome) ? 1 : 0);
  while (*ply > 0)
    if (is_person (self, igi_game_get_position_at (self->game, --*ply).side))
      return TRUE;
  return FALSE;
}

static void
undo (IgiLocalMatch *self)
{
  RedoStep step = { igi_game_get_n_moves (self->game), igi_game_get_outcome (self->game) };
  guint ply;

  if (self->undone == NULL)
    {
      IgiPosition first = igi_game_get_position_at (self->game, 0);

      self->undone = igi_game_new (&first);
      igi_game_copy_moves (self->undone, self->game, step.n_moves);
    }
  g_array_append_val (self->redo_steps, step);
  find_undo_ply (self, &ply);
  igi_game_truncate (self->game, ply);
}

static void
redo (IgiLocalMatch *self)
{
  guint last = self->redo_steps->len - 1;
  RedoStep step = g_array_index (self->redo_steps, RedoStep, last);

  g_array_set_size (self->redo_steps, last);
  igi_game_copy_moves (self->game, self->undone, step.n_moves);
  if (igi_syntax_is_conclusion (step.outcome))
    igi_game_conclude (self->game, step.outcome);
  if (last == 0)
    forget_redo (self);
}

static gboolean
opponent_agrees_to_draw (IgiLocalMatch *self)
{
  IgiPosition position = igi_game_get_position (self->game);
  IgiSide asked = igi_side_other (acting_side (self));

  return is_person (self, asked) || igi_computer_accepts_draw (&position, asked);
}

static gboolean
needs_setup (IgiLocalMatch *self)
{
  IgiTerms terms = igi_game_get_terms (self->game);

  return igi_terms_need_setup (&terms) && igi_game_has_person (self->game);
}

static void
rematch (IgiLocalMatch *self)
{
  g_autoptr (IgiGame) next = igi_game_new_rematch (self->game);

  g_clear_object (&self->computers[IGI_SOUTH]);
  g_clear_object (&self->computers[IGI_NORTH]);
  g_signal_emit_by_name (self, "prepare-rematch", next);

  forget_redo (self);
  g_set_object (&self->game, next);
}

static IgiGame *
igi_local_match_get_game (IgiMatch *match)
{
  return IGI_LOCAL_MATCH (match)->game;
}

static gboolean
igi_local_match_is_played_here (IgiMatch *match, IgiSide side)
{
  return is_person (IGI_LOCAL_MATCH (match), side);
}

static guint
igi_local_match_get_wins (IgiMatch *match, IgiSide side)
{
  return igi_game_get_score_before (IGI_LOCAL_MATCH (match)->game).wins[side];
}

static gboolean
igi_local_match_allows (IgiMatch *match, IgiMatchAction action)
{
  IgiLocalMatch *self = IGI_LOCAL_MATCH (match);
  guint ply;

  switch (action)
    {
    case IGI_MATCH_MOVE:
      return !igi_game_is_over (self->game) && is_person (self, side_to_move (self));
    case IGI_MATCH_UNDO:
      return !is_timed (self) && find_undo_ply (self, &ply);
    case IGI_MATCH_REDO:
      return self->redo_steps->len > 0;
    case IGI_MATCH_RESIGN:
    case IGI_MATCH_OFFER_DRAW:
      return !igi_game_is_over (self->game) && is_person (self, acting_side (self));
    case IGI_MATCH_REMATCH:
      return igi_game_is_over (self->game);
    case IGI_MATCH_COACH:
      return igi_game_is_over (self->game) ||
             (!is_timed (self) && igi_game_get_tag (self->game, IGI_TAG_PAIR) == NULL);
    }
  g_return_val_if_reached (FALSE);
}

static gboolean
igi_local_match_submit (IgiMatch *match, const IgiMove *move, GError **error)
{
  IgiLocalMatch *self = IGI_LOCAL_MATCH (match);

  if (!igi_game_is_over (self->game) && !is_person (self, side_to_move (self)))
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_MOVE, _ ("It is the computer’s turn."));
      return FALSE;
    }
  /* The game then refuses a move that came too late. */
  end_if_out_of_time (self);
  if (!igi_game_play (self->game, move, error))
    return FALSE;
  forget_redo (self);
  finish_change (self);
  return TRUE;
}

static void
igi_local_match_perform (IgiMatch *match, IgiMatchAction action)
{
  IgiLocalMatch *self = IGI_LOCAL_MATCH (match);

  switch (action)
    {
    case IGI_MATCH_UNDO:
      undo (self);
      break;
    case IGI_MATCH_REDO:
      redo (self);
      break;
    case IGI_MATCH_RESIGN:
      conclude (self, igi_result_win_for (igi_side_other (acting_side (self))),
                IGI_ENDING_RESIGNATION);
      break;
    case IGI_MATCH_OFFER_DRAW:
      if (!opponent_agrees_to_draw (self))
        {
          g_signal_emit_by_name (self, "draw-declined");
          return;
        }
      conclude (self, IGI_RESULT_DRAW, IGI_ENDING_AGREEMENT);
      break;
    case IGI_MATCH_REMATCH:
      if (needs_setup (self))
        {
          g_signal_emit_by_name (self, "setup-wanted");
          return;
        }
      rematch (self);
      break;
    case IGI_MATCH_MOVE:
    case IGI_MATCH_COACH:
      g_return_if_reached ();
    }
  finish_change (self);
}

static gboolean
igi_local_match_read_clocks (IgiMatch *match, IgiClockReading *reading)
{
  return igi_local_clocks_read (IGI_LOCAL_MATCH (match)->clocks, reading);
}

static void
igi_local_match_iface_init (IgiMatchInterface *iface)
{
  iface->get_game = igi_local_match_get_game;
  iface->is_played_here = igi_local_match_is_played_here;
  iface->get_wins = igi_local_match_get_wins;
  iface->allows = igi_local_match_allows;
  iface->submit = igi_local_match_submit;
  iface->perform = igi_local_match_perform;
  iface->read_clocks = igi_local_match_read_clocks;
}

static void
igi_local_match_finalize (GObject *object)
{
  IgiLocalMatch *self = IGI_LOCAL_MATCH (object);

  stop_thinking (self);
  g_clear_object (&self->computers[IGI_SOUTH]);
  g_clear_object (&self->computers[IGI_NORTH]);
  g_clear_object (&self->undone);
  g_clear_object (&self->game);
  g_array_unref (self->redo_steps);
  igi_local_clocks_free (self->clocks);

  G_OBJECT_CLASS (igi_local_match_parent_class)->finalize (object);
}

static void
igi_local_match_class_init (IgiLocalMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_local_match_finalize;

  g_signal_new ("setup-wanted", IGI_TYPE_LOCAL_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("prepare-rematch", IGI_TYPE_LOCAL_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);
}

static void
igi_local_match_init (IgiLocalMatch *self)
{
  self->redo_steps = g_array_new (FALSE, FALSE, sizeof (RedoStep));
  self->clocks = igi_local_clocks_new (on_time_expired, self);
}

IgiMatch *
igi_local_match_new (IgiGame *game)
{
  IgiLocalMatch *self;

  g_return_val_if_fail (IGI_IS_GAME (game), NULL);

  self = g_object_new (IGI_TYPE_LOCAL_MATCH, NULL);
  self->game = g_object_ref (game);
  igi_local_clocks_follow (self->clocks, game);
  think_if_due (self);
  return IGI_MATCH (self);
}

void
igi_local_match_add_viewer (IgiLocalMatch *self)
{
  g_return_if_fail (IGI_IS_LOCAL_MATCH (self));

  self->n_viewers++;
  igi_local_clocks_set_paused (self->clocks, FALSE);
}

void
igi_local_match_remove_viewer (IgiLocalMatch *self)
{
  g_return_if_fail (IGI_IS_LOCAL_MATCH (self) && self->n_viewers > 0);

  self->n_viewers--;
  igi_local_clocks_set_paused (self->clocks, self->n_viewers == 0);
}

IgiLocalClocks *
igi_local_match_get_clocks (IgiLocalMatch *self)
{
  g_return_val_if_fail (IGI_IS_LOCAL_MATCH (self), NULL);

  return self->clocks;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-setup.h"

#include "game/igi-computer.h"
#include "game/igi-kuvuna.h"

enum
{
  PROP_STAGE = 1,
};

struct _IgiSetup
{
  GObject parent_instance;

  IgiGame *game;
  IgiTerms terms;
  guint32 seed;
  gboolean for_seat;

  IgiSetupStage stage;
  IgiSide side;
  IgiArrangement *arrangement; /* that side's */
  IgiOpening opening;
  gboolean has_confirmed;
};

G_DEFINE_FINAL_TYPE (IgiSetup, igi_setup, G_TYPE_OBJECT)

static void
igi_setup_dispose (GObject *object)
{
  IgiSetup *self = IGI_SETUP (object);

  g_clear_object (&self->game);
  g_clear_object (&self->arrangement);

  G_OBJECT_CLASS (igi_setup_parent_class)->dispose (object);
}

static void
igi_setup_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, IGI_SETUP (object)->stage);
}

static void
igi_setup_class_init (IgiSetupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = igi_setup_dispose;
  object_class->get_property = igi_setup_get_property;

  g_object_class_install_property (object_class, PROP_STAGE,
                                   g_param_spec_uint ("stage", NULL, NULL, 0, IGI_SETUP_DONE, 0,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
igi_setup_init (IgiSetup *self)
{
}

static void
set_stage (IgiSetup *self, IgiSetupStage stage)
{
  self->stage = stage;
  g_object_notify (G_OBJECT (self), "stage");
}

static IgiSetupStage
get_first_stage (IgiSetup *self)
{
  return self->terms.arranges ? IGI_SETUP_ARRANGING : IGI_SETUP_SOWING;
}

static void
turn_to (IgiSetup *self, IgiSide side)
{
  IgiPosition half = igi_position_get_half (&self->opening.start, side);

  self->side = side;
  g_clear_object (&self->arrangement);
  self->arrangement = igi_arrangement_new_for_side (&half, side);
}

static gboolean
can_set_up (IgiGame *game)
{
  IgiTerms terms = igi_game_get_terms (game);

  return igi_terms_need_setup (&terms);
}

static IgiSetup *
create (IgiGame *game, IgiSide side)
{
  IgiSetup *self = g_object_new (IGI_TYPE_SETUP, NULL);

  self->game = g_object_ref (game);
  self->terms = igi_game_get_terms (game);
  self->opening =
      (IgiOpening){ .start = igi_game_get_position_at (game, 0), .by_lot = self->terms.kuvuna };
  self->stage = get_first_stage (self);
  turn_to (self, side);
  return self;
}

IgiSetup *
igi_setup_new (IgiGame *game, guint32 seed)
{
  IgiSetup *self;

  g_return_val_if_fail (IGI_IS_GAME (game) && igi_game_get_n_moves (game) == 0, NULL);
  g_return_val_if_fail (can_set_up (game) && igi_game_has_person (game), NULL);

  self = create (game, igi_game_get_level (game, IGI_SOUTH) > 0 ? IGI_NORTH : IGI_SOUTH);
  self->seed = seed;
  return self;
}

IgiSetup *
igi_setup_new_for_seat (IgiGame *game, IgiSide side)
{
  IgiSetup *self;

  g_return_val_if_fail (IGI_IS_GAME (game) && can_set_up (game), NULL);

  self = create (game, side);
  self->for_seat = TRUE;
  return self;
}

static gboolean
is_final (IgiSetup *self)
{
  return self->stage >= IGI_SETUP_REVEALING;
}

void
igi_setup_set_last_winner (IgiSetup *self, IgiSide winner)
{
  g_return_if_fail (IGI_IS_SETUP (self) && !is_final (self));

  if (!self->terms.kuvuna)
    return;
  self->opening.first = winner;
  self->opening.by_lot = FALSE;
}

IgiGame *
igi_setup_get_game (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), NULL);

  return self->game;
}

IgiSetupStage
igi_setup_get_stage (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), IGI_SETUP_DONE);

  return self->stage;
}

gboolean
igi_setup_is_shared (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), FALSE);

  return !self->for_seat && igi_game_get_computer_level (self->game) == 0;
}

IgiSide
igi_setup_get_side (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), IGI_SOUTH);

  return self->side;
}

IgiArrangement *
igi_setup_get_arrangement (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), NULL);

  return self->arrangement;
}

/* The opening as the player at @side knows it. */
static IgiOpening
get_own_opening (IgiSetup *self, IgiSide side)
{
  IgiOpening own = { .start.rules = self->opening.start.rules,
                     .first = self->opening.first,
                     .by_lot = self->opening.by_lot };

  igi_opening_copy_side (&own, &self->opening, side);
  return own;
}

IgiOpening
igi_setup_get_opening (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), (IgiOpening){ 0 });

  return is_final (self) ? self->opening : get_own_opening (self, self->side);
}

int
igi_setup_get_total (IgiSetup *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), 0);

  return igi_position_count_seeds (&self->opening.start, side);
}

gboolean
igi_setup_is_modified (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), FALSE);

  return self->has_confirmed || self->opening.n_moves[self->side] > 0 ||
         igi_arrangement_can_undo (self->arrangement);
}

void
igi_setup_use_pattern (IgiSetup *self, IgiPattern pattern)
{
  IgiPosition half;

  if (igi_setup_get_stage (self) != IGI_SETUP_ARRANGING)
    return;
  half = igi_pattern_lay_out (pattern, self->opening.start.rules, self->side,
                              igi_setup_get_total (self, self->side));
  igi_arrangement_set_position (self->arrangement, &half);
}

void
igi_setup_clear (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING)
    igi_arrangement_clear (self->arrangement);
}

gboolean
igi_setup_sow (IgiSetup *self, IgiPit pit)
{
  return igi_setup_get_stage (self) == IGI_SETUP_SOWING && igi_pit_side (pit) == self->side &&
         igi_opening_play (&self->opening, pit);
}

gboolean
igi_setup_can_take_back (IgiSetup *self)
{
  return igi_setup_get_stage (self) == IGI_SETUP_SOWING &&
         (self->opening.n_moves[self->side] > 0 || self->terms.arranges);
}

void
igi_setup_take_back (IgiSetup *self)
{
  if (!igi_setup_can_take_back (self))
    return;
  if (self->opening.n_moves[self->side] > 0)
    self->opening.n_moves[self->side]--;
  else
    set_stage (self, IGI_SETUP_ARRANGING);
}

static IgiPosition
get_arranged_half (IgiSetup *self)
{
  IgiPosition arranged = igi_arrangement_get_position (self->arrangement);

  return igi_position_get_half (&arranged, self->side);
}

static IgiSetupProblem
check_exposure (IgiSetup *self, const IgiPosition *half)
{
  IgiPitSet playable = igi_position_playable_pits (half);

  if (!self->opening.by_lot && self->opening.first == self->side)
    return IGI_SETUP_PROBLEM_NONE;

  for (int column = 0; column < igi_rules_columns (half->rules); column++)
    if ((playable & ~igi_half_get_exposed_pits (half, column)) == 0)
      return IGI_SETUP_PROBLEM_ONE_COLUMN;
  return IGI_SETUP_PROBLEM_NONE;
}

static IgiSetupProblem
check_arrangement (IgiSetup *self)
{
  IgiPosition half = get_arranged_half (self);

  if (igi_arrangement_get_hand (self->arrangement) > 0)
    return IGI_SETUP_PROBLEM_SEEDS_IN_HAND;
  if (igi_position_playable_pits (&half) == 0)
    return IGI_SETUP_PROBLEM_CANNOT_MOVE;
  return self->terms.kuvuna ? IGI_SETUP_PROBLEM_NONE : check_exposure (self, &half);
}

static IgiSetupProblem
check_kuvuna (IgiSetup *self)
{
  IgiPosition half = igi_opening_get_half (&self->opening, self->side, IGI_KUVUNA_MOVES);

  if (igi_opening_playable_pits (&self->opening, self->side) != 0)
    return IGI_SETUP_PROBLEM_MOVES_LEFT;
  if (igi_position_playable_pits (&half) == 0)
    return IGI_SETUP_PROBLEM_STRANDED;
  return check_exposure (self, &half);
}

IgiSetupProblem
igi_setup_check (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING)
    return check_arrangement (self);
  return self->stage == IGI_SETUP_SOWING ? check_kuvuna (self) : IGI_SETUP_PROBLEM_NONE;
}

static void
open_for_computer (IgiSetup *self, IgiSide side, GRand *rand)
{
  IgiOpening own = get_own_opening (self, side);

  igi_computer_open (&own, side, &self->terms, igi_game_get_skill (self->game, side), rand);
  igi_opening_copy_side (&self->opening, &own, side);
}

static void
show_both (IgiSetup *self)
{
  set_stage (self, self->terms.kuvuna ? IGI_SETUP_REVEALING : IGI_SETUP_DONE);
}

static void
settle (IgiSetup *self)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  IgiSide other = igi_side_other (self->side);

  if (igi_game_get_level (self->game, other) > 0)
    open_for_computer (self, other, rand);
  if (self->opening.by_lot)
    self->opening.first = g_rand_boolean (rand) ? IGI_NORTH : IGI_SOUTH;
  igi_game_set_opening (self->game, &self->opening);
  show_both (self);
}

void
igi_setup_confirm (IgiSetup *self)
{
  IgiSetupProblem problem = igi_setup_check (self);

  if (self->stage > IGI_SETUP_SOWING ||
      (problem != IGI_SETUP_PROBLEM_NONE && problem < IGI_SETUP_PROBLEM_STRANDED))
    return;

  self->has_confirmed = TRUE;
  if (self->stage == IGI_SETUP_ARRANGING)
    {
      IgiPosition half = get_arranged_half (self);

      igi_position_set_half (&self->opening.start, &half);
    }

  if (self->stage == IGI_SETUP_ARRANGING && self->terms.kuvuna)
    set_stage (self, IGI_SETUP_SOWING);
  else if (self->for_seat)
    set_stage (self, IGI_SETUP_WAITING);
  else if (self->side == IGI_NORTH || !igi_setup_is_shared (self))
    settle (self);
  else
    {
      turn_to (self, IGI_NORTH);
      set_stage (self, IGI_SETUP_PASSING);
    }
}

void
igi_setup_take_screen (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_PASSING)
    set_stage (self, get_first_stage (self));
}

void
igi_setup_wait (IgiSetup *self, const IgiOpening *sent)
{
  g_return_if_fail (IGI_IS_SETUP (self) && self->for_seat);

  if (self->stage >= IGI_SETUP_WAITING)
    return;
  igi_opening_copy_side (&self->opening, sent, self->side);
  set_stage (self, IGI_SETUP_WAITING);
}

void
igi_setup_reveal (IgiSetup *self, const IgiOpening *opening)
{
  g_return_if_fail (IGI_IS_SETUP (self) && self->for_seat);

  if (is_final (self))
    return;
  self->opening = *opening;
  show_both (self);
}

void
igi_setup_finish (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_REVEALING)
    set_stage (self, IGI_SETUP_DONE);
}

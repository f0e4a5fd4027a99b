/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-setup.h"

enum
{
  USUAL_TOTAL = 32,
};

struct _IgiSetup
{
  GObject parent_instance;

  IgiGame *game;
  IgiRules rules;
  guint32 seed;
  IgiArrangement *arrangements[2]; /* NULL for the computer */
  int south_total;
  IgiSetupStage stage;
  IgiSide side;
};

G_DEFINE_FINAL_TYPE (IgiSetup, igi_setup, G_TYPE_OBJECT)

static void
igi_setup_dispose (GObject *object)
{
  IgiSetup *self = IGI_SETUP (object);

  g_clear_object (&self->game);
  g_clear_object (&self->arrangements[IGI_SOUTH]);
  g_clear_object (&self->arrangements[IGI_NORTH]);

  G_OBJECT_CLASS (igi_setup_parent_class)->dispose (object);
}

static void
igi_setup_class_init (IgiSetupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_setup_dispose;

  g_signal_new ("changed", IGI_TYPE_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_setup_init (IgiSetup *self)
{
  self->south_total = USUAL_TOTAL;
}

static void
emit_changed (IgiSetup *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
begin_arrangement (IgiSetup *self, IgiSide side)
{
  IgiPosition usual =
      igi_pattern_lay_out (IGI_PATTERN_USUAL, self->rules, side, igi_setup_get_total (self, side));

  self->side = side;
  self->arrangements[side] = igi_arrangement_new_for_side (&usual, side);
  g_signal_connect_object (self->arrangements[side], "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}

IgiSetup *
igi_setup_new (IgiGame *game, guint32 seed)
{
  IgiSetup *self;

  g_return_val_if_fail (IGI_IS_GAME (game) && igi_game_get_n_moves (game) == 0, NULL);
  g_return_val_if_fail (!igi_rules_is_tsoro (igi_game_get_position (game).rules), NULL);

  self = g_object_new (IGI_TYPE_SETUP, NULL);
  self->game = g_object_ref (game);
  self->rules = igi_game_get_position (game).rules;
  self->seed = seed;
  begin_arrangement (self, igi_game_get_level (game, IGI_SOUTH) > 0 ? IGI_NORTH : IGI_SOUTH);
  return self;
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

  return self->arrangements[self->side];
}

void
igi_setup_use_pattern (IgiSetup *self, IgiPattern pattern)
{
  IgiPosition position;

  g_return_if_fail (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING);

  position = igi_pattern_lay_out (pattern, self->rules, self->side,
                                  igi_setup_get_total (self, self->side));
  igi_arrangement_set_position (self->arrangements[self->side], &position);
}

int
igi_setup_get_total (IgiSetup *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), 0);

  return side == IGI_SOUTH ? self->south_total : 2 * USUAL_TOTAL - self->south_total;
}

gboolean
igi_setup_can_hand_over (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), FALSE);

  return self->stage == IGI_SETUP_ARRANGING &&
         self->arrangements[igi_side_other (self->side)] == NULL;
}

void
igi_setup_hand_over (IgiSetup *self, IgiSide giver, int seeds)
{
  g_return_if_fail (igi_setup_can_hand_over (self));
  g_return_if_fail (seeds >= 0 && seeds <= IGI_SETUP_MAX_HANDICAP);

  self->south_total = USUAL_TOTAL + (giver == IGI_SOUTH ? -seeds : seeds);
  igi_arrangement_set_total (self->arrangements[self->side],
                             igi_setup_get_total (self, self->side));
}

static IgiPosition
get_half (IgiSetup *self, IgiSide side)
{
  g_autoptr (GRand) rand = NULL;

  if (self->arrangements[side] != NULL)
    return igi_arrangement_get_position (self->arrangements[side]);
  rand = g_rand_new_with_seed (self->seed);
  return igi_pattern_invent (rand, self->rules, side, igi_setup_get_total (self, side));
}

static IgiPosition
join_halves (IgiSetup *self)
{
  IgiPosition position = get_half (self, IGI_SOUTH);
  IgiPosition north = get_half (self, IGI_NORTH);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    position.seeds[pit] += north.seeds[pit];
  return position;
}

static bool
leaves_a_move (const IgiMove *move, const IgiPosition *after, void *unused)
{
  return igi_position_result (after) == IGI_RESULT_NONE;
}

static IgiSetupVerdict
judge_alone (IgiSetup *self)
{
  IgiPosition half = get_half (self, self->side);

  if (igi_arrangement_get_hand (self->arrangements[self->side]) > 0)
    return IGI_VERDICT_SEEDS_IN_HAND;
  half.side = self->side;
  return igi_position_playable_pits (&half) == 0 ? IGI_VERDICT_CANNOT_MOVE : IGI_VERDICT_SOUND;
}

IgiSetupVerdict
igi_setup_judge (IgiSetup *self)
{
  IgiSetupVerdict verdict;
  IgiPosition first;

  g_return_val_if_fail (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING, IGI_VERDICT_SOUND);

  verdict = judge_alone (self);
  if (verdict != IGI_VERDICT_SOUND || self->side == IGI_SOUTH)
    return verdict;
  first = join_halves (self);
  return igi_move_foreach (&first, leaves_a_move, NULL) ? IGI_VERDICT_SOUND
                                                        : IGI_VERDICT_LOSES_AT_ONCE;
}

static void
finish (IgiSetup *self)
{
  IgiPosition first = join_halves (self);
  g_autoptr (IgiGame) arranged = igi_game_new (&first);

  igi_game_copy_moves (self->game, arranged, 0);
  self->stage = IGI_SETUP_DONE;
}

void
igi_setup_advance (IgiSetup *self)
{
  g_return_if_fail (igi_setup_get_stage (self) != IGI_SETUP_DONE);
  g_return_if_fail (judge_alone (self) == IGI_VERDICT_SOUND);

  if (self->stage == IGI_SETUP_PASSING)
    self->stage = IGI_SETUP_ARRANGING;
  else if (self->side == IGI_NORTH || igi_game_get_level (self->game, IGI_NORTH) > 0)
    finish (self);
  else
    {
      begin_arrangement (self, IGI_NORTH);
      self->stage = IGI_SETUP_PASSING;
    }
  emit_changed (self);
}

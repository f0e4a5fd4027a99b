/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-setup.h"

enum
{
  USUAL_TOTAL = 32,
};

enum
{
  PROP_STAGE = 1,
  PROP_HANDICAP,
};

struct _IgiSetup
{
  GObject parent_instance;

  IgiGame *game;
  IgiRules rules;
  guint32 seed;
  IgiArrangement *arrangements[2]; /* NULL for the computer */
  int south_total;
  gboolean handicap_was_set;
  IgiSetupStage stage;
  IgiSide side;
};

G_DEFINE_FINAL_TYPE (IgiSetup, igi_setup, G_TYPE_OBJECT)

/* For 32 seeds, by place in the ring: the outer row from the left, then the inner from the right.
 */
static const guint8 patterns[IGI_N_PATTERNS][IGI_RING_SIZE] = {
  [IGI_PATTERN_USUAL] = { 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 4, 4, 4, 4, 4 },
  [IGI_PATTERN_OUTER_ROW] = { 4, 4, 4, 4, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0 },
  [IGI_PATTERN_ZIGZAG] = { 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 4, 0 },
  [IGI_PATTERN_HEAP] = { 0, 0, 0, 0, 0, 0, 0, 11, 0, 3, 3, 3, 3, 3, 3, 3 },
  [IGI_PATTERN_EVEN] = { 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2 },
};

IgiPosition
igi_pattern_lay_out (IgiPattern pattern, IgiRules rules, IgiSide side, int seeds)
{
  IgiPosition position = { .rules = rules };
  int share = 0;
  int laid = 0;

  g_return_val_if_fail (pattern < IGI_N_PATTERNS && igi_rules_get_variant (rules)->offers_setup,
                        position);

  /* Rounding the running total keeps both the proportions and the sum. */
  for (int place = 0; place < IGI_RING_SIZE; place++)
    {
      int due;

      share += patterns[pattern][place];
      due = seeds * share / USUAL_TOTAL;
      position.seeds[igi_pit_in_ring (side, place)] = due - laid;
      laid = due;
    }
  return position;
}

IgiPosition
igi_pattern_invent (GRand *rand, IgiRules rules, IgiSide side, int seeds)
{
  IgiPosition position = { .rules = rules };
  guint8 *inner_row = &position.seeds[igi_pit_in_ring (side, IGI_MAX_COLUMNS)];

  g_return_val_if_fail (seeds >= 2 * IGI_MAX_COLUMNS && igi_rules_get_variant (rules)->offers_setup,
                        position);

  /* A pair each, so that every pit can be sown. Using the outer row too would be safe, but wins
   * two games in three against the usual start, and the level alone should set the strength. */
  memset (inner_row, 2, IGI_MAX_COLUMNS);
  for (int hand = seeds - 2 * IGI_MAX_COLUMNS; hand > 0; hand--)
    inner_row[g_rand_int_range (rand, 0, IGI_MAX_COLUMNS)]++;
  return position;
}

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
igi_setup_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STAGE)
    g_value_set_uint (value, IGI_SETUP (object)->stage);
  else
    g_value_set_int (value, igi_setup_get_handicap (IGI_SETUP (object)));
}

static void
igi_setup_class_init (IgiSetupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = igi_setup_dispose;
  object_class->get_property = igi_setup_get_property;

  g_object_class_install_property (
      object_class, PROP_STAGE,
      g_param_spec_uint ("stage", NULL, NULL, 0, IGI_SETUP_DONE, 0, flags));
  g_object_class_install_property (
      object_class, PROP_HANDICAP,
      g_param_spec_int ("handicap", NULL, NULL, 0, IGI_SETUP_MAX_HANDICAP, 0, flags));
}

static void
igi_setup_init (IgiSetup *self)
{
  self->south_total = USUAL_TOTAL;
}

static void
set_stage (IgiSetup *self, IgiSetupStage stage)
{
  self->stage = stage;
  g_object_notify (G_OBJECT (self), "stage");
}

static void
begin_arrangement (IgiSetup *self, IgiSide side)
{
  IgiPosition usual =
      igi_pattern_lay_out (IGI_PATTERN_USUAL, self->rules, side, igi_setup_get_total (self, side));

  self->side = side;
  self->arrangements[side] = igi_arrangement_new_for_side (&usual, side);
}

IgiSetup *
igi_setup_new (IgiGame *game, guint32 seed)
{
  IgiSetup *self;

  g_return_val_if_fail (IGI_IS_GAME (game) && igi_game_get_n_moves (game) == 0, NULL);
  g_return_val_if_fail (igi_rules_get_variant (igi_game_get_position (game).rules)->offers_setup,
                        NULL);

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

  if (igi_setup_get_stage (self) != IGI_SETUP_ARRANGING)
    return;
  position = igi_pattern_lay_out (pattern, self->rules, self->side,
                                  igi_setup_get_total (self, self->side));
  igi_arrangement_set_position (self->arrangements[self->side], &position);
}

void
igi_setup_clear (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING)
    igi_arrangement_clear (self->arrangements[self->side]);
}

gboolean
igi_setup_is_modified (IgiSetup *self)
{
  return !igi_setup_can_set_handicap (self) || self->handicap_was_set ||
         igi_arrangement_can_undo (self->arrangements[self->side]);
}

int
igi_setup_get_total (IgiSetup *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), 0);

  return side == IGI_SOUTH ? self->south_total : 2 * USUAL_TOTAL - self->south_total;
}

gboolean
igi_setup_can_set_handicap (IgiSetup *self)
{
  g_return_val_if_fail (IGI_IS_SETUP (self), FALSE);

  return self->stage == IGI_SETUP_ARRANGING &&
         self->arrangements[igi_side_other (self->side)] == NULL;
}

void
igi_setup_set_handicap (IgiSetup *self, IgiSide giver, int seeds)
{
  int south_total = USUAL_TOTAL + (giver == IGI_SOUTH ? -seeds : seeds);

  g_return_if_fail (seeds >= 0 && seeds <= IGI_SETUP_MAX_HANDICAP);

  if (!igi_setup_can_set_handicap (self) || self->south_total == south_total)
    return;
  self->south_total = south_total;
  self->handicap_was_set = TRUE;
  igi_arrangement_set_total (self->arrangements[self->side],
                             igi_setup_get_total (self, self->side));
  g_object_notify (G_OBJECT (self), "handicap");
}

int
igi_setup_get_handicap (IgiSetup *self)
{
  return ABS (igi_setup_get_total (self, IGI_SOUTH) - USUAL_TOTAL);
}

IgiSide
igi_setup_get_giver (IgiSetup *self)
{
  if (igi_setup_get_handicap (self) > 0)
    return self->south_total < USUAL_TOTAL ? IGI_SOUTH : IGI_NORTH;
  return igi_game_get_level (self->game, IGI_NORTH) > 0 ? IGI_NORTH : IGI_SOUTH;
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

static IgiSetupProblem
check_own_half (IgiSetup *self)
{
  IgiPosition half = get_half (self, self->side);

  if (igi_arrangement_get_hand (self->arrangements[self->side]) > 0)
    return IGI_SETUP_PROBLEM_SEEDS_IN_HAND;
  half.side = self->side;
  return igi_position_playable_pits (&half) == 0 ? IGI_SETUP_PROBLEM_CANNOT_MOVE
                                                 : IGI_SETUP_PROBLEM_NONE;
}

IgiSetupProblem
igi_setup_check (IgiSetup *self)
{
  IgiSetupProblem problem;
  IgiPosition first;

  g_return_val_if_fail (igi_setup_get_stage (self) == IGI_SETUP_ARRANGING, IGI_SETUP_PROBLEM_NONE);

  problem = check_own_half (self);
  if (problem != IGI_SETUP_PROBLEM_NONE || self->side == IGI_SOUTH)
    return problem;
  first = join_halves (self);
  return igi_move_foreach (&first, leaves_a_move, NULL) ? IGI_SETUP_PROBLEM_NONE
                                                        : IGI_SETUP_PROBLEM_LOSES_AT_ONCE;
}

static void
finish (IgiSetup *self)
{
  IgiPosition first = join_halves (self);
  g_autoptr (IgiGame) arranged = igi_game_new (&first);

  igi_game_copy_moves (self->game, arranged, 0);
  set_stage (self, IGI_SETUP_DONE);
}

void
igi_setup_confirm (IgiSetup *self)
{
  if (igi_setup_get_stage (self) != IGI_SETUP_ARRANGING)
    return;
  g_return_if_fail (check_own_half (self) == IGI_SETUP_PROBLEM_NONE);

  if (self->side == IGI_NORTH || igi_game_get_level (self->game, IGI_NORTH) > 0)
    finish (self);
  else
    {
      begin_arrangement (self, IGI_NORTH);
      set_stage (self, IGI_SETUP_PASSING);
    }
}

void
igi_setup_take_screen (IgiSetup *self)
{
  if (igi_setup_get_stage (self) == IGI_SETUP_PASSING)
    set_stage (self, IGI_SETUP_ARRANGING);
}

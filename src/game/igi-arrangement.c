/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-arrangement.h"

enum
{
  DIGIT_PAUSE_MS = 1000, /* digits that follow more closely make one number */
};

struct _IgiArrangement
{
  GObject parent_instance;

  IgiPosition position;
  GArray *earlier; /* of IgiPosition, the latest last */
  gboolean one_side;
  IgiSide side;
  int side_total;
  IgiPit typed_pit; /* whose count was typed last, if nothing has changed since */
  guint32 typed_time_ms;
};

G_DEFINE_FINAL_TYPE (IgiArrangement, igi_arrangement, G_TYPE_OBJECT)

static void
igi_arrangement_finalize (GObject *object)
{
  g_array_unref (IGI_ARRANGEMENT (object)->earlier);

  G_OBJECT_CLASS (igi_arrangement_parent_class)->finalize (object);
}

static void
igi_arrangement_class_init (IgiArrangementClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_arrangement_finalize;

  g_signal_new ("changed", IGI_TYPE_ARRANGEMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_arrangement_init (IgiArrangement *self)
{
  self->earlier = g_array_new (FALSE, FALSE, sizeof (IgiPosition));
  self->typed_pit = IGI_NO_PIT;
}

static void
emit_changed (IgiArrangement *self)
{
  self->typed_pit = IGI_NO_PIT;
  g_signal_emit_by_name (self, "changed");
}

IgiArrangement *
igi_arrangement_new (const IgiPosition *position)
{
  IgiArrangement *self;

  g_return_val_if_fail (igi_position_check (position) != IGI_FAULT_TOO_MANY_SEEDS, NULL);

  self = g_object_new (IGI_TYPE_ARRANGEMENT, NULL);
  self->position = *position;
  return self;
}

IgiArrangement *
igi_arrangement_new_for_side (const IgiPosition *position, IgiSide side)
{
  IgiArrangement *self;

  g_return_val_if_fail (igi_position_count_seeds (position, igi_side_other (side)) == 0, NULL);

  self = igi_arrangement_new (position);
  self->one_side = TRUE;
  self->side = side;
  self->side_total = igi_position_count_seeds (position, side);
  return self;
}

IgiPitSet
igi_arrangement_get_pits (IgiArrangement *self)
{
  IgiPitSet pits = 0;

  g_return_val_if_fail (IGI_IS_ARRANGEMENT (self), 0);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (self->position.rules, pit) &&
        (!self->one_side || igi_pit_side (pit) == self->side))
      pits |= igi_pit_bit (pit);
  return pits;
}

static int
count_hand (IgiArrangement *self, const IgiPosition *position)
{
  return (self->one_side ? self->side_total : igi_rules_max_seeds (position->rules)) -
         igi_position_count_seeds (position, IGI_SOUTH) -
         igi_position_count_seeds (position, IGI_NORTH);
}

int
igi_arrangement_get_hand (IgiArrangement *self)
{
  g_return_val_if_fail (IGI_IS_ARRANGEMENT (self), 0);

  return count_hand (self, &self->position);
}

IgiPosition
igi_arrangement_get_position (IgiArrangement *self)
{
  g_return_val_if_fail (IGI_IS_ARRANGEMENT (self), (IgiPosition){ 0 });

  return self->position;
}

void
igi_arrangement_set_position (IgiArrangement *self, const IgiPosition *position)
{
  g_return_if_fail (IGI_IS_ARRANGEMENT (self));
  g_return_if_fail (count_hand (self, position) >= 0);
  g_return_if_fail (!self->one_side ||
                    igi_position_count_seeds (position, igi_side_other (self->side)) == 0);

  if (igi_position_equal (&self->position, position))
    return;
  g_array_append_val (self->earlier, self->position);
  self->position = *position;
  emit_changed (self);
}

int
igi_arrangement_set_seeds (IgiArrangement *self, IgiPit pit, int seeds)
{
  IgiPosition position;
  int most;

  g_return_val_if_fail (igi_arrangement_get_pits (self) & igi_pit_bit (pit), 0);

  position = self->position;
  most = position.seeds[pit] + count_hand (self, &position);
  position.seeds[pit] = CLAMP (seeds, 0, most);
  igi_arrangement_set_position (self, &position);
  return position.seeds[pit];
}

int
igi_arrangement_type_digit (IgiArrangement *self, IgiPit pit, int digit, guint32 time_ms)
{
  int number = digit;

  g_return_val_if_fail (igi_arrangement_get_pits (self) & igi_pit_bit (pit), 0);

  if (pit == self->typed_pit && time_ms - self->typed_time_ms < DIGIT_PAUSE_MS)
    number += 10 * self->position.seeds[pit];
  igi_arrangement_set_seeds (self, pit, number);
  self->typed_pit = pit;
  self->typed_time_ms = time_ms;
  return number;
}

void
igi_arrangement_clear (IgiArrangement *self)
{
  IgiPosition position = igi_arrangement_get_position (self);

  memset (position.seeds, 0, sizeof position.seeds);
  igi_arrangement_set_position (self, &position);
}

gboolean
igi_arrangement_can_undo (IgiArrangement *self)
{
  g_return_val_if_fail (IGI_IS_ARRANGEMENT (self), FALSE);

  return self->earlier->len > 0;
}

void
igi_arrangement_undo (IgiArrangement *self)
{
  g_return_if_fail (igi_arrangement_can_undo (self));

  self->position = g_array_index (self->earlier, IgiPosition, self->earlier->len - 1);
  g_array_set_size (self->earlier, self->earlier->len - 1);
  emit_changed (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-editor.h"

struct _IgiEditor
{
  GObject parent_instance;

  IgiArrangement *arrangement;
  IgiPosition boards[2]; /* as last shown: Igisoro's, then Tsoro's */
  IgiPosition game;
  gboolean has_game;
};

G_DEFINE_FINAL_TYPE (IgiEditor, igi_editor, G_TYPE_OBJECT)

static IgiPosition
usual_start (IgiRules rules)
{
  IgiPosition position = igi_rules_is_tsoro (rules)
                             ? igi_position_start_tsoro (IGI_TSORO_USUAL_SEEDS)
                             : igi_position_start_igisoro (rules);

  position.rules = rules;
  return position;
}

static void
keep_board (IgiEditor *self)
{
  IgiPosition position = igi_editor_get_position (self);

  self->boards[igi_rules_is_tsoro (position.rules)] = position;
}

static void
igi_editor_dispose (GObject *object)
{
  g_clear_object (&IGI_EDITOR (object)->arrangement);

  G_OBJECT_CLASS (igi_editor_parent_class)->dispose (object);
}

static void
igi_editor_class_init (IgiEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_editor_dispose;
}

static void
igi_editor_init (IgiEditor *self)
{
  self->boards[0] = usual_start (IGI_RULES_STANDARD);
  self->boards[1] = usual_start (IGI_RULES_TSORO);
  self->arrangement = igi_arrangement_new (&self->boards[0]);
  g_signal_connect_object (self->arrangement, "changed", G_CALLBACK (keep_board), self,
                           G_CONNECT_SWAPPED);
}

IgiEditor *
igi_editor_new (const IgiPosition *game)
{
  IgiEditor *self = g_object_new (IGI_TYPE_EDITOR, NULL);

  if (game != NULL)
    {
      self->has_game = TRUE;
      self->game = *game;
      self->game.clock = 0;
    }
  return self;
}

IgiArrangement *
igi_editor_get_arrangement (IgiEditor *self)
{
  g_return_val_if_fail (IGI_IS_EDITOR (self), NULL);

  return self->arrangement;
}

IgiPosition
igi_editor_get_position (IgiEditor *self)
{
  return igi_arrangement_get_position (igi_editor_get_arrangement (self));
}

gboolean
igi_editor_has_game (IgiEditor *self)
{
  g_return_val_if_fail (IGI_IS_EDITOR (self), FALSE);

  return self->has_game;
}

void
igi_editor_start_from (IgiEditor *self, IgiEditorStart origin)
{
  IgiPosition position;

  g_return_if_fail (IGI_IS_EDITOR (self));
  g_return_if_fail (origin != IGI_EDITOR_START_GAME || self->has_game);

  position = igi_editor_get_position (self);
  if (origin == IGI_EDITOR_START_GAME)
    position = self->game;
  else if (origin == IGI_EDITOR_START_USUAL)
    position = usual_start (position.rules);
  else
    position = (IgiPosition){ .rules = position.rules, .side = position.side };
  igi_arrangement_set_position (self->arrangement, &position);
}

void
igi_editor_set_rules (IgiEditor *self, IgiRules rules)
{
  IgiPosition position;

  g_return_if_fail (IGI_IS_EDITOR (self));

  position = self->boards[igi_rules_is_tsoro (rules)];
  if (!igi_rules_is_tsoro (rules))
    position.rules = rules;
  igi_arrangement_set_position (self->arrangement, &position);
}

void
igi_editor_set_direction (IgiEditor *self, IgiRules direction)
{
  IgiPosition position = igi_editor_get_position (self);

  g_return_if_fail (igi_rules_is_tsoro (position.rules));

  position.rules = IGI_RULES_TSORO | direction;
  igi_arrangement_set_position (self->arrangement, &position);
}

void
igi_editor_set_side (IgiEditor *self, IgiSide side)
{
  IgiPosition position;

  g_return_if_fail (IGI_IS_EDITOR (self));

  position = igi_editor_get_position (self);
  position.side = side;
  igi_arrangement_set_position (self->arrangement, &position);
}

IgiFault
igi_editor_check (IgiEditor *self)
{
  IgiPosition position = igi_editor_get_position (self);
  IgiFault fault = igi_position_check (&position);

  if (fault == IGI_FAULT_NONE && igi_position_result (&position) != IGI_RESULT_NONE)
    return IGI_FAULT_GAME_OVER;
  return fault;
}

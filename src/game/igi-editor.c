/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-editor.h"

enum
{
  PROP_RULES = 1,
  PROP_DIRECTION,
  PROP_SIDE,
  N_PROPS,
};

static const char *const property_names[N_PROPS] = { NULL, "rules", "direction", "side" };

struct _IgiEditor
{
  GObject parent_instance;

  IgiArrangement *arrangement;
  IgiPosition shown;                  /* as last notified */
  IgiPosition boards[IGI_N_VARIANTS]; /* each as it was last shown */
  IgiPosition game;
  gboolean has_game;
};

G_DEFINE_FINAL_TYPE (IgiEditor, igi_editor, G_TYPE_OBJECT)

static IgiPosition *
get_board (IgiEditor *self, IgiRules rules)
{
  return &self->boards[igi_rules_get_variant (rules) - igi_variants];
}

static guint
read_property (const IgiPosition *position, guint id)
{
  IgiRules rules = igi_rules_without_direction (position->rules);

  if (id == PROP_SIDE)
    return position->side;
  return id == PROP_RULES ? rules : position->rules & ~rules;
}

static void
arrangement_changed_cb (IgiEditor *self)
{
  IgiPosition before = self->shown;

  self->shown = igi_editor_get_position (self);
  *get_board (self, self->shown.rules) = self->shown;
  for (guint id = PROP_RULES; id < N_PROPS; id++)
    if (read_property (&before, id) != read_property (&self->shown, id))
      g_object_notify (G_OBJECT (self), property_names[id]);
}

static void
igi_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, read_property (&IGI_EDITOR (object)->shown, id));
}

static void
igi_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiEditor *self = IGI_EDITOR (object);
  guint number = g_value_get_uint (value);
  IgiPosition position = id == PROP_RULES ? *get_board (self, number) : self->shown;

  if (id == PROP_SIDE)
    position.side = number;
  else if (id == PROP_RULES)
    position.rules =
        igi_rules_without_direction (number) | read_property (&position, PROP_DIRECTION);
  else if (igi_rules_get_variant (position.rules)->chooses_direction)
    position.rules = igi_rules_without_direction (position.rules) | number;
  igi_arrangement_set_position (self->arrangement, &position);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = igi_editor_dispose;
  object_class->get_property = igi_editor_get_property;
  object_class->set_property = igi_editor_set_property;

  for (guint id = PROP_RULES; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_uint (property_names[id], NULL, NULL, 0,
                           id == PROP_SIDE ? IGI_NORTH : G_MAXUINT, 0,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
igi_editor_init (IgiEditor *self)
{
  for (int i = 0; i < IGI_N_VARIANTS; i++)
    self->boards[i] = igi_position_start (igi_variants[i].rules);
  self->shown = self->boards[0];
  self->arrangement = igi_arrangement_new (&self->shown);
  g_signal_connect_object (self->arrangement, "changed", G_CALLBACK (arrangement_changed_cb), self,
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
    position = igi_position_start (position.rules);
  else
    position = (IgiPosition){ .rules = position.rules, .side = position.side };
  igi_arrangement_set_position (self->arrangement, &position);
}

static gboolean
has_same_seeds (const IgiPosition *a, const IgiPosition *b)
{
  return memcmp (a->seeds, b->seeds, sizeof a->seeds) == 0;
}

gboolean
igi_editor_is_modified (IgiEditor *self)
{
  g_return_val_if_fail (IGI_IS_EDITOR (self), FALSE);

  for (int i = 0; i < IGI_N_VARIANTS; i++)
    {
      const IgiPosition *board = &self->boards[i];
      IgiPosition usual = igi_position_start (board->rules);

      if (!has_same_seeds (board, &usual) && !has_same_seeds (board, &self->game) &&
          igi_position_check (board) != IGI_FAULT_EMPTY_BOARD)
        return TRUE;
    }
  return FALSE;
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

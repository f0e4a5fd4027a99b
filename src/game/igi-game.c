/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/igi-game.h"

#include "game/igi-error.h"
#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "search/igi-level.h"

#define TAG_HOME "Home"

typedef struct
{
  IgiMove move;
  IgiPosition after;
} PlayedMove;

struct _IgiGame
{
  GObject parent_instance;

  IgiPosition first;
  GArray *moves;      /* PlayedMove */
  GArray *tags;       /* IgiTag */
  GArray *comments;   /* IgiComment, in order of ply */
  IgiMoveTree *notes; /* the glyphs and side lines, where its main line is still the game's */
  IgiOutcome conclusion;
  char *names[2];
  char *short_names[2];
  int levels[2];
};

G_DEFINE_FINAL_TYPE (IgiGame, igi_game, G_TYPE_OBJECT)

static void
clear_tag (gpointer data)
{
  IgiTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

static void
clear_comment (gpointer data)
{
  IgiComment *comment = data;

  g_free (comment->text);
}

static void
igi_game_finalize (GObject *object)
{
  IgiGame *self = IGI_GAME (object);

  g_array_unref (self->moves);
  g_array_unref (self->tags);
  g_array_unref (self->comments);
  g_clear_pointer (&self->notes, igi_move_tree_unref);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      g_free (self->names[side]);
      g_free (self->short_names[side]);
    }

  G_OBJECT_CLASS (igi_game_parent_class)->finalize (object);
}

static void
igi_game_class_init (IgiGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_game_finalize;

  g_signal_new ("changed", IGI_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
igi_game_init (IgiGame *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (PlayedMove));
  self->tags = g_array_new (FALSE, FALSE, sizeof (IgiTag));
  self->comments = g_array_new (FALSE, FALSE, sizeof (IgiComment));
  g_array_set_clear_func (self->tags, clear_tag);
  g_array_set_clear_func (self->comments, clear_comment);
}

static void
emit_changed (IgiGame *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* Makes text fit for a saved game: valid UTF-8, with LF line ends. */
static char *
copy_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return igi_string_unify_newlines (valid, strlen (valid));
}

static IgiTag *
find_tag (IgiGame *self, const char *name)
{
  for (guint i = 0; i < self->tags->len; i++)
    if (g_ascii_strcasecmp (g_array_index (self->tags, IgiTag, i).name, name) == 0)
      return &g_array_index (self->tags, IgiTag, i);
  return NULL;
}

static void
remove_tag (IgiGame *self, const char *name)
{
  IgiTag *tag = find_tag (self, name);

  if (tag != NULL)
    g_array_remove_index (self->tags, tag - &g_array_index (self->tags, IgiTag, 0));
}

/* A Termination tag that came from a file describes the old outcome, so it is dropped. */
static void
set_conclusion (IgiGame *self, IgiOutcome conclusion)
{
  self->conclusion = conclusion;
  remove_tag (self, IGI_TAG_TERMINATION);
}

IgiGame *
igi_game_new (const IgiPosition *first)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  IgiGame *self;

  g_return_val_if_fail (first != NULL && igi_position_check (first) == IGI_FAULT_NONE, NULL);

  self = g_object_new (IGI_TYPE_GAME, NULL);
  self->first = *first;
  igi_game_add_tag (self, IGI_TAG_DATE, today);
  return self;
}

IgiGame *
igi_game_new_against (const IgiPosition *first, IgiSide home, int level)
{
  IgiGame *self = igi_game_new (first);

  igi_game_set_level (self, igi_side_other (home), level);
  igi_game_set_home_side (self, home);
  return self;
}

guint
igi_game_get_n_moves (IgiGame *self)
{
  g_return_val_if_fail (IGI_IS_GAME (self), 0);

  return self->moves->len;
}

IgiPosition
igi_game_get_position (IgiGame *self)
{
  return igi_game_get_position_at (self, igi_game_get_n_moves (self));
}

IgiPosition
igi_game_get_position_at (IgiGame *self, guint ply)
{
  g_return_val_if_fail (IGI_IS_GAME (self) && ply <= self->moves->len, (IgiPosition){ 0 });

  return ply == 0 ? self->first : g_array_index (self->moves, PlayedMove, ply - 1).after;
}

IgiMove
igi_game_get_move (IgiGame *self, guint ply)
{
  g_return_val_if_fail (IGI_IS_GAME (self) && ply < self->moves->len, (IgiMove){ 0 });

  return g_array_index (self->moves, PlayedMove, ply).move;
}

gboolean
igi_game_play (IgiGame *self, const IgiMove *move, GError **error)
{
  IgiFault fault = IGI_FAULT_GAME_OVER;
  PlayedMove played;

  g_return_val_if_fail (IGI_IS_GAME (self) && move != NULL, FALSE);

  played = (PlayedMove){ *move, igi_game_get_position (self) };
  if (self->conclusion.result == IGI_RESULT_NONE)
    fault = igi_move_play (move, &played.after, &played.after);
  if (fault != IGI_FAULT_NONE)
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_MOVE, igi_fault_message (fault));
      return FALSE;
    }
  if (!igi_move_tree_check_limits (self->moves->len + 1, 0, 0, error))
    return FALSE;

  g_array_append_val (self->moves, played);
  set_conclusion (self, (IgiOutcome){ 0 });
  emit_changed (self);
  return TRUE;
}

void
igi_game_truncate (IgiGame *self, guint n_moves)
{
  guint n_comments;

  g_return_if_fail (IGI_IS_GAME (self) && n_moves <= self->moves->len);

  n_comments = self->comments->len;
  while (n_comments > 0 && g_array_index (self->comments, IgiComment, n_comments - 1).ply > n_moves)
    n_comments--;
  g_array_set_size (self->comments, n_comments);
  g_array_set_size (self->moves, n_moves);
  set_conclusion (self, (IgiOutcome){ 0 });
  emit_changed (self);
}

static void
keep_notes (IgiGame *self, IgiMoveTree *notes)
{
  g_autoptr (IgiMoveTree) old = self->notes;

  self->notes = notes != NULL ? igi_move_tree_ref (notes) : NULL;
}

void
igi_game_copy_moves (IgiGame *self, IgiGame *source, guint n_moves)
{
  g_return_if_fail (IGI_IS_GAME (self) && IGI_IS_GAME (source) && self != source);
  g_return_if_fail (n_moves <= source->moves->len);

  self->first = source->first;
  keep_notes (self, source->notes);
  g_array_set_size (self->moves, 0);
  g_array_append_vals (self->moves, source->moves->data, n_moves);
  g_array_set_size (self->comments, 0);
  for (guint i = 0; i < source->comments->len; i++)
    {
      IgiComment comment = g_array_index (source->comments, IgiComment, i);

      comment.text = g_strdup (comment.text);
      g_array_append_val (self->comments, comment);
    }
  igi_game_truncate (self, n_moves);
}

IgiOutcome
igi_game_get_outcome (IgiGame *self)
{
  IgiPosition position;
  IgiResult result;

  g_return_val_if_fail (IGI_IS_GAME (self), (IgiOutcome){ 0 });

  position = igi_game_get_position (self);
  result = igi_position_result (&position);
  if (result == IGI_RESULT_NONE)
    return self->conclusion;
  return (IgiOutcome){ result,
                       result == IGI_RESULT_DRAW ? IGI_ENDING_MOVE_LIMIT : IGI_ENDING_NO_MOVE };
}

gboolean
igi_game_is_over (IgiGame *self)
{
  return igi_game_get_outcome (self).result != IGI_RESULT_NONE;
}

void
igi_game_conclude (IgiGame *self, IgiOutcome outcome)
{
  g_return_if_fail (IGI_IS_GAME (self));
  g_return_if_fail (!igi_game_is_over (self));
  g_return_if_fail (igi_syntax_is_conclusion (outcome));

  set_conclusion (self, outcome);
  emit_changed (self);
}

const char *
igi_game_get_name (IgiGame *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_GAME (self), NULL);

  return self->names[side];
}

const char *
igi_game_get_short_name (IgiGame *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_GAME (self), NULL);

  return self->short_names[side];
}

void
igi_game_set_name (IgiGame *self, IgiSide side, const char *name)
{
  char *copy;

  g_return_if_fail (IGI_IS_GAME (self));

  copy = name != NULL && *name != '\0' ? copy_text (name) : NULL;
  g_free (self->names[side]);
  self->names[side] = copy;
  g_free (self->short_names[side]);
  self->short_names[side] = copy != NULL ? igi_string_embed (copy) : NULL;
  emit_changed (self);
}

int
igi_game_get_level (IgiGame *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_GAME (self), 0);

  return self->levels[side];
}

void
igi_game_set_level (IgiGame *self, IgiSide side, int level)
{
  g_return_if_fail (IGI_IS_GAME (self) && level >= 0 && level <= IGI_LEVEL_STRONGEST);

  self->levels[side] = level;
  emit_changed (self);
}

gboolean
igi_game_has_person (IgiGame *self)
{
  return igi_game_get_level (self, IGI_SOUTH) == 0 || igi_game_get_level (self, IGI_NORTH) == 0;
}

int
igi_game_get_computer_level (IgiGame *self)
{
  return MAX (igi_game_get_level (self, IGI_SOUTH), igi_game_get_level (self, IGI_NORTH));
}

static gboolean
is_against_computer (IgiGame *self)
{
  return igi_game_get_computer_level (self) > 0 && igi_game_has_person (self);
}

static gboolean
read_adaptive_skill (IgiGame *self, guint64 *skill)
{
  const char *text = igi_game_get_tag (self, IGI_TAG_SKILL);

  return text != NULL && is_against_computer (self) &&
         g_ascii_string_to_unsigned (text, 10, IGI_SKILL_WEAKEST, IGI_SKILL_STRONGEST, skill, NULL);
}

gboolean
igi_game_is_adaptive (IgiGame *self)
{
  return read_adaptive_skill (self, NULL);
}

void
igi_game_set_adaptive (IgiGame *self, int skill)
{
  g_autofree char *text = g_strdup_printf ("%d", skill);

  g_return_if_fail (is_against_computer (self));
  g_return_if_fail (skill >= IGI_SKILL_WEAKEST && skill <= IGI_SKILL_STRONGEST);

  self->levels[igi_side_other (igi_game_get_home_side (self))] = igi_skill_get_level (skill);
  igi_game_set_tag (self, IGI_TAG_SKILL, text);
}

int
igi_game_get_skill (IgiGame *self, IgiSide side)
{
  guint64 skill;

  g_return_val_if_fail (igi_game_get_level (self, side) > 0, IGI_SKILL_WEAKEST);

  return read_adaptive_skill (self, &skill) ? (int) skill
                                            : igi_level_get_skill (self->levels[side]);
}

IgiSide
igi_game_get_home_side (IgiGame *self)
{
  if (igi_game_get_computer_level (self) > 0)
    return igi_game_get_level (self, IGI_NORTH) > 0 ? IGI_SOUTH : IGI_NORTH;
  return g_strcmp0 (igi_game_get_tag (self, TAG_HOME), "North") == 0 ? IGI_NORTH : IGI_SOUTH;
}

void
igi_game_set_home_side (IgiGame *self, IgiSide side)
{
  gboolean needs_tag = side == IGI_NORTH && igi_game_get_computer_level (self) == 0;

  igi_game_set_tag (self, TAG_HOME, needs_tag ? "North" : NULL);
}

gboolean
igi_game_is_coached (IgiGame *self)
{
  return is_against_computer (self) &&
         g_strcmp0 (igi_game_get_tag (self, IGI_TAG_COACH), "on") == 0;
}

void
igi_game_set_coached (IgiGame *self, gboolean coached)
{
  igi_game_set_tag (self, IGI_TAG_COACH, coached ? "on" : "off");
}

const char *
igi_game_get_tag (IgiGame *self, const char *name)
{
  IgiTag *tag;

  g_return_val_if_fail (IGI_IS_GAME (self) && name != NULL, NULL);

  tag = find_tag (self, name);
  return tag != NULL ? tag->value : NULL;
}

void
igi_game_set_tag (IgiGame *self, const char *name, const char *value)
{
  IgiTag *tag;

  g_return_if_fail (IGI_IS_GAME (self) && name != NULL);

  tag = find_tag (self, name);
  if (value == NULL)
    {
      remove_tag (self, name);
      emit_changed (self);
    }
  else if (tag != NULL)
    {
      g_autofree char *copy = copy_text (value);

      g_set_str (&tag->value, copy);
      emit_changed (self);
    }
  else
    igi_game_add_tag (self, name, value);
}

void
igi_game_add_tag (IgiGame *self, const char *name, const char *value)
{
  IgiTag tag;

  g_return_if_fail (IGI_IS_GAME (self) && name != NULL && value != NULL);
  g_return_if_fail (*name != '\0' && *igi_syntax_skip_tag_name (name) == '\0');
  g_return_if_fail (igi_syntax_find_field (name) >= IGI_FIELD_TERMINATION);

  tag = (IgiTag){ g_strdup (name), copy_text (value) };
  g_array_append_val (self->tags, tag);
  emit_changed (self);
}

const IgiTag *
igi_game_get_tags (IgiGame *self, guint *n_tags)
{
  g_return_val_if_fail (IGI_IS_GAME (self) && n_tags != NULL, NULL);

  *n_tags = self->tags->len;
  return (const IgiTag *) self->tags->data;
}

void
igi_game_add_comment (IgiGame *self, const char *text)
{
  IgiComment comment;

  g_return_if_fail (IGI_IS_GAME (self) && text != NULL);

  comment = (IgiComment){ self->moves->len, copy_text (text) };
  g_array_append_val (self->comments, comment);
  emit_changed (self);
}

const IgiComment *
igi_game_get_comments (IgiGame *self, guint *n_comments)
{
  g_return_val_if_fail (IGI_IS_GAME (self) && n_comments != NULL, NULL);

  *n_comments = self->comments->len;
  return (const IgiComment *) self->comments->data;
}

/* Makes @played the move after @parent, in place of another that the tree has there. */
static guint
follow_move (IgiMoveTree *tree, guint parent, const PlayedMove *played)
{
  guint node = igi_move_tree_get (tree, parent)->child;

  if (node != IGI_NO_NODE && !igi_move_equal (&igi_move_tree_get (tree, node)->move, &played->move))
    igi_move_tree_delete (tree, node);
  node = igi_move_tree_find_child (tree, parent, &played->move);
  if (node == IGI_NO_NODE)
    node = igi_move_tree_add (tree, parent, &played->move, &played->after);
  igi_move_tree_promote (tree, node);
  return node;
}

IgiMoveTree *
igi_game_make_tree (IgiGame *self)
{
  IgiMoveTree *tree;
  guint node = IGI_ROOT_NODE;
  guint n_comments, next = 0;
  const IgiComment *comments = igi_game_get_comments (self, &n_comments);

  tree = self->notes != NULL ? igi_move_tree_copy (self->notes) : igi_move_tree_new (&self->first);
  for (guint ply = 0; ply <= self->moves->len; ply++)
    {
      if (ply > 0)
        node = follow_move (tree, node, &g_array_index (self->moves, PlayedMove, ply - 1));
      igi_move_tree_clear_comments (tree, node);
      for (; next < n_comments && comments[next].ply == ply; next++)
        igi_move_tree_add_comment (tree, node, comments[next].text);
    }
  while (igi_move_tree_get (tree, node)->child != IGI_NO_NODE)
    igi_move_tree_delete (tree, igi_move_tree_get (tree, node)->child);
  return tree;
}

void
igi_game_set_tree (IgiGame *self, IgiMoveTree *tree, IgiOutcome conclusion)
{
  g_return_if_fail (IGI_IS_GAME (self));
  g_return_if_fail (conclusion.result == IGI_RESULT_NONE || igi_syntax_is_conclusion (conclusion));

  keep_notes (self, tree);
  self->first = igi_move_tree_get (tree, IGI_ROOT_NODE)->position;
  g_array_set_size (self->moves, 0);
  g_array_set_size (self->comments, 0);
  for (guint index = IGI_ROOT_NODE; index != IGI_NO_NODE;)
    {
      const IgiMoveNode *node = igi_move_tree_get (tree, index);
      PlayedMove played = { node->move, node->position };

      if (index != IGI_ROOT_NODE)
        g_array_append_val (self->moves, played);
      for (guint i = 0; node->comments != NULL && i < node->comments->len; i++)
        {
          IgiComment comment = { node->ply, g_strdup (node->comments->pdata[i]) };

          g_array_append_val (self->comments, comment);
        }
      index = node->child;
    }
  if (conclusion.result != self->conclusion.result)
    set_conclusion (self, conclusion);
  emit_changed (self);
}

IgiPosition
igi_game_find_rematch_position (IgiGame *self)
{
  IgiPosition first = igi_game_get_position_at (self, 0);
  IgiPosition turned = first;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    turned.seeds[igi_pit_in_ring (igi_side_other (igi_pit_side (pit)), igi_pit_place (pit))] =
        first.seeds[pit];
  if (igi_position_check (&turned) != IGI_FAULT_NONE ||
      igi_position_result (&turned) != IGI_RESULT_NONE)
    return first;
  return turned;
}

IgiGame *
igi_game_copy (IgiGame *self)
{
  IgiGame *copy = g_object_new (IGI_TYPE_GAME, NULL);
  guint n_tags;
  const IgiTag *tags = igi_game_get_tags (self, &n_tags);

  igi_game_copy_moves (copy, self, self->moves->len);
  copy->conclusion = self->conclusion;
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      igi_game_set_name (copy, side, self->names[side]);
      copy->levels[side] = self->levels[side];
    }
  for (guint i = 0; i < n_tags; i++)
    igi_game_add_tag (copy, tags[i].name, tags[i].value);
  return copy;
}

guint
igi_game_count_common_moves (IgiGame *self, IgiGame *other)
{
  guint most = MIN (igi_game_get_n_moves (self), igi_game_get_n_moves (other));
  guint n = 0;

  while (n < most && igi_move_equal (&g_array_index (self->moves, PlayedMove, n).move,
                                     &g_array_index (other->moves, PlayedMove, n).move))
    n++;
  return n;
}

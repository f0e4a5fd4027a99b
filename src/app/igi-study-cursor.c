/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-study-cursor.h"

#include "coach/igi-verdicts.h"
#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "game/igi-match-score.h"
#include "search/igi-level.h"

struct _IgiStudyCursor
{
  GObject parent_instance;

  IgiStore *store;
  IgiStudy *study;
  IgiStudyEngine *engine;
  IgiGame *game;         /* the study's */
  IgiGame *source;       /* with the main line as it was opened */
  gboolean is_copy;      /* of a game that goes on, or stays, in another file */
  gboolean has_own_file; /* the source is a saved game, and the study is kept in its place */
  gboolean is_walk;

  guint node;
  IgiProofVerdict verdict; /* on that node */
  gboolean turned;
  gboolean show_moves;
};

enum
{
  PROP_TURNED = 1,
  PROP_SHOW_MOVES,
};

G_DEFINE_FINAL_TYPE (IgiStudyCursor, igi_study_cursor, G_TYPE_OBJECT)

IgiGame *
igi_study_cursor_get_game (IgiStudyCursor *self)
{
  return self->game;
}

IgiStudyEngine *
igi_study_cursor_get_engine (IgiStudyCursor *self)
{
  return self->engine;
}

IgiMoveTree *
igi_study_cursor_get_tree (IgiStudyCursor *self)
{
  return igi_study_get_tree (self->study);
}

const IgiMoveNode *
igi_study_cursor_peek (IgiStudyCursor *self)
{
  return igi_move_tree_get (igi_study_cursor_get_tree (self), self->node);
}

guint
igi_study_cursor_get_node (IgiStudyCursor *self)
{
  return self->node;
}

guint
igi_study_cursor_get_main_ply (IgiStudyCursor *self)
{
  IgiMoveTree *tree = igi_study_cursor_get_tree (self);
  guint node = self->node;
  guint branch;

  while ((branch = igi_move_tree_find_branch (tree, node)) != IGI_NO_NODE)
    node = igi_move_tree_get (tree, branch)->parent;
  return igi_move_tree_get (tree, node)->ply;
}

IgiSide
igi_study_cursor_get_near_side (IgiStudyCursor *self)
{
  IgiSide home = igi_game_get_home_side (self->game);

  return self->turned ? igi_side_other (home) : home;
}

void
igi_study_cursor_go_to (IgiStudyCursor *self, guint node)
{
  g_return_if_fail (igi_move_tree_contains (igi_study_cursor_get_tree (self), node));

  self->node = node;
  self->verdict = igi_proofs_judge (&igi_study_cursor_peek (self)->position);
  igi_study_engine_look_at (self->engine, &igi_study_cursor_peek (self)->position);
  g_signal_emit_by_name (self, "changed");
}

void
igi_study_cursor_go_to_ply (IgiStudyCursor *self, guint ply)
{
  guint node = IGI_ROOT_NODE;

  for (ply = MIN (ply, igi_game_get_n_moves (self->game)); ply > 0; ply--)
    node = igi_move_tree_get (igi_study_cursor_get_tree (self), node)->child;
  igi_study_cursor_go_to (self, node);
}

void
igi_study_cursor_go_back (IgiStudyCursor *self)
{
  igi_study_cursor_go_to (self, igi_study_cursor_peek (self)->parent);
  if (self->node != IGI_ROOT_NODE && igi_study_cursor_find_answer (self, &(IgiMove){ 0 }))
    igi_study_cursor_go_to (self, igi_study_cursor_peek (self)->parent);
}

/* Saving */

static gboolean
keeps_main_line (IgiStudyCursor *self)
{
  guint n_moves = igi_game_get_n_moves (self->source);

  return igi_game_get_n_moves (self->game) == n_moves &&
         igi_game_count_common_moves (self->game, self->source) == n_moves;
}

static gboolean
is_saved_apart (IgiStudyCursor *self)
{
  return !self->has_own_file && igi_store_get_game_name (self->game) != NULL;
}

/* The source takes the notes itself. It may be the current game, whose next change would otherwise
 * save it without them. */
static void
annotate_source (IgiStudyCursor *self)
{
  IgiOutcome outcome = igi_game_get_outcome (self->source);
  const char *title = igi_game_get_tag (self->game, IGI_TAG_TITLE);

  if (g_strcmp0 (title, igi_game_get_tag (self->source, IGI_TAG_TITLE)) != 0)
    igi_game_set_tag (self->source, IGI_TAG_TITLE, title);
  igi_game_set_tree (self->source, igi_study_cursor_get_tree (self),
                     igi_syntax_is_conclusion (outcome) ? outcome : (IgiOutcome){ 0 });
  igi_store_update_game (self->store, self->source);
}

void
igi_study_cursor_spare_notes (IgiStudyCursor *self)
{
  if (!self->has_own_file || !igi_study_can_undo (self->study) || !igi_game_is_over (self->game) ||
      igi_game_is_over (self->source))
    return;
  self->has_own_file = FALSE;
  igi_study_cursor_save (self);
}

void
igi_study_cursor_save (IgiStudyCursor *self)
{
  const char *name;
  g_autofree char *new_name = NULL;

  if (self->has_own_file && igi_game_get_tag (self->source, IGI_TAG_STUDY) == NULL)
    {
      if (keeps_main_line (self))
        {
          annotate_source (self);
          return;
        }
      /* A finished game keeps its moves and its result, and the study goes on in a new file. */
      if (igi_game_is_over (self->source))
        {
          self->has_own_file = FALSE;
          self->is_copy = TRUE;
        }
    }

  name = igi_store_get_game_name (self->has_own_file ? self->source : self->game);
  igi_game_set_tag (self->game, IGI_TAG_STUDY, "yes");
  if (name != NULL)
    {
      igi_store_replace_game (self->store, name, self->game);
      return;
    }
  new_name = igi_store_new_game_name ();
  igi_store_add_game (self->store, new_name, self->game);
  g_signal_emit_by_name (self, "added");
}

static void
study_changed_cb (IgiStudyCursor *self)
{
  if (!igi_study_cursor_is_scratch (self))
    igi_study_cursor_save (self);
}

gboolean
igi_study_cursor_can_resume (IgiStudyCursor *self)
{
  return !self->is_copy && igi_game_is_undecided (self->source) &&
         igi_game_has_person (self->source) &&
         (igi_game_get_n_moves (self->source) > 0 || igi_game_is_in_match (self->source)) &&
         keeps_main_line (self);
}

IgiGame *
igi_study_cursor_release_game (IgiStudyCursor *self)
{
  g_return_val_if_fail (igi_study_cursor_can_resume (self), NULL);

  igi_game_set_tag (self->game, IGI_TAG_STUDY, NULL);
  return is_saved_apart (self) ? self->game : self->source;
}

/* Changes */

static gboolean
finish_change (IgiStudyCursor *self, gboolean succeeded, guint node)
{
  if (succeeded)
    igi_study_cursor_go_to (self, node);
  return succeeded;
}

gboolean
igi_study_cursor_play (IgiStudyCursor *self, const IgiMove *move, GError **error)
{
  guint node = igi_study_play (self->study, self->node, move, error);

  return finish_change (self, node != IGI_NO_NODE, node);
}

gboolean
igi_study_cursor_promote (IgiStudyCursor *self, GError **error)
{
  return finish_change (self, igi_study_promote (self->study, self->node, error), self->node);
}

gboolean
igi_study_cursor_delete (IgiStudyCursor *self, GError **error)
{
  guint parent = igi_study_cursor_peek (self)->parent;

  return finish_change (self, igi_study_delete (self->study, self->node, error), parent);
}

gboolean
igi_study_cursor_set_glyph (IgiStudyCursor *self, IgiGlyph glyph, GError **error)
{
  return finish_change (self, igi_study_set_glyph (self->study, self->node, glyph, error),
                        self->node);
}

static gboolean
set_note (IgiStudyCursor *self, const IgiNote *note, GError **error)
{
  return finish_change (self, igi_study_set_note (self->study, self->node, note, error),
                        self->node);
}

gboolean
igi_study_cursor_set_comment (IgiStudyCursor *self, const char *text, GError **error)
{
  g_auto (IgiNote) note = igi_note_read (igi_study_cursor_peek (self));

  g_set_str (&note.text, text);
  return set_note (self, &note, error);
}

gboolean
igi_study_cursor_draw (IgiStudyCursor *self, IgiPit from, IgiPit to, GError **error)
{
  g_auto (IgiNote) note = igi_note_read (igi_study_cursor_peek (self));

  *(from == to ? &note.rings : &note.arrows[from]) ^= igi_pit_bit (to);
  return set_note (self, &note, error);
}

int
igi_study_cursor_add_review (IgiStudyCursor *self, const char *const names[2], GError **error)
{
  g_autoptr (IgiMoveTree) tree = igi_move_tree_copy (igi_study_cursor_get_tree (self));
  guint n_marked = igi_verdicts_add (tree, igi_study_engine_get_review (self->engine), names);

  if (n_marked > 0 &&
      !finish_change (self, igi_study_apply (self->study, tree, self->node, error), self->node))
    return -1;
  return (int) n_marked;
}

gboolean
igi_study_cursor_set_title (IgiStudyCursor *self, const char *title, GError **error)
{
  g_autofree char *old = g_strdup (igi_game_get_tag (self->game, IGI_TAG_TITLE));

  if (!igi_game_text_set_title (self->game, title, error))
    return FALSE;
  if (g_strcmp0 (old, igi_game_get_tag (self->game, IGI_TAG_TITLE)) != 0)
    igi_study_cursor_save (self);
  return finish_change (self, TRUE, self->node);
}

gboolean
igi_study_cursor_can_undo (IgiStudyCursor *self)
{
  return igi_study_can_undo (self->study);
}

gboolean
igi_study_cursor_can_redo (IgiStudyCursor *self)
{
  return igi_study_can_redo (self->study);
}

void
igi_study_cursor_undo (IgiStudyCursor *self)
{
  igi_study_cursor_go_to (self, igi_study_undo (self->study));
  if (igi_study_can_undo (self->study) && igi_study_cursor_peek (self)->child == IGI_NO_NODE &&
      igi_study_cursor_find_answer (self, &(IgiMove){ 0 }))
    igi_study_cursor_go_to (self, igi_study_undo (self->study));
}

void
igi_study_cursor_redo (IgiStudyCursor *self)
{
  igi_study_cursor_go_to (self, igi_study_redo (self->study));
}

IgiStudyCursor *
igi_study_cursor_new (IgiStore *store, IgiGame *game, gboolean is_in_play)
{
  IgiStudyCursor *self = g_object_new (IGI_TYPE_STUDY_CURSOR, NULL);
  /* A line cannot branch off before its first move, so any move would change such a match. */
  gboolean awaits_first_move = igi_game_get_n_moves (game) == 0 && igi_game_is_undecided (game);

  self->store = g_object_ref (store);
  self->source = g_object_ref (game);
  self->is_copy = is_in_play;
  self->has_own_file = igi_store_get_game_name (game) != NULL && !is_in_play && !awaits_first_move;
  self->game = igi_game_copy (game);
  self->study = igi_study_new (self->game);
  self->engine = igi_study_engine_new (self->game);
  if (self->has_own_file && igi_game_is_undecided (game))
    igi_study_keep_end (self->study);
  g_signal_connect_object (self->study, "changed", G_CALLBACK (study_changed_cb), self,
                           G_CONNECT_SWAPPED);
  igi_study_cursor_go_to_ply (self, G_MAXUINT);
  return self;
}

/* Walking a proof */

IgiProofVerdict
igi_study_cursor_get_verdict (IgiStudyCursor *self)
{
  return self->verdict.plies > 0 ? self->verdict : (IgiProofVerdict){ 0 };
}

gboolean
igi_study_cursor_can_walk (IgiStudyCursor *self)
{
  return !self->is_walk && self->verdict.plies > 1;
}

IgiStudyCursor *
igi_study_cursor_new_walk (IgiStudyCursor *study)
{
  const IgiPosition *position = &igi_study_cursor_peek (study)->position;
  IgiSide defender =
      study->verdict.outcome == IGI_PROVED_WIN ? igi_side_other (position->side) : position->side;
  g_autoptr (IgiGame) game = NULL;
  IgiStudyCursor *self;

  if (!igi_study_cursor_can_walk (study))
    return NULL;
  game = igi_game_new_against (position, defender, IGI_LEVEL_STRONGEST);
  if (position->side != defender)
    igi_game_play (game, &study->verdict.move, NULL);
  self = igi_study_cursor_new (study->store, game, FALSE);
  self->is_walk = TRUE;
  self->show_moves = study->show_moves;
  return self;
}

gboolean
igi_study_cursor_is_walk (IgiStudyCursor *self)
{
  return self->is_walk;
}

gboolean
igi_study_cursor_is_scratch (IgiStudyCursor *self)
{
  return self->is_walk && !is_saved_apart (self);
}

gboolean
igi_study_cursor_find_answer (IgiStudyCursor *self, IgiMove *answer)
{
  *answer = self->verdict.move;
  return self->is_walk && self->verdict.outcome == IGI_PROVED_WIN &&
         igi_study_cursor_peek (self)->position.side != igi_game_get_home_side (self->game);
}

static void
igi_study_cursor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiStudyCursor *self = IGI_STUDY_CURSOR (object);

  g_value_set_boolean (value, id == PROP_TURNED ? self->turned : self->show_moves);
}

static void
igi_study_cursor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiStudyCursor *self = IGI_STUDY_CURSOR (object);

  *(id == PROP_TURNED ? &self->turned : &self->show_moves) = g_value_get_boolean (value);
}

static void
igi_study_cursor_finalize (GObject *object)
{
  IgiStudyCursor *self = IGI_STUDY_CURSOR (object);

  g_object_unref (self->engine);
  g_object_unref (self->study);
  g_object_unref (self->game);
  g_object_unref (self->source);
  g_object_unref (self->store);

  G_OBJECT_CLASS (igi_study_cursor_parent_class)->finalize (object);
}

static void
igi_study_cursor_class_init (IgiStudyCursorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_study_cursor_get_property;
  object_class->set_property = igi_study_cursor_set_property;
  object_class->finalize = igi_study_cursor_finalize;

  g_object_class_install_property (
      object_class, PROP_TURNED,
      g_param_spec_boolean ("turned", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_SHOW_MOVES,
      g_param_spec_boolean ("show-moves", NULL, NULL, TRUE, G_PARAM_READWRITE));
  g_signal_new ("changed", IGI_TYPE_STUDY_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("added", IGI_TYPE_STUDY_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_study_cursor_init (IgiStudyCursor *self)
{
  self->show_moves = TRUE;
}

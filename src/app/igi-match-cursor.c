/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-match-cursor.h"

#include "client/igi-online-match.h"
#include "game/igi-terms.h"

struct _IgiMatchCursor
{
  GObject parent_instance;

  IgiMatch *match;
  guint ply;
  gboolean browsing;
  gboolean turned;
  gboolean show_moves;
};

enum
{
  PROP_TURNED = 1,
  PROP_SHOW_MOVES,
};

G_DEFINE_FINAL_TYPE (IgiMatchCursor, igi_match_cursor, G_TYPE_OBJECT)

static IgiGame *
get_game (IgiMatchCursor *self)
{
  return igi_match_get_game (self->match);
}

static guint
count_moves (IgiMatchCursor *self)
{
  return igi_game_get_n_moves (get_game (self));
}

static IgiResult
get_result (IgiMatchCursor *self)
{
  return igi_game_get_outcome (get_game (self)).result;
}

static gboolean
is_lost_by_server (IgiMatchCursor *self)
{
  return IGI_IS_ONLINE_MATCH (self->match) &&
         igi_online_match_get_connection_state (IGI_ONLINE_MATCH (self->match)) ==
             IGI_CONNECTION_GONE;
}

IgiMatchCursor *
igi_match_cursor_new (IgiMatch *match)
{
  IgiMatchCursor *self = g_object_new (IGI_TYPE_MATCH_CURSOR, NULL);

  self->match = g_object_ref (match);
  self->ply = count_moves (self);
  return self;
}

IgiMatch *
igi_match_cursor_get_match (IgiMatchCursor *self)
{
  return self->match;
}

void
igi_match_cursor_go_to (IgiMatchCursor *self, guint ply)
{
  self->ply = ply;
  self->browsing = ply < count_moves (self);
}

void
igi_match_cursor_advance (IgiMatchCursor *self, guint ply)
{
  self->ply = ply;
  self->browsing &= ply < count_moves (self);
}

gboolean
igi_match_cursor_is_browsing (IgiMatchCursor *self)
{
  return self->browsing;
}

guint
igi_match_cursor_get_ply (IgiMatchCursor *self)
{
  /* An online move is sown before the server has added it to the game. */
  return MIN (self->ply, count_moves (self));
}

IgiPosition
igi_match_cursor_get_position (IgiMatchCursor *self)
{
  return igi_game_get_position_at (get_game (self), igi_match_cursor_get_ply (self));
}

gboolean
igi_match_cursor_is_at_result (IgiMatchCursor *self)
{
  return get_result (self) != IGI_RESULT_NONE && self->ply >= count_moves (self);
}

gboolean
igi_match_cursor_is_at_end (IgiMatchCursor *self)
{
  return igi_match_cursor_is_at_result (self) || is_lost_by_server (self);
}

IgiInputState
igi_match_cursor_get_input_state (IgiMatchCursor *self)
{
  if (self->browsing)
    return IGI_INPUT_BROWSING;
  if (igi_match_allows (self->match, IGI_MATCH_MOVE))
    return IGI_INPUT_ALLOWED;
  if (get_result (self) != IGI_RESULT_NONE || is_lost_by_server (self))
    return IGI_INPUT_GAME_OVER;
  if (IGI_IS_ONLINE_MATCH (self->match) &&
      igi_online_match_get_ticket (IGI_ONLINE_MATCH (self->match))->has_move)
    return IGI_INPUT_SENDING;
  return IGI_INPUT_NOT_YOUR_TURN;
}

IgiMatchScore
igi_match_cursor_get_score (IgiMatchCursor *self)
{
  IgiMatchScore score = {
    { igi_match_get_wins (self->match, IGI_SOUTH), igi_match_get_wins (self->match, IGI_NORTH) },
    igi_game_get_terms (get_game (self)).wins,
  };

  return igi_match_cursor_is_at_result (self) ? igi_match_score_add (score, get_result (self))
                                              : score;
}

IgiSide
igi_match_cursor_get_near_side (IgiMatchCursor *self)
{
  IgiSide home = igi_game_get_home_side (get_game (self));

  return self->turned ? igi_side_other (home) : home;
}

static void
igi_match_cursor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiMatchCursor *self = IGI_MATCH_CURSOR (object);

  g_value_set_boolean (value, id == PROP_TURNED ? self->turned : self->show_moves);
}

static void
igi_match_cursor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiMatchCursor *self = IGI_MATCH_CURSOR (object);

  *(id == PROP_TURNED ? &self->turned : &self->show_moves) = g_value_get_boolean (value);
}

static void
igi_match_cursor_finalize (GObject *object)
{
  g_object_unref (IGI_MATCH_CURSOR (object)->match);

  G_OBJECT_CLASS (igi_match_cursor_parent_class)->finalize (object);
}

static void
igi_match_cursor_class_init (IgiMatchCursorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_match_cursor_get_property;
  object_class->set_property = igi_match_cursor_set_property;
  object_class->finalize = igi_match_cursor_finalize;

  g_object_class_install_property (
      object_class, PROP_TURNED,
      g_param_spec_boolean ("turned", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_SHOW_MOVES,
      g_param_spec_boolean ("show-moves", NULL, NULL, FALSE, G_PARAM_READWRITE));
}

static void
igi_match_cursor_init (IgiMatchCursor *self)
{
}

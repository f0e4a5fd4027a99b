/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-club.h"

#include "game/igi-game-syntax.h"
#include "game/igi-match-score.h"
#include "store/igi-tournament-store.h"

struct _IgiClub
{
  GObject parent_instance;

  IgiStore *store;
  IgiTournamentStore *tournaments;
  GSignalGroup *current_signals;
  gboolean is_loaded;
  guint n_rounds; /* at the last change */
  guint shown_round;
};

G_DEFINE_FINAL_TYPE (IgiClub, igi_club, G_TYPE_OBJECT)

static void
emit_changed (IgiClub *self)
{
  IgiTournament *tournament = igi_club_get_tournament (self);
  guint n_rounds = tournament != NULL ? igi_tournament_get_n_rounds (tournament) : 0;

  if (n_rounds != self->n_rounds)
    self->shown_round = MAX (n_rounds, 1) - 1;
  self->n_rounds = n_rounds;
  g_signal_emit_by_name (self, "changed");
}

guint
igi_club_get_shown_round (IgiClub *self)
{
  return self->shown_round;
}

void
igi_club_show_round (IgiClub *self, guint round)
{
  if (round < self->n_rounds)
    self->shown_round = round;
}

gboolean
igi_club_is_loaded (IgiClub *self)
{
  return self->is_loaded;
}

IgiTournament *
igi_club_get_tournament (IgiClub *self)
{
  return igi_tournament_store_get_current (self->tournaments);
}

GListModel *
igi_club_get_tournaments (IgiClub *self)
{
  return igi_tournament_store_get_tournaments (self->tournaments);
}

/* Games at this screen. The pair's first player has the home side, which a rematch carries. */

static char *
make_tag (IgiTournament *tournament, guint pair_id)
{
  return g_strdup_printf ("%s/%u", igi_tournament_get_id (tournament), pair_id);
}

static IgiGame *
make_game (IgiTournament *tournament, const IgiPair *pair)
{
  const IgiTournamentPlan *plan = igi_tournament_get_plan (tournament);
  g_autofree char *tag = make_tag (tournament, pair->id);
  IgiGame *game = igi_game_new_against (&plan->start, IGI_SOUTH, 0);

  igi_game_set_terms (game, &plan->terms);
  igi_game_set_tag (game, IGI_TAG_PAIR, tag);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_game_set_name (game, side, igi_tournament_get_name (tournament, pair->players[side]));
  return game;
}

static IgiPairResult
find_result (IgiGame *game)
{
  IgiMatchScore score = igi_game_get_score (game);
  IgiResult result = igi_game_get_outcome (game).result;

  if (result == IGI_RESULT_NONE || igi_match_score_is_open (score))
    return IGI_PAIR_OPEN;
  if (result == IGI_RESULT_DRAW)
    return IGI_PAIR_DRAW;
  return result == igi_result_win_for (igi_game_get_home_side (game)) ? IGI_PAIR_FIRST_WINS
                                                                      : IGI_PAIR_SECOND_WINS;
}

gboolean
igi_game_opens_pair (IgiGame *game)
{
  return igi_game_get_tag (game, IGI_TAG_PAIR) != NULL &&
         igi_game_get_tag (game, IGI_TAG_SCORE) == NULL;
}

gboolean
igi_game_settles_pair (IgiGame *game)
{
  return igi_game_get_tag (game, IGI_TAG_PAIR) != NULL && find_result (game) != IGI_PAIR_OPEN;
}

static void
follow_game_in (IgiTournament *tournament, IgiGame *game, const char *tag)
{
  const char *slash = strrchr (tag, '/');
  guint id = slash != NULL ? (guint) g_ascii_strtoull (slash + 1, NULL, 10) : 0;
  g_autofree char *own_tag = make_tag (tournament, id);
  const IgiPair *pair = igi_tournament_find_pair (tournament, id, NULL);

  if (pair == NULL || pair->venue != IGI_VENUE_SCREEN || !g_str_equal (tag, own_tag))
    return;
  igi_tournament_set_game_name (tournament, id, igi_store_get_game_name (game));
  igi_tournament_report_result (tournament, id, find_result (game));
}

void
igi_club_follow_game (IgiClub *self, IgiGame *game)
{
  GListModel *tournaments = igi_club_get_tournaments (self);
  const char *tag = igi_game_get_tag (game, IGI_TAG_PAIR);

  for (guint i = 0; tag != NULL && i < g_list_model_get_n_items (tournaments); i++)
    {
      g_autoptr (IgiTournament) tournament = g_list_model_get_item (tournaments, i);

      follow_game_in (tournament, game, tag);
    }
}

static void
saved_game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (IgiGame) saved = igi_store_load_game_finish (IGI_STORE (store), result, NULL);
  IgiGame *game =
      saved != NULL && igi_game_is_undecided (saved) ? saved : g_task_get_task_data (task);

  g_task_return_pointer (task, g_object_ref (game), g_object_unref);
}

void
igi_club_open_game_async (IgiClub *self,
                          const IgiPair *pair,
                          IgiGame *in_play,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  IgiTournament *tournament = igi_club_get_tournament (self);
  IgiGame *game = make_game (tournament, pair);

  g_task_set_task_data (task, game, g_object_unref);
  if (pair->game_name != NULL && in_play != NULL && igi_game_is_undecided (in_play) &&
      g_strcmp0 (igi_store_get_game_name (in_play), pair->game_name) == 0)
    g_task_return_pointer (task, g_object_ref (in_play), g_object_unref);
  else if (pair->game_name != NULL)
    igi_store_load_game_async (self->store, pair->game_name, NULL, saved_game_loaded_cb,
                               g_object_ref (task));
  else
    g_task_return_pointer (task, g_object_ref (game), g_object_unref);
  igi_tournament_set_venue (tournament, pair->id, IGI_VENUE_SCREEN);
}

IgiGame *
igi_club_open_game_finish (IgiClub *self, GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
open_game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiClub) self = user_data;
  g_autoptr (IgiGame) game = igi_store_load_game_finish (IGI_STORE (store), result, NULL);

  if (game != NULL && igi_game_settles_pair (game))
    igi_club_follow_game (self, game);
}

/* The app may have been killed after a game's last move was written, and before its result was. */
static void
follow_current (IgiClub *self)
{
  IgiTournament *tournament = igi_club_get_tournament (self);
  const IgiRound *round = tournament != NULL ? igi_tournament_get_current_round (tournament) : NULL;

  for (guint i = 0; round != NULL && i < round->n_pairs; i++)
    if (round->pairs[i].result == IGI_PAIR_OPEN && round->pairs[i].game_name != NULL)
      igi_store_load_game_async (self->store, round->pairs[i].game_name, NULL, open_game_loaded_cb,
                                 g_object_ref (self));
  self->n_rounds = 0;
  g_signal_group_set_target (self->current_signals, tournament);
  emit_changed (self);
}

void
igi_club_open (IgiClub *self, IgiTournament *tournament)
{
  g_return_if_fail (self->is_loaded);

  igi_tournament_store_set_current (self->tournaments, tournament);
  follow_current (self);
}

gboolean
igi_club_start (IgiClub *self,
                const char *title,
                const IgiTournamentPlan *plan,
                const char *const *names,
                GError **error)
{
  g_autofree char *id = igi_tournament_store_new_id ();
  g_autoptr (IgiTournament) tournament = igi_tournament_new (id, title, plan, names, error);

  if (tournament == NULL)
    return FALSE;
  igi_tournament_pair_round (tournament);
  igi_club_open (self, tournament);
  return TRUE;
}

static void
loaded_cb (GObject *tournaments, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiClub) self = user_data;
  g_autoptr (GError) error = NULL;

  igi_tournament_store_load_finish (self->tournaments, result, &error);
  self->is_loaded = TRUE;
  follow_current (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "load-failed", error);
}

static void
igi_club_finalize (GObject *object)
{
  IgiClub *self = IGI_CLUB (object);

  g_object_unref (self->current_signals);
  g_object_unref (self->tournaments);
  g_object_unref (self->store);

  G_OBJECT_CLASS (igi_club_parent_class)->finalize (object);
}

static void
igi_club_class_init (IgiClubClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_club_finalize;

  g_signal_new ("changed", IGI_TYPE_CLUB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("load-failed", IGI_TYPE_CLUB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
igi_club_init (IgiClub *self)
{
  self->current_signals = g_signal_group_new (IGI_TYPE_TOURNAMENT);
  g_signal_group_connect_swapped (self->current_signals, "changed", G_CALLBACK (emit_changed),
                                  self);
}

IgiClub *
igi_club_new (IgiStore *store)
{
  IgiClub *self = g_object_new (IGI_TYPE_CLUB, NULL);

  self->store = g_object_ref (store);
  self->tournaments = igi_tournament_store_new (store);
  igi_tournament_store_load_async (self->tournaments, loaded_cb, g_object_ref (self));
  return self;
}

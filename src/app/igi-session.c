/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-session.h"

#include "coach/igi-streak.h"
#include "game/igi-game-syntax.h"
#include "game/igi-handicap.h"
#include "game/igi-local-match.h"
#include "game/igi-match-score.h"
#include "game/igi-rematch.h"
#include "learn/igi-results.h"

struct _IgiSession
{
  GObject parent_instance;

  GSettings *settings;
  IgiStore *store;
  IgiLibrary *library;
  IgiLearners *learners;
  IgiClub *club;
  IgiOnline *online;
  IgiPhones *phones;

  IgiStudyCursor *study; /* the last one, until the current game moves on */
  IgiGame *studied;

  IgiGame *game;
  IgiMatch *match;          /* NULL until the game of the last run is continued */
  IgiGame *unfinished_game; /* @game or NULL */
  guint32 game_id;          /* keeps a game that is undone and finished again from counting twice */
  int suggested_level;
  gboolean has_learner;
  gboolean coach_undecided; /* @game began before the learners had loaded */
};

enum
{
  PROP_GAME = 1,
  PROP_UNFINISHED_GAME,
};

G_DEFINE_FINAL_TYPE (IgiSession, igi_session, G_TYPE_OBJECT)

/* The first variant keeps the key of version 1.0, which had one for all. */
static char *
make_streak_key (const IgiVariant *variant)
{
  return variant == igi_variants ? g_strdup ("streak") : g_strconcat (variant->id, "-streak", NULL);
}

static void
forget_streaks (IgiSession *self)
{
  for (int i = 0; i < IGI_N_VARIANTS; i++)
    {
      g_autofree char *key = make_streak_key (&igi_variants[i]);

      g_settings_reset (self->settings, key);
    }
  self->suggested_level = 0;
}

static void
count_streak (IgiSession *self, IgiResult result)
{
  int level = igi_game_get_computer_level (self->game);
  g_autofree char *key =
      make_streak_key (igi_rules_get_variant (igi_game_get_position (self->game).rules));
  IgiStreak streak, before;
  int suggested;

  if (level == 0 || igi_game_is_adaptive (self->game) ||
      igi_game_get_handicap (self->game).seeds > 0)
    return;

  g_settings_get (self->settings, key, "(iiu)", &streak.level, &streak.run, &streak.game);
  before = streak;
  suggested = igi_suggest_level (&streak, self->game_id, level, igi_game_get_home_side (self->game),
                                 result);
  g_settings_set (self->settings, key, "(iiu)", streak.level, streak.run, streak.game);

  if (suggested != 0 || streak.level != before.level || streak.run * before.run <= 0)
    self->suggested_level = suggested;
}

static void
count_result (IgiSession *self, IgiResult result)
{
  IgiLearner *learner = igi_learners_get_learner (self->learners);

  if (learner != NULL)
    igi_learner_record_game (learner, self->game);
  count_streak (self, result);
}

static void
set_game (IgiSession *self, IgiGame *game)
{
  IgiResult result = game != NULL ? igi_game_get_outcome (game).result : IGI_RESULT_NONE;
  IgiGame *unfinished = result == IGI_RESULT_NONE ? game : NULL;
  gboolean is_new = g_set_object (&self->game, game);
  gboolean has_changed = is_new || self->unfinished_game != unfinished;

  if (is_new)
    self->game_id = g_random_int ();
  if (result != IGI_RESULT_NONE && self->unfinished_game == game)
    count_result (self, result);
  if (game != NULL)
    igi_club_follow_game (self->club, game);
  if (g_set_object (&self->unfinished_game, unfinished))
    g_object_notify (G_OBJECT (self), "unfinished-game");
  if (has_changed)
    g_object_notify (G_OBJECT (self), "game");
}

static void
forget_study (IgiSession *self)
{
  g_clear_object (&self->studied);
  g_clear_object (&self->study);
}

static void
match_changed_cb (IgiSession *self)
{
  if (self->studied == igi_match_get_game (self->match))
    igi_study_cursor_spare_notes (self->study);
  forget_study (self);
  igi_store_keep_game (self->store, igi_match_get_game (self->match));
  set_game (self, igi_match_get_game (self->match));
}

static void
drop_match (IgiSession *self)
{
  if (self->match != NULL)
    {
      igi_local_clocks_save (igi_local_match_get_clocks (IGI_LOCAL_MATCH (self->match)));
      g_signal_handlers_disconnect_by_data (self->match, self);
    }
  g_clear_object (&self->match);
  self->coach_undecided = FALSE;
}

static void
adapt_opponent (IgiSession *self, IgiGame *game)
{
  IgiLearner *learner = igi_learners_get_learner (self->learners);

  if (learner != NULL && igi_game_is_adaptive (game) && igi_game_get_n_moves (game) == 0)
    igi_game_set_adaptive (
        game, igi_learner_get_opponent_skill (learner, igi_game_get_position (game).rules));
}

/* Saving does not wait for the opening to be shown, or quitting would draw the lot again. */
static void
setup_stage_cb (IgiSession *self, GParamSpec *pspec, IgiSetup *setup)
{
  IgiGame *game = igi_setup_get_game (setup);

  if (igi_setup_get_stage (setup) < IGI_SETUP_REVEALING || game == self->game)
    return;
  drop_match (self);
  igi_store_keep_game (self->store, game);
  set_game (self, game);
}

IgiSetup *
igi_session_set_up (IgiSession *self, IgiGame *game)
{
  IgiTerms terms = igi_game_get_terms (game);
  IgiSetup *setup;

  if (!igi_terms_need_setup (&terms))
    return NULL;
  adapt_opponent (self, game);
  setup = igi_setup_new (game, g_random_int ());
  if (igi_game_opens_pair (game))
    igi_setup_set_last_winner (setup, IGI_SOUTH);
  g_signal_connect_object (setup, "notify::stage", G_CALLBACK (setup_stage_cb), self,
                           G_CONNECT_SWAPPED);
  return setup;
}

static void
setup_wanted_cb (IgiSession *self, IgiMatch *match)
{
  IgiRematch rematch = igi_game_plan_rematch (igi_match_get_game (match));
  g_autoptr (IgiGame) next = igi_game_new_rematch (igi_match_get_game (match));
  g_autoptr (IgiSetup) setup = igi_session_set_up (self, next);

  if (rematch.has_starter)
    igi_setup_set_last_winner (setup, rematch.starter);
  g_signal_emit_by_name (self, "setup-wanted", setup);
}

static IgiMatch *
start_match (IgiSession *self, IgiGame *game)
{
  IgiMatch *match = igi_local_match_new (game);

  drop_match (self);
  self->match = match;
  g_signal_connect_object (match, "setup-wanted", G_CALLBACK (setup_wanted_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "prepare-rematch", G_CALLBACK (adapt_opponent), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (match_changed_cb), self);
  match_changed_cb (self);
  return self->match;
}

IgiMatch *
igi_session_play (IgiSession *self, IgiGame *game)
{
  IgiLearner *learner = igi_learners_get_learner (self->learners);
  gboolean takes_default =
      igi_game_get_computer_level (game) > 0 && igi_game_get_tag (game, IGI_TAG_COACH) == NULL;

  if (takes_default)
    igi_game_set_coached (game, learner == NULL || igi_learner_needs_coach (learner));
  adapt_opponent (self, game);
  start_match (self, game);
  self->coach_undecided = takes_default && learner == NULL;
  return self->match;
}

static void
learner_changed_cb (IgiSession *self)
{
  gboolean was_undecided = self->coach_undecided;

  /* One learner's run of wins, or wish for a coach, says nothing about the next. */
  if (self->has_learner)
    {
      forget_streaks (self);
      g_settings_reset (self->settings, "coach");
    }
  self->has_learner = TRUE;

  self->coach_undecided = FALSE;
  if (was_undecided && !igi_learner_needs_coach (igi_learners_get_learner (self->learners)))
    {
      igi_game_set_coached (self->game, FALSE);
      g_signal_emit_by_name (self->match, "changed");
    }
}

IgiMatch *
igi_session_continue (IgiSession *self)
{
  return self->match == NULL && self->game != NULL ? start_match (self, self->game) : self->match;
}

IgiStudyCursor *
igi_session_study (IgiSession *self, IgiGame *game)
{
  if (game != self->studied)
    {
      forget_study (self);
      self->studied = g_object_ref (game);
      self->study = igi_study_cursor_new (self->store, game, game == self->unfinished_game);
    }
  return g_object_ref (self->study);
}

IgiMatch *
igi_session_resume (IgiSession *self, IgiStudyCursor *study)
{
  g_autoptr (IgiGame) game = g_object_ref (igi_study_cursor_release_game (study));

  return start_match (self, game);
}

int
igi_session_take_suggested_level (IgiSession *self, IgiMatch *match)
{
  int level = self->suggested_level;

  if (match != self->match || igi_game_get_computer_level (self->game) == 0 ||
      igi_game_is_adaptive (self->game) ||
      igi_match_score_is_open (igi_game_get_score (self->game)))
    return 0;
  self->suggested_level = 0;
  return level;
}

static void
last_game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiSession) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_store_load_current_finish (IGI_STORE (store), result, &error);

  if (error != NULL)
    g_signal_emit_by_name (self, "load-failed", error);
  else if (self->game == NULL)
    set_game (self, game);
}

static void
load_last_game (IgiSession *self)
{
  igi_store_load_current_async (self->store, NULL, last_game_loaded_cb, g_object_ref (self));
}

static gboolean
is_current (IgiSession *self, IgiSavedGame *saved)
{
  return self->game != NULL &&
         g_strcmp0 (igi_store_get_game_name (self->game), igi_saved_game_get_name (saved)) == 0;
}

static void
game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  GError *error = NULL;
  g_autoptr (IgiGame) game = igi_store_load_game_finish (IGI_STORE (store), result, &error);

  if (game == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_steal_pointer (&game), g_object_unref);
}

void
igi_session_load_async (IgiSession *self,
                        IgiSavedGame *saved,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  forget_study (self);
  if (is_current (self, saved))
    g_task_return_pointer (task, g_object_ref (self->game), g_object_unref);
  else
    igi_store_load_game_async (self->store, igi_saved_game_get_name (saved), cancellable,
                               game_loaded_cb, g_object_ref (task));
}

IgiGame *
igi_session_load_finish (IgiSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
igi_session_delete (IgiSession *self, IgiSavedGame *saved)
{
  forget_study (self);
  if (is_current (self, saved))
    {
      drop_match (self);
      set_game (self, NULL);
    }
  igi_library_delete (igi_session_get_library (self), saved);
}

void
igi_session_restore (IgiSession *self, IgiSavedGame *saved)
{
  igi_library_restore (igi_session_get_library (self), saved);
  if (self->game == NULL)
    load_last_game (self);
}

IgiSession *
igi_session_open (const char *directory, GSettings *settings)
{
  g_autoptr (IgiStore) store = igi_store_new (directory);
  g_autofree char *host_folder = g_build_filename (directory, "host", NULL);
  IgiSession *self;

  if (!igi_store_claim (store))
    return NULL;

  self = g_object_new (IGI_TYPE_SESSION, NULL);
  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  self->learners = igi_learners_new (store, settings);
  g_signal_connect_object (self->learners, "notify::current", G_CALLBACK (learner_changed_cb), self,
                           G_CONNECT_SWAPPED);
  self->club = igi_club_new (store);
  self->online = igi_online_new (store, settings, host_folder);
  self->phones = igi_phones_new (self->club, igi_online_get_hosting (self->online));
  load_last_game (self);
  igi_online_load (self->online);
  return self;
}

gboolean
igi_session_close (IgiSession *self)
{
  drop_match (self);
  return igi_store_flush (self->store);
}

GSettings *
igi_session_get_settings (IgiSession *self)
{
  return self->settings;
}

IgiStore *
igi_session_get_store (IgiSession *self)
{
  return self->store;
}

IgiLearners *
igi_session_get_learners (IgiSession *self)
{
  return self->learners;
}

IgiClub *
igi_session_get_club (IgiSession *self)
{
  return self->club;
}

IgiOnline *
igi_session_get_online (IgiSession *self)
{
  return self->online;
}

IgiPhones *
igi_session_get_phones (IgiSession *self)
{
  return self->phones;
}

IgiLibrary *
igi_session_get_library (IgiSession *self)
{
  if (self->library == NULL)
    self->library = igi_library_new (self->store);
  return self->library;
}

IgiGame *
igi_session_get_game (IgiSession *self)
{
  return self->game;
}

IgiGame *
igi_session_get_unfinished_game (IgiSession *self)
{
  return self->unfinished_game;
}

static void
igi_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  IgiSession *self = IGI_SESSION (object);

  g_value_set_object (value, id == PROP_GAME ? self->game : self->unfinished_game);
}

static void
igi_session_finalize (GObject *object)
{
  IgiSession *self = IGI_SESSION (object);

  drop_match (self);
  forget_study (self);
  g_clear_object (&self->game);
  g_clear_object (&self->unfinished_game);
  g_clear_object (&self->phones);
  g_clear_object (&self->online);
  g_clear_object (&self->club);
  g_clear_object (&self->learners);
  g_clear_object (&self->library);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_session_parent_class)->finalize (object);
}

static void
igi_session_class_init (IgiSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_session_get_property;
  object_class->finalize = igi_session_finalize;

  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_object ("game", NULL, NULL, IGI_TYPE_GAME, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_UNFINISHED_GAME,
      g_param_spec_object ("unfinished-game", NULL, NULL, IGI_TYPE_GAME, G_PARAM_READABLE));
  g_signal_new ("setup-wanted", IGI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SETUP);
  g_signal_new ("load-failed", IGI_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
igi_session_init (IgiSession *self)
{
}

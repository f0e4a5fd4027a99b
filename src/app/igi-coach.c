/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-coach.h"

#include "learn/igi-practice.h"
#include "rules/igi-notation.h"

struct _IgiCoach
{
  GObject parent_instance;

  IgiSession *session;
  IgiGame *unfinished; /* the session's, kept to tell its end from its replacement */

  GBinding *series_binding;
  GSignalGroup *runner_signals; /* of the exercise in view */

  IgiGame *warned; /* the game of the log */
  IgiWarningLog log;

  IgiGame *finished;
  IgiReview *review;
  IgiLearner *learner; /* who played it */
  GHashTable *noted;   /* the texts of its positions, since it can be undone and finished again */
};

G_DEFINE_FINAL_TYPE (IgiCoach, igi_coach, G_TYPE_OBJECT)

gboolean
igi_coach_warns (IgiCoach *self, IgiGame *game, const IgiMove *move, IgiWarning *warning)
{
  if (g_set_object (&self->warned, game))
    self->log = (IgiWarningLog){ 0 };
  return igi_game_is_coached (game) && igi_warning_find (&self->log, game, move, warning);
}

static void
note_mistakes (IgiCoach *self, GParamSpec *pspec, IgiReview *review)
{
  IgiGame *game = igi_review_get_game (review);
  IgiMoment moments[IGI_MAX_MOMENTS];
  guint n_moments;

  if (review != self->review || !igi_review_is_complete (review))
    return;

  n_moments = igi_review_get_moments (review, moments);
  for (guint i = 0; i < n_moments; i++)
    {
      guint ply = moments[i].ply;
      IgiPosition position = igi_game_get_position_at (game, ply);
      IgiMove played = igi_game_get_move (game, ply);

      if (moments[i].kind == IGI_MOMENT_MISTAKE && igi_is_own_move (game, ply) &&
          g_hash_table_add (self->noted, g_strdup (igi_position_format (&position).text)))
        igi_practice_note_missed_move (self->learner, &position, &played,
                                       igi_review_get_good_moves (review, ply));
    }
}

static gboolean
is_reviewing (IgiCoach *self, IgiGame *game)
{
  IgiGame *reviewed = game == self->finished ? igi_review_get_game (self->review) : NULL;
  guint n_moves = igi_game_get_n_moves (game);

  return reviewed != NULL && igi_game_get_n_moves (reviewed) == n_moves &&
         igi_game_count_common_moves (reviewed, game) == n_moves;
}

static void
learn_from (IgiCoach *self, IgiGame *game)
{
  IgiLearner *learner = igi_learners_get_learner (igi_session_get_learners (self->session));

  if (learner == NULL || igi_game_get_computer_level (game) == 0 || !igi_game_has_person (game) ||
      is_reviewing (self, game))
    return;

  if (g_set_object (&self->finished, game))
    g_hash_table_remove_all (self->noted);
  g_set_object (&self->learner, learner);
  g_clear_object (&self->review);
  self->review = igi_review_new (game);
  g_signal_connect_object (self->review, "notify::running", G_CALLBACK (note_mistakes), self,
                           G_CONNECT_SWAPPED);
}

IgiReview *
igi_coach_review (IgiCoach *self, IgiGame *game)
{
  return is_reviewing (self, game) ? g_object_ref (self->review) : igi_review_new (game);
}

static void
unfinished_game_changed_cb (IgiCoach *self)
{
  if (self->unfinished != NULL && igi_game_is_over (self->unfinished))
    learn_from (self, self->unfinished);
  g_set_object (&self->unfinished, igi_session_get_unfinished_game (self->session));
}

static void
runner_changed_cb (IgiCoach *self, GParamSpec *pspec, IgiRunner *runner)
{
  if (igi_runner_is_game (runner) && igi_game_is_over (igi_runner_get_game (runner)))
    learn_from (self, igi_runner_get_game (runner));
}

void
igi_coach_follow_series (IgiCoach *self, IgiSeries *series)
{
  if (self->series_binding != NULL)
    g_binding_unbind (self->series_binding);
  g_set_object (&self->series_binding,
                g_object_bind_property (series, "runner", self->runner_signals, "target",
                                        G_BINDING_SYNC_CREATE));
}

IgiCoach *
igi_coach_new (IgiSession *session)
{
  IgiCoach *self = g_object_new (IGI_TYPE_COACH, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::unfinished-game",
                           G_CALLBACK (unfinished_game_changed_cb), self, G_CONNECT_SWAPPED);
  unfinished_game_changed_cb (self);
  return self;
}

static void
igi_coach_finalize (GObject *object)
{
  IgiCoach *self = IGI_COACH (object);

  g_clear_object (&self->series_binding);
  g_clear_object (&self->runner_signals);
  g_clear_object (&self->review);
  g_clear_object (&self->learner);
  g_clear_object (&self->finished);
  g_clear_object (&self->warned);
  g_clear_object (&self->unfinished);
  g_clear_object (&self->session);
  g_hash_table_unref (self->noted);

  G_OBJECT_CLASS (igi_coach_parent_class)->finalize (object);
}

static void
igi_coach_class_init (IgiCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_coach_finalize;
}

static void
igi_coach_init (IgiCoach *self)
{
  self->noted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->runner_signals = g_signal_group_new (IGI_TYPE_RUNNER);
  g_signal_group_connect_swapped (self->runner_signals, "notify::words",
                                  G_CALLBACK (runner_changed_cb), self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-computer.h"

#include "game/igi-kuvuna.h"
#include "game/igi-pattern.h"
#include "game/igi-search-task.h"
#include "search/igi-level.h"

struct _IgiComputer
{
  GObject parent_instance;

  int skill;
  guint32 seed;
  gint64 time_limit_us;
};

/* Everything that the worker touches: it shares nothing with the computer or with other calls. */
typedef struct
{
  IgiPosition position;
  IgiSearchRequest request;
  IgiMove move;
} MoveSearch;

G_DEFINE_FINAL_TYPE (IgiComputer, igi_computer, G_TYPE_OBJECT)

static void
igi_computer_class_init (IgiComputerClass *klass)
{
}

static void
igi_computer_init (IgiComputer *self)
{
}

IgiComputer *
igi_computer_new (int level, guint32 seed)
{
  g_return_val_if_fail (level >= IGI_LEVEL_WEAKEST && level <= IGI_LEVEL_STRONGEST, NULL);

  return igi_computer_new_with_skill (igi_level_get_skill (level), seed);
}

IgiComputer *
igi_computer_new_with_skill (int skill, guint32 seed)
{
  IgiComputer *self;

  g_return_val_if_fail (skill >= IGI_SKILL_WEAKEST && skill <= IGI_SKILL_STRONGEST, NULL);

  self = g_object_new (IGI_TYPE_COMPUTER, NULL);
  self->skill = skill;
  self->seed = seed;
  return self;
}

static void
search_move (IgiSearch *search, const atomic_bool *stop, gpointer data)
{
  MoveSearch *job = data;

  job->request.stop = stop;
  job->move = igi_search_run (search, &job->position, &job->request).moves[0].line.moves[0];
}

void
igi_computer_choose_async (IgiComputer *self,
                           const IgiPosition *position,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  MoveSearch *job;

  g_return_if_fail (IGI_IS_COMPUTER (self));
  g_return_if_fail (position != NULL && igi_position_result (position) == IGI_RESULT_NONE);
  g_return_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable));

  job = g_new0 (MoveSearch, 1);
  job->position = *position;
  job->request = igi_skill_request (self->skill, position->rules, self->seed);
  if (self->time_limit_us > 0 &&
      (job->request.limits.time_us == 0 || job->request.limits.time_us > self->time_limit_us))
    job->request.limits.time_us = self->time_limit_us;

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, igi_computer_choose_async);
  g_task_set_task_data (task, job, g_free);
  igi_search_task_run (task, search_move);
}

gboolean
igi_computer_choose_finish (IgiComputer *self, GAsyncResult *result, IgiMove *move, GError **error)
{
  const MoveSearch *job;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);
  g_return_val_if_fail (move != NULL, FALSE);

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  job = g_task_get_task_data (G_TASK (result));
  *move = job->move;
  return TRUE;
}

void
igi_computer_limit_time (IgiComputer *self, gint64 milliseconds)
{
  g_return_if_fail (IGI_IS_COMPUTER (self) && milliseconds >= 0);

  self->time_limit_us = milliseconds * 1000;
}

void
igi_computer_open (IgiOpening *own, IgiSide side, const IgiTerms *terms, int skill, GRand *rand)
{
  IgiPosition half = igi_position_get_half (&own->start, side);
  int seeds = igi_position_count_seeds (&half, side);

  /* It arranges anew for each game: the last one has been seen. */
  if (terms->arranges && seeds >= IGI_RING_SIZE)
    own->start = igi_pattern_invent (rand, half.rules, side, seeds);
  else if (terms->arranges && igi_position_playable_pits (&half) == 0)
    {
      /* An arrangement needs a pit that can be sown. */
      own->start = (IgiPosition){ .rules = half.rules };
      own->start.seeds[igi_pit_in_ring (side, 0)] = seeds;
    }
  if (terms->kuvuna)
    igi_kuvuna_choose (own, side, skill, rand);
}

gboolean
igi_computer_accepts_draw (const IgiPosition *position, IgiSide side)
{
  return igi_position_count_seeds (position, side) <=
         igi_position_count_seeds (position, igi_side_other (side));
}

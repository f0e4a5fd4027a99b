/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-game-feed.h"

struct _IgiGameFeed
{
  GMutex mutex;
  GQueue waiting;    /* of IgiHostedGame */
  GSource *delivery; /* NULL while nobody listens */

  IgiGameFeedFunc func;
  gpointer data;
};

IgiGameFeed *
igi_game_feed_new (void)
{
  IgiGameFeed *self = g_new0 (IgiGameFeed, 1);

  g_mutex_init (&self->mutex);
  return self;
}

void
igi_game_feed_free (IgiGameFeed *self)
{
  g_return_if_fail (self->delivery == NULL);

  g_mutex_clear (&self->mutex);
  g_free (self);
}

static IgiHostedGame *
pop (IgiGameFeed *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->waiting.length <= 1)
    g_source_set_ready_time (self->delivery, -1);
  return g_queue_pop_head (&self->waiting);
}

/* One at a time, since the listener may stop, and free the feed. */
static gboolean
deliver (GSource *source, GSourceFunc callback, gpointer data)
{
  IgiGameFeed *self = data;
  g_autoptr (IgiHostedGame) game = pop (self);

  if (game != NULL)
    self->func (game, self->data);
  return G_SOURCE_CONTINUE;
}

void
igi_game_feed_listen (IgiGameFeed *self, IgiGameFeedFunc func, gpointer data)
{
  static const GSourceFuncs funcs = { .dispatch = deliver };
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_return_if_fail (self->delivery == NULL);

  self->func = func;
  self->data = data;
  self->delivery = g_source_new ((GSourceFuncs *) &funcs, sizeof (GSource));
  g_source_set_callback (self->delivery, NULL, self, NULL);
  g_source_attach (self->delivery, g_main_context_get_thread_default ());
}

void
igi_game_feed_stop (IgiGameFeed *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->delivery != NULL)
    g_source_destroy (self->delivery);
  g_clear_pointer (&self->delivery, g_source_unref);
  g_queue_clear_full (&self->waiting, (GDestroyNotify) igi_hosted_game_unref);
}

gboolean
igi_game_feed_has_listener (IgiGameFeed *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->delivery != NULL;
}

static int
compare_codes (gconstpointer a, gconstpointer b)
{
  return strcmp (((const IgiHostedGame *) a)->code.text, ((const IgiHostedGame *) b)->code.text);
}

void
igi_game_feed_push (IgiGameFeed *self, IgiHostedGame *game)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GList *earlier = g_queue_find_custom (&self->waiting, game, compare_codes);

  if (self->delivery == NULL)
    igi_hosted_game_unref (game);
  else if (earlier != NULL)
    {
      igi_hosted_game_unref (earlier->data);
      earlier->data = game;
    }
  else
    {
      g_queue_push_tail (&self->waiting, game);
      g_source_set_ready_time (self->delivery, 0);
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-reactor.h"

#include <errno.h>
#include <sys/epoll.h>
#include <unistd.h>

enum
{
  WAKES_IN_A_TURN = 64,
};

struct _IgiReactor
{
  GSource source;

  int epoll;
  GSequence *timers; /* the earliest first */
};

static IgiTimer *
first_timer (IgiReactor *self)
{
  if (g_sequence_is_empty (self->timers))
    return NULL;
  return g_sequence_get (g_sequence_get_begin_iter (self->timers));
}

static void
schedule (IgiReactor *self)
{
  IgiTimer *first = first_timer (self);

  g_source_set_ready_time (&self->source, first != NULL ? first->time : -1);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  IgiReactor *self = (IgiReactor *) source;
  gint64 now = g_get_monotonic_time ();
  struct epoll_event event;
  IgiTimer *timer;

  /* One event at a time, because a callback may free another's watch. */
  for (int i = 0; i < WAKES_IN_A_TURN && epoll_wait (self->epoll, &event, 1, 0) == 1; i++)
    {
      IgiWatch *watch = event.data.ptr;

      watch->func (watch->data);
    }
  while ((timer = first_timer (self)) != NULL && timer->time < now)
    {
      igi_timer_cancel (timer);
      timer->func (timer->data);
    }
  schedule (self);
  return G_SOURCE_CONTINUE;
}

IgiReactor *
igi_reactor_new (GError **error)
{
  static const GSourceFuncs funcs = { .dispatch = dispatch };
  int epoll = epoll_create1 (EPOLL_CLOEXEC);
  int cause = errno;
  IgiReactor *self;

  if (epoll < 0)
    {
      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "Cannot watch sockets: %s",
                   g_strerror (cause));
      return NULL;
    }
  self = (IgiReactor *) g_source_new ((GSourceFuncs *) &funcs, sizeof (IgiReactor));
  self->epoll = epoll;
  self->timers = g_sequence_new (NULL);
  g_source_add_unix_fd (&self->source, epoll, G_IO_IN);
  g_source_attach (&self->source, g_main_context_get_thread_default ());
  return self;
}

void
igi_reactor_free (IgiReactor *self)
{
  g_source_destroy (&self->source);
  g_sequence_free (self->timers);
  close (self->epoll);
  g_source_unref (&self->source);
}

gboolean
igi_reactor_watch (IgiReactor *self, GSocket *socket, IgiWatch *watch)
{
  struct epoll_event event = { .events = EPOLLIN | EPOLLOUT | EPOLLET, .data.ptr = watch };
  int fd = g_socket_get_fd (socket);

  return epoll_ctl (self->epoll, EPOLL_CTL_MOD, fd, &event) == 0 ||
         epoll_ctl (self->epoll, EPOLL_CTL_ADD, fd, &event) == 0;
}

void
igi_reactor_unwatch (IgiReactor *self, GSocket *socket)
{
  epoll_ctl (self->epoll, EPOLL_CTL_DEL, g_socket_get_fd (socket), NULL);
}

static int
compare_timers (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const IgiTimer *first = a, *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

void
igi_reactor_set_timer (IgiReactor *self, IgiTimer *timer, double seconds)
{
  igi_timer_cancel (timer);
  timer->time = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  timer->place = g_sequence_insert_sorted (self->timers, timer, compare_timers, NULL);
  schedule (self);
}

void
igi_timer_cancel (IgiTimer *timer)
{
  g_clear_pointer (&timer->place, g_sequence_remove);
}

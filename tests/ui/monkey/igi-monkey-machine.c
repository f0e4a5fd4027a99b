/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GLib's calls to its own functions cannot be replaced, so this file works one level lower: on
 * threads, futexes, polls and clocks. Those calls have no user data, hence the one global. */

#define _GNU_SOURCE

#include "igi-monkey-machine.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

/* The C library's own function. */
#define REAL(name)                                                                 \
  ({                                                                               \
    static __typeof__ (name) *real;                                                \
    real != NULL ? real : (real = (__typeof__ (name) *) dlsym (RTLD_NEXT, #name)); \
  })

#define NEVER G_MAXINT64

/* In 2036: fontconfig complains if its files seem to come from the future. */
#define FIRST_DAY (G_GINT64_CONSTANT (2082758400) * G_USEC_PER_SEC)

/* Virtual microseconds. */
enum
{
  POLL_COST = 50, /* so that a loop which never waits still sees time pass */
  MAX_START_DELAY = 100000,
  MAX_DISK_DELAY = 30000,
  MAX_SEARCH_DELAY = 20000, /* between a search's looks at the clock */
};

typedef struct Thread Thread;

struct Thread
{
  Thread *next;
  pthread_t id;
  sem_t turn;
  void *(*func) (void *data);
  void *data;
  gboolean searching;
  gboolean ending;
  gboolean ended;

  /* It can go on at the deadline, or once one of the others that is set has changed. */
  gint64 deadline;
  const int *futex;
  int futex_value;
  struct pollfd *fds;
  nfds_t n_fds;
  Thread *joined;
};

/* Only the thread whose turn it is touches this. */
static struct
{
  Thread *threads;
  pthread_key_t exit_key;
  GRand *rand;
  gint64 now;
  gint64 first_day;
} machine;

/* NULL before the start, and in a thread that has ended. */
static _Thread_local Thread *current;

static gboolean
can_go_on (const Thread *thread)
{
  if (thread->ended)
    return FALSE;
  return thread->deadline <= machine.now ||
         (thread->futex != NULL && *thread->futex != thread->futex_value) ||
         (thread->joined != NULL && thread->joined->ended) ||
         (thread->n_fds > 0 && REAL (poll) (thread->fds, thread->n_fds, 0) != 0);
}

static Thread *
choose_next (void)
{
  while (TRUE)
    {
      Thread *chosen = NULL;
      gint64 first_deadline = NEVER;
      int n_ready = 0;

      for (Thread *thread = machine.threads; thread != NULL; thread = thread->next)
        if (can_go_on (thread))
          chosen = g_rand_int_range (machine.rand, 0, ++n_ready) == 0 ? thread : chosen;
        else if (!thread->ended)
          first_deadline = MIN (first_deadline, thread->deadline);
      if (chosen != NULL)
        return chosen;
      if (first_deadline == NEVER)
        {
          fputs ("Deadlock: every thread waits for another\n", stderr);
          abort ();
        }
      machine.now = first_deadline;
    }
}

static void
wait_for_turn (void)
{
  while (sem_wait (&current->turn) != 0)
    continue;
}

/* Lets other threads run until the caller can go on. */
static void
wait_until (gint64 deadline)
{
  current->deadline = deadline;
  sem_post (&choose_next ()->turn);
  wait_for_turn ();
  current->futex = NULL;
  current->n_fds = 0;
  current->joined = NULL;
}

/* Mostly short delays, so that the long ones stand out against the other threads. */
static gint64
draw_deadline (int max_delay)
{
  return machine.now +
         (g_rand_int_range (machine.rand, 0, max_delay) >> g_rand_int_range (machine.rand, 0, 6));
}

static gint64
deadline_after (const struct timespec *span)
{
  return span == NULL ? NEVER : machine.now + span->tv_sec * G_USEC_PER_SEC + span->tv_nsec / 1000;
}

/* Threads */

static Thread *
add_thread (void)
{
  Thread *thread = g_new0 (Thread, 1);

  sem_init (&thread->turn, 0, 0);
  thread->next = machine.threads;
  machine.threads = thread;
  return thread;
}

/* GLib's thread-local destructors take locks, so the turn passes on in the round after theirs. */
static void
end_thread (void *data)
{
  Thread *thread = data;

  if (!thread->ending)
    {
      thread->ending = TRUE;
      pthread_setspecific (machine.exit_key, thread);
      return;
    }
  thread->ended = TRUE;
  thread->searching = FALSE;
  current = NULL;
  sem_post (&choose_next ()->turn);
}

static void *
run_thread (void *data)
{
  current = data;
  wait_for_turn ();
  pthread_setspecific (machine.exit_key, current);
  return current->func (current->data);
}

int
pthread_create (pthread_t *id, const pthread_attr_t *attributes, void *(*func) (void *), void *data)
{
  Thread *thread;
  int status;

  if (current == NULL)
    return REAL (pthread_create) (id, attributes, func, data);
  thread = add_thread ();
  thread->func = func;
  thread->data = data;
  thread->deadline = draw_deadline (MAX_START_DELAY);
  status = REAL (pthread_create) (id, attributes, run_thread, thread);
  thread->id = *id;
  thread->ended = status != 0;
  return status;
}

int
pthread_join (pthread_t id, void **result)
{
  if (current != NULL)
    {
      /* Ids are used again, and the newest thread is first in the list. */
      for (current->joined = machine.threads; !pthread_equal (current->joined->id, id);)
        current->joined = current->joined->next;
      wait_until (NEVER);
    }
  return REAL (pthread_join) (id, result);
}

/* Waiting */

static long
wait_on_futex (const int *futex, int value, gint64 deadline)
{
  if (*futex == value)
    {
      current->futex = futex;
      current->futex_value = value;
      wait_until (deadline);
    }
  if (*futex != value)
    return 0;
  errno = ETIMEDOUT;
  return -1;
}

/* Every lock and condition of GLib waits here. Like the real one, it reads six arguments even when
 * it was given fewer. */
__attribute__ ((no_sanitize_address)) long
syscall (long number, ...)
{
  long args[6];
  va_list list;

  va_start (list, number);
  for (gsize i = 0; i < G_N_ELEMENTS (args); i++)
    args[i] = va_arg (list, long);
  va_end (list);

  if (current != NULL && number == SYS_futex)
    {
      const int *futex = GSIZE_TO_POINTER (args[0]);
      const struct timespec *limit = GSIZE_TO_POINTER (args[3]);
      int command = (int) args[1] & FUTEX_CMD_MASK;

      if (command == FUTEX_WAIT || (command == FUTEX_WAIT_BITSET && limit == NULL))
        return wait_on_futex (futex, (int) args[2], deadline_after (limit));
      /* Its limit is a time, not a span. */
      if (command == FUTEX_WAIT_BITSET)
        return wait_on_futex (futex, (int) args[2], deadline_after (limit) - machine.now);
    }
  return REAL (syscall) (number, args[0], args[1], args[2], args[3], args[4], args[5]);
}

int
clock_nanosleep (clockid_t clock, int flags, const struct timespec *span, struct timespec *left)
{
  if (current == NULL || flags != 0)
    return REAL (clock_nanosleep) (clock, flags, span, left);
  wait_until (deadline_after (span) + POLL_COST);
  return 0;
}

int
nanosleep (const struct timespec *span, struct timespec *left)
{
  return clock_nanosleep (CLOCK_MONOTONIC, 0, span, left) == 0 ? 0 : -1;
}

/* GTK spins on g_thread_yield(), which is this or a sleep, until its helper threads are done. */
int
sched_yield (void)
{
  return nanosleep (&(struct timespec){ 0 }, NULL);
}

/* Its replies take real time, and no virtual time. */
static gboolean
waits_for_x_server (const struct pollfd *fds, nfds_t n_fds)
{
  int family = AF_UNSPEC;
  socklen_t size = sizeof family;

  return n_fds == 1 && getsockopt (fds->fd, SOL_SOCKET, SO_DOMAIN, &family, &size) == 0 &&
         family == AF_UNIX;
}

/* Under other names in C, because glibc's header wrongly says that these two never read @fds. */
int
virtual_ppoll (struct pollfd *, nfds_t, const struct timespec *, const sigset_t *) __asm__("ppoll");
int virtual_poll (struct pollfd *, nfds_t, int) __asm__("poll");

int
virtual_ppoll (struct pollfd *fds,
               nfds_t n_fds,
               const struct timespec *timeout,
               const sigset_t *signals)
{
  if (current == NULL || waits_for_x_server (fds, n_fds))
    return REAL (ppoll) (fds, n_fds, timeout, signals);

  machine.now += POLL_COST;
  current->fds = fds;
  current->n_fds = n_fds;
  wait_until (deadline_after (timeout));
  return REAL (poll) (fds, n_fds, 0);
}

int
virtual_poll (struct pollfd *fds, nfds_t n_fds, int timeout)
{
  struct timespec span = { timeout / 1000, timeout % 1000 * 1000000L };

  return virtual_ppoll (fds, n_fds, timeout < 0 ? NULL : &span, NULL);
}

/* Clocks and chance */

int
clock_gettime (clockid_t clock, struct timespec *result)
{
  gint64 now = machine.now + (clock == CLOCK_REALTIME ? machine.first_day : 0);

  if (current == NULL || (clock != CLOCK_REALTIME && clock != CLOCK_MONOTONIC))
    return REAL (clock_gettime) (clock, result);
  *result = (struct timespec){ now / G_USEC_PER_SEC, now % G_USEC_PER_SEC * 1000 };
  return 0;
}

int
gettimeofday (struct timeval *restrict result, void *restrict zone)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  TIMESPEC_TO_TIMEVAL (result, &now);
  return 0;
}

time_t
time (time_t *result)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  if (result != NULL)
    *result = now.tv_sec;
  return now.tv_sec;
}

/* The linker sends here the calls from src/, where only the search reads the clock without GLib.
 * Thinking so takes virtual time, in which the user can act and the search can be stopped. */
int search_clock (clockid_t clock, struct timespec *result) __asm__("__wrap_clock_gettime");

int
search_clock (clockid_t clock, struct timespec *result)
{
  if (current != NULL && current->func != NULL)
    {
      current->searching = TRUE;
      wait_until (draw_deadline (MAX_SEARCH_DELAY));
      current->searching = FALSE;
    }
  return clock_gettime (clock, result);
}

/* The last step in saving a file. It takes virtual time, and gives the file that time. */
int
rename (const char *from, const char *to)
{
  if (current != NULL)
    {
      struct timespec times[2] = { { .tv_nsec = UTIME_OMIT } };

      wait_until (draw_deadline (MAX_DISK_DELAY));
      clock_gettime (CLOCK_REALTIME, &times[1]);
      utimensat (AT_FDCWD, from, times, 0);
    }
  return REAL (rename) (from, to);
}

ssize_t
getrandom (void *buffer, size_t length, unsigned int flags)
{
  if (current == NULL)
    return REAL (getrandom) (buffer, length, flags);
  for (size_t i = 0; i < length; i++)
    ((guint8 *) buffer)[i] = g_rand_int (machine.rand);
  return (ssize_t) length;
}

void
igi_machine_start (guint32 seed)
{
  g_random_set_seed (seed);
  machine.rand = g_rand_new_with_seed (g_random_int ());
  machine.now = G_TIME_SPAN_HOUR;
  machine.first_day = FIRST_DAY + g_random_int_range (0, 366 * 24 * 60) * G_TIME_SPAN_MINUTE;
  pthread_key_create (&machine.exit_key, end_thread);
  current = add_thread ();
}

void
igi_machine_stall (gint64 microseconds)
{
  machine.now += microseconds;
}

gboolean
igi_machine_is_searching (void)
{
  for (Thread *thread = machine.threads; thread != NULL; thread = thread->next)
    if (thread->searching)
      return TRUE;
  return FALSE;
}

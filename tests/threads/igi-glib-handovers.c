/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A preloaded library that tells ThreadSanitizer how GLib hands data from one thread to another.
 *
 * GLib is not instrumented and locks with futexes, so every hand-over would look like a race. Each
 * function here stands in for GLib's, and marks only the order that GLib guarantees. It sees the
 * calls from Igisoro, GIO and libsoup, but not those that libglib makes to itself. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <glib-object.h>

/* GLib's own function. */
#define REAL(name)                       \
  ({                                     \
    static void *_Atomic real;           \
    if (real == NULL)                    \
      real = dlsym (RTLD_NEXT, #name);   \
    (__typeof__ (name) *) (void *) real; \
  })

/* NULL in the shells and tools that a test starts. */
void tsan_acquire (void *address) __asm__("__tsan_acquire") __attribute__ ((weak));
void tsan_release (void *address) __asm__("__tsan_release") __attribute__ ((weak));

/* What a thread did before release (X) comes before what another does after acquire (X). */
static void
release (const volatile void *address)
{
  if (tsan_release != NULL)
    tsan_release ((void *) address);
}

static void
acquire (const volatile void *address)
{
  if (tsan_acquire != NULL)
    tsan_acquire ((void *) address);
}

/* Locks */

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  acquire (mutex);
}

gboolean
g_mutex_trylock (GMutex *mutex)
{
  if (!REAL (g_mutex_trylock) (mutex))
    return FALSE;
  acquire (mutex);
  return TRUE;
}

void
g_mutex_unlock (GMutex *mutex)
{
  release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_rec_mutex_lock (GRecMutex *mutex)
{
  REAL (g_rec_mutex_lock) (mutex);
  acquire (mutex);
}

void
g_rec_mutex_unlock (GRecMutex *mutex)
{
  release (mutex);
  REAL (g_rec_mutex_unlock) (mutex);
  /* Not a tail call, which the sanitizer would take for an unlock by the caller's library. */
  __asm__ volatile("");
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean signalled;

  release (mutex);
  signalled = REAL (g_cond_wait_until) (cond, mutex, end_time);
  acquire (mutex);
  return signalled;
}

/* Initializing once */

#undef g_once_init_enter
#undef g_once_init_leave
#undef g_once_init_enter_pointer
#undef g_once_init_leave_pointer

gboolean
g_once_init_enter (volatile void *location)
{
  gboolean is_first = REAL (g_once_init_enter) (location);

  acquire (location);
  return is_first;
}

void
g_once_init_leave (volatile void *location, gsize result)
{
  release (location);
  REAL (g_once_init_leave) (location, result);
}

gboolean
g_once_init_enter_pointer (void *location)
{
  gboolean is_first = REAL (g_once_init_enter_pointer) (location);

  acquire (location);
  return is_first;
}

void
g_once_init_leave_pointer (void *location, gpointer result)
{
  release (location);
  REAL (g_once_init_leave_pointer) (location, result);
}

/* Queues */

static gpointer
popped (GAsyncQueue *queue, gpointer item)
{
  if (item != NULL)
    acquire (queue);
  return item;
}

void
g_async_queue_push (GAsyncQueue *queue, gpointer data)
{
  release (queue);
  REAL (g_async_queue_push) (queue, data);
}

gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  return popped (queue, REAL (g_async_queue_pop) (queue));
}

gpointer
g_async_queue_try_pop (GAsyncQueue *queue)
{
  return popped (queue, REAL (g_async_queue_try_pop) (queue));
}

/* Thread pools, which is how a GTask gets to its thread. */

typedef struct
{
  GFunc func;
  gpointer user_data;
} PoolWork;

static void
work_in_pool (gpointer item, gpointer user_data)
{
  const PoolWork *work = user_data;

  acquire (item);
  work->func (item, work->user_data);
}

GThreadPool *
g_thread_pool_new (
    GFunc func, gpointer user_data, int max_threads, gboolean exclusive, GError **error)
{
  PoolWork *work = g_memdup2 (&(PoolWork){ func, user_data }, sizeof *work);

  return REAL (g_thread_pool_new) (work_in_pool, work, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  release (data);
  return REAL (g_thread_pool_push) (pool, data, error);
}

/* Sources of a main context, which is how a GTask comes back. */

typedef struct
{
  GSource *source;
  GSourceFunc func;
  gpointer data;
  GDestroyNotify notify;
} SourceCallback;

static void
clear_callback (gpointer data)
{
  const SourceCallback *callback = data;

  acquire (callback->source);
  if (callback->notify != NULL)
    callback->notify (callback->data);
}

static void
ref_callback (gpointer callback)
{
  g_atomic_rc_box_acquire (callback);
}

static void
unref_callback (gpointer callback)
{
  g_atomic_rc_box_release_full (callback, clear_callback);
}

/* Called before each dispatch. */
static void
get_callback (gpointer user_data, GSource *source, GSourceFunc *func, gpointer *data)
{
  const SourceCallback *callback = user_data;

  acquire (source);
  *func = callback->func;
  *data = callback->data;
}

void
g_source_set_callback (GSource *source, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  static GSourceCallbackFuncs funcs = { ref_callback, unref_callback, get_callback };
  SourceCallback callback = { source, func, data, notify };

  g_source_set_callback_indirect (source, g_atomic_rc_box_dup (sizeof callback, &callback), &funcs);
}

guint
g_source_attach (GSource *source, GMainContext *context)
{
  release (source);
  return REAL (g_source_attach) (source, context);
}

void
g_source_set_ready_time (GSource *source, gint64 ready_time)
{
  release (source);
  REAL (g_source_set_ready_time) (source, ready_time);
}

/* GLib's shorthands would not come through the two functions above. */

guint
g_idle_add_full (int priority, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, priority);
  g_source_set_callback (source, func, data, notify);
  return g_source_attach (source, NULL);
}

guint
g_idle_add (GSourceFunc func, gpointer data)
{
  return g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, func, data, NULL);
}

typedef struct
{
  GSourceOnceFunc func;
  gpointer data;
} SingleCall;

static gboolean
call_once (gpointer data)
{
  const SingleCall *call = data;

  call->func (call->data);
  return G_SOURCE_REMOVE;
}

guint
g_idle_add_once (GSourceOnceFunc func, gpointer data)
{
  SingleCall *call = g_memdup2 (&(SingleCall){ func, data }, sizeof *call);

  return g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, call_once, call, g_free);
}

/* Reference counts: whoever drops the last reference comes after all who held one. */

void
g_object_unref (gpointer object)
{
  int *count = (int *) &((GObject *) object)->ref_count;

  /* Counting down here is the only way to know, before the object goes, that this one is the last.
   * It would starve a toggle reference, which only language bindings use. */
  release (count);
  for (int n = g_atomic_int_get (count); n > 1; n = g_atomic_int_get (count))
    if (g_atomic_int_compare_and_exchange (count, n, n - 1))
      return;
  acquire (count);
  REAL (g_object_unref) (object);
}

static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear_box (gpointer box)
{
  acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear_func)
{
  release (box);
  clear_box = clear_func;
  REAL (g_atomic_rc_box_release_full) (box, acquire_and_clear_box);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "store/igi-store.h"

G_BEGIN_DECLS

typedef gboolean (*IgiWriter) (const char *directory,
                               const char *name,
                               const char *text,
                               GError **error);

typedef struct
{
  IgiWriter write;
  char *name;
  char *text; /* NULL removes the file */
} IgiSave;

struct _IgiStore
{
  GObject parent_instance;

  char *directory;

  /* For the main thread alone. */
  IgiGame *game;
  GHashTable *learners; /* those being kept, by id */
  gboolean writing;
  gboolean changed_while_writing;
  gboolean failing;
  guint retry; /* a timeout, while failing */
  int claim;   /* a locked file, or -1 */

  GMutex disk_lock;  /* held for all work on the disk, which keeps it in order */
  GMutex queue_lock; /* never held during that work */
  GQueue saves;      /* oldest first; one that fails stays for the next try */
};

/* Has @write called off the main thread, after all earlier writes. */
void igi_store_write (IgiStore *self, IgiWriter write, const char *name, const char *text);

/* Blocks. The caller holds the disk lock. */
gboolean igi_store_write_saves (IgiStore *self, GError **error);

/* The texts of the games that the disk has refused, by name; NULL for one that is to go. The caller
 * holds the disk lock. */
GHashTable *igi_store_copy_unwritten_games (IgiStore *self);

G_END_DECLS

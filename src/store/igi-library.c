/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-library.h"

#include "game/igi-game-syntax.h"
#include "game/igi-game-text.h"
#include "game/igi-string.h"

struct _IgiSavedGame
{
  GObject parent_instance;

  char *name;
  IgiGame *summary;
  char *searched_text;
  IgiPosition *last_position;
};

G_DEFINE_FINAL_TYPE (IgiSavedGame, igi_saved_game, G_TYPE_OBJECT)

static void
igi_saved_game_finalize (GObject *object)
{
  IgiSavedGame *self = IGI_SAVED_GAME (object);

  g_free (self->name);
  g_free (self->searched_text);
  g_free (self->last_position);
  g_clear_object (&self->summary);

  G_OBJECT_CLASS (igi_saved_game_parent_class)->finalize (object);
}

static void
igi_saved_game_class_init (IgiSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_saved_game_finalize;
}

static void
igi_saved_game_init (IgiSavedGame *self)
{
}

/* Keyboards differ in their apostrophes, which Kinyarwanda is full of, so those go too. */
static void
append_folded (GString *folded, const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *parts = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);

  for (const char *at = parts; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_isspace (character))
        g_string_append_c (folded, ' ');
      else if (!g_unichar_iszerowidth (character) && character != '\'' && character != 0x2019)
        g_string_append_unichar (folded, character);
    }
  g_string_append_c (folded, ' ');
}

GStrv
igi_library_split_words (const char *text)
{
  g_autoptr (GString) folded = g_string_new (NULL);

  append_folded (folded, text);
  return g_strsplit (g_strstrip (folded->str), " ", -1);
}

static char *
fold_names (IgiGame *game)
{
  GString *folded = g_string_new (NULL);

  if (igi_game_get_tag (game, IGI_TAG_TITLE) != NULL)
    append_folded (folded, igi_game_get_tag (game, IGI_TAG_TITLE));
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    if (igi_game_get_level (game, side) == 0 && igi_game_get_name (game, side) != NULL)
      append_folded (folded, igi_game_get_name (game, side));
  return g_string_free_and_steal (folded);
}

static IgiSavedGame *
saved_game_new (const char *name, IgiGame *summary)
{
  IgiSavedGame *self = g_object_new (IGI_TYPE_SAVED_GAME, NULL);

  self->name = g_strdup (name);
  g_set_object (&self->summary, summary);
  self->searched_text = summary != NULL ? fold_names (summary) : g_strdup ("");
  return self;
}

const char *
igi_saved_game_get_name (IgiSavedGame *self)
{
  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  return self->name;
}

IgiGame *
igi_saved_game_get_summary (IgiSavedGame *self)
{
  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  return self->summary;
}

char *
igi_saved_game_dup_date (IgiSavedGame *self)
{
  const char *date;

  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  date = self->summary != NULL ? igi_game_get_tag (self->summary, IGI_TAG_DATE) : NULL;
  if (date != NULL && *date != '\0')
    return igi_string_embed (date);
  if (strspn (self->name, "0123456789") != strlen ("YYYYMMDD"))
    return NULL;
  return g_strdup_printf ("%.4s-%.2s-%.2s", self->name, self->name + 4, self->name + 6);
}

gboolean
igi_saved_game_has_words (IgiSavedGame *self, const char *const *words)
{
  for (; *words != NULL; words++)
    if (strstr (self->searched_text, *words) == NULL)
      return FALSE;
  return TRUE;
}

const IgiPosition *
igi_saved_game_get_last_position (IgiSavedGame *self)
{
  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  return self->last_position;
}

enum
{
  FIRST_BATCH = 50, /* more than a screen holds */
  LATER_BATCH = 1000,
};

struct _IgiLibrary
{
  GObject parent_instance;

  IgiStore *store;
  GListStore *games;

  /* While reading: the games that have changed meanwhile, by name; NULL for one that is gone. */
  GHashTable *changes;

  /* For the reading thread alone. */
  GPtrArray *names;
  guint n_read;
  GHashTable *unwritten; /* the texts that the disk had refused when the reading began */
};

enum
{
  PROP_READING = 1,
};

G_DEFINE_FINAL_TYPE (IgiLibrary, igi_library, G_TYPE_OBJECT)

static void read_batch (IgiLibrary *self);

/* Where @name is, or belongs. */
static guint
find_place (IgiLibrary *self, const char *name, gboolean *found)
{
  guint low = 0;
  guint high = g_list_model_get_n_items (G_LIST_MODEL (self->games));

  *found = FALSE;
  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      g_autoptr (IgiSavedGame) game = g_list_model_get_item (G_LIST_MODEL (self->games), middle);
      int order = strcmp (igi_saved_game_get_name (game), name);

      *found |= order == 0;
      if (order > 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
put_game (IgiLibrary *self, const char *name, IgiSavedGame *game)
{
  gboolean found;
  guint place = find_place (self, name, &found);

  g_list_store_splice (self->games, place, found ? 1 : 0, (gpointer *) &game, game != NULL ? 1 : 0);
}

static void
change_game (IgiLibrary *self, const char *name, IgiSavedGame *game)
{
  if (igi_library_is_reading (self))
    g_hash_table_insert (self->changes, g_strdup (name), game != NULL ? g_object_ref (game) : NULL);
  else
    put_game (self, name, game);
}

static IgiSavedGame *
summarise (const char *name, const char *text)
{
  g_autoptr (IgiGame) summary = text != NULL ? igi_game_text_parse_summary (text, NULL) : NULL;

  return text != NULL ? saved_game_new (name, summary) : NULL;
}

static void
game_saved_cb (IgiLibrary *self, const char *name, const char *text)
{
  g_autoptr (IgiSavedGame) game = summarise (name, text);

  change_game (self, name, game);
}

static void
read_in_thread (GTask *task, gpointer library, gpointer data, GCancellable *cancellable)
{
  IgiLibrary *self = library;
  GPtrArray *batch = g_ptr_array_new_with_free_func (g_object_unref);
  guint size = self->names == NULL ? FIRST_BATCH : LATER_BATCH;

  if (self->names == NULL)
    self->names = igi_store_list_games (self->store, self->unwritten);

  /* Files are replaced whole, so reading them need not hold up the writes. */
  while (batch->len < size && self->n_read < self->names->len)
    {
      const char *name = self->names->pdata[self->n_read++];
      g_autoptr (IgiGame) summary = igi_store_load_summary (self->store, name);

      g_ptr_array_add (batch, saved_game_new (name, summary));
    }
  g_task_return_pointer (task, batch, (GDestroyNotify) g_ptr_array_unref);
}

static void
finish_reading (IgiLibrary *self)
{
  g_autoptr (GHashTable) changes = g_steal_pointer (&self->changes);
  GHashTableIter iter;
  gpointer name;
  gpointer text;
  gpointer game;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &text))
    if (!g_hash_table_contains (changes, name))
      g_hash_table_insert (changes, g_strdup (name), summarise (name, text));

  g_clear_pointer (&self->unwritten, g_hash_table_unref);
  g_clear_pointer (&self->names, g_ptr_array_unref);
  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &name, &game))
    put_game (self, name, game);
  g_object_notify (G_OBJECT (self), "reading");
}

static void
batch_read_cb (GObject *library, GAsyncResult *result, gpointer user_data)
{
  IgiLibrary *self = IGI_LIBRARY (library);
  g_autoptr (GPtrArray) batch = g_task_propagate_pointer (G_TASK (result), NULL);

  g_list_store_splice (self->games, g_list_model_get_n_items (G_LIST_MODEL (self->games)), 0,
                       batch->pdata, batch->len);
  if (self->n_read < self->names->len)
    read_batch (self);
  else
    finish_reading (self);
}

static void
read_batch (IgiLibrary *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, batch_read_cb, NULL);

  g_task_run_in_thread (task, read_in_thread);
}

static void
igi_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, igi_library_is_reading (IGI_LIBRARY (object)));
}

static void
igi_library_finalize (GObject *object)
{
  IgiLibrary *self = IGI_LIBRARY (object);

  g_clear_object (&self->games);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (igi_library_parent_class)->finalize (object);
}

static void
igi_library_class_init (IgiLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = igi_library_get_property;
  G_OBJECT_CLASS (klass)->finalize = igi_library_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_READING,
      g_param_spec_boolean ("reading", NULL, NULL, TRUE,
                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
release_game (gpointer game)
{
  if (game != NULL)
    g_object_unref (game);
}

static void
igi_library_init (IgiLibrary *self)
{
  self->games = g_list_store_new (IGI_TYPE_SAVED_GAME);
  self->changes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_game);
  self->unwritten = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

IgiLibrary *
igi_library_new (IgiStore *store)
{
  IgiLibrary *self;

  g_return_val_if_fail (IGI_IS_STORE (store), NULL);

  self = g_object_new (IGI_TYPE_LIBRARY, NULL);
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "game-saved", G_CALLBACK (game_saved_cb), self,
                           G_CONNECT_SWAPPED);
  read_batch (self);
  return self;
}

gboolean
igi_library_is_reading (IgiLibrary *self)
{
  g_return_val_if_fail (IGI_IS_LIBRARY (self), FALSE);

  return self->changes != NULL;
}

GListModel *
igi_library_get_games (IgiLibrary *self)
{
  g_return_val_if_fail (IGI_IS_LIBRARY (self), NULL);

  return G_LIST_MODEL (self->games);
}

static void
count_game (IgiResultCounts *record, IgiGame *game, int level)
{
  IgiSide home = igi_game_get_home_side (game);
  IgiResult result = igi_game_get_outcome (game).result;

  if (igi_game_get_level (game, home) > 0 || igi_game_get_computer_level (game) != level ||
      igi_game_is_adaptive (game) || igi_game_get_tag (game, IGI_TAG_STUDY) != NULL)
    return;
  record->won += result == igi_result_win_for (home);
  record->drawn += result == IGI_RESULT_DRAW;
  record->lost += result == igi_result_win_for (igi_side_other (home));
}

IgiResultCounts
igi_library_get_record (IgiLibrary *self, const IgiVariant *variant, int level)
{
  IgiResultCounts record = { 0 };

  g_return_val_if_fail (IGI_IS_LIBRARY (self) && level > 0, record);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->games)); i++)
    {
      g_autoptr (IgiSavedGame) game = g_list_model_get_item (G_LIST_MODEL (self->games), i);
      IgiGame *summary = igi_saved_game_get_summary (game);

      if (summary != NULL &&
          igi_rules_get_variant (igi_game_get_position (summary).rules) == variant)
        count_game (&record, summary, level);
    }
  return record;
}

static void
game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (IgiGame) game = igi_store_load_game_finish (IGI_STORE (store), result, NULL);
  IgiSavedGame *saved = g_task_get_task_data (task);

  if (game != NULL && saved->last_position == NULL)
    {
      saved->last_position = g_new (IgiPosition, 1);
      *saved->last_position = igi_game_get_position (game);
    }
  g_task_return_pointer (task, saved->last_position, NULL);
}

void
igi_library_load_position_async (IgiLibrary *self,
                                 IgiSavedGame *game,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  GTask *task;

  g_return_if_fail (IGI_IS_LIBRARY (self) && IGI_IS_SAVED_GAME (game));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, g_object_ref (game), g_object_unref);
  igi_store_load_game_async (self->store, game->name, cancellable, game_loaded_cb, task);
}

const IgiPosition *
igi_library_load_position_finish (IgiLibrary *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
igi_library_delete (IgiLibrary *self, IgiSavedGame *game)
{
  g_return_if_fail (IGI_IS_LIBRARY (self) && IGI_IS_SAVED_GAME (game));

  igi_store_delete_game (self->store, igi_saved_game_get_name (game));
  change_game (self, igi_saved_game_get_name (game), NULL);
}

void
igi_library_restore (IgiLibrary *self, IgiSavedGame *game)
{
  g_return_if_fail (IGI_IS_LIBRARY (self) && IGI_IS_SAVED_GAME (game));

  igi_store_restore_game (self->store, igi_saved_game_get_name (game));
  change_game (self, igi_saved_game_get_name (game), game);
}

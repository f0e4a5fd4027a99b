/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-active-games.h"

#include "game/igi-error.h"
#include "server/igi-sql.h"

#define BUSY_TIMEOUT_MS 2000

/* A row for each move, or one for a game with none. */
#define RECENT_GAMES                                                      \
  "SELECT code, first, move FROM games LEFT JOIN moves USING (code)"      \
  " WHERE changed > unixepoch () - 600 AND result = '*' AND next IS NULL" \
  " AND code != :except ORDER BY code, ply"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

typedef struct
{
  char *path;
  IgiCode except;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  g_free (question->path);
  g_free (question);
}

/* An end that the moves show is not stored, so they are played. */
static gboolean
has_unfinished_game (sqlite3_stmt *rows)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  gboolean unfinished = FALSE;
  IgiPosition position;
  IgiMove move;

  while (igi_query_next (rows, &error))
    {
      const char *text = igi_query_get_text (rows, "move");

      if (g_set_str (&code, igi_query_get_text (rows, "code")) &&
          (unfinished || !igi_read_position (igi_query_get_text (rows, "first"), &position, NULL)))
        return TRUE;
      if (*text != '\0' && igi_read_move (text, &position, &move, NULL))
        igi_move_play (&move, &position, &position);
      unfinished = igi_position_result (&position) == IGI_RESULT_NONE;
    }
  return unfinished || error != NULL;
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (sqlite3) sqlite = NULL;
  g_autoptr (sqlite3_stmt) rows = NULL;

  if (sqlite3_open_v2 (question->path, &sqlite, SQLITE_OPEN_READONLY, NULL) != SQLITE_OK ||
      sqlite3_busy_timeout (sqlite, BUSY_TIMEOUT_MS) != SQLITE_OK ||
      sqlite3_prepare_v2 (sqlite, RECENT_GAMES, -1, &rows, NULL) != SQLITE_OK)
    {
      g_task_return_boolean (task, TRUE);
      return;
    }
  igi_query_bind_text (rows, ":except", question->except.text);
  g_task_return_boolean (task, has_unfinished_game (rows));
}

void
igi_active_games_find_async (const char *folder,
                             const IgiCode *except,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Question *question = g_new0 (Question, 1);

  question->path = g_build_filename (folder, "games.sqlite", NULL);
  if (except != NULL)
    question->except = *except;
  g_task_set_source_tag (task, igi_active_games_find_async);
  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, find_in_thread);
}

gboolean
igi_active_games_find_finish (GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), TRUE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}

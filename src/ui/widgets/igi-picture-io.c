/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-picture-io.h"

#include <glib/gi18n.h>

#include "store/igi-exchange.h"
#include "ui/board/igi-board-canvas.h"
#include "ui/widgets/igi-file-dialog.h"
#include "ui/widgets/igi-players.h"

static const struct
{
  const char *name;
  const char *suffix;
} formats[] = {
  [IGI_PICTURE_PNG] = { "PNG", ".png" },
  [IGI_PICTURE_SVG] = { "SVG", ".svg" },
};

typedef struct
{
  IgiScene scene;
  IgiPictureOptions options;
  char *names[2];
  GskRenderNode *picture;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  g_free (self->names[IGI_SOUTH]);
  g_free (self->names[IGI_NORTH]);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_free (self);
}

static void
write_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Export *job = data;
  g_autoptr (GBytes) contents = igi_picture_encode (job->picture, job->options.format);
  GError *error = NULL;

  if (contents == NULL)
    g_task_return_new_error_literal (task, G_IO_ERROR, G_IO_ERROR_FAILED,
                                     _ ("The picture could not be drawn."));
  else if (igi_exchange_write (file, contents, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
save_picture (GFile *file, gpointer data, GAsyncReadyCallback callback, gpointer user_data)
{
  Export *job = data;
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *lower = g_ascii_strdown (uri, -1);

  for (guint format = 0; format < G_N_ELEMENTS (formats); format++)
    if (g_str_has_suffix (lower, formats[format].suffix))
      job->options.format = format;
  job->picture = igi_picture_draw (&job->scene, &job->options);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static Export *
export_new (IgiBoard *board, IgiGame *game, IgiPictureFormat format)
{
  Export *self = g_new0 (Export, 1);
  const IgiPosition *position = &igi_board_get_scene (board)->position;
  IgiSide near_side = igi_board_get_near_side (board);
  IgiLook look = igi_look_for_widget (GTK_WIDGET (board), position->rules, near_side);

  self->scene = *igi_board_get_scene (board);
  self->options = (IgiPictureOptions){
    .format = format,
    .near_side = near_side,
    .upright = look.geometry.upright,
    .is_over = igi_position_result (position) != IGI_RESULT_NONE,
  };
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    self->options.names[side] = self->names[side] = g_strdup (igi_players_get_name (game, side));
  return self;
}

void
igi_picture_io_save_as (IgiBoard *board, IgiGame *game, IgiPictureFormat format)
{
  g_autofree char *name = igi_exchange_suggest_name (game, formats[format].suffix);
  g_autoptr (GtkFileDialog) dialog = igi_file_dialog_new (
      _ ("Save a Picture"), _ ("_Save"), formats[format].name, formats[format].suffix + 1);

  gtk_file_dialog_set_initial_name (dialog, name);
  igi_file_dialog_save (dialog, GTK_WIDGET (board), _ ("Picture saved"), save_picture,
                        export_new (board, game, format), export_free);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-game-io.h"

#include <glib/gi18n.h>

#include "game/igi-game-text.h"
#include "rules/igi-notation.h"
#include "store/igi-exchange.h"
#include "ui/widgets/igi-file-dialog.h"
#include "ui/widgets/igi-toast.h"

#define DROP_KEY "igi-drop"

/* Text is read as a stream, so that the limit on its size holds. */
static const char *const text_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

/* Takes @task, and @readings or @error. A drop stays open until then, or its text would be cut off.
 */
static void
complete (GTask *task, GArray *readings, GError *error)
{
  GdkDrop *drop = g_object_get_data (G_OBJECT (task), DROP_KEY);

  if (drop != NULL)
    gdk_drop_finish (drop, readings != NULL ? GDK_ACTION_COPY : 0);
  if (readings != NULL)
    g_task_return_pointer (task, readings, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
  g_object_unref (task);
}

static void
refuse (GTask *task, const char *message)
{
  complete (task, NULL, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message));
}

static void
game_read_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  GError *error = NULL;
  GArray *readings = igi_exchange_read_finish (result, &error);

  complete (task, readings, error);
}

void
igi_game_io_read_file (GTask *task, GFile *file)
{
  igi_exchange_open_async (file, game_read_cb, task);
}

static GtkFileDialog *
new_file_dialog (const char *title, const char *accept)
{
  return igi_file_dialog_new (title, accept, _ ("Igisoro game"), "igisoro");
}

static void
open_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (file != NULL)
    igi_game_io_read_file (task, file);
  else if (igi_file_dialog_is_dismissal (error))
    complete (task, NULL, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, error->message));
  else
    refuse (task, error->message);
}

void
igi_game_io_read_chosen_file (GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = new_file_dialog (_ ("Open a Game"), _ ("_Open"));

  gtk_file_dialog_open (dialog, g_task_get_source_object (task), NULL, open_chosen_cb, task);
}

static gboolean
offers_files (GdkContentFormats *formats)
{
  g_autoptr (GdkContentFormats) readable =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (formats));

  return gdk_content_formats_contain_gtype (readable, GDK_TYPE_FILE_LIST);
}

static void
files_received_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;
  const GValue *value =
      GDK_IS_DROP (source)
          ? gdk_drop_read_value_finish (GDK_DROP (source), result, &error)
          : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);
  const GSList *files = value != NULL ? g_value_get_boxed (value) : NULL;

  if (files == NULL)
    refuse (task, error != NULL ? error->message : _ ("There is no game here."));
  else if (files->next != NULL)
    refuse (task, _ ("Only one game can be opened at a time."));
  else
    igi_game_io_read_file (task, files->data);
}

static void
text_received_cb (GObject *source, GAsyncResult *result, gpointer task)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      GDK_IS_DROP (source) ? gdk_drop_read_finish (GDK_DROP (source), result, NULL, &error)
                           : gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, NULL);

  if (stream != NULL)
    igi_exchange_read_async (stream, game_read_cb, task);
  else if (error != NULL)
    refuse (task, error->message);
  else
    refuse (task, _ ("Copy a game or a position first, then paste it here."));
}

void
igi_game_io_read_clipboard (GTask *task)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (g_task_get_source_object (task));

  if (offers_files (gdk_clipboard_get_formats (clipboard)))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_received_cb, task);
  else
    gdk_clipboard_read_async (clipboard, (const char **) text_types, G_PRIORITY_DEFAULT, NULL,
                              text_received_cb, task);
}

gboolean
igi_game_io_accepts_drop (GdkDrop *drop)
{
  GdkContentFormats *formats = gdk_drop_get_formats (drop);

  /* Words dragged within the window are on their way to an entry. */
  return gdk_drop_get_drag (drop) == NULL && (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 &&
         (offers_files (formats) ||
          gdk_content_formats_contain_mime_type (formats, text_types[0]) ||
          gdk_content_formats_contain_mime_type (formats, text_types[1]));
}

void
igi_game_io_read_drop (GTask *task, GdkDrop *drop)
{
  g_object_set_data_full (G_OBJECT (task), DROP_KEY, g_object_ref (drop), g_object_unref);
  if (offers_files (gdk_drop_get_formats (drop)))
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                               files_received_cb, task);
  else
    gdk_drop_read_async (drop, (const char **) text_types, G_PRIORITY_DEFAULT, NULL,
                         text_received_cb, task);
}

void
igi_game_io_save_as (GtkWidget *parent, IgiGame *game)
{
  g_autoptr (GtkFileDialog) dialog = new_file_dialog (_ ("Save the Game"), _ ("_Save"));
  g_autofree char *name = igi_exchange_suggest_name (game, ".igisoro");

  gtk_file_dialog_set_initial_name (dialog, name);
  igi_file_dialog_save (dialog, parent, _ ("Game saved"), (IgiSaveFunc) igi_exchange_save_async,
                        g_object_ref (game), g_object_unref);
}

void
igi_game_io_copy_game (GtkWidget *parent, IgiGame *game)
{
  g_autofree char *text = igi_game_text_format_message (game);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (parent), text);
  igi_toast (parent, _ ("Game copied"));
}

void
igi_game_io_copy_position (GtkWidget *parent, const IgiPosition *position)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (parent), igi_position_format (position).text);
  igi_toast (parent, _ ("Position copied"));
}

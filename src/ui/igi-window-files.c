/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games in and out: files, the clipboard, and what is dropped on the window. */

#include "config.h"

#include "ui/igi-window-private.h"

#include <glib/gi18n.h>

#include "game/igi-game-text.h"
#include "rules/igi-notation.h"
#include "store/igi-exchange.h"
#include "ui/pages/play/igi-game-page.h"

#define GAME_KEY "igi-game"
#define WINDOW_KEY "igi-window"
#define UTF8_TEXT "text/plain;charset=utf-8"
#define PLAIN_TEXT "text/plain"

/* The window may have closed while a dialog or the disk was waited for. */
static gboolean
is_open (IgiWindow *self)
{
  return igi_window_get_application (self) != NULL;
}

static void
refuse (IgiWindow *self, const char *cause)
{
  if (is_open (self))
    igi_window_show_error (self, _ ("Could Not Open the Game"), cause);
}

static void
confirm (IgiWindow *self, const char *text)
{
  AdwToast *toast = adw_toast_new (text);

  adw_toast_set_timeout (toast, 2);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

/* Opening */

static void
game_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_exchange_read_finish (result, &error);
  g_autoptr (IgiMatch) match = NULL;

  if (game == NULL)
    refuse (self, error->message);
  else if (is_open (self))
    {
      match = igi_application_open (igi_window_get_application (self), game);
      igi_window_show_page (self, NULL, igi_window_build_game_page, match);
    }
}

void
igi_window_open_file (IgiWindow *self, GFile *file)
{
  g_return_if_fail (IGI_IS_WINDOW (self) && G_IS_FILE (file));

  igi_exchange_open_async (file, game_read_cb, g_object_ref (self));
}

static void
open_files (IgiWindow *self, const GValue *value, const GError *error)
{
  const GSList *files = value != NULL ? g_value_get_boxed (value) : NULL;

  if (files == NULL)
    refuse (self, error != NULL ? error->message : _ ("There is no game here."));
  else if (files->next != NULL)
    refuse (self, _ ("Only one game can be opened at a time."));
  else
    igi_window_open_file (self, files->data);
}

static void
open_text (IgiWindow *self, GInputStream *stream, GAsyncReadyCallback callback, gpointer user_data)
{
  int level = is_open (self) ? g_settings_get_int (igi_window_get_settings (self), "level") : 0;

  igi_exchange_read_async (stream, level, callback, user_data);
}

static gboolean
offers_files (GdkContentFormats *formats)
{
  g_autoptr (GdkContentFormats) readable =
      gdk_content_formats_union_deserialize_gtypes (gdk_content_formats_ref (formats));

  return gdk_content_formats_contain_gtype (readable, GDK_TYPE_FILE_LIST);
}

/* Dialogs */

static GtkFileDialog *
new_file_dialog (const char *title, const char *accept)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (games, _ ("Igisoro game"));
  gtk_file_filter_add_suffix (games, "igisoro");
  g_list_store_append (filters, games);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "accept-label", accept, "filters",
                       filters, NULL);
}

static gboolean
is_failure (const GError *error)
{
  return error != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
         !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);
}

static void
open_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (file != NULL)
    igi_window_open_file (self, file);
  else if (is_failure (error))
    refuse (self, error->message);
}

static void
open_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (GtkFileDialog) dialog = new_file_dialog (_ ("Open a Game"), _ ("_Open"));

  gtk_file_dialog_open (dialog, GTK_WINDOW (widget), NULL, open_chosen_cb, g_object_ref (widget));
}

static void
saved_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean saved = igi_exchange_save_finish (result, &error);

  if (is_open (self) && saved)
    confirm (self, _ ("Game saved"));
  else if (is_open (self))
    igi_window_show_error (self, _ ("Could Not Save"), error->message);
  g_application_release (g_application_get_default ());
}

static void
save_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (file != NULL)
    {
      g_application_hold (g_application_get_default ());
      igi_exchange_save_async (file, g_object_get_data (dialog, GAME_KEY), saved_cb,
                               g_object_ref (self));
    }
  else if (is_failure (error) && is_open (self))
    igi_window_show_error (self, _ ("Could Not Save"), error->message);
}

static IgiGamePage *
get_game_page (GtkWidget *widget)
{
  AdwNavigationPage *page = adw_navigation_view_get_visible_page (IGI_WINDOW (widget)->navigation);

  return IGI_IS_GAME_PAGE (page) ? IGI_GAME_PAGE (page) : NULL;
}

static void
save_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGame *game = igi_game_page_get_game (get_game_page (widget));
  g_autoptr (GtkFileDialog) dialog = new_file_dialog (_ ("Save the Game"), _ ("_Save"));
  g_autofree char *name = igi_exchange_suggest_name (game);

  gtk_file_dialog_set_initial_name (dialog, name);
  g_object_set_data_full (G_OBJECT (dialog), GAME_KEY, g_object_ref (game), g_object_unref);
  gtk_file_dialog_save (dialog, GTK_WINDOW (widget), NULL, save_chosen_cb, g_object_ref (widget));
}

/* The clipboard */

static void
copy_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autofree char *text = igi_game_text_format (igi_game_page_get_game (get_game_page (widget)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  confirm (IGI_WINDOW (widget), _ ("Game copied"));
}

static void
copy_position (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiPosition position = igi_game_page_get_position (get_game_page (widget));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), igi_position_format (&position).text);
  confirm (IGI_WINDOW (widget), _ ("Position copied"));
}

static void
files_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  const GValue *files = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  open_files (self, files, error);
}

static void
text_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream != NULL)
    open_text (self, stream, game_read_cb, g_object_ref (self));
  else
    refuse (self, _ ("Copy a game or a position first, then paste it here."));
}

/* Text is read as a stream, here and from a drop, so that the limit on its size holds. */
static void
paste (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (offers_files (gdk_clipboard_get_formats (clipboard)))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_pasted_cb, g_object_ref (widget));
  else
    gdk_clipboard_read_async (clipboard, (const char *[]){ UTF8_TEXT, PLAIN_TEXT, NULL },
                              G_PRIORITY_DEFAULT, NULL, text_pasted_cb, g_object_ref (widget));
}

/* Drops */

static void
files_dropped_cb (GObject *drop, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  const GValue *files = gdk_drop_read_value_finish (GDK_DROP (drop), result, &error);

  open_files (self, files, error);
  gdk_drop_finish (GDK_DROP (drop), files != NULL ? GDK_ACTION_COPY : 0);
}

static void
drop_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GdkDrop) drop = user_data;

  gdk_drop_finish (drop, GDK_ACTION_COPY);
  game_read_cb (source, result, g_object_steal_data (G_OBJECT (drop), WINDOW_KEY));
}

static void
text_dropped_cb (GObject *drop, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = gdk_drop_read_finish (GDK_DROP (drop), result, NULL, &error);

  if (stream == NULL)
    {
      gdk_drop_finish (GDK_DROP (drop), 0);
      refuse (self, error->message);
      return;
    }
  g_object_set_data_full (drop, WINDOW_KEY, g_object_ref (self), g_object_unref);
  open_text (self, stream, drop_read_cb, g_object_ref (drop));
}

static gboolean
has_dialog (IgiWindow *self)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self)) != NULL;
}

/* Words dragged within the window are on their way to an entry. */
static gboolean
accept_cb (IgiWindow *self, GdkDrop *drop)
{
  GdkContentFormats *formats = gdk_drop_get_formats (drop);

  return !has_dialog (self) && gdk_drop_get_drag (drop) == NULL &&
         (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 &&
         (offers_files (formats) || gdk_content_formats_contain_mime_type (formats, UTF8_TEXT) ||
          gdk_content_formats_contain_mime_type (formats, PLAIN_TEXT));
}

static gboolean
drop_cb (IgiWindow *self, GdkDrop *drop)
{
  if (offers_files (gdk_drop_get_formats (drop)))
    gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, files_dropped_cb,
                               g_object_ref (self));
  else
    gdk_drop_read_async (drop, (const char *[]){ UTF8_TEXT, PLAIN_TEXT, NULL }, G_PRIORITY_DEFAULT,
                         NULL, text_dropped_cb, g_object_ref (self));
  return TRUE;
}

/* An entry that has the focus sees these keys first. */
static const struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  guint key;
  GdkModifierType modifiers;
  gboolean needs_game;
} actions[] = {
  { "window.open", open_game, GDK_KEY_o, GDK_CONTROL_MASK, FALSE },
  { "window.paste", paste, GDK_KEY_v, GDK_CONTROL_MASK, FALSE },
  { "window.save", save_game, GDK_KEY_s, GDK_CONTROL_MASK, TRUE },
  { "window.copy-game", copy_game, GDK_KEY_c, GDK_CONTROL_MASK, TRUE },
  { "window.copy-position", copy_position, GDK_KEY_c, GDK_CONTROL_MASK | GDK_SHIFT_MASK, TRUE },
};

static void
refresh_actions (GtkWidget *widget)
{
  IgiWindow *self = IGI_WINDOW (widget);

  if (self->navigation == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (widget, actions[i].name,
                                   !has_dialog (self) &&
                                       (!actions[i].needs_game || get_game_page (widget) != NULL));
}

void
igi_window_class_init_files (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      gtk_widget_class_add_binding_action (widget_class, actions[i].key, actions[i].modifiers,
                                           actions[i].name, NULL);
    }
}

void
igi_window_init_files (IgiWindow *self)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "accept", G_CALLBACK (accept_cb), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));

  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (refresh_actions), NULL);
  g_signal_connect_object (self->navigation, "notify::visible-page", G_CALLBACK (refresh_actions),
                           self, G_CONNECT_SWAPPED);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The library, and the ways from it into a game. */

#include "config.h"

#include "ui/igi-window-private.h"

#include <glib/gi18n.h>

#include "ui/pages/library/igi-library-page.h"
#include "ui/pages/play/igi-game-page.h"

#define DELETED_KEY "igi-deleted-game"

static AdwNavigationPage *build_library_page (IgiWindow *self, gpointer unused);

static void
game_loaded_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) page = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_store_load_game_finish (IGI_STORE (store), result, &error);
  IgiWindow *self = IGI_WINDOW (gtk_widget_get_root (page));
  g_autoptr (IgiMatch) match = NULL;

  if (self == NULL ||
      adw_navigation_view_get_visible_page (self->navigation) != ADW_NAVIGATION_PAGE (page))
    return;
  if (game == NULL)
    {
      igi_window_show_error (self, _ ("Could Not Open the Game"), error->message);
      return;
    }
  match = igi_application_open (igi_window_get_application (self), game);
  igi_window_push_page (self, igi_window_build_game_page, match);
  if (igi_game_get_outcome (game).result != IGI_RESULT_NONE)
    igi_game_page_rewind (IGI_GAME_PAGE (adw_navigation_view_get_visible_page (self->navigation)));
}

static void
game_chosen_cb (IgiWindow *self, IgiSavedGame *kept, IgiLibraryPage *page)
{
  IgiApplication *application = igi_window_get_application (self);

  if (igi_application_is_playing (application, kept) &&
      igi_game_get_outcome (igi_application_get_game (application)).result == IGI_RESULT_NONE)
    igi_window_show_page (self, build_library_page, igi_window_build_game_page,
                          igi_application_get_match (application));
  else
    igi_store_load_game_async (igi_application_get_store (application),
                               igi_saved_game_get_name (kept), NULL, game_loaded_cb,
                               g_object_ref (page));
}

static void
undo_cb (IgiApplication *application, GObject *toast)
{
  g_autoptr (IgiSavedGame) kept = g_object_steal_data (toast, DELETED_KEY);

  /* The button can be pressed again while the toast slides away. */
  if (kept != NULL)
    igi_application_restore_game (application, kept);
}

static void
delete_cb (IgiWindow *self, IgiSavedGame *kept)
{
  IgiApplication *application = igi_window_get_application (self);
  AdwToast *toast = adw_toast_new (_ ("Game deleted"));

  /* Translators: brings back a game that was deleted. */
  adw_toast_set_button_label (toast, _ ("_Restore"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, 10);
  g_object_set_data_full (G_OBJECT (toast), DELETED_KEY, g_object_ref (kept), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_cb), application,
                           G_CONNECT_SWAPPED);
  igi_application_delete_game (application, kept);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static AdwNavigationPage *
build_library_page (IgiWindow *self, gpointer unused)
{
  AdwNavigationPage *page =
      igi_library_page_new (igi_application_get_library (igi_window_get_application (self)));

  g_signal_connect_object (page, "game-chosen", G_CALLBACK (game_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "delete", G_CALLBACK (delete_cb), self, G_CONNECT_SWAPPED);
  return page;
}

static void
show_library (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_window_show_page (IGI_WINDOW (widget), NULL, build_library_page, NULL);
}

void
igi_window_class_init_games (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.library", NULL, show_library);
}

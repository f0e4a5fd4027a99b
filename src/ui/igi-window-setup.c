/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to free set-up and to the position editor. */

#include "ui/igi-window-private.h"

#include "ui/pages/editor/igi-editor-page.h"
#include "ui/pages/play/igi-game-page.h"
#include "ui/pages/setup/igi-setup-page.h"

static AdwNavigationPage *
play_when_chosen (IgiWindow *self, AdwNavigationPage *page)
{
  g_signal_connect_object (page, "game-chosen", G_CALLBACK (igi_application_play),
                           igi_window_get_application (self), G_CONNECT_SWAPPED);
  return page;
}

static AdwNavigationPage *
build_setup_page (IgiWindow *self, gpointer setup)
{
  return play_when_chosen (self, igi_setup_page_new (setup));
}

static AdwNavigationPage *
build_editor_page (IgiWindow *self, gpointer editor)
{
  return play_when_chosen (self, igi_editor_page_new (editor));
}

void
igi_window_begin_setup (IgiWindow *self, IgiGame *plan)
{
  g_autoptr (IgiSetup) setup = igi_setup_new (plan, g_random_int ());

  igi_window_show_page (self, NULL, build_setup_page, setup);
}

static void
show_editor (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiWindow *self = IGI_WINDOW (widget);
  AdwNavigationPage *page = adw_navigation_view_get_visible_page (self->navigation);
  IgiGame *game = igi_application_get_game (igi_window_get_application (self));
  g_autoptr (IgiEditor) editor = NULL;
  IgiPosition position;

  if (IGI_IS_EDITOR_PAGE (page))
    return;

  if (game != NULL)
    position = igi_game_get_position (game);
  editor = igi_editor_new (game != NULL ? &position : NULL);
  if (game != NULL && IGI_IS_GAME_PAGE (page))
    igi_editor_start_from (editor, IGI_EDITOR_START_GAME);
  igi_window_push_page (self, build_editor_page, editor);
}

void
igi_window_class_init_setup (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.editor", NULL, show_editor);
}

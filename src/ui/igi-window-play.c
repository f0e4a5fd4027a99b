/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to a game at this screen. */

#include "ui/igi-window-private.h"

#include "game/igi-seats.h"
#include "ui/pages/new-game/igi-new-game-dialog.h"
#include "ui/pages/play/igi-game-page.h"

AdwNavigationPage *
igi_window_build_game_page (IgiWindow *self, gpointer match)
{
  AdwNavigationPage *page =
      igi_game_page_new (match, igi_window_get_settings (self), igi_window_get_sounds (self));

  g_signal_connect_object (page, "branched", G_CALLBACK (igi_application_play),
                           igi_window_get_application (self), G_CONNECT_SWAPPED);
  g_signal_connect_swapped (page, "review-wanted", G_CALLBACK (igi_window_review), self);
  return page;
}

void
igi_window_show_game (IgiWindow *self)
{
  g_return_if_fail (IGI_IS_WINDOW (self));

  igi_window_show_page (self, NULL, igi_window_build_game_page,
                        igi_application_get_match (igi_window_get_application (self)));
}

static void
continue_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_window_show_game (IGI_WINDOW (widget));
}

static void
game_chosen_cb (IgiWindow *self, IgiGame *game, gboolean needs_setup)
{
  if (needs_setup)
    igi_window_begin_setup (self, game);
  else
    igi_application_play (igi_window_get_application (self), game);
}

static void
ask_new_game (IgiWindow *self, gboolean against_computer)
{
  AdwDialog *dialog = igi_new_game_dialog_new (igi_window_get_settings (self), against_computer);

  g_signal_connect_object (dialog, "game-chosen", G_CALLBACK (game_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
play_computer (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ask_new_game (IGI_WINDOW (widget), TRUE);
}

static void
play_friend (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ask_new_game (IGI_WINDOW (widget), FALSE);
}

static void
new_game (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGame *game = igi_application_get_game (igi_window_get_application (IGI_WINDOW (widget)));

  ask_new_game (IGI_WINDOW (widget), game == NULL || igi_game_get_computer_level (game) > 0);
}

void
igi_window_class_init_play (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.continue", NULL, continue_game);
  gtk_widget_class_install_action (widget_class, "window.play-computer", NULL, play_computer);
  gtk_widget_class_install_action (widget_class, "window.play-friend", NULL, play_friend);
  gtk_widget_class_install_action (widget_class, "window.new-game", NULL, new_game);
}

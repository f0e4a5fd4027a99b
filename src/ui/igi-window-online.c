/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to an online game. Its page follows it from waiting to playing, and goes when it does. */

#include "config.h"

#include "ui/igi-window-private.h"

#include <glib/gi18n.h>

#include "game/igi-setup-patterns.h"
#include "ui/pages/online/igi-mirror-page.h"
#include "ui/pages/online/igi-online-page.h"
#include "ui/pages/online/igi-pairing-page.h"
#include "ui/pages/online/igi-share-page.h"

IgiOnline *
igi_window_get_online (IgiWindow *self)
{
  return igi_application_get_online (igi_window_get_application (self));
}

static void
arranged_cb (IgiWindow *self, const IgiPosition *first)
{
  AdwNavigationPage *page = igi_window_find_page (self, igi_window_build_online_page, NULL);

  adw_navigation_view_pop_to_page (self->navigation, page);
  igi_online_page_invite (IGI_ONLINE_PAGE (page), first);
}

static AdwNavigationPage *
build_mirror_page (IgiWindow *self, gpointer arrangement)
{
  AdwNavigationPage *page = igi_mirror_page_new (arrangement);

  g_signal_connect_swapped (page, "chosen", G_CALLBACK (arranged_cb), self);
  return page;
}

static void
arranging_wanted_cb (IgiWindow *self, IgiRules rules)
{
  IgiPosition usual = igi_position_start_igisoro (rules);
  IgiPosition half = igi_pattern_lay_out (IGI_PATTERN_USUAL, rules, IGI_SOUTH,
                                          igi_position_count_seeds (&usual, IGI_SOUTH));
  g_autoptr (IgiArrangement) arrangement = igi_arrangement_new_for_side (&half, IGI_SOUTH);

  igi_window_push_page (self, build_mirror_page, arrangement);
}

AdwNavigationPage *
igi_window_build_online_page (IgiWindow *self, gpointer unused)
{
  AdwNavigationPage *page =
      igi_online_page_new (igi_window_get_online (self), igi_window_get_settings (self),
                           igi_application_get_learners (igi_window_get_application (self)));

  g_signal_connect_swapped (page, "arranging-wanted", G_CALLBACK (arranging_wanted_cb), self);
  return page;
}

static AdwNavigationPage *
build_match_page (IgiWindow *self, gpointer match)
{
  const IgiTicket *ticket = igi_online_match_get_ticket (match);

  if (!ticket->waiting)
    return igi_window_build_game_page (self, match);
  return ticket->pairing ? igi_pairing_page_new (match)
                         : igi_share_page_new_invitation (igi_window_get_online (self));
}

static void
show_match (IgiWindow *self)
{
  igi_window_show_page (self, igi_window_build_online_page, build_match_page,
                        igi_online_get_match (igi_window_get_online (self)));
}

static void
continue_online (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiOnline *online = igi_window_get_online (IGI_WINDOW (widget));

  if (igi_online_get_stage (online) == IGI_ONLINE_PAUSED)
    igi_online_resume (online);
  else if (igi_online_get_match (online) != NULL)
    show_match (IGI_WINDOW (widget));
}

/* The guest may have joined just before the button was pressed. */
static void
leave_online (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiOnline *online = igi_window_get_online (IGI_WINDOW (widget));

  if (igi_online_get_stage (online) == IGI_ONLINE_WAITING)
    igi_online_leave (online);
}

static void
show_online (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_window_show_page (IGI_WINDOW (widget), NULL, igi_window_build_online_page, NULL);
}

static void
begun_cb (IgiWindow *self)
{
  AdwToast *toast;

  if (igi_window_find_page (self, build_match_page, NULL) != NULL)
    {
      show_match (self);
      return;
    }
  toast = adw_toast_new (_ ("Your online game has begun"));
  adw_toast_set_button_label (toast, _ ("_Play"));
  adw_toast_set_action_name (toast, "window.continue-online");
  adw_toast_set_timeout (toast, 20);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
close_stale_page (IgiWindow *self, IgiOnline *online)
{
  gpointer match;

  if (igi_window_find_page (self, build_match_page, &match) != NULL &&
      match != igi_online_get_match (online))
    adw_navigation_view_pop_to_page (
        self->navigation, igi_window_find_page (self, igi_window_build_online_page, NULL));
}

/* A finished game is let go once the user has seen it and left its page. A request belongs to the
 * page that shows its progress. */
static void
pages_changed_cb (IgiWindow *self)
{
  IgiOnline *online = igi_window_get_online (self);
  gboolean was_showing = self->shows_online_game;

  self->shows_online_game = igi_window_find_page (self, build_match_page, NULL) != NULL;
  if (was_showing && !self->shows_online_game && igi_online_get_stage (online) == IGI_ONLINE_OVER)
    igi_online_leave (online);
  if (igi_window_find_page (self, igi_window_build_online_page, NULL) == NULL)
    igi_online_cancel_request (online);
}

static void
report_loss (IgiWindow *self, const GError *error)
{
  igi_window_show_error (self, _ ("The Online Game Cannot Be Continued"), error->message);
}

void
igi_window_follow_online (IgiWindow *self)
{
  IgiOnline *online = igi_window_get_online (self);

  g_signal_connect_object (online, "seated", G_CALLBACK (show_match), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (online, "begun", G_CALLBACK (begun_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (online, "changed", G_CALLBACK (close_stale_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (online, "failed", G_CALLBACK (report_loss), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->navigation, "popped", G_CALLBACK (pages_changed_cb), self);
  g_signal_connect_swapped (self->navigation, "replaced", G_CALLBACK (pages_changed_cb), self);
}

void
igi_window_class_init_online (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.online", NULL, show_online);
  gtk_widget_class_install_action (widget_class, "window.continue-online", NULL, continue_online);
  gtk_widget_class_install_action (widget_class, "window.leave-online", NULL, leave_online);
}

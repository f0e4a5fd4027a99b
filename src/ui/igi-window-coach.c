/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to a review, a second try and the analysis board. */

#include "ui/igi-window-private.h"

#include "game/igi-local-match.h"
#include "game/igi-seats.h"
#include "rules/igi-notation.h"
#include "ui/pages/analysis/igi-analysis-page.h"
#include "ui/pages/review/igi-review-page.h"

static void
run_wanted_cb (IgiWindow *self, GObject *run)
{
  igi_window_push_page (self, igi_window_build_lesson_page, run);
}

static AdwNavigationPage *
build_review_page (IgiWindow *self, gpointer review)
{
  AdwNavigationPage *page =
      igi_review_page_new (review, igi_window_get_settings (self), igi_window_get_sounds (self));

  g_signal_connect_swapped (page, "run-wanted", G_CALLBACK (run_wanted_cb), self);
  return page;
}

void
igi_window_review (IgiWindow *self, IgiGame *game)
{
  g_autoptr (IgiReview) review = igi_review_new (game);

  igi_window_push_page (self, build_review_page, review);
}

static AdwNavigationPage *
build_analysis_page (IgiWindow *self, gpointer match)
{
  return igi_analysis_page_new (match, igi_window_get_settings (self),
                                igi_window_get_sounds (self));
}

/* The parameter is a position's text, empty for the usual start, and the side to draw nearest. */
static void
analyse (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiPosition position = igi_position_start_igisoro (IGI_RULES_STANDARD);
  g_autoptr (IgiGame) game = NULL;
  g_autoptr (IgiMatch) match = NULL;
  const char *text;
  guint near_side;

  g_variant_get (parameter, "(&su)", &text, &near_side);
  igi_position_parse (text, &position);
  game = igi_game_new (&position);
  igi_game_set_home_side (game, near_side);
  match = igi_local_match_new (game);
  igi_window_push_page (IGI_WINDOW (widget), build_analysis_page, match);
}

void
igi_window_class_init_coach (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.analyse", "(su)", analyse);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way to the course, its lessons, the drill and the puzzles. */

#include "ui/igi-window-private.h"

#include "learn/igi-puzzles.h"
#include "ui/pages/course/igi-course-page.h"
#include "ui/pages/lesson/igi-lesson-page.h"
#include "ui/pages/puzzles/igi-puzzles-page.h"

static IgiLearners *
get_learners (IgiWindow *self)
{
  return igi_application_get_learners (igi_window_get_application (self));
}

static AdwNavigationPage *
build_course_page (IgiWindow *self, gpointer model)
{
  return igi_course_page_new (get_learners (self));
}

AdwNavigationPage *
igi_window_build_lesson_page (IgiWindow *self, gpointer run)
{
  return igi_lesson_page_new (run, igi_learners_get_course (get_learners (self)),
                              igi_window_get_settings (self), igi_window_get_sounds (self));
}

static void
show_course (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  if (igi_learners_get_learner (get_learners (IGI_WINDOW (widget))) != NULL)
    igi_window_show_page (IGI_WINDOW (widget), NULL, build_course_page, NULL);
}

static void
start_lesson (GtkWidget *widget, const char *action_name, GVariant *number)
{
  IgiLearners *learners = get_learners (IGI_WINDOW (widget));
  IgiLesson *lesson =
      igi_course_get_lesson (igi_learners_get_course (learners), g_variant_get_uint32 (number));
  g_autoptr (IgiSeries) run = igi_lesson_series_new (lesson, igi_learners_get_learner (learners));

  igi_window_show_page (IGI_WINDOW (widget), build_course_page, igi_window_build_lesson_page, run);
}

static void
start_drill (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiLearner *learner = igi_learners_get_learner (get_learners (IGI_WINDOW (widget)));
  g_autoptr (IgiSeries) run = igi_drill_new (learner, g_random_int ());

  igi_window_show_page (IGI_WINDOW (widget), build_course_page, igi_window_build_lesson_page, run);
}

static AdwNavigationPage *
build_puzzles_page (IgiWindow *self, gpointer model)
{
  return igi_puzzles_page_new (get_learners (self));
}

/* Pushed, so that going back leads to the page that it was opened from. */
static void
show_puzzles (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  AdwNavigationView *navigation = IGI_WINDOW (widget)->navigation;

  if (igi_learners_get_learner (get_learners (IGI_WINDOW (widget))) != NULL &&
      !IGI_IS_PUZZLES_PAGE (adw_navigation_view_get_visible_page (navigation)))
    igi_window_push_page (IGI_WINDOW (widget), build_puzzles_page, NULL);
}

/* A second click can reach a tile while its page slides away. */
static void
open_puzzle_run (IgiWindow *self, IgiSeries *run)
{
  if (IGI_IS_PUZZLES_PAGE (adw_navigation_view_get_visible_page (self->navigation)))
    igi_window_push_page (self, igi_window_build_lesson_page, run);
}

static void
start_puzzles (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiLearner *learner = igi_learners_get_learner (get_learners (IGI_WINDOW (widget)));
  IgiRules rules = g_str_equal (action_name, "window.standard-puzzles") ? IGI_RULES_STANDARD
                                                                        : IGI_RULES_TRADITIONAL;
  g_autoptr (IgiSeries) run = igi_puzzle_series_new (rules, learner, g_random_int ());

  open_puzzle_run (IGI_WINDOW (widget), run);
}

static void
start_daily_puzzle (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiLearner *learner = igi_learners_get_learner (get_learners (IGI_WINDOW (widget)));
  GDate today = igi_puzzles_get_today ();
  g_autoptr (IgiSeries) run = igi_daily_series_new (&today, learner);

  open_puzzle_run (IGI_WINDOW (widget), run);
}

void
igi_window_class_init_learn (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "window.learn", NULL, show_course);
  gtk_widget_class_install_action (widget_class, "window.lesson", "u", start_lesson);
  gtk_widget_class_install_action (widget_class, "window.drill", NULL, start_drill);
  gtk_widget_class_install_action (widget_class, "window.puzzles", NULL, show_puzzles);
  gtk_widget_class_install_action (widget_class, "window.standard-puzzles", NULL, start_puzzles);
  gtk_widget_class_install_action (widget_class, "window.traditional-puzzles", NULL, start_puzzles);
  gtk_widget_class_install_action (widget_class, "window.daily-puzzle", NULL, start_daily_puzzle);
}

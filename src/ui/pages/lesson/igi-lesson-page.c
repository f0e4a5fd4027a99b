/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/lesson/igi-lesson-page.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-exercise-view.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-stars.h"

struct _IgiLessonPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkProgressBar *progress;
  IgiExerciseView *view;
  GtkWidget *ending;
  AdwBin *stars;
  GtkLabel *ending_title;
  GtkButton *next_button;
  GtkActionable *again_button;

  IgiCourse *course;
  IgiSeries *run;
};

G_DEFINE_FINAL_TYPE (IgiLessonPage, igi_lesson_page, ADW_TYPE_NAVIGATION_PAGE)

static void
present (IgiLessonPage *self)
{
  g_autofree char *stars = NULL;
  g_autofree char *speech = NULL;

  if (igi_series_get_runner (self->run) != NULL)
    {
      igi_exercise_view_present (self->view);
      return;
    }

  stars = igi_stars_describe (igi_series_get_stars (self->run));
  speech = g_strjoin (" ", gtk_label_get_text (self->ending_title), stars, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
  igi_announce (GTK_WIDGET (self), speech);
}

static void
show_ending (IgiLessonPage *self)
{
  guint number = igi_lesson_get_number (igi_series_get_lesson (self->run));
  GtkActionable *next = GTK_ACTIONABLE (self->next_button);

  adw_bin_set_child (self->stars, igi_stars_new (igi_series_get_stars (self->run)));
  gtk_actionable_set_action_target (self->again_button, "u", number);
  if (igi_course_get_lesson (self->course, number + 1) != NULL)
    {
      gtk_actionable_set_action_target (next, "u", number + 1);
      gtk_actionable_set_action_name (next, "window.lesson");
    }
  else
    {
      gtk_button_set_label (self->next_button, _ ("Play the Computer"));
      gtk_actionable_set_action_name (next, "window.play-computer");
    }
  present (self);
}

static void
follow_run (IgiLessonPage *self)
{
  IgiRunner *runner = igi_series_get_runner (self->run);
  g_autofree char *title = igi_series_word_title (self->run);
  gboolean ends_now = runner == NULL && !gtk_widget_get_visible (self->ending);

  /* Only a lesson has an ending to show. */
  if (runner == NULL && igi_series_get_lesson (self->run) == NULL)
    return;

  adw_navigation_page_set_title (ADW_NAVIGATION_PAGE (self), title);
  adw_window_title_set_title (self->heading, title);
  gtk_widget_set_visible (GTK_WIDGET (self->view), runner != NULL);
  gtk_widget_set_visible (self->ending, runner == NULL);

  if (runner != NULL)
    igi_exercise_view_set_runner (self->view, runner);
  if (ends_now)
    show_ending (self);
}

/* Only between exercises: a count that rose with the answer would give the verdict away. */
static void
show_progress (IgiLessonPage *self)
{
  g_autofree char *words = igi_series_word_progress (self->run);
  double fraction = igi_series_get_fraction (self->run);

  adw_window_title_set_subtitle (self->heading, words);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), fraction >= 0);
  gtk_progress_bar_set_fraction (self->progress, MAX (fraction, 0));
}

static void
done_cb (IgiLessonPage *self)
{
  igi_series_advance (self->run);
  if (igi_series_get_runner (self->run) == NULL && igi_series_get_lesson (self->run) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "navigation.pop", NULL);
  else
    show_progress (self);
}

AdwNavigationPage *
igi_lesson_page_new (IgiSeries *run, IgiCourse *course, GSettings *settings, IgiSounds *sounds)
{
  IgiLessonPage *self = g_object_new (IGI_TYPE_LESSON_PAGE, NULL);

  self->course = g_object_ref (course);
  self->run = g_object_ref (run);
  igi_exercise_view_set_up (self->view, settings, sounds);
  g_signal_connect_object (self->run, "changed", G_CALLBACK (follow_run), self, G_CONNECT_SWAPPED);
  follow_run (self);
  show_progress (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_lesson_page_dispose (GObject *object)
{
  IgiLessonPage *self = IGI_LESSON_PAGE (object);

  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_LESSON_PAGE);
  g_clear_object (&self->run);
  g_clear_object (&self->course);

  G_OBJECT_CLASS (igi_lesson_page_parent_class)->dispose (object);
}

static void
igi_lesson_page_class_init (IgiLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_lesson_page_dispose;

  g_type_ensure (IGI_TYPE_EXERCISE_VIEW);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/lesson/igi-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, progress);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, view);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, ending);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, stars);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, ending_title);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, again_button);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
  gtk_widget_class_bind_template_callback (widget_class, present);
}

static void
igi_lesson_page_init (IgiLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/lesson/igi-lesson-page.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-click-guard.h"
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
  IgiSeries *series;
};

G_DEFINE_FINAL_TYPE (IgiLessonPage, igi_lesson_page, ADW_TYPE_NAVIGATION_PAGE)

static void
present (IgiLessonPage *self)
{
  g_autofree char *stars = NULL;
  g_autofree char *speech = NULL;

  if (igi_series_get_runner (self->series) != NULL)
    igi_exercise_view_present (self->view);
  if (!gtk_widget_get_visible (self->ending))
    return;

  stars = igi_stars_describe (igi_series_get_stars (self->series));
  speech = g_strjoin (" ", gtk_label_get_text (self->ending_title), stars, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
  igi_announce (GTK_WIDGET (self), speech);
}

static void
show_ending (IgiLessonPage *self)
{
  guint number = igi_lesson_get_number (igi_series_get_lesson (self->series));
  GtkActionable *next = GTK_ACTIONABLE (self->next_button);

  gtk_widget_set_visible (GTK_WIDGET (self->view), FALSE);
  gtk_widget_set_visible (self->ending, TRUE);
  adw_bin_set_child (self->stars, igi_stars_new (igi_series_get_stars (self->series)));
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
show_runner (IgiLessonPage *self)
{
  IgiRunner *runner = igi_series_get_runner (self->series);

  if (runner != NULL)
    igi_exercise_view_set_runner (self->view, runner);
  else if (igi_series_get_lesson (self->series) != NULL)
    show_ending (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "navigation.pop", NULL);
}

static void
done_cb (IgiLessonPage *self)
{
  igi_series_advance (self->series);
}

AdwNavigationPage *
igi_lesson_page_new (IgiSeries *series, IgiCourse *course, GSettings *settings, IgiSounds *sounds)
{
  IgiLessonPage *self = g_object_new (IGI_TYPE_LESSON_PAGE, NULL);

  self->course = g_object_ref (course);
  self->series = g_object_ref (series);
  igi_exercise_view_set_up (self->view, settings, sounds);

  g_object_bind_property (series, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (series, "title", self->heading, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (series, "progress", self->heading, "subtitle", G_BINDING_SYNC_CREATE);
  if (igi_series_get_fraction (series) >= 0)
    g_object_bind_property (series, "fraction", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  g_signal_connect_object (series, "notify::runner", G_CALLBACK (show_runner), self,
                           G_CONNECT_SWAPPED);
  show_runner (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_lesson_page_dispose (GObject *object)
{
  IgiLessonPage *self = IGI_LESSON_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_LESSON_PAGE);
  g_clear_object (&self->series);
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
  igi_click_guard_add (self->ending);
}

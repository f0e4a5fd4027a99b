/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/lesson/igi-lesson-page.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-celebration.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-exercise-view.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-recap-card.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiLessonPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *skip_button;
  GtkProgressBar *progress;
  IgiExerciseView *view;
  GtkWidget *ending;
  AdwBin *stars;
  GtkLabel *ending_title;
  AdwBin *recap;
  GtkButton *next_button;
  GtkButton *again_button;
  IgiCelebration *celebration;

  IgiCourse *course;
  IgiSeries *series;
  IgiSounds *sounds;
};

G_DEFINE_FINAL_TYPE (IgiLessonPage, igi_lesson_page, ADW_TYPE_NAVIGATION_PAGE)

/* The chapter that the finished lesson ends, if it has a recap; otherwise NULL. */
static IgiChapter *
get_ended_chapter (IgiLessonPage *self)
{
  IgiLesson *lesson = igi_series_get_lesson (self->series);
  IgiChapter *chapter = igi_lesson_get_chapter (lesson);
  gboolean is_last =
      igi_chapter_get_lesson (chapter, igi_chapter_get_n_lessons (chapter) - 1) == lesson;

  return is_last && igi_chapter_get_n_points (chapter) > 0 ? chapter : NULL;
}

static void
present (IgiLessonPage *self)
{
  g_autofree char *stars = NULL;
  g_autofree char *recap = NULL;
  g_autofree char *speech = NULL;

  if (igi_series_get_runner (self->series) != NULL)
    igi_exercise_view_present (self->view);
  if (!gtk_widget_get_visible (self->ending))
    return;

  stars = igi_stars_describe (igi_series_get_stars (self->series));
  if (get_ended_chapter (self) != NULL)
    recap = igi_recap_card_describe (get_ended_chapter (self));
  speech = g_strjoin (" ", gtk_label_get_text (self->ending_title), stars, recap, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
  igi_announce (GTK_WIDGET (self), speech);
}

static void
show_ending (IgiLessonPage *self)
{
  guint number = igi_lesson_get_number (igi_series_get_lesson (self->series));
  guint stars = igi_series_get_stars (self->series);
  GtkActionable *next = GTK_ACTIONABLE (self->next_button);

  gtk_widget_set_visible (GTK_WIDGET (self->view), FALSE);
  gtk_widget_set_visible (self->skip_button, FALSE);
  gtk_widget_set_visible (self->ending, TRUE);
  adw_window_title_set_subtitle (self->heading, "");
  adw_bin_set_child (self->stars, igi_stars_new (stars));
  if (get_ended_chapter (self) != NULL)
    adw_bin_set_child (self->recap, igi_recap_card_new (get_ended_chapter (self)));

  if (stars == 0)
    {
      gtk_label_set_text (self->ending_title, _ ("Do the skipped exercises to earn your stars."));
      gtk_button_set_label (self->again_button, _ ("Do Them Now"));
    }
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      igi_celebration_play (self->celebration);
      igi_sounds_play (self->sounds, IGI_SOUND_WIN);
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->again_button), "u", number);
  if (igi_course_get_lesson (self->course, number + 1) != NULL)
    {
      gtk_actionable_set_action_target (next, "u", number + 1);
      gtk_actionable_set_action_name (next, "window.lesson");
      if (stars > 0 && igi_lesson_is_game (igi_series_get_lesson (self->series)))
        g_object_set (self->again_button, "label", _ ("Play the Computer"), "action-name", NULL,
                      "action-target", NULL, "action-name", "window.play-computer", NULL);
    }
  else
    {
      gtk_button_set_label (self->next_button, _ ("Play the Computer"));
      gtk_actionable_set_action_name (next, "window.play-computer");
      if (stars > 0)
        g_object_set (self->again_button, "label", _ ("Try the Challenge"), "action-name", NULL,
                      "action-target", NULL, "action-name", "window.challenge", NULL);
    }
  present (self);
}

static void
show_runner (IgiLessonPage *self)
{
  IgiRunner *runner = igi_series_get_runner (self->series);

  if (runner != NULL)
    {
      igi_exercise_view_set_runner (self->view, runner, igi_series_can_go_back (self->series));
      if (igi_series_take_demonstration (self->series))
        igi_exercise_view_demonstrate (self->view);
    }
  else if (igi_series_get_lesson (self->series) != NULL)
    show_ending (self);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "navigation.pop", NULL);
}

static void
go_on_cb (IgiLessonPage *self)
{
  igi_series_skip (self->series);
}

static void
back_cb (IgiLessonPage *self)
{
  if (igi_series_can_go_back (self->series))
    igi_series_go_back (self->series);
}

static void
review_wanted_cb (IgiLessonPage *self, IgiGame *game)
{
  g_signal_emit_by_name (self, "review-wanted", game);
}

AdwNavigationPage *
igi_lesson_page_new (IgiSeries *series, IgiCourse *course, GSettings *settings, IgiSounds *sounds)
{
  IgiLessonPage *self = g_object_new (IGI_TYPE_LESSON_PAGE, NULL);

  self->course = g_object_ref (course);
  self->series = g_object_ref (series);
  self->sounds = g_object_ref (sounds);
  igi_exercise_view_set_up (self->view, settings, sounds, igi_series_get_lesson (series) != NULL);

  g_object_bind_property (series, "title", self, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (series, "title", self->heading, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (series, "progress", self->heading, "subtitle", G_BINDING_SYNC_CREATE);
  if (igi_series_get_fraction (series) >= 0)
    g_object_bind_property (series, "fraction", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->progress), FALSE);
  igi_listen (self, series, "notify::runner", G_CALLBACK (show_runner));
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
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_lesson_page_parent_class)->dispose (object);
}

static void
igi_lesson_page_class_init (IgiLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_lesson_page_dispose;

  g_signal_new ("review-wanted", IGI_TYPE_LESSON_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_CELEBRATION);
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
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, skip_button);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, recap);
  gtk_widget_class_bind_template_child (widget_class, IgiLessonPage, celebration);
  gtk_widget_class_bind_template_callback (widget_class, go_on_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, review_wanted_cb);
  gtk_widget_class_bind_template_callback (widget_class, present);
}

static void
igi_lesson_page_init (IgiLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (self->ending);
}

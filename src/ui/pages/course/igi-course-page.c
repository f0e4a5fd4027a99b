/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-course-page.h"

#include <glib/gi18n.h>

#include "ui/pages/course/igi-learners-dialog.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-tile.h"

struct _IgiCoursePage
{
  AdwNavigationPage parent_instance;

  GtkWidget *learner_tile;
  GtkWidget *next_tile;
  GtkWidget *drill_tile;
  GtkBox *chapters;

  IgiLearners *learners;
  GSignalGroup *learner_signals; /* of the current learner */
  GPtrArray *star_slots;         /* an AdwBin for each lesson */
};

G_DEFINE_FINAL_TYPE (IgiCoursePage, igi_course_page, ADW_TYPE_NAVIGATION_PAGE)

static void
add_heading (IgiCoursePage *self, const char *title)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label", title,
                    "margin-top", 18, "wrap", TRUE, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, "title-4");
  gtk_box_append (self->chapters, label);
}

static void
add_lesson (IgiCoursePage *self, IgiLesson *lesson)
{
  guint number = igi_lesson_get_number (lesson);
  g_autofree char *title = g_strdup_printf ("%u. %s", number, igi_lesson_get_title (lesson));
  GtkWidget *tile = g_object_new (IGI_TYPE_TILE, "title", title, NULL);
  GtkWidget *slot = adw_bin_new ();

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "window.lesson");
  gtk_widget_add_css_class (tile, "slim");
  igi_tile_add_suffix (IGI_TILE (tile), slot);
  gtk_box_append (self->chapters, tile);
  g_ptr_array_add (self->star_slots, slot);
}

static void
list_lessons (IgiCoursePage *self)
{
  IgiCourse *course = igi_learners_get_course (self->learners);
  const char *chapter = NULL;

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      if (g_strcmp0 (chapter, igi_lesson_get_chapter_id (lesson)) != 0)
        add_heading (self, igi_lesson_get_chapter_title (lesson));
      chapter = igi_lesson_get_chapter_id (lesson);
      add_lesson (self, lesson);
    }
}

static void
show_stars (IgiCoursePage *self, IgiCourse *course, IgiLearner *learner)
{
  for (guint i = 0; i < self->star_slots->len; i++)
    {
      GtkWidget *slot = self->star_slots->pdata[i];
      guint stars = igi_learner_get_stars (learner, igi_course_get_lesson (course, i + 1));
      g_autofree char *description = igi_stars_describe (stars);

      adw_bin_set_child (ADW_BIN (slot), igi_stars_new (stars));
      gtk_accessible_update_property (
          GTK_ACCESSIBLE (gtk_widget_get_ancestor (slot, IGI_TYPE_TILE)),
          GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    }
}

static void
show_progress (IgiCoursePage *self)
{
  IgiCourse *course = igi_learners_get_course (self->learners);
  IgiLearner *learner = igi_learners_get_learner (self->learners);
  IgiLesson *next = igi_learner_find_next_lesson (learner, course);
  guint total = igi_learner_count_stars (learner, course);
  guint streak = igi_learner_get_best_streak (learner);
  g_autofree char *stars =
      g_strdup_printf (ngettext ("%u star. Choose to change the learner.",
                                 "%u stars. Choose to change the learner.", total),
                       total);
  g_autofree char *best = g_strdup_printf (
      ngettext ("Your best: %u right in a row", "Your best: %u right in a row", streak), streak);

  show_stars (self, course, learner);
  g_object_set (self->learner_tile, "title", igi_learners_dialog_get_name (learner), "subtitle",
                stars, NULL);
  g_object_set (self->drill_tile, "subtitle", streak > 0 ? best : _ ("It grows harder as you go"),
                NULL);

  gtk_widget_set_visible (self->next_tile, next != NULL);
  if (next != NULL)
    g_object_set (self->next_tile, "title",
                  igi_learner_has_begun (learner) ? _ ("Continue") : _ ("Start Learning"),
                  "subtitle", igi_lesson_get_title (next), "action-target",
                  g_variant_new_uint32 (igi_lesson_get_number (next)), NULL);
}

/* A hidden page catches up when it is next shown. */
static void
learner_changed_cb (IgiCoursePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_progress (self);
}

static void
choose_learner_cb (IgiCoursePage *self)
{
  /* The dialog opens with the name selected, which a held space bar would replace. */
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_present (igi_learners_dialog_new (self->learners), GTK_WIDGET (self));
}

AdwNavigationPage *
igi_course_page_new (IgiLearners *learners)
{
  IgiCoursePage *self = g_object_new (IGI_TYPE_COURSE_PAGE, NULL);

  self->learners = g_object_ref (learners);
  list_lessons (self);
  g_signal_group_connect_swapped (self->learner_signals, "changed", G_CALLBACK (learner_changed_cb),
                                  self);
  g_signal_connect_swapped (self->learner_signals, "bind", G_CALLBACK (learner_changed_cb), self);
  g_object_bind_property (learners, "current", self->learner_signals, "target",
                          G_BINDING_SYNC_CREATE);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_course_page_showing (AdwNavigationPage *page)
{
  show_progress (IGI_COURSE_PAGE (page));
}

static void
igi_course_page_dispose (GObject *object)
{
  IgiCoursePage *self = IGI_COURSE_PAGE (object);

  g_clear_object (&self->learner_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_COURSE_PAGE);
  g_clear_object (&self->learners);
  g_clear_pointer (&self->star_slots, g_ptr_array_unref);

  G_OBJECT_CLASS (igi_course_page_parent_class)->dispose (object);
}

static void
igi_course_page_class_init (IgiCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_course_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->showing = igi_course_page_showing;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/course/igi-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, learner_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, next_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, drill_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, chapters);
  gtk_widget_class_bind_template_callback (widget_class, choose_learner_cb);
}

static void
igi_course_page_init (IgiCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->learner_signals = g_signal_group_new (IGI_TYPE_LEARNER);
  self->star_slots = g_ptr_array_new ();
}

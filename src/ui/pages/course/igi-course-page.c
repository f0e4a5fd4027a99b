/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-course-page.h"

#include <glib/gi18n.h>

#include "learn/igi-practice.h"
#include "learn/igi-puzzles.h"
#include "learn/igi-results.h"
#include "search/igi-level.h"
#include "ui/pages/course/igi-course-path.h"
#include "ui/pages/course/igi-learners-dialog.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-recap-card.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-tile.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiCoursePage
{
  AdwNavigationPage parent_instance;

  GtkMenuButton *skip_button;
  GtkWidget *learner_button;
  AdwAvatar *avatar;
  GtkLabel *name;
  GtkWidget *total;
  GtkLabel *n_stars;
  GtkWidget *levels_button;
  GtkWidget *medals;
  IgiCoursePath *path;
  GtkActionable *next_tile;
  GtkWidget *practice_button;
  GtkLabel *n_due;

  IgiLearners *learners;
  GSignalGroup *learner_signals; /* of the current learner */
};

G_DEFINE_FINAL_TYPE (IgiCoursePage, igi_course_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_learner (IgiCoursePage *self, IgiCourse *course, IgiLearner *learner)
{
  const char *name = igi_learner_get_name (learner);
  guint stars = igi_learner_count_stars (learner, course);
  g_autofree char *digits = g_strdup_printf ("%u", stars);
  g_autofree char *total = igi_stars_describe_total (stars);

  g_object_set (self->avatar, "text", name, "show-initials", name != NULL, NULL);
  gtk_label_set_text (self->name, name != NULL ? name : _ ("Who Are You?"));
  igi_widget_set_accessible_name (self->learner_button, gtk_label_get_text (self->name));
  gtk_label_set_text (self->n_stars, digits);
  igi_widget_set_accessible_name (self->total, total);
}

static void
show_levels (IgiCoursePage *self, IgiLearner *learner)
{
  g_autoptr (GString) name = g_string_new (_ ("Levels Beaten"));
  gboolean has_beaten = FALSE;
  GtkWidget *medal = gtk_widget_get_first_child (self->medals);

  for (int level = 1; medal != NULL; level++, medal = gtk_widget_get_next_sibling (medal))
    {
      g_autofree char *description = igi_players_describe_level (level);
      gboolean is_beaten = igi_learner_has_beaten (learner, IGI_RULES_STANDARD, level);

      igi_widget_set_css_class (medal, "beaten", is_beaten);
      if (is_beaten)
        g_string_append_printf (name, ". %s", description);
      has_beaten |= is_beaten;
    }
  /* A newcomer would take the numbered medals for lessons. */
  gtk_widget_set_visible (self->levels_button, has_beaten);
  igi_widget_set_accessible_name (self->levels_button, name->str);
}

static void
show_next (IgiCoursePage *self, IgiCourse *course, IgiLearner *learner)
{
  IgiLesson *next = igi_learner_find_next_lesson (learner, course);

  gtk_actionable_set_action_name (self->next_tile, NULL);
  if (next != NULL)
    {
      g_object_set (self->next_tile, "title",
                    igi_learner_has_begun (learner) ? _ ("Continue") : _ ("Start Learning"),
                    "subtitle", igi_lesson_get_title (next), NULL);
      gtk_actionable_set_action_target (self->next_tile, "u", igi_lesson_get_number (next));
    }
  else
    {
      g_object_set (self->next_tile, "title", _ ("Play the Computer"), "subtitle",
                    _ ("You have finished every lesson"), NULL);
      gtk_actionable_set_action_target_value (self->next_tile, NULL);
    }
  gtk_actionable_set_action_name (self->next_tile,
                                  next != NULL ? "window.lesson" : "window.play-computer");
}

static void
show_practice (IgiCoursePage *self, IgiLearner *learner)
{
  GDate today = igi_puzzles_get_today ();
  guint due = igi_practice_count_due (learner, igi_learners_get_course (self->learners), &today);
  gboolean is_done = due == 0 && igi_practice_has_begun (learner, &today);
  g_autofree char *digits = g_strdup_printf ("%u", due);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u exercise for today", "%u exercises for today", due), due);
  const char *none = is_done ? _ ("Today’s practice is done") : _ ("Nothing is waiting today");

  /* With nothing to go over, it would only be a second door to the drill. */
  gtk_widget_set_visible (self->practice_button,
                          due > 0 || is_done || igi_learner_has_begun (learner));
  gtk_label_set_text (self->n_due, is_done ? "✓" : digits);
  gtk_widget_set_visible (GTK_WIDGET (self->n_due), due > 0 || is_done);
  gtk_widget_set_tooltip_text (self->practice_button, due > 0 ? count : none);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->practice_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, due > 0 ? count : none, -1);
}

static void
show_progress (IgiCoursePage *self)
{
  IgiCourse *course = igi_learners_get_course (self->learners);
  IgiLearner *learner = igi_learners_get_learner (self->learners);

  show_learner (self, course, learner);
  show_levels (self, learner);
  igi_course_path_show (self->path, course, learner);
  show_next (self, course, learner);
  show_practice (self, learner);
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
  /* A held key would choose the first name that it found. */
  igi_repeat_guard_arm (GTK_WIDGET (self));
  adw_dialog_present (igi_learners_dialog_new (self->learners), GTK_WIDGET (self));
}

static void
practise_cb (IgiCoursePage *self)
{
  GDate today = igi_puzzles_get_today ();
  g_autoptr (IgiSeries) series =
      igi_practice_series_new (igi_learners_get_learner (self->learners),
                               igi_learners_get_course (self->learners), &today, g_random_int ());

  g_signal_emit_by_name (self, "series-wanted", series);
}

static void
show_recap (GtkWidget *widget, const char *action, GVariant *index)
{
  IgiChapter *chapter = igi_course_get_chapter (
      igi_learners_get_course (IGI_COURSE_PAGE (widget)->learners), g_variant_get_uint32 (index));
  g_autofree char *description = igi_recap_card_describe (chapter);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "child",
                    igi_recap_card_new (chapter), "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL);
  AdwToolbarView *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", scroller, NULL);
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", _ ("Recap"), "child", view, NULL);

  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  /* With the focus, the card is read out and the arrow keys scroll it. */
  igi_widget_set_accessible_name (scroller, description);
  adw_dialog_set_focus (dialog, scroller);
  igi_repeat_guard_arm (widget);
  adw_dialog_present (dialog, widget);
}

/* The first lesson of each chapter after the first. */
static void
fill_skip_menu (IgiCoursePage *self)
{
  IgiCourse *course = igi_learners_get_course (self->learners);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) chapters = g_menu_new ();

  for (guint i = 1; i < igi_course_get_n_chapters (course); i++)
    {
      IgiChapter *chapter = igi_course_get_chapter (course, i);
      g_autofree char *action = g_strdup_printf (
          "window.lesson(uint32 %u)", igi_lesson_get_number (igi_chapter_get_lesson (chapter, 0)));

      g_menu_append (chapters, igi_chapter_get_title (chapter), action);
    }
  g_menu_append_section (menu, _ ("Start at any chapter"), G_MENU_MODEL (chapters));
  gtk_menu_button_set_menu_model (self->skip_button, G_MENU_MODEL (menu));
}

AdwNavigationPage *
igi_course_page_new (IgiLearners *learners)
{
  IgiCoursePage *self = g_object_new (IGI_TYPE_COURSE_PAGE, NULL);

  self->learners = g_object_ref (learners);
  fill_skip_menu (self);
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
igi_course_page_shown (AdwNavigationPage *page)
{
  igi_course_path_go_to_next (IGI_COURSE_PAGE (page)->path);
}

static void
igi_course_page_dispose (GObject *object)
{
  IgiCoursePage *self = IGI_COURSE_PAGE (object);

  g_clear_object (&self->learner_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_COURSE_PAGE);
  g_clear_object (&self->learners);

  G_OBJECT_CLASS (igi_course_page_parent_class)->dispose (object);
}

static void
igi_course_page_class_init (IgiCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_course_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->showing = igi_course_page_showing;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_course_page_shown;

  g_signal_new ("series-wanted", IGI_TYPE_COURSE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);
  gtk_widget_class_install_action (widget_class, "course.recap", "u", show_recap);

  g_type_ensure (IGI_TYPE_COURSE_PATH);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/course/igi-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, skip_button);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, learner_button);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, avatar);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, name);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, total);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, n_stars);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, levels_button);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, medals);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, path);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, next_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, practice_button);
  gtk_widget_class_bind_template_child (widget_class, IgiCoursePage, n_due);
  gtk_widget_class_bind_template_callback (widget_class, practise_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_learner_cb);
}

static void
igi_course_page_init (IgiCoursePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->learner_signals = g_signal_group_new (IGI_TYPE_LEARNER);

  for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
    {
      g_autofree char *digits = g_strdup_printf ("%d", level);

      gtk_box_append (GTK_BOX (self->medals),
                      g_object_new (GTK_TYPE_LABEL, "css-name", "medal", "label", digits, NULL));
    }
}

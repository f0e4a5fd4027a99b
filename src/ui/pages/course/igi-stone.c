/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/course/igi-stone.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-stars.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiStone
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkWidget *icon;
  AdwBin *stars;
  GtkLabel *title;

  IgiLesson *lesson; /* at most one of these two is set */
  IgiChapter *chapter;
};

G_DEFINE_FINAL_TYPE (IgiStone, igi_stone, GTK_TYPE_BUTTON)

static IgiStone *
stone_new (const char *shape, const char *title, const char *action, guint target)
{
  IgiStone *self = g_object_new (IGI_TYPE_STONE, "action-target", g_variant_new_uint32 (target),
                                 "action-name", action, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), shape);
  gtk_label_set_text (self->title, title);
  return self;
}

IgiStone *
igi_stone_new_for_lesson (IgiLesson *lesson)
{
  guint number = igi_lesson_get_number (lesson);
  g_autofree char *digits = g_strdup_printf ("%u", number);
  IgiStone *self = stone_new (igi_lesson_is_game (lesson) ? "game" : "lesson",
                              igi_lesson_get_title (lesson), "window.lesson", number);

  self->lesson = g_object_ref (lesson);
  gtk_label_set_text (self->number, digits);
  return self;
}

IgiStone *
igi_stone_new_for_recap (IgiChapter *chapter, guint index)
{
  /* Translators: a card that sums up a chapter of the course. */
  IgiStone *self = stone_new ("recap", _ ("Recap"), "course.recap", index);
  /* Translators: %s is a chapter's title. */
  g_autofree char *name = g_strdup_printf (_ ("Recap: %s"), igi_chapter_get_title (chapter));

  self->chapter = g_object_ref (chapter);
  gtk_widget_set_visible (GTK_WIDGET (self->number), FALSE);
  gtk_widget_set_visible (self->icon, TRUE);
  igi_widget_set_accessible_name (self, name);
  return self;
}

IgiStone *
igi_stone_new_for_challenge (void)
{
  IgiStone *self = g_object_new (IGI_TYPE_STONE, "action-name", "window.challenge", NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "game");
  gtk_label_set_text (self->number, "!");
  gtk_label_set_text (self->title, _ ("Challenge"));
  igi_widget_set_accessible_name (self, _ ("Challenge, with no stars: beat level 5"));
  return self;
}

static void
show_lesson (IgiStone *self, guint stars, gboolean is_next)
{
  g_autofree char *earned = igi_stars_describe (stars);
  g_autofree char *title = g_strdup_printf (
      /* Translators: a lesson's number and title. */
      igi_lesson_is_game (self->lesson) ? _ ("Lesson %u, a game: %s") : _ ("Lesson %u: %s"),
      igi_lesson_get_number (self->lesson), igi_lesson_get_title (self->lesson));
  g_autofree char *name =
      g_strjoin (". ", title, earned, is_next ? _ ("You are here") : NULL, NULL);

  igi_widget_set_css_class (self, "done", stars > 0);
  igi_widget_set_css_class (self, "next", is_next);
  adw_bin_set_child (self->stars, stars > 0 ? igi_stars_new (stars) : NULL);
  igi_widget_set_accessible_name (self, name);
}

static gboolean
has_finished (IgiLearner *learner, IgiChapter *chapter)
{
  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    if (igi_learner_get_stars (learner, igi_chapter_get_lesson (chapter, i)) == 0)
      return FALSE;
  return TRUE;
}

void
igi_stone_show_progress (IgiStone *self, IgiLearner *learner, IgiLesson *next)
{
  if (self->lesson != NULL)
    show_lesson (self, igi_learner_get_stars (learner, self->lesson), self->lesson == next);
  else if (self->chapter != NULL)
    igi_widget_set_css_class (self, "done", has_finished (learner, self->chapter));
}

gboolean
igi_stone_is_done (IgiStone *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "done");
}

gboolean
igi_stone_is_next (IgiStone *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "next");
}

static void
igi_stone_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_STONE);
  g_clear_object (&IGI_STONE (object)->lesson);
  g_clear_object (&IGI_STONE (object)->chapter);

  G_OBJECT_CLASS (igi_stone_parent_class)->dispose (object);
}

static void
igi_stone_class_init (IgiStoneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_stone_dispose;

  gtk_widget_class_set_css_name (widget_class, "stone");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/pages/course/igi-stone.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiStone, number);
  gtk_widget_class_bind_template_child (widget_class, IgiStone, icon);
  gtk_widget_class_bind_template_child (widget_class, IgiStone, stars);
  gtk_widget_class_bind_template_child (widget_class, IgiStone, title);
}

static void
igi_stone_init (IgiStone *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
}

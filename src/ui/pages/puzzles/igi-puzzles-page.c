/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/puzzles/igi-puzzles-page.h"

#include <glib/gi18n.h>

#include "learn/igi-puzzles.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-tile.h"

struct _IgiPuzzlesPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *daily_tile;
  GtkWidget *standard_tile;
  GtkWidget *traditional_tile;
  GtkLabel *total;

  IgiLearners *learners;
};

G_DEFINE_FINAL_TYPE (IgiPuzzlesPage, igi_puzzles_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_daily (GtkWidget *tile, IgiLearner *learner)
{
  GDate today = igi_puzzles_get_today ();

  if (igi_learner_has_solved_daily (learner, &today))
    {
      g_object_set (tile, "icon", "object-select-symbolic", "subtitle",
                    _ ("Solved. Come back tomorrow!"), NULL);
      gtk_widget_remove_css_class (tile, "leading");
    }
  else
    {
      g_object_set (tile, "icon", "x-office-calendar-symbolic", "subtitle",
                    _ ("A new one every day"), NULL);
      gtk_widget_add_css_class (tile, "leading");
    }
}

/* Returns how many are solved. */
static guint
show_count (GtkWidget *tile, IgiLearner *learner, IgiRules rules)
{
  g_autoptr (GPtrArray) puzzles = igi_puzzles_load (rules);
  guint solved = igi_learner_count_puzzles (learner, puzzles);
  /* Translators: two counts of puzzles. */
  g_autofree char *words = g_strdup_printf (_ ("Solved: %u of %u"), solved, puzzles->len);

  g_object_set (tile, "subtitle", words, NULL);
  return solved;
}

static char *
word_total (const char *name, guint total)
{
  if (name == NULL)
    return g_strdup_printf (
        ngettext ("You have solved %u puzzle.", "You have solved %u puzzles.", total), total);
  /* Translators: %s is a learner's name. */
  return g_strdup_printf (ngettext ("%s has solved %u puzzle.", "%s has solved %u puzzles.", total),
                          name, total);
}

AdwNavigationPage *
igi_puzzles_page_new (IgiLearners *learners)
{
  IgiPuzzlesPage *self = g_object_new (IGI_TYPE_PUZZLES_PAGE, NULL);

  self->learners = g_object_ref (learners);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_puzzles_page_showing (AdwNavigationPage *page)
{
  IgiPuzzlesPage *self = IGI_PUZZLES_PAGE (page);
  IgiLearner *learner = igi_learners_get_learner (self->learners);
  guint total = show_count (self->standard_tile, learner, IGI_RULES_STANDARD) +
                show_count (self->traditional_tile, learner, IGI_RULES_TRADITIONAL);
  g_autofree char *words = word_total (igi_learner_get_name (learner), total);

  show_daily (self->daily_tile, learner);
  gtk_label_set_text (self->total, words);
  gtk_widget_set_visible (GTK_WIDGET (self->total), total > 0);
}

static void
igi_puzzles_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_PUZZLES_PAGE);
  g_clear_object (&IGI_PUZZLES_PAGE (object)->learners);

  G_OBJECT_CLASS (igi_puzzles_page_parent_class)->dispose (object);
}

static void
igi_puzzles_page_class_init (IgiPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_puzzles_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->showing = igi_puzzles_page_showing;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/puzzles/igi-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, daily_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, standard_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, traditional_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, total);
}

static void
igi_puzzles_page_init (IgiPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/puzzles/igi-puzzles-page.h"

#include <glib/gi18n.h>

#include "learn/igi-puzzles.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-tile.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPuzzlesPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *daily_tile;
  GtkWidget *standard_tile;
  GtkWidget *traditional_tile;
  AdwPreferencesGroup *themes;
  GtkWidget *theme_rows[IGI_N_THEMES];

  IgiLearners *learners;
};

G_DEFINE_FINAL_TYPE (IgiPuzzlesPage, igi_puzzles_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_daily (GtkWidget *tile, IgiLearner *learner)
{
  GDate today = igi_puzzles_get_today ();
  gboolean is_solved = igi_learner_has_solved_daily (learner, &today);

  g_object_set (tile, "icon", is_solved ? "object-select-symbolic" : "x-office-calendar-symbolic",
                "subtitle",
                is_solved ? _ ("Solved. Come back tomorrow!") : _ ("A new one every day"), NULL);
  igi_widget_set_css_class (tile, "leading", !is_solved);
}

/* Takes @puzzles. */
static void
show_count (GtkWidget *button, IgiLearner *learner, GPtrArray *puzzles)
{
  /* Translators: two counts of puzzles. */
  g_autofree char *words = g_strdup_printf (
      _ ("Solved: %u of %u"), igi_learner_count_puzzles (learner, puzzles), puzzles->len);

  g_object_set (button, "subtitle", words, NULL);
  g_ptr_array_unref (puzzles);
}

static void
start_cb (IgiPuzzlesPage *self, GtkWidget *button)
{
  IgiLearner *learner = igi_learners_get_learner (self->learners);
  GDate today = igi_puzzles_get_today ();
  g_autoptr (IgiSeries) series = NULL;

  if (button == self->daily_tile)
    series = igi_daily_series_new (&today, learner);
  else if (button == self->standard_tile)
    series = igi_puzzle_series_new (IGI_RULES_STANDARD, learner, g_random_int ());
  else if (button == self->traditional_tile)
    series = igi_puzzle_series_new (IGI_RULES_TRADITIONAL, learner, g_random_int ());
  for (IgiTheme theme = 0; theme < IGI_N_THEMES; theme++)
    if (button == self->theme_rows[theme])
      series = igi_theme_series_new (theme, learner, g_random_int ());
  g_signal_emit_by_name (self, "series-wanted", series);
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

  show_daily (self->daily_tile, learner);
  show_count (self->standard_tile, learner, igi_puzzles_load (IGI_RULES_STANDARD));
  show_count (self->traditional_tile, learner, igi_puzzles_load (IGI_RULES_TRADITIONAL));
  for (IgiTheme theme = 0; theme < IGI_N_THEMES; theme++)
    show_count (self->theme_rows[theme], learner, igi_puzzles_load_theme (theme));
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

  g_signal_new ("series-wanted", IGI_TYPE_PUZZLES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/puzzles/igi-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, daily_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, standard_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, traditional_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiPuzzlesPage, themes);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
igi_puzzles_page_init (IgiPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (IgiTheme theme = 0; theme < IGI_N_THEMES; theme++)
    {
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", igi_theme_get_title (theme),
                                     "activatable", TRUE, NULL);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                               NULL));
      g_signal_connect_swapped (row, "activated", G_CALLBACK (start_cb), self);
      adw_preferences_group_add (self->themes, row);
      self->theme_rows[theme] = row;
    }
}
